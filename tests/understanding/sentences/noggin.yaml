# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
noggin race:
  answer atom: Atom! / an atom / it's atom / I've got atom / atom, atom / um, atom / oh, atom
  answer atom by Ben: Ben, atom / ben atom / Ben:atom / Atom, Ben. / Ben says atom / Ben here, atom
  answer atom by Ada: Aida, atom. / Ada, it's atom / Ada - atom / Ada,atom / it's Ada, atom
  answer salt pepper: salt and pepper / salt + pepper / Salt & pepper. / salt, pepper / salt/pepper
  answer salt pepper by Ada: Ada, salt plus pepper
  answer robert de niro: Robert De Niro
  answer will smith by Ben: Ben, Will Smith
  answer golf: golf
  answer bin: bin
  answer tiger: |
    tiger / a tiger / ooh tiger / I say tiger / the word is tiger / I know, tiger / got it, tiger
    how about tiger / tiger! tiger! / yes, tiger
  answer tiger by Ada: |
    Ada tiger / Ada, a tiger / Ada says tiger / this is Ada, tiger / Ada, I've got tiger
    Ada here tiger / buzz Ada tiger / Ada buzz, tiger
  answer tom hanks by Ada: Ada, Tom Hanks
  answer fork spoon: |
    fork and spoon / fork plus spoon / a fork and a spoon / fork spoon / fork with spoon
  answer lamb: lamb / it's lamb / um lamb / a lamb / i've got lamb / lamb please
  answer lamb by Ben: ben lamb / Ben - lamb / ben it's lamb / Lamb, Ben
  answer metal arm: metal arm / a metal arm
  answer ant moon: ant and moon / ant plus moon / ant, moon
  answer time clock: time and clock
  answer michael jackson by Ada: Ada, Michael Jackson
  answer martin luther king: Martin Luther King
  answer samuel l jackson: Samuel L. Jackson
  answer piano: piano / it's piano / uh piano / a piano
  answer piano by Ada: Ada, piano
  answer big piano: big piano
  answer sun moon: sun and moon / sun plus moon
  answer taylor swift by Ben: Ben, Taylor Swift
  buzz Ben: Ben / Ben, Ben! / buzz, Ben / Ben buzz / it's Ben / Ben's got one / um Ben
  buzz Ben by Ben: me, Ben / Ben here
  buzz Ada: |
    Aida! / Ada! / Ada buzz / it's Ada / Ada has it
    buzz in Ada / Ada buzzes / Ada, got it / Ada! Ada!
  buzz Ada by Ada: Ada here / I'm Ada / ada buzzing in / Ada's buzzing / ada buzzing
  spell atom: A-T-O-M / a t o m
  spell atom by Ben: Ben, A T O M
  pass: |
    pass / I pass / let's pass / we all pass / skip this one / next card / nobody's got one
    give up / there's no answer / we can't think of one / let's move on / move it on / we're stuck
    nobody has anything / can we pass / pass on this one / no one knows / move the action card
    skip it / we've got nothing / none of us can get it / let's skip this card
    no one's got anything / next / we don't have an answer / nobody can think of one
    move the card along / shall we pass / let's skip it / pass it / we'll pass / we have no answer
    nobody has one / there isn't one / no one can think of one / move it / we're all stuck
    we can't get it / move the card on / let's give up / next one / skip card / we don't have one
    nobody has an answer / no answers / pass the card / we all give up / can we move on
    no one has an answer / nothing, move on / move to the next pile / we've got no answer
    there's no word for that / I don't think there's an answer / let's move the card
    we agree to pass / nobody's got anything / no one knows one / we can't do it / move along
    let's pass on this / we all pass on that / nobody's got it / no one has one
    we can't think of anything / skip this / let's move on then / we don't have anything
    we give up on this one / move the card please / next card please / nobody has got one
    there is no answer / we haven't got one / we pass this one / no one can get it
    none of us has one / we've all given up / we'll pass on this one / pass please / nobody has it
    let's just move on / we have nothing / no one's got one / skip the card / we can't think of any
    move this card
  letters: |
    what letters / letters / what were the letters again / repeat the letters
    say the letters again / what letters are showing / tell me the letters / which two letters
    what letters have we got / letters please / remind me of the letters / what's the card
    read the letters / what are the letters again / what letters are they / say the letters
    what are the two letters / which letters are showing / repeat the letters please / the letters
    what were they again / what are the letters now / can you repeat the letters
    which letters was it / what's the letters / letters one more time / what letters do we have
    give me the letters again / read out the letters / remind me what the letters are
    what letters is it / what are the letters please / what letters again / tell us the letters
    which letters are they / repeat letters / what were the letters / say the letters please
    what are our letters / can i have the letters again / letters please host / what two letters
    what are the letters again please / which letters are up / say those letters again
    what letters have we got now
  pot: |
    pot / how many cards are in the pot / what's the pot / how much is in the pot
    anything in the pot / pot size / what's the pot at / how many in the pot
    is there anything in the pot / check the pot / how many cards in the pot
    what is in the pot now / how large is the pot / what's the pot worth / how much in the pot
    pot please / the pot / is there a pot / how's the pot / what's the size of the pot
    how many are in the pot / tell me the pot / any cards in the pot / how big's the pot
    how many cards are there in the pot / what's in the pot now / how big is the pot now
    how much is the pot / what's the pot now / is the pot empty / how many cards does the pot have
    what have we got in the pot / what's in the pot again / how many cards in the pot now
    how full is the pot / what's the pot up to
  rules: |
    what does this card mean / example please / can I have an example / explain
    I don't get it / I don't understand this card
    how does this one work / what do we have to do / explain that / what does that mean
    what's this card mean / for example / what are the rules for this one / give us an example
    what do I have to do for this one / what does this mean / explain the card / what's this one
    how does this card work / example / an example please / what do I do for this card / explain it
    can you explain this one / give an example / what's the rule / how do you do this one
    what is this card / I don't understand this card / what's the rule for this card
    show me an example / explain the action / can you give me an example / what does that card mean
    what does this one mean / give us an example please / can we have an example
    explain this action / how do i play this card / what does this action mean
    give me another example / explain this one please
  rules bookend: |
    what's a bookend / explain bookend / how does book end work / what is bookend again
    what's bookend mean / explain bookend please / what do we do for bookend
  rules middle: what does middle letters mean / what is middle letters
  rules disassociation: what's word disassociation / explain disassociation
  rules neither: |
    what does neither letter mean / what does neither mean / how does neither letter work
  rules initials: what does initials mean again / how does initials work
  rules describe: what does describe mean / what's describe
  rules association: what's word association / what does association mean
  score: |
    who's got the most cards / how many cards do I have / score / how many cards has Ben got
    how many cards have I won / scores / who has more cards / how many cards does everyone have
    what are the scores / who's got the most / how many cards has everybody got
    what's the score now / who's got most cards / how many cards have i got / who is ahead
    how many cards does ada have / scores please / who has won the most cards / who's winning now
    how many cards do we have / what's the score please / who's got more cards
  wait: wait / hang on / no, wait / don't pass yet / host, wait / host, hold on / I need more time
  lead_in: my word is
  repeat: say again / repeat
