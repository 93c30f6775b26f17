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
  cover B: Cover be. / bee for banana / cover bravo bravo
  "cover B ?": D as in banana / cover brava / Be.
  cover A: A. / cover a / cover the A / I'll take A / alfa / A as in apple / cover eh / okay, A
  cover I: I. / cover eye / I for India / India
  cover O: O / cover oh / oh as in orange
  "cover O ?": Oh.
  cover T: cover tea / T for Tommy / I'll take the T
  "cover T ?": tea
  cover U: cover you / U as in umbrella
  "cover U ?": you
  cover W: W / double U / cover double-u / Whiskey. / cover whisky
  cover X: x ray / X-ray. / cover ex / X for x-ray / X as in xylophone
  cover Z: zee / zed / cover zulu
  cover N: |
    I'll knock the N out / cover N next / my token goes on N / I'll block N / and N
    can you put a token on N / put my counter on the N / let's cover up the N
    N for November please / we'll take N / I'm taking the N / mark N / cross out the N
    I'll remove N / let's eliminate N / I'd like the N / let's go with the letter N / going with N
    I guess I'll take N / N, as in Nancy / please cover N / I pick N / place a token on the letter N
    cover en / letter N please / I'll do the N / N like Nancy / N as in a nut
    I'll take the letter N off / I'm going for N / let's have the N / take N away / I'll claim N
    I'll play N / hide N / cover off N / let me take N / I select N / hmm, I'll cover, um, N
    right then, N / okay so I'm going to cover N / I will now cover N
    I think I'm going to take the N / I'll take N for November / cover the N as in nut
    I'll go for the N / get rid of N please / lose the N / drop N / take off the N / my letter's N
    I'll just take N / let's block the N / I'd like to put a token on N / I'm putting a token on N
    I say N / delete N / stick a token on N / cover N, host / I'll cover N this time
    I'm gonna knock out N / go N
  cover R: |
    cover the r / i'll put my token on r / let's cover r / r for robert / romeo / take r
    i'll go with the letter r / can you cover r / um r / i'd like to cover the r please
    block the r / okay cover r / put a token on the r / r as in rabbit / i'm going to take r
    host cover romeo / remove r / cover letter r please / i'll knock out the r / we'll get rid of r
    my cover is r / i'm gonna go with r / let me take the r / cover our / i'll be covering r
    how about we cover r / why don't i cover r / i'll cover r as well / i'll cover r too
  "cover R ?": are
  cover Q: queue / cue / cover q / quebec / q for queen
  cover H: aitch / h for harry / cover the h / hotel
  cover J: jay / juliet / j as in jam
  cover K: kay / kilo / k for kite / cover k
  cover V: victor / vee / v for victory
  cover F: |
    cover f please / i'll take the f / f as in fish / foxtrot / eff / let's block f
    i want to take out f / put a counter on f / f for freddie / I'm covering the F. / okay i'll go f
    can we cover f / get rid of f / host, f / let's knock out the f / i'll put one on the f
    i'm going to cover the letter f / well, f then / i'd like to take f / let's remove the f
    take the letter f / i pick the f / cover up the f please / i'll go with f for foxtrot
    f is my pick / bye bye f / i'm putting my token on f / i'll stick a token on the f / cover an f
  cover Y: wye / yankee / y as in yellow / cover why / i'll take the y
  cover C: cee / charlie / cover sea / c for cat
  "cover C ?": see
  challenge: |
    Challenge! / Challenge, challenge! / I challenge you / I'll challenge
    I'm going to challenge Ben / okay, I challenge that / I call your bluff / I'd like to challenge
    challenge Ada / No, challenge. / I think I'll challenge / I'm challenging you / what's your word
    let's hear your word / call bluff / you're bluffing / I'm calling Ben's bluff
    go on then, prove it / challenge please / I have to challenge / Ben, I challenge you
    time to challenge / I challenge her / I call bluff / I don't think you have a word
    I'm gonna have to challenge you / I challenge the last player / I'm calling you out
    I'll call his bluff / I wish to challenge / I'm challenging / I'm challenging that
    challenge that / I'm going to call your bluff / I call / bluff / I doubt it, challenge
    let's challenge / I'll challenge him / show me your word / I challenge his word
    tell us your word / I don't believe you, challenge / I wanna challenge / okay challenge
    I'm calling it / I would like to challenge Ben / call his bluff / I'm gonna challenge
    challenge you / I challenge Ben's word / yeah I'll challenge / I think you're bluffing
    I challenge you, Ben / that's a bluff / let's see your word / name your word / challenge the bot
    I issue a challenge / I'll call you on that / prove it then / I'm calling you on it
    I must challenge / challenge time / I'm going to have to challenge that
    so what's your word then / i'm going to challenge that / i'll call your bluff
    i want to challenge ben / let me challenge / i'd like to challenge her / challenge them
    okay i challenge you / prove it ben / i call ben's bluff / go on prove it
    i think i'm going to challenge / i'm challenging ben / um challenge / i'll have to challenge
    i want to hear your word / i bet you don't have a word / i challenge the word
    i'm calling bluff / challenge please host / i'd like to challenge ada / i'm challenging her
    i will challenge / i call your bluff ben / right i challenge / okay prove it
    i want to challenge him / i'm going to challenge you / calling your bluff / yeah challenge
    i challenge that one / let's hear it then / what's your word ben / i'm gonna call your bluff
  "challenge ?": challenged / chalenge / chall enge / Challenger.
  letters_left: |
    What's left? / what letters do we have left / which letters are still available
    remaining letters / read me the letters / what letters remain / tell me what's left
    which letters are free / what have we got left / can you read out the available letters
    what can I use / letters / what letters are still in play / list the letters left
    which ones are left / what's available / what letters can I still use / whats left
    what are the remaining letters / what's free / which letters haven't been covered
    what is there left / available letters please / what letters have we got
    which letters are still open / what's still in / remind me which letters are left
    what letters are there / tell me the letters that are left / what letters are available
    which letters are left to use / what letters do I have / what's remaining / what's left to cover
    read out the letters / which letters remain / what letters can we use
    what are the available letters / tell me the remaining letters / how many letters are left
    free letters / what's still free / what is still on the board / which letters are open
    letters remaining / which letters are uncovered / what letters haven't gone / what's not covered
    what do we have left / can you tell me what letters are left / give me the letters
    what letters are still there / what are we left with / which letters do we still have
    letters available / what's left on the table / what letters are we allowed to use
    say the letters / go through the letters / what's left again / which letters are in
    read me what's left / which are left / run through the letters left / what letters are usable
    what can I still cover / can I hear the remaining letters / what's still left / what's left now
    which letters are still left / what letters are free / which letters do i have
    what letters can i have / what can we still use / tell me which letters are available
    read the remaining letters / what are the letters left / what letters are left now
    letters still available / what's left to use / what letters are still in the game
    what do i have left / what letters are in play / what's still open / list the available letters
    what else is left / which letters can be used / what letters are left please
    which letters have we got left / what letters can i use now / what's available now
    read the available letters / what is left / tell me the letters left
    which letters are still free / what letters do i have to work with / what letters are remaining
    what have i got to play with / remaining letters please / which letters are still up
    what's still on the table / can you list the remaining letters
  letters_gone: |
    which letters have gone / what's been covered / what's covered / which ones are gone
    what's out / what letters have been used / covered letters / what can't I use
    what have we covered so far / which letters are taken / tell me what's gone / what has gone
    which letters can't I use / read the covered letters / what letters are missing
    which letters have been covered already / what letters are blocked / what's been taken
    letters covered / which letters are unavailable / what letters did we lose
    list the letters that are gone / what's already gone / what letters are gone
    which letters are out / what's been used / what have we lost / what's taken / which have gone
    what letters have been taken / what letters can't we use / gone letters / what is covered
    which letters are off / what's missing / what letters are already covered / letters out
    what's blocked / tell me the covered letters / which letters have we covered
    what's off the table / what's been knocked out / what letters are no longer available
    what's not available / read out what's gone / which ones are covered
    what letters have tokens on / which letters have we lost / what has been covered so far
    used letters / what letters are we not allowed / which letters were taken
    what letters have been removed / what's out of play / what's gone so far
    what letters have gone / which letters have been taken / what is out
    what letters are covered up / which letters are used / what have we used
    which ones have been covered / tell me which letters are gone / what's no longer available
    which letters are we missing / what letters have we lost / letters used
    list the covered letters / which letters are not available / what can we not use
    which letters can't be used / which letters are gone now / what's been covered so far
    what letters are out of play / tell me what's been covered / which letters are blocked
    what letters have been knocked out / which are gone / read the letters that are gone
    what's unavailable / which letters have already been taken / what letters aren't available
    which letters did we cover
  ask_letter S: |
    Is S free? / is S still available / is the S gone / has S been covered / can I use S / is S left
    do we still have S / is the letter S taken / is S covered / is S out / is sierra still there
    has anyone covered S / is there an S / is S still in / have we still got the S / what about S
    is S in play / is S still in the game / has the S gone yet / S still free?
    can we still use an S / is S open / did someone take S / is S used / is there still an S left
    do I still have S
  ask_letter L: |
    is L available / is the L free / is L still free / has L been taken / is L gone yet
    has the L been used / can I use an L / is L still there / do we have an L / is L okay / L free
    is the L covered already / has somebody covered L / can I use the letter L
    is L still on the board / is lima gone / are we allowed L / is there an L left / is L allowed
    have we lost L / has L already gone / is L still up for grabs / did Ben cover L
    is L still usable / is the letter L still available / have I still got L / did L go
    is L blocked / is L still in play / can we use L / is L uncovered / check L / is L still going
  ask_letter W: |
    is w gone / is the w still available / has w been covered yet / can i use w / is double you free
    is w still left / do we still have the w / is w taken / is there still a w
    has anybody taken the w / is w available still / is the w in play / have we covered w
    is w free or not / can w still be used
  ask_letter G: |
    is g still free / is the g covered / has g been used / can i still use the g / is g available
    do i have g / is g out yet / has anyone taken g / is golf free / is there a g
    is the letter g gone / have we still got g / is g still okay / is g in
  category: |
    what was the category again / what category is it / category please / repeat the category
    say the category again / what's the topic / tell me the category / what are we looking for
    what category are we on / remind me what the category is / I forgot the category
    which category / can you repeat the category / what is this round's category / read the category
    what is the category again / the category / what's our category / which category is this
    category again / can you tell me the category / what's the theme / remind me the category
    what was the topic / what's the category this round / I've forgotten the category
    what category / say the category / what category are we doing
    what's the category for this round / what are we naming / current category
    sorry what's the category / can you remind me of the category please / what's the subject again
    what's the category again / what was the category / tell me the category again
    which category are we on / what is the topic / repeat category / what category is this
    can i have the category again / what are we thinking of / read out the category
    what's the category please / what category was it / remind me of the topic
    what's this category / category again please / can you say the category again
    tell us the category / what did you say the category was
  cards: |
    which cards do I hold / my cards / what am I holding / who's got what / what cards does Ben have
    cards / how much are my cards worth / who holds which cards / what cards have I got
    read my cards / how many cards do I have / who has the ABC card
    which cards are mine / what's my hand worth / who's holding what / tell me my cards
    what are my cards / what do I have / what cards am I holding / which cards have I got
    who has what / what cards are held / whose cards are whose / what cards does everyone have
    who's holding which cards / how many points are my cards worth / list my cards
    what cards do we have / what's Ben holding / what are Ben's cards / who owns which cards
    who has the cards / how much is my hand worth / which cards do I own / what cards has Ada got
    show my cards / my hand / tell me who has which cards
    who holds the cards / cards held / who's got which card / which cards am i holding
    who's got which cards / how many cards have i got / what cards does ada hold
    who has what cards / what are ben's cards worth / what's my card worth
    tell me what cards i have / which cards does everyone hold / which cards do i have
    what cards am i holding now / who holds what / how many cards does ben have
    what are my cards worth now / who's got the cards / tell me who holds what
    what cards has everyone got / what's the value of my cards
  undo instead=D: No, I said D. / I said delta / No, D. / not B, D / I meant D / no, D not B
  lead_in: cover / I'll cover the
  new_category: new category / can we have a different category / skip this category
  hint: what would have worked
