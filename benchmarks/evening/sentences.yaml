# What the players say. Model-written, without sight of the grammars or the classifier's examples,
# as people who never read the manual might put it. Nothing may be trained or tuned on these.
#
# A first try is `short` or `natural`. Later tries go through `again` in order. Its last line is
# also what a player types on giving up.

ready:
  short: [Ready., Ready., I'm ready., We're ready., Got one., "Okay, ready."]
  natural:
    - I reckon we've all got one by now.
    - Right then, I'm ready when you lot are.
    - Yeah, we're good to go over here.
    - I've thought of mine, so let's crack on.
    - Okay, everybody's got something, go ahead and start.
  again: [We're ready., We are all ready., Ready.]
cover:
  short: ["{letter}.", "{letter}.", "{letter}.", "{letter}.", "Cover {letter}.", "Cover {letter}.",
    "{letter}, please.", "The letter {letter}.", "{letter} for {thing}.", "Um, {letter}."]
  natural:
    - I think I'll get rid of the {letter} this time.
    - Go on then, pop one on the {letter}.
    - I'm gonna have to go with {letter} here.
    - Could I have the {letter}, please, dear?
    - Let's knock out {letter} and see what happens.
    - Hmm, okay, put my token down on {letter}.
    - It'll have to be {letter} for me, I think.
    - Right, I'm covering up the letter {letter}.
    - You know what, give me the {letter}.
    - I shall take {letter}, as in {thing}.
  again: ["I want {letter}, as in {cue}.", "Cover the letter {letter}, for {thing}.", "Cover {cue}."]
challenge:
  short: [Challenge., Challenge., Challenge!, I challenge., "I challenge {rival}."]
  natural:
    - I don't believe a word of it, I'm challenging.
    - No way have you still got one, {rival}. Challenge.
    - I'm afraid I shall have to challenge {rival}.
    - Okay, I'm totally calling your bluff on that.
    - Go on, {rival}, let's hear this word of yours.
  again: [I challenge., "I want to challenge {rival}.", Challenge.]
word:
  short: ["{words}.", "{words}.", "{words}.", "It's {words}.", "My word's {words}."]
  natural:
    - Well, the one I had was {words}.
    - I was thinking of {words} all along.
    - Okay, so mine was {words}.
    - Ha, I've still got {words}.
    - I was going to say {words}, actually.
  again: ["My word's {words}.", "{spelling}.", "{words}."]
read-back: &agreeing
  short: [Yes., Yes., Yes., Yeah., Yep., That's right., Correct.]
  natural: ["Yes, that's the one, thank you.", "Yeah, you got it.", "That's it, spot on.", "Uh huh, that's right."]
  again: ["Yes, that's right.", Yes it is., Yes.]
agree: *agreeing
deny:
  short: [No., No., Nope., "No, no."]
  natural: ["No, that's not it at all.", "No, nobody said that.", "Sorry, no."]
  again: ["No, that's wrong.", No.]
correction:
  short: ["No, {words}.", "I said {words}."]
  natural: ["No, no, what I said was {words}.", "Not quite, it was {words}."]
  again: ["I said {words}.", "No, {spelling}.", "No, {words}."]
pick:
  short: ["{card}.", "{card}.", "{card}, please.", "The {letter} card.", "Pick {card}."]
  natural:
    - Let's have a look at {card} next.
    - I fancy the one with the {letter} on it.
    - Can you flip over {card} for me?
    - I guess we'll do the {card} card now.
  again: ["The {card} card.", "The card with {cue}.", "Pick {card}."]
objection:
  short: [I object., Objection!, That doesn't count.]
  natural: ["Hang on, I'm not sure that ought to count.", "Can we take a vote on that word?"]
  again: [I object to that word., We want a vote., I object.]
vote:
  short: [Yes., Yes., Allow it., It counts., That's fine.]
  natural: ["Oh, I think we can let that one through.", "Yeah, sure, it works for me."]
  again: ["Yes, it counts.", I vote yes., Yes.]
call:
  short: ["{words}!", "{words}!", "{words}!", "{name}, {words}!", "{name}, {words}."]
  natural:
    - Ooh, ooh, {words}!
    - What about {words}?
    - I've got one, {words}!
    - It's {name}, and I reckon {words}.
    - Wait, wait, got it, {words}!
    - "{name} here, how about {words}?"
  again: ["{name}, {words}.", "{name} says {words}.", "{name}, {words}."]
claim:
  short: ["{name}.", "{name}.", "{name}.", Me., "That was {name}.", Mine.]
  natural: ["That one was me, {name}.", "It's {name} who said it.", "Oh, that'd be {name}."]
  again: ["{name}.", "That was {name}.", "{name}."]
reclaim:
  short: ["No, that was {name}.", "No, that was me."]
  natural: ["Hey, that card belongs to {name}.", "You've got the wrong one of us, it was {name}."]
  again: ["That was {name}."]
pass:
  short: [Pass., Pass., We pass., Skip it.]
  natural: ["None of us can think of anything, pass.", "Ugh, can we just skip this card?", "I think we'd better pass on this."]
  again: [We pass., Pass this card., Pass.]
steal:
  short: ["{words}!", "{name}, {words}!", "That spells {words}!"]
  natural: ["Hey, those letters make {words}!", "Hang on, that says {words}!"]
  again: ["{name}, {words}."]
victim:
  short: ["{rival}.", "{rival}.", "From {rival}."]
  natural: ["I'll pinch one off {rival}, please.", "I'm gonna take one of {rival}'s."]
  again: ["From {rival}.", "Steal from {rival}."]
undo:
  short: [Undo., Undo that., "No, undo."]
  natural: ["No, that's wrong, please undo it.", "Whoa, take that one back."]
  again: [Undo that., Undo the last move., Undo.]
redo:
  short: [Redo., Redo that.]
  natural: ["No, we wanted that, put it back."]
  again: [Redo that move., Redo.]
resume:
  short: [Resume., Carry on.]
  natural: ["We didn't want a pause, keep going."]
  again: [Resume the game., Resume.]
voice line:
  short: &lines
    - Oh goodness, I suppose I would go to the seaside and have an ice cream.
    - That's a hard one, but probably something with plenty of cheese on top.
    - Honestly I have no idea, I would have to ask my sister about that.
  natural: *lines
  again: *lines
talk:
  short: [Oh dear., Ha!, Nice one., Hmm., Oh come on., Cheers., Wow., "Thanks, love.", Good grief.,
    No way., That's so mean., Bless you., "Sorry, {rival}.", Tricky.]
  natural:
    - Is there any more of that lemon cake going?
    - Pass the crisps down this end, would you?
    - "{rival}, your phone keeps buzzing on the counter."
    - I had a really good one a minute ago.
    - We used to play this at your grandmother's.
    - Dude, you always do that to me.
    - Did anybody remember to let the dog back in?
    - My mind has gone completely blank.
    - What time is your train in the morning?
    - I bet {rival} hasn't even got a word.
    - Mind the glass, it's right by your elbow.
    - This is way harder than it looks.
    - Are we ordering pizza or what?
    - It's turned ever so cold in here.
    - You were winning last time as well, {rival}.
    - I can't find my reading glasses anywhere.
    - Stop looking at me like that.
    - They've got the road up again by the library.
    - Okay, that was actually pretty clever.
    - I need to pick the kids up at nine.
    - Can you scoot your chair over a little?
    - Work has been a real challenge this week.

things: [apple, banana, cat, dog, elephant, Freddie, garden, house, igloo, jam, king, lemon, mother,
  nose, orange, Peter, queen, rabbit, sugar, Tommy, umbrella, violin, water, x-ray, yellow, zebra]