noggin race card=bookend:SP:
  answer stop: it's stop / my word is stop
  answer stop by Ada: Ada, stop / Ada stop
  answer skip by Ben: Ben, skip
  answer mango by Ben: Ben, mango
  "answer shop by Ben ?": Ken, shop
  answer soup: host, soup / right soup
  hush: stop / Stop! / host, stop
  pass: skip / host, pass
  undo by Ada: Ada, undo
noggin race card=neither:AM:
  answer undo by Ada: Ada, undo
  clue by Ada: Ada, clue please
  answer bin: bin
  answer host: host
  buzz Ben: Ben / buzz Ben
  buzz Ben by Ben: Ben here
  help: help / host, help
  score: the score
noggin race card=initials:BA:
  answer ben affleck: Ben Affleck / Ben, Affleck
  answer ben affleck by Ada: Ada, Ben Affleck
  answer ben affleck by Ben: Ben, Ben Affleck
  answer bryan adams by Ben: Ben Bryan Adams
  answer ben stiller: Ben Stiller
  answer billie joe armstrong: Billie Joe Armstrong
noggin race card=association:MO:
  answer milk oats: milk and oats
  pass: moving on / host, move on
  pass by Ada: Ada, move on
noggin race players=Siobhan,Oluwaseun,Xiu,Zoë,Mary_Jane:
  buzz Siobhan: Siobhan / Shivon! / Shavonne / Chevon
  buzz Oluwaseun: Oluwaseun / Oluwasoon / olu waseun
  buzz Xiu: Xiu / Shoo
  buzz Zoë: Zoe / Zoë / Zoey
  buzz Mary Jane: Mary Jane / Mary-Jane / Mary
  answer atom by Siobhan: Shivon, atom.
  answer atom by Mary Jane: Mary Jane atom