nonchalant turn typed players=Ada,Ben,Kit:
  ready: ready / we're ready
  more_time: more time
  set_category fruit: the category is fruit
  unknown_player Zoe: skip Zoe / Zoe sits out / challenge Zoe / rename Zoe to Zo
  skip_player Kit: skip Kit
  cards: what does Kit have
noggin steal typed players=Ada,Ben,Kit:
  unknown_player Zoe: Zoe / steal from Zoe
  steal Kit: Kit
nonchalant vote players=Ada,Ben,Kit:
  no: that's not a fruit / no, it's not an animal
nonchalant turn players=Ada,Ben,Kit:
  none: skip dessert / the category is hard / that's a challenge for me
nonchalant answer players=Ada,Ben,Kit:
  none: challenge Kit / I challenge you
nonchalant think:
  cover F: cover F
  ready: |
    Ready! / I'm ready / okay ready / all set / we're all ready / I've got one / got it / done / go
    let's start / ready to go / I have a word / good to go / start the round / I'm done / I'm good
    yep, ready / we're good to go / ready when you are / I've thought of one / let's begin / start
    I got one / everyone's ready / okay let's play / I've got my word / I have mine / got a word
    we are ready / ready now / I'm all set / yeah I'm ready / okay go / let's play / I've got a word
    got mine / we're done / I'm finished / start now / let's get started / go ahead / we can start
    I'm ready to play / all ready / ready here / everybody's ready / we've all got one
    okay I have one / let's do this / let's do it / begin / ready, let's go / I've got mine
    skip the timer / we're set / I've got something / I'm ready now thanks / both ready
    done thinking / we're ready to start / i'm good to go / okay we're ready / all done
    yep got one / i've got one now / we are all set / let's go then / ready steady go / start please
    i've got it / okay i'm done / i think i'm ready / we're ready now / i have got a word
    ready to play / let's get on with it / ready please / okay i'm ready now / we're good
    i've got one thanks / let's start now / all ready here / yes ready / go go go / i'm set
    ready ready / i have my word
  ready by Ben: Ben, ready / Ben's ready / Ben is ready
  more_time: |
    more time please / I need more time / can we have more time / a bit longer / not ready / wait
    give me a second / hang on / not yet / we need a little more time / I'm still thinking
    can I have a bit longer / give us more time / extra time / I'm not ready yet
    a few more seconds / hold on, I need more time / just a moment
    could we get some more time please / extend the timer / I need a bit more time
    more time needed / can I have more time / we need longer / give us longer / hold on / wait a sec
    longer please / need more time / we're not ready / give me more time / a little longer
    just a sec / one moment / can we get extra time / add more time / I'm not done
    a bit more time please / wait wait / some more time / extend / I need a moment / not ready yet
    wait, not yet / give us a bit longer / can you give us more time / hang on a minute
    give us more time please / can i get more time / we need a bit longer / a little more time
    hold on a sec / i'm not ready / more time host / give me a bit more time
    i need more thinking time / time extension / i could use more time / more time for me please
    need a bit longer / can we have a bit more time / just a bit longer / wait i'm not ready
    i need another few seconds / hang on a sec
  more_time 60: |
    one more minute / another minute please / give me a minute / I need another minute
    another minute / can we have another minute / we need a minute / one more minute please
    a minute more
  more_time 30: |
    thirty more seconds / give us 30 seconds / half a minute more / another thirty seconds
    i need another thirty seconds / thirty more seconds please / give us thirty more seconds
  more_time by Ada: Ada, more time
  set_category fruit: the category is fruit
