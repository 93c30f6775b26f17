# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant turn:
  none: |
    he's a lovely host / the host is slow / don't repeat yourself / history repeats itself
    add salt / I need to go back to work / we went back home / the bus stop is outside
    it's very quiet tonight / I never skip breakfast / thanks for your help / rules are rules
    what was the football score / who's winning the election / turn left at the lights
    it's your turn to wash up / don't stop / I'll never quit / my car is faster
    he needs to slow down / I had a break last week / give me a break / can you undo this knot
    send me your resume / I can't wait / who's next door / stop it, you two
    carry on like that and you'll lose / I vote we get pizza / what does he mean / help yourself
    don't undo it / that's the end of the wine / what did she say / what do you do for work
    you never read the rules / speak for yourself / is it my imagination / good point
    pause for thought / Ada / Ben! / oh I see / oh gee / tea please / tea for two / why not
    thank you / see you / well, I / you see / why me / I'll have tea / I'll have a coffee / are you
    challenge accepted / no challenge / what a challenge / I love a challenge
    are you going to challenge / he might challenge you / I wouldn't challenge that
    you should challenge him / cover me / can you cover my shift / cover up / I've got it covered
    don't cover B / if you cover E I'm done for / why did you cover the A / she covered S
    vitamin C / I got a B in maths / take a seat / take a look / put a coat on / okay / is it free
    is she gone / are you free on Friday / is there a toilet / is the tea ready / yes / no
    what's left in the fridge / the milk's gone / who's got the remote / there's no tea left / wow
    I left my cards at home / that's a hard category / good one / nice move / let me think
    let's see / I'll go / is there tea / your turn / your go, Ben / hurry up / [unk]
    cover [unk] / [BLANK_AUDIO] / (laughs) / ... / B or D / maybe B or maybe C / what a game
    I don't know / quick / the hotel was lovely / he plays golf / November is cold / oh no / shop
    kelp / is the tea there / I'm going to the loo / can I have a biscuit / have we got tea
    get rid of the cat / oh, you / can I have the tea / I'll take the tea out
    is the queue gone yet then Ben / you can't use that / E is gone / I was going to cover that
    take it easy / so / and / I'll be / that was a good challenge / I might challenge next time
    is that a challenge / he's going to challenge / never challenge Ben
    it's a challenge to get him out of bed / cover the cake / cover your eyes
    the cover of the book / I'll cover the bill / take a biscuit / I'll take a beer
    put it on the table / knock on the door / get rid of that / plan A / A plus / you and I / I am
    be nice / see you later / why though / oh why / tea anyone / more tea / is it tea time / oh okay
    are you okay / who's that / what's that / what's up / what's for dinner / who's next for a drink
    is the dog out / has mum gone / is the wine gone / is Ben there / is it on / can I use the loo
    can I use your phone / has he gone / my cards are rubbish / the score doesn't matter
    I'm winning / you're winning / it's my turn / it's not your turn / go on / go on then
    come on Ben / go ahead / take your time / slow coach / you're so quiet / that was fast
    hold this / I could do with a holiday / break a leg / we should go back there
    I can't undo my laces / he repeated the year / stop cheating / stop laughing / don't stop now
    help is on the way / that doesn't help / I hate this category / so many letters
    there aren't many letters left / all the good letters are gone / my word is gone
    I've lost my word / oh dear / good grief / okay then / right / well / yeah / sorry / thanks
    nice / ha ha / uh oh / really / what a move / what do you mean / what are you doing
    where's the bathroom / how are you / who cares / I'm thinking / I wonder if R is free
    he took my letter / you took the E / not the E / please not the S / anything but E
    I need the E / maybe I should challenge / shall I challenge / do I challenge
    I don't want to challenge / I'm not challenging / I dare you / let's eat / let's go home
    I'll pass the salt / I'll be back / I'll say / I'll see / we'll see / I see / okay I see
    what about you / how about you / just you / is it you / check the oven / the end / the sea
    mind the step / sit down / let me have a think / give me a sec to think / I'll have a go
    let's have a look / I'll take a chance / pick a letter / cover a letter / cover something
    cover it / you cover B / did you say B / was that a B / B was a good one / I had B / not again
    back to you / I'm out / I'm off / turn it off / put it down / Ben's back hurts / too slow
    that's a real challenge for me / you can't challenge on the first turn / who wants a cup of tea
    cover the leftovers / i got an a in english / he's plan b / let's see what happens / why is that
    oh really / you did that on purpose / the sea was freezing / is there any cake left
    what's left of the pizza / all the crisps are gone / i need to go back to the shop
    did you see the score last night / the rules are silly / she talks too fast
    the bus was so slow / don't quit now / i can't stop laughing / keep it quiet
    help yourself to cake / say hello to your mum / i'll take that as a compliment
    put a sock in it / what a good letter / is it raining / has the post come / can i use that pen
    whose phone is that / whose glass is this / who's at the door / i'm next to the window
    what did you have for lunch / take that / pause and think / wait till you hear this
    hold on to your hat / hang on to that / oh well / ah / hmm okay / okay okay / let me see now
    good for you / i for one agree / a for effort / see for yourself / you like it / tea for me
    why like that / be like that / i like it / i like ice cream / you like yogurt / is it a
    is she in / what's going on / what's the time / what's the matter / what's the point
    nice cover / skip the ad / i'll skip dessert / repeat after me / i challenge you to a race
    cover b or c / take me / go away / that's it / no more / hard luck / not e / lovely
    golf is boring / oscar is late / mike drop / i hate it when you challenge / was that a challenge
    cover the pot / he took the b / could you pass the tea / i see you smiling / why did i say that
    is the door open / is the cake gone / what's left to eat / that's my card / what a score
    my turn to cook tonight / i'd never do that / you can go back home / the dog won't stop barking
    it's too quiet in here / he needs help / those are the rules / faster than light
    slow and steady / i quit smoking / what's in the oven / who's having wine / are we there yet
    i'm going to get a drink / take a break from work / cover story
    is it my imagination or is it cold / can i have another / i'll have a think / right okay
    oh that's mean / not my e / don't take the s / well that's my word gone / you would / i knew it
    go on take it / it's a letter from the bank / what's the dog got / what has she got
    who has the time / how many points is a try / what is there to do / what is it / which is it
    what are they / tell me everything / what's all this / what's on / what's in there
    what was i on about / what's out there / which one / what is free these days / who's got it
    what do we have here
  "cover B ?": |
    [unk] cover b
