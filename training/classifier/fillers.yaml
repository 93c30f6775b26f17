# Lists for the placeholders and the asides of training sentences, with | between. Model-written.
number: one | two | three | four | five | six | two | three | 1 | 2 | 3 | 4
years: >-
  four | five | six | seven | eight | nine | ten | eleven | twelve | thirteen | fifteen | 5 | 6 | 7 | 8 | 9 | 10 | 11 |
  12 | six | seven | eight | nine | forty | thirty-four | 62 | seventy-five | eighty one
seconds: >-
  ten seconds | twenty seconds | thirty seconds | 30 seconds | forty five seconds | a minute | one minute | two minutes |
  2 minutes | half a minute | ninety seconds | a hundred seconds | 1.5 minutes | 15 seconds | a couple of minutes |
  a minute and a half | three minutes | 1/2 a minute | 45 seconds | sixty seconds | forty seconds | 20 secs
gap: >-
  one second | two seconds | three seconds | four seconds | five seconds | six seconds | eight seconds | ten seconds |
  2 seconds | 3 seconds | 2.5 seconds | a second | half a second | a second and a half
level: >-
  1.5 | 2 | two | one | 1 | 0.5 | 0.8 | 1.2 | one and a half | one point two | point seven | 150% | 80 percent |
  fifty percent | a hundred and twenty percent | 1.75 | point eight | one point five | three quarters
relative: >-
  Mum | Dad | Grandma | Grandad | Nana | Gran | Mom | Papa | Auntie | Granny | Grandpa | Nan | Mummy | Daddy | Pops |
  Uncle Joe | Auntie Jean | Nani | Oma | Abuela | Mam | Grandma Rose | Mr Singh | Mrs Clark
first_name: >-
  Aaliyah | Abi | Ade | Aisha | Akira | Al | Alfie | Amara | Amber | Amit | Ananya | Angus | Anil | Aoife | Archie | Arjun |
  Art | Asha | Autumn | Ayo | Babs | Baz | Bea | Bev | Bex | Bill | Bo | Bob | Brandi | Bree | Bronwyn | Brooke | Bud | Caoimhe |
  Carol | Cat | Chaz | Chen | Chidi | Chip | Chloe | Chuck | Ciaran | Cliff | Col | Cy | D'Angelo | Dai | Daisy | Dale | Dawn |
  Daz | Deb | Dee | Deepa | Des | Di | Diego | Dom | Don | Dot | Doug | Drew | Ed | Eilidh | Eli | Elsie | Emeka | Enid | Eun-ji |
  Evie | Faith | Farah | Fatima | Femi | Fern | Fi | Finn | Flo | Fran | Frank | Funmi | Gaz | Gil | Giulia | Grace | Grant | Gus |
  Guy | Gwen | Hal | Hamish | Hana | Harper | Hazel | Heather | Hiro | Holly | Hope | Hugh | Hunter | Huw | Ida | Imran | Indie |
  Ines | Iris | Isla | Ivy | Izzy | Jack | Jade | Jas | Jay | Jean-Paul | Jen | Jess | Jin | Jo | José | Joy | Jules | June | Kai |
  Kat | Kay | Kev | Kit | Kofi | Kwame | Lakshmi | Lee | Len | Leo | Lexi | Li | Lily | Liv | Liz | Lou | Luca | Mack | Maddie |
  Maeve | Mal | Marge | Mark | Mary Jane | Mateo | Max | May | Meera | Meg | Mei | Mel | Mia | Mick | Miles | Milo | Mo | Nadia |
  Nat | Ned | Neha | Nell | Ngozi | Niamh | Nico | Noor | Norm | Oisín | Olive | Ollie | Omar | Orla | Paddy | Pam | Pat | Pearl |
  Peg | Penny | Pip | Poppy | Quinn | Raj | Ravi | Ray | Reg | Rex | Rhys | Rich | River | Rob | Robin | Rohan | Rose | Roz | Ruby |
  Sal | Sam | Sandy | Sanjay | Saoirse | Seb | Shaz | Sid | Siobhan | Sky | Sol | Stan | Steph | Stu | Sue | Summer | Sunny | Sven |
  Tam | Tariq | Tash | Ted | Tess | Thandi | Tilly | Toby | Trish | Tunde | Ty | Una | Val | Vic | Viv | Wei | Wes | Will | Willow |
  Win | Wren | Xiomara | Yan | Yuki | Zac | Zainab | Zara | Zeke | Zoë | JJ | TJ | Big Dave | Little Sam | Anne-Marie
opener: >-
  Oh, | Well, | Okay, | So | Right, | Ooh, | Hmm, | And | Hey, | Right then, | Sorry, | Actually, | Excuse me, | Erm, | Now,
introduction: >-
  {speaker} here, | It's {speaker}, | This is {speaker}, | {speaker} speaking, | {speaker} again, | I'm {speaker}, |
  It's me, {speaker}, | This is {speaker}, and
joiner: >-
  and | and | and | and | and | and | and | and then | then | oh, and | and also | also, | plus | but | but first, |
  and while you're at it, | and after that | | |
correction: >-
  no, | no wait, | sorry, | I mean | actually, no, | scratch that, | no no, | or rather, | oh hang on, | wait, no, |
  sorry, I mean | no, sorry, | cancel that, | forget that,
withdrawal: >-
  cancel that. | no, cancel that. | actually, cancel. | scratch that. | no, scrap that. | never mind. | oh, never mind. |
  forget it. | no, forget I said that. | actually, don't. | no, don't. | no, wait, don't do that. | actually, no. |
  ignore that. | sorry, ignore me. | I take that back. | no, undo that. | no, leave it. | on second thoughts, no. |
  oh, don't bother. | no, I've changed my mind. | just kidding. | only joking. | strike that. | wait, no, not yet. |
  nah, doesn't matter. | hang on, no. | no, I didn't mean that. | actually it's fine. | no, stop, cancel. | disregard that.
flourish: >-
  you beauty! | get in! | boom! | easy! | yes! | come on! | ha! | obviously. | there you go. | have that! | innit. |
  back of the net! | nailed it! | thank you very much. | so there. | beat that! | yaar. | na. | eh? | bro. | dude! |
  let's go! | bosh! | ta-da! | woohoo! | take that! | finally! | phew. | I think. | or something. | for the win! |
  baby! | y'all. | my friend. | so it is. | oh my days! | job done. | sorted. | too easy. | ya dancer! | lovely jubbly. |
  no bother. | if you please. | of course. | for goodness' sake. | bingo! | yay! | hooray! | suckers! | there it is!
