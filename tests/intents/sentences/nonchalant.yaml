# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant turn:
  cover D: |
    Cover D. / Cover dee. / D. / D, D. / Delta! / okay, D / D please / uh, D then / D as in dog
    d for david / dee like dog / D, delta. / I'll go for D / I think I'll cover D / let's do D
    I'm gonna cover the D / can I cover D please / I'd like to cover D / block D / take out the D
    I'll put my token on the D / the letter D / let's take away D / cover up D / I choose D
    I'll have D, please / Hey host, cover D. / remove the letter D / cover D for delta / covering D
    Cover B, no wait, D. / B, sorry, D / right, I'll cover D I think / cross off D / D as in [unk]
    I want to cover D / I'm covering D / go with D / token on D / let me cover D / I'll get rid of D
    how about D / I'll go D / I'll cover a D / put one on D / D is my letter / my move is D
    let's lose the D / I'd like D / goodbye D / cover letter D / D for me / Cover-D / Host. Cover D.
    I'm going to go with D / I'll go ahead and cover D / could you cover D for me / let's say D
    we'll cover D / I will be covering D / D it is / I'd cover D / cover the D, thanks / just D
  cover B: Cover be. / Be. / bee for banana / cover bravo bravo
  "cover B ?": D as in banana / cover brava
  cover A: A. / cover a / cover the A / I'll take A / alfa / A as in apple / cover eh / okay, A
  cover I: I. / cover eye / I for India / India
  cover O: Oh. / O / cover oh / oh as in orange
  cover T: tea / cover tea / T for Tommy / I'll take the T
  cover U: you / cover you / U as in umbrella
  cover W: W / double U / cover double-u / Whiskey. / cover whisky
  cover X: x ray / X-ray. / cover ex / X for x-ray / X as in xylophone
  cover Z: zee / zed / cover zulu
  challenge: |
    Challenge! / Challenge, challenge! / I challenge you / I'll challenge / I'm going to challenge Ben
    okay, I challenge that / I call your bluff / I'd like to challenge / challenge Ada / No, challenge.
    I think I'll challenge / I'm challenging you / what's your word / let's hear your word / call bluff
    you're bluffing / I'm calling Ben's bluff / go on then, prove it / challenge please
    I have to challenge / Ben, I challenge you / time to challenge / I challenge her / I call bluff
    I don't think you have a word / I'm gonna have to challenge you / I challenge the last player
    I'm calling you out / I'll call his bluff / I wish to challenge / I'm challenging
  "challenge ?": challenged / chalenge / chall enge / Challenger.
  letters_left: |
    What's left? / what letters do we have left / which letters are still available / remaining letters
    read me the letters / what letters remain / tell me what's left / which letters are free
    what have we got left / can you read out the available letters / what can I use / letters
    what letters are still in play / list the letters left / which ones are left / what's available
    what letters can I still use / whats left / what are the remaining letters / what's free
    which letters haven't been covered / what is there left / available letters please
    what letters have we got / what are the letters / which letters are still open / what's still in
    remind me which letters are left / what letters are there / tell me the letters that are left
  letters_gone: |
    which letters have gone / what's been covered / what's covered / which ones are gone / what's out
    what letters have been used / covered letters / what can't I use / what have we covered so far
    which letters are taken / tell me what's gone / what has gone / which letters can't I use
    read the covered letters / what letters are missing / which letters have been covered already
    what letters are blocked / what's been taken / letters covered / which letters are unavailable
    what letters did we lose / list the letters that are gone / what's already gone
  ask_letter S: |
    Is S free? / is S still available / is the S gone / has S been covered / can I use S / is S left
    do we still have S / is the letter S taken / is S covered / is S out / is sierra still there
    has anyone covered S / is there an S / is S still in / have we still got the S / what about S
    is S in play / is S still in the game / has the S gone yet / S still free? / can we still use an S
    is S open / did someone take S / is S used / is there still an S left / do I still have S
  category: |
    what was the category again / what category is it / category please / repeat the category
    say the category again / what's the topic / tell me the category / what are we looking for
    what category are we on / remind me what the category is / I forgot the category / which category
    can you repeat the category / what is this round's category / read the category
  cards: |
    which cards do I hold / my cards / what am I holding / who's got what / what cards does Ben have
    cards / how much are my cards worth / who holds which cards / what cards have I got / read my cards
    how many cards do I have / who has the ABC card / what are the cards worth / which cards are mine
    what's my hand worth / who's holding what / tell me my cards / what are my cards / what do I have
  undo instead=D: No, I said D. / I said delta / No, D. / not B, D / I meant D / no, D not B
  undo: uncover B / wrong letter / I didn't say B
  lead_in: cover / I'll cover the
  new_category: new category / can we have a different category / skip this category
  hint: what would have worked / give us a hint
  none: |
    Ada / Ben! / oh I see / oh gee / tea please / tea for two / why not / thank you / see you / well, I
    you see / why me / I'll have tea / I'll have a coffee / are you / challenge accepted / no challenge
    what a challenge / I love a challenge / are you going to challenge / he might challenge you
    I wouldn't challenge that / you should challenge him / cover me / can you cover my shift / cover up
    I've got it covered / don't cover B / if you cover E I'm done for / why did you cover the A
    she covered S / vitamin C / I got a B in maths / take a seat / take a look / put a coat on / okay
    is it free / is she gone / are you free on Friday / is there a toilet / is the tea ready / yes / no
    what's left in the fridge / the milk's gone / who's got the remote / there's no tea left / wow
    I left my cards at home / that's a hard category / good one / nice move / let me think / let's see
    I'll go / is there tea / your turn / your go, Ben / hurry up / [unk] / [unk] cover b / cover [unk]
    [BLANK_AUDIO] / (laughs) / ... / B or D / maybe B or maybe C / what a game / I don't know / quick
    the hotel was lovely / he plays golf / November is cold / oh no / shop / kelp / is the tea there
    I'm going to the loo / can I have a biscuit / have we got tea / get rid of the cat / oh, you
    can I have the tea / I'll take the tea out / is the queue gone yet then Ben
    you can't use that / E is gone / I was going to cover that / take it easy / so / and / I'll be