nonchalant paused:
  none: B / challenge / undo / I'll be back in a minute / carry on without me
"* *":
  none: banana / it's a lovely day / cleo and dev
noggin race:
  none: |
    brilliant / nope / impossible / oh no / come on / well done / so hard / no idea / nice one
    oh dear / wow / hmm / B / Ada and Ben / I knew that / this is impossible
    what a shame / pass the salt / put the kettle on / you're too quick / I was about to say that
    well done Ben / Ben, come on / is that even a word / who wants more wine / my mind's gone blank
    oh my god / it's so hard / too slow / I know this / the pot is on the stove / [unk] / ada [unk]
    good grief / not again / give me a break / bad luck / nearly had it / can't think / mind the cat
    time for bed / what on earth / yes / no / dinner smells good / my brain hurts / shut the door
    hard one / tough letters / love this game / oh I know this one / it's on the tip of my tongue
    why is this so hard / I can't think / nothing's coming / that's not a word
    you said that already / who said that / can someone get the door
    pass me the water / pass the wine please / move your chair / move over / don't shout
    what a hard card / these letters are awful / I hate this one / there must be one
    think think think / ooh ooh / oh wait I know it / nearly / almost / use your noggin
    good answer / very clever / well done you / not fair / that's cheating / more wine anyone
    who's hungry / lucky guess / good game / how did you get that / I'm terrible at this
    too many letters / put that down / go on Ben / come on Ada / hurry up / be quick / any ideas
    is it me or is it hot / Ben is so fast / Ada always wins / Ben, pass the crisps
    Ada, are you okay / Ben, your phone's ringing / oh for goodness sake / what the hell / dear me
    phone's ringing / dinner's ready / the dog wants out / give us a chance / bloody hell
    my goodness / oh crumbs / last one / good point / oh come on now / i can't think of anything
    this is so hard / what's that word / it's right there / someone must have one / pass me a napkin
    can you move over a bit / use your head / i had one a second ago / that's so annoying
    i nearly said that / don't rush me / who's turn to buy drinks / ugh my brain / oh i don't know
    i give up on diets / let me think a second / where did i put my glasses / the kettle's boiling
    anyone for coffee / hang on i know this / stop distracting me / quiet you two / no no no
    think think / tip of the tongue / nice weather today / pretty tough round / turn the music down
    oh i had it / why can't i think / come on brain / this one's impossible / could you pass the dip
    that's a good one / you're all too fast / i'm so bad at this / wait wait i've nearly got it
    who wants crisps / is it hot in here / not a clue / my head hurts / use your noggin ben
