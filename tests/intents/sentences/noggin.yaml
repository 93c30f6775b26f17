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
  buzz Ben: Ben / Ben, Ben! / buzz, Ben / Ben buzz / it's Ben / me, Ben / Ben here / Ben's got one
  buzz Ada: Aida! / ada buzzing in
  spell atom: A-T-O-M / a t o m
  spell atom by Ben: Ben, A T O M
  pass: |
    pass / I pass / let's pass / we all pass / skip this one / next card / nobody's got one / give up
    there's no answer / we can't think of one / let's move on / move it on / we're stuck / I give up
    nobody has anything / can we pass / pass on this one / no one knows / move the action card / skip it
    we've got nothing / none of us can get it / let's skip this card / no one's got anything / next
    we don't have an answer / nobody can think of one / move the card along / shall we pass
  letters: |
    what letters / letters / what were the letters again / repeat the letters / say the letters again
    what letters are showing / tell me the letters / which two letters / what letters have we got
    letters please / remind me of the letters / what's the card / read the letters / what are the letters again
  pot: |
    pot / how many cards are in the pot / what's the pot / how much is in the pot / anything in the pot
    pot size / what's the pot at / how many in the pot / is there anything in the pot / check the pot
  rules: |
    what does this card mean / example please / can I have an example / explain / how does this one work
    what do we have to do / explain that / what does that mean / what's this card mean / for example
    what are the rules for this one / give us an example / what do I have to do for this one
  rules bookend: what's a bookend / explain bookend / how does book end work / what is bookend again
  rules middle: what does middle letters mean
  rules disassociation: what's word disassociation / explain disassociation
  rules neither: what does neither letter mean
  score: who's got the most cards / how many cards do I have / score / how many cards has Ben got
  wait: wait / hang on / no, wait / don't pass yet
  lead_in: my word is
  repeat: say again / repeat
  none: |
    oh no / come on / well done / so hard / no idea / nice one / oh dear / wow / hmm / B / Ada and Ben
    that was mine / I knew that / this is impossible / what a shame / pass the salt / put the kettle on
    you're too quick / I was about to say that / well done Ben / Ben, come on / is that even a word
    who wants more wine / my mind's gone blank / oh my god / it's so hard / too slow / I know this
    the pot is on the stove / [unk] / ada [unk] / no way / good grief / not again / give me a break
    bad luck / nearly had it / can't think / mind the cat / time for bed / what on earth / yes / no
    dinner smells good / my brain hurts / shut the door / hard one / tough letters / love this game
noggin race card=bookend:SP:
  answer stop: stop / Stop!
  answer stop by Ada: Ada, stop / Ada stop
  answer skip: skip
  answer mango by Ben: Ben, mango
  "answer shop by Ben ?": Ken, shop
  answer soup: host, soup / right soup
  hush: host, stop / stop talking
  pass: host, pass / we pass
  none: lovely weather / ten minutes / red apple
noggin race card=neither:AM:
  answer help: help
  answer bin: bin
  answer host: host
  buzz Ben: Ben / buzz Ben / Ben here
  help: host, help
  score: the score / what's the score
  none: oh dear / oh well / come on / so tricky / um
noggin race card=initials:BA:
  answer ben affleck: Ben Affleck / Ben, Affleck
  answer ben affleck by Ada: Ada, Ben Affleck
  answer ben affleck by Ben: Ben, Ben Affleck
  answer bryan adams by Ben: Ben Bryan Adams
  answer ben stiller: Ben Stiller
  answer billie joe armstrong: Billie Joe Armstrong
  none: but I am / buy me another
noggin race card=initials:WS:
  score: what's the score
  none: what a shame
noggin race card=association:MO:
  answer move on: move on
  answer milk oats: milk and oats
  pass: host, move on / move the card
  none: lovely warm fire / well done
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
    Ben / me, Ben / it was Ben / that was me, Ben / Ben said it / mine, Ben / Ben's / Ben did / it's Ben
    that's mine, Ben / Ben here / Ben, that was me / this is Ben / I said it, Ben / Ben, me
  "claim Ben ?": Ken / pen
  answer atom by Ben: Ben, atom
  none: atom / who said that / when / not me / Ada Ben / it wasn't Ben
noggin vote card=neither:AM:
  yes by Ben: Ben, yes / Yes, Ben. / Ben says yes
  no by Ada: Ada, no
  answer pony by Ada: Ada, pony
  none: pony
noggin deal:
  three_word pig: |
    Pig! / steal, pig / it spells pig / P-I-G / pig, steal / I see pig / pig, pig
    that makes pig / the letters spell pig / word, pig / steal with pig / three letter word, pig
  three_word pig by Ada: Ada, pig / Ada pig / Ada, that spells pig / Ada steal pig / pig, Ada
  three_word eight: that spells eight
  call_card bookend letters=AM: Bookend, A and M. / bookend alpha mike / A and M, bookend
  call_card middle letters=TT: middle letters, T and T
  deal_on: next / deal / next card please / keep going
  pot: what's in the pot
  lead_in: that spells
  set deal_gap to=slower: deal slower / slow down the deal
  none: Ben / Ada / wow / yes / oh no / come on / pizza / nice hat / it's hot / hmm / the / you / got any crisps
noggin deal players=Pat,Ben:
  none: Pat
  three_word pat: that spells pat
  three_word tap by Pat: Pat, tap
noggin steal:
  steal Ada: |
    Ada / from Ada / take one from Ada / I'll steal from Ada / Ada's / I'll take Ada's card / Ada please
    I choose Ada / take it from Ada / one of Ada's / I want to steal from Ada / sorry Ada / rob Ada
    steal a card from Ada / I'll have one off Ada / I'm stealing from Ada / let's take from Ada
  steal Ada by Ben: Ben, steal from Ada
  lead_in: steal from
  hint: what would have worked
  none: who should I pick / not Ada / don't take mine / that's a steal
