# Model-labelled. Sentences as people say them, most of which no template matches.
nonchalant turn players=Ada,Ben,Tom,Priya:
  challenge: no way, I don't believe you, challenge / Cover B, no, actually, challenge.
  cover Q: can I do Q
  cover I: I as in ice cream
  cover B: c-c-cover B / cover cover B / I'll I'll take the the B
  cover E by Tom: Tom, E
  cover P by Ada: Ada, cover P
  cover E by Priya: Priya covers E
  cover M by Ada: Ada here, cover the M
  undo instead=D: no no, sorry, I meant D
  pause: hold on, someone's at the door
  letters_left: what's left of the alphabet?
  score: how much points I have?
  none: |
    I'm not going to challenge that / if I cover E you're all sunk / I covered that one last round
    Ben should have covered the S / don't cover the T / she challenged me on that yesterday
    cover the pan, it's spitting
  question challenge_result: what if somebody challenges
nonchalant answer:
  answer whale: my word is rabbit, no, whale / rabbit, sorry, I mean whale
  answer beech: beech, like the tree
  answer melon: my word is is melon / m-m-melon
  answer passion fruit: passion fruit / it was passion fruit all along
  answer bora bora: bora bora
nonchalant think:
  more_time 100: give us a hundred seconds
  more_time 90: give us 1.5 minutes / give us a minute and a half
nonchalant pick:
  dispute: I object, flax is a plant / that's wrong
nonchalant confirm:
  "yes": y-yes / yes yes, that's what I said
nonchalant over:
  score: who won?
noggin race card=initials:AS:
  answer adam sandler by Ada: Ada, um, the actor, Adam Sandler
noggin race:
  answer maya angelou by Ada: maya angelou ada speaking
  answer pencil by Ben: ben ben ben pencil
  answer ben affleck by Ben: Ben, Ben Affleck
  none: could you pass the olives please / pass me that cushion
noggin race card=bookend:BT:
  answer boat by Ada: Ada, b-b-boat / Ada, b, b, boat / Ada, bus, no, boat
noggin race card=neither:YG:
  answer careful by Ben ?: Ben, careful
  answer listen by Ben ?: Ben, listen
"- setup":
  choose_game nonchalant: um, let's play the letter one
noggin setup:
  names Ada, Ben by Ada: It's me, Ada, and my son Ben
"* *":
  set speed to=1.5: set speed to 1.5
  set volume to=0.5: volume 50%
