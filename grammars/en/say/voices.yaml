# Learning the players' voices. Any answer will do, so each question invites a whole sentence.
begin: Let me learn your voices, so that I know who is calling. One question each, or say skip.
question_0: "{name}, which animal would make the worst pet, and why?"
question_1: "{name}, tell me what you would do first if you could fly."
question_2: "{name}, describe the most disgusting sandwich you can think of."
question_3: "{name}, you rule the world for a day. What is your first law?"
question_4: "{name}, tell me why you are going to win."
question_5: "{name}, what would you say to a dragon at your door?"
question_6: "{name}, describe your perfect breakfast."
question_7: "{name}, what would you pack for a trip to the moon?"
thanks: [Thank you., Noted., Got you.]
skipped: That's fine.
only_one: That sounded like somebody else. Just {name}, please.
done: That's everyone.
too_few: I tell voices apart only when two or more people are playing.
no_microphone: I need the microphone to learn voices.
turned_off: I'm not listening for who speaks. Say "know voices on" first.
none_known: I don't know your voices yet. Say "learn our voices".
ask_remember: Keep voiceprints of {names:and} on this computer, for next time?
remembered: Kept. Say "forget our voices" to erase them.
forgotten: I've erased your voices. I'll learn them afresh as you play, unless you say "know voices off".

was_that_you: "{value}. Was that you, {name}?"
was_that_your_letter: "{value:word}. Was that you, {name}?"
