# What the real-time loop says of the room and its devices. A {cause} is a whole sentence.
no_microphone: "{cause} I can't hear you, so type what you would say."
no_speaker: "{cause} I will print what I have to say."
no_voice: "{cause} I will print what I have to say."
other_voice: "{cause}"
default_device: "{cause} I will try the usual {kind}."

lost_microphone: I have lost the microphone. {advice}
lost_speaker: I have lost the speaker. {advice}
lost_both: I have lost the microphone and the speaker. {advice}
paused_until_back: The game is paused until the sound is back, or until you type resume.
type_until_back: You can type until the sound is back.
back: The sound is back.
slept: The computer was asleep, or its clock jumped, so I paused the game. Say resume to go on.

microphone_closed: The microphone is closed. The same key opens it.
microphone_open: The microphone is open.
no_microphone_to_close: The microphone is not in use.
muted: No sound at all is coming from the microphone. It may be muted.
clipping: The microphone is too loud, and voices are distorted. Turn it down, or move it away.

loud: It is loud in here. Speak up, and come closer if you can.
loud_letters: It is loud in here. Letters are clearer as words, like cover bravo.

# Sentences that the natural voice renders ahead of need. They help if the games' own are the same.
stock_letter: "{letter:letter}."
stock_name: "{name}."