nonchalant answer:
  letters_left: which letters remain
  answer plum: |
    Plum. / a plum / My word was plum. / it's plum / I've got plum / I was going to say plum
    Plum, plum. / the word is, um, plum / okay, plum / Well, plum. / mine was a plum
    I'm thinking of a plum / plum, I think / how about plum / my answer is plum / I'll say plum
    I went with plum / "Plum" / I have plum / host, plum / it was a plum / plum is my word
    the word I had was plum / I had the word plum / I'm going with plum / so my word is plum
    I thought of plum / plum please / my word's plum / I was thinking plum / what I had was plum
    I was gonna say plum / er, a plum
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
  answer spelt: spelt
  answer x-ray: X-ray
  answer t-shirt: a T-shirt
  answer tea: tea
  answer bee: a bee
  score: score
  records: records
  cards: cards
  answer records: my word is records
  answer help: my word is help
  answer ada: Ada
  answer repeet: repeet
  answer challange: challange
  answer otter: |
    an otter / my word is otter / it's otter / I had otter / I was thinking of otter
    I've got an otter / uh, otter / the word's otter / mine is otter / I chose otter
    otter is my answer / I'm saying otter / it was otter / okay it's otter / I was going for otter
    I'd say otter / I had an otter in mind / let's say otter / my one is otter / I picked otter
    that would be otter / I'll go with otter / yes, otter / ha, otter / easy, otter
    my word was an otter / how about an otter / I was thinking about an otter / the answer is otter
    it's going to be otter / I have the word otter / word is otter / simple, it's otter
    I'm going to say otter / otter, of course / otter obviously
  answer sea lion: sea lion / a sea lion / my word is sea lion
  answer pear: |
    pear / a pear / it's a pear / my word was pear / i had a pear / i was thinking pear
    the word is pear / um it's pear / er pear / i've got pear / mine's pear / okay my word is pear
    i was going with pear / well i had pear / it was going to be pear / i'm going with a pear
    pear was my word / i say pear / my word is a pear
  answer new york: new york / it's new york / my word is new york
  answer ice cream: ice cream / i had ice cream
  answer polar bear: a polar bear / um polar bear
  answer go kart: go kart
  # These may be talk, which the read-back settles.
  "answer stop sign ?": stop sign / a stop sign
  "answer otter ?": I would have said otter
  answer stop sign: my word is stop sign
  answer rock and roll: rock and roll
  answer violin: |
    violin / it's a violin / my word is violin / i had violin / i was thinking of a violin
    the violin / um a violin / well it's violin / i've got violin / okay violin / mine was violin
    i went for violin / violin is what i had
  spell plum: |
    P-L-U-M / P. L. U. M. / p, l, u, m / papa lima uniform mike / that's P L U M / pee el you em
    let me spell it, p l u m / plum, spelled P-L-U-M / P as in Peter, L, U, M / it's spelt p l u m
    Plum. P-L-U-M.
  spell apple: a double p l e / it's A P P L E
  spell book: B-O-O-K / b.o.o.k.
  spell sea bass: s e a space b a double s
  spell otter: |
    o t t e r / o double t e r / oscar tango tango echo romeo / spelled o t t e r / it's o t t e r
    I'll spell it o t t e r / spell it o t t e r / otter o t t e r / oh tee tee ee are
  spell pear: |
    p e a r / it's spelled p e a r / papa echo alpha romeo / that's spelled p e a r / p-e-a-r
    spelt p e a r / spell p e a r
  spell oboe: o b o e / oscar bravo oscar echo / it's spelt o b o e / O-B-O-E.
  concede: |
    I concede / I've got nothing / I don't have a word / you win / okay, you caught me / no word
    I haven't got one / I was just bluffing / pass / I can't think of one / fine, I give up
    no idea / I didn't have one / I have nothing / nothing / I don't know / I give in
    you've got me there / I had nothing / I don't have anything / I surrender / I've lost it
    I forgot my word / I'm out / I've got no word / I don't have a word for it
    you caught me bluffing / I was bluffing, you win / okay you got me / I can't / I have no idea
    I got nothing / I give / I haven't got a word / busted / I'm bluffing
    I admit it, I was bluffing / I concede the round / there isn't one / I don't have one sorry
    give up / I fold / fair enough, you got me / I never had one / no, I've got nothing
    I don't actually have one / I haven't a clue / I've nothing / you win, I give up
    I lost my word / I don't have any / i give up you win / i haven't got anything
    i don't have a word sorry / okay i was bluffing / you've got me / i have no word
    i concede that / i can't think of a word / no i don't have one / i've got nothing sorry
    yeah i was bluffing / you caught me out / i didn't have a word / i don't have one anymore
    i'm stumped / i haven't got one any more / okay i give up / i don't have a word actually
    i was bluffing sorry / you got me there / i've got nothing left / i haven't got one sorry
    i have none / alright you win / i can't come up with one
  lead_in: My word is... / it's a / I was thinking of / the / my word is, um
  repeat: repeat / pardon
  category: category / what was the category
  score: host, score