nonchalant think:
  ready: |
    Ready! / I'm ready / okay ready / all set / we're all ready / I've got one / got it / done / go
    let's start / ready to go / I have a word / good to go / start the round / I'm done / I'm good
    yep, ready / we're good to go / ready when you are / I've thought of one / let's begin / start
    I got one / everyone's ready / okay let's play / I've got my word / I have mine / got a word
  ready by Ben: Ben, ready / Ben's ready / Ben is ready
  more_time: |
    more time please / I need more time / can we have more time / a bit longer / not ready / wait
    give me a second / hang on / not yet / we need a little more time / I'm still thinking
    can I have a bit longer / give us more time / extra time / I'm not ready yet / a few more seconds
    hold on, I need more time / just a moment / could we get some more time please / extend the timer
  more_time 60: one more minute / another minute please / give me a minute / I need another minute
  more_time 30: thirty more seconds / give us 30 seconds / half a minute more / another thirty seconds
  more_time by Ada: Ada, more time
  cover B: cover B
  set_category fruit: the category is fruit
  none: |
    B / are you ready / is dinner ready / I'm never ready / time flies / what time is it / hmm
    I haven't got one / I've got a cold / let's go to the pub later / that took a long time / Ben
    nothing comes to mind / I wish I had more time for reading / ready meals are awful