noggin race card=bookend:SP:
  none: lovely weather / ten minutes / red apple
noggin race card=neither:AM:
  none: oh dear / oh well / come on / so tricky / um
noggin race card=initials:BA:
  none: but I am / buy me another
noggin race card=association:MO:
  none: lovely warm fire / well done
noggin claim:
  none: atom / who said that / when / not me / Ada Ben / it wasn't Ben
noggin vote card=neither:AM:
  none: pony
noggin race card=initials:WS:
  none: what a shame
noggin deal:
  none: |
    Ben / Ada / wow / yes / oh no / come on / pizza / nice hat / it's hot / hmm / the / you
    got any crisps / here we go / what's next / who dealt this / keep them coming / I need the loo
    is that my phone / pass the nuts / nice and slow / not yet a word / so close / oh man / hey
    and / huh no / I got one wrong / that's odd / there's one / I have two / got you
    anyone want a drink / these cards are sticky / what a night / is it my deal / deal with it
    come on action card / not another s / oh look / here it comes / it's cold / slow down there you
    i need a pen / got a pen / my turn / so far so good / nice shuffle / who's dealing / what a mess
    is that it / another s / i'm hungry / good cards tonight
noggin deal players=Pat,Ben:
  none: Pat
noggin steal:
  none: who should I pick / not Ada / don't take mine / that's a steal
nonchalant think:
  none: |
    B / are you ready / is dinner ready / I'm never ready / time flies / what time is it / hmm
    I haven't got one / I've got a cold / let's go to the pub later / that took a long time / Ben
    nothing comes to mind / I wish I had more time for reading / ready meals are awful
    this category is awful / I've got nothing / I have no idea / what a silly category
    is everyone ready / are we ready / you ready / get ready for bed / I was born ready to lose
    there's never enough time / that's a long word / let me think / one more biscuit
    it takes longer by train / have you got one / I've got a headache / go away
    start the dishwasher / oh no / ooh this is tricky / i have no clue / what a hard category
    my mind is blank / are you ready yet / dinner is ready / time for another drink
    i've got nothing yet / this takes longer than i thought / has anyone got one / i know loads
    i've got an idea for the weekend / that's a tough category / i've got no idea / are you done
    is the taxi ready / i can only think of one / ooh / what a category / no time like the present
nonchalant answer:
  none: |
    um / let me think / oh no / hmm, okay / come on / challenge / yes / that's not fair
    it's on the tip of my tongue / I knew you would do that / oh I see / my word is [unk] / oh dear
    does anyone want a drink / you first / I had a really good one / good luck
nonchalant pick:
  none: A D / Ben / no / hi / flip a coin / pick a card / I'll pick you up at six / well played
nonchalant call:
  none: where did you put the cards
nonchalant turn strict:
  none: B / bravo / bee
nonchalant turn strict typed:
  none: paws / sore
nonchalant turn players=Bea,Mike,Jay:
  none: Bea / Mike! / jay / B / okay, Mike
nonchalant turn players=Bea,Mike,Jay typed:
  none: Bea / mike
nonchalant confirm:
  none: what do you think / I wasn't listening / oh dear / no idea / no one knows
nonchalant confirm question=choice:
  none: plum
nonchalant confirm question=yes_no:
  none: plum / no, plum
nonchalant vote:
  none: I'm not sure / what do you reckon / maybe / I don't know / is it a fruit though / yes and no
"- setup":
  none: what shall we play then / good evening
  listening: hello / is this thing on
noggin over:
  none: good game / well played

nonchalant call players=Ada,Ben:
  none: no idea