nonchalant pick:
  cover F: cover F
  pick GHI: |
    G H I / GHI / G-H-I. / golf / H / flip G / I'll take the GHI card / the one with H / G to I
    turn over the card with the letter G / let's do G, H and I / pick golf hotel india / the G card
    I choose GHI / flip the G H I card over / card G / I'll have G H I please / let's go with hotel
    I want the card with H on it / I pick the one that has G / turn GHI over
  pick YZ: Y Z / YZ / zulu
  why: why / why not / how come / why didn't that count / why was that wrong
  "pick MNO ?": oh
  pick STU: |
    S T U / flip S T U / flip the S card / turn over STU / sierra / the card with T
    the one with the U / I'll pick S T U / T / choose S T U / let's flip the card with S on it
    S T U please / the S T U card / S T U card / I'd like S T U / use the S card
    sierra tango uniform / I'll turn over the S T U card / card with S / next card is S T U
    let's have S T U / flip over the one with T / card S T U / I'll go for the T card
  pick JKL: |
    j k l / flip j k l / turn over the j card / the card with k / kilo / i'll pick the j k l card
    the one with l on it / flip the one with j / let's take j k l / pick j / i'll flip k
    choose the card with juliet / j k l please / turn up j k l / the card that has k on it
    let's use j k l / flip card j k l / i'll go with j
  pick PQR: |
    p q r / flip the p q r card / the card with q / turn over p / papa / i'll take the one with r
    let's flip p q r / romeo please
  dispute: |
    I dispute that / can we vote on that / that shouldn't count / objection / vote / I want a vote
    can we vote / I want to vote on that / let's put it to a vote / I dispute it / I disagree
    we need a vote / vote on it / I'd like a vote / I call for a vote / I challenge that ruling
    that's not right, let's vote / dispute / I appeal / take a vote / I contest that / I don't agree
    I object to that word / let the table decide / table vote / I don't think that counts
    can we have a vote on that / I protest / let's vote on that / i want to dispute that
    can we take a vote / i object to that / we should vote on it / vote please / i'm calling a vote
    i'd like to object / let's have a vote on it / i disagree with that ruling / hang on let's vote
    i demand a vote / let's take a vote / can we vote on it / i'd like to dispute that
    i want to call a vote / we need to vote / i object your honour
  hint: what could I have said
nonchalant call:
  set_category a fruit: a fruit / the category is a fruit
  set_category things you wear: things you wear
  set_category fruit card=ABC: The category is fruit and A B C is out. / fruit, card ABC
  pick DEF: D E F / D E F is out
  lead_in: the category is
nonchalant turn strict:
  cover B: host, B / I'll take B
nonchalant turn strict typed:
  cover B: b
  "cover B ?": covr b / coverb
  "challenge ?": chalenge / challegne
nonchalant turn players=Bea,Mike,Jay:
  cover B: bravo / cover Bea
  cover M: M / cover Mike / host, Mike
nonchalant turn players=Bea,Mike,Jay typed:
  cover B: b
nonchalant answer typed:
  answer close-up: close-up
  answer alfa romeo: my word is Alfa Romeo / Alfa Romeo
  answer well: well
  spell ox: o x