noggin claim:
  claim Ben: |
    Ben / it was Ben / Ben said it / Ben's / Ben did
    it's Ben
    ben did it / ben's word
    it was ben's answer / ben got it first / um ben
  claim Ben by Ben: |
    me, Ben / that was me, Ben / mine, Ben / that's mine, Ben / Ben here / Ben, that was me
    this is Ben / I said it, Ben / Ben, me / it's me ben / ben that was mine / me it's ben
    i did, ben
  "claim Ben ?": Ken / pen
  claim Ada: |
    that was Ada / it's Ada / Ada said that / Ada's answer
    Ada got it / it was Ada's / that one was Ada / Ada said it first
    Ada was first / it was Ada who said it / ada said it / it's ada's
  claim Ada by Ada: |
    me, Ada / that was mine, Ada / I'm Ada / Ada, mine / that's me, Ada / that was me ada
    ada it was me
  answer atom by Ben: Ben, atom
noggin vote card=neither:AM:
  yes by Ben: Ben, yes / Yes, Ben. / Ben says yes
  no by Ada: Ada, no
  answer pony by Ada: Ada, pony
noggin race card=initials:WS:
  score: what is my score
noggin deal:
  pot: pot / how large is the pot
  three_word pig: |
    Pig! / steal, pig / it spells pig / P-I-G / pig, steal / I see pig / pig, pig / that makes pig
    the letters spell pig / word, pig / steal with pig / three letter word, pig
  three_word pig by Ada: Ada, pig / Ada pig / Ada, that spells pig / Ada steal pig / pig, Ada
  three_word was: was
  three_word pot by Ada: Ada, pot
  "three_word how by Ben ?": Ben, how
  three_word eight: that spells eight
  three_word bus: |
    bus / steal bus / that spells bus / it says bus / b u s / b u s spells bus / bus, that's a word
    I've got bus / I spy bus / three letter word bus / bus is a word / the word bus / they spell bus
  three_word bus by Ben: |
    Ben bus / Ben, steal, bus / Ben steals with bus / Ben, it spells bus / Ben, I see bus
  three_word map: |
    map / steal map / it spells map / m a p / that says map / hey that spells map / i can see map
    those letters spell map / map is a word / we've got map
  three_word map by Ada: ada map / Ada, steal map / Ada, that's map / ada it spells map
  three_word sun: sun / that spells sun / steal sun / s u n / it says sun
  three_word sun by Ben: ben sun / Ben, steal, sun
  call_card bookend letters=AM: Bookend, A and M. / bookend alpha mike / A and M, bookend
  call_card middle letters=TT: middle letters, T and T
  deal_on: next / deal / next card please / keep going
  lead_in: that spells
  set deal_gap to=more: deal slower / slow down the deal
noggin deal players=Pat,Ben:
  three_word pat: that spells pat
  three_word tap by Pat: Pat, tap
noggin steal:
  steal Ada: |
    Ada / from Ada / take one from Ada / I'll steal from Ada / Ada's / I'll take Ada's card
    Ada please / I choose Ada / take it from Ada / one of Ada's / I want to steal from Ada
    sorry Ada / rob Ada / steal a card from Ada / I'll have one off Ada / I'm stealing from Ada
    let's take from Ada / i'll steal from ada please / take a card from ada / from ada i think
    i'll take ada / steal ada's / i'm going to steal from ada / let me take one from ada
    ada's card please / i want ada's card / i'll take one of ada's / take one off ada
    steal one from ada
  steal Ada by Ben: Ben, steal from Ada
  steal Ben: |
    from Ben please / take from Ben / I'll steal one from Ben / Ben's card / I pick Ben / take Ben's
    steal Ben's card / one from Ben / I'll take it from Ben / I want one of Ben's / Ben, obviously
    I'll rob Ben / give me one of Ben's cards / I'm taking one from Ben / take a card off Ben
    I'd like to steal from Ben / it's got to be Ben / I'll have Ben's / steal one of Ben's cards
    I'll go with Ben / I'll pinch one from Ben / the victim is Ben / take an action card from Ben
    ben please / steal from ben please / i'll take one off ben / take ben's card
    one of ben's please / i choose ben
  lead_in: steal from
  hint: what would have worked
noggin deal players=Ben,Ada:
  reclaim: |
    no, that was me / that was mine / no, I said that / it was me, not Ben / that wasn't Ben
    no no that was my word / not Ben, that was me / that wasn't Ben, it was me
  reclaim Ada: no, that was Ada / Ada said that / that was Ada's word / that wasn't me, it was Ada
noggin race players=Ben,Ada:
  reclaim: that was mine
  said_first: I said it first
noggin vote players=Ben,Ada:
  reclaim: no, that was me
  correct bulb: no, I said bulb
  no: no
noggin race card=bookend:AM typed:
  why: host, why / how come