nonchalant answer:
  answer plum: |
    Plum. / a plum / My word was plum. / it's plum / I've got plum / I was going to say plum / Plum, plum.
    the word is, um, plum / okay, plum / Well, plum. / mine was a plum / I'm thinking of a plum
    plum, I think / how about plum / my answer is plum / I'll say plum / I went with plum
    "Plum" / I have plum / host, plum / it was a plum / plum is my word / the word I had was plum
    I had the word plum / I'm going with plum / so my word is plum / I thought of plum / plum please
    my word's plum / I was thinking plum / what I had was plum / I was gonna say plum / er, a plum
  answer plum by Ben: Ben, plum
  answer mate: my word is mate
  answer right whale: right whale / it's a right whale
  answer lord of the rings: The Lord of the Rings
  answer forget-me-not: forget-me-not
  answer forget me not: my word is forget me not
  answer crème brûlée: Crème brûlée.
  answer shepherd's pie: shepherd's pie
  answer ben nevis: Ben Nevis
  answer bora bora: Bora Bora
  answer golf: golf
  answer x-ray: X-ray
  answer t-shirt: a T-shirt
  answer tea: tea
  answer bee: a bee
  answer score: score
  answer records: records
  answer skip: skip
  answer cards: cards
  answer help: my word is help
  answer ada: Ada
  answer repeet: repeet
  answer challange: challange
  spell plum: |
    P-L-U-M / P. L. U. M. / p, l, u, m / papa lima uniform mike / that's P L U M / pee el you em
    let me spell it, p l u m / plum, spelled P-L-U-M / P as in Peter, L, U, M / it's spelt p l u m
    Plum. P-L-U-M.
  spell apple: a double p l e / it's A P P L E
  spell book: B-O-O-K / b.o.o.k.
  spell sea bass: s e a space b a double s
  concede: |
    I concede / I've got nothing / I don't have a word / you win / okay, you caught me / no word
    I haven't got one / I was just bluffing / pass / I can't think of one / fine, I give up / no idea
    I didn't have one / I have nothing / nothing / I don't know / I give in / you've got me there
    I had nothing / I don't have anything / I surrender / I've lost it / I forgot my word / I'm out
  lead_in: My word is... / it's a / I was thinking of / the / my word is, um
  repeat: repeat / pardon / say that again
  category: category / what was the category
  letters_left: what letters are left
  score: host, score / what's the score
  none: |
    um / let me think / oh no / hmm, okay / come on / challenge / cover B / yes / that's not fair
    it's on the tip of my tongue / I knew you would do that / oh I see / my word is [unk] / oh dear
    does anyone want a drink / you first / I had a really good one / good luck
nonchalant pick:
  pick GHI: |
    G H I / GHI / G-H-I. / golf / H / flip G / I'll take the GHI card / the one with H / G to I
    turn over the card with the letter G / let's do G, H and I / pick golf hotel india / the G card
    I choose GHI / flip the G H I card over / card G / I'll have G H I please / let's go with hotel
    I want the card with H on it / I pick the one that has G / turn GHI over
  pick YZ: Y Z / why / YZ / zulu
  dispute: I dispute that / can we vote on that / that shouldn't count / objection / vote / I want a vote
  hint: what could I have said
  cover B: cover B
  none: A D / Ben / no / hi / flip a coin / pick a card / I'll pick you up at six / well played
nonchalant call:
  set_category a fruit: a fruit / the category is a fruit
  set_category things you wear: things you wear
  set_category fruit card=ABC: The category is fruit and A B C is out. / fruit, card ABC
  pick DEF: D E F / D E F is out
  lead_in: the category is
  none: where did you put the cards
nonchalant turn strict:
  cover B: cover B / host, B / I'll take B
  none: B / bravo / bee
nonchalant turn strict typed:
  cover B: b
  "challenge ?": chalenge / challegne
  "cover B ?": covr b / coverb
  none: paws / sore
nonchalant turn players=Bea,Mike,Jay:
  none: Bea / Mike! / jay / B / okay, Mike
  cover B: cover B / bravo / cover Bea / B as in banana
  cover M: M / cover Mike / host, Mike
nonchalant turn players=Bea,Mike,Jay typed:
  cover B: b
  none: Bea / mike
