# What the real-time loop says of the room and its devices. A {cause} is a whole sentence.
no_microphone: "{cause} I can't hear you, so type what you would say."
no_speaker: "{cause} I will print what I have to say."
no_voice: "{cause} I will print what I have to say."
voice_failed: My voice has failed.
other_voice: "{cause}"
default_device: "{cause} I will try the usual {kind}."

lost_microphone: I have lost the microphone. {advice}
lost_speaker: I have lost the speaker. {advice}
lost_both: I have lost the microphone and the speaker. {advice}
paused_until_back: The game is paused until the sound is back, or until you type resume.
type_until_back: You can type until the sound is back.
back: The sound is back.
slept: The computer was asleep, or its clock jumped, so I paused the game. Say resume to go on.

# A part that kept failing, and is not restarted again.
without_keyboard: The keyboard has stopped working. Control C still saves and leaves.
without_page: The page has stopped working, so I will go on without it.
without_display: One of my displays has stopped working, so I will go on without it.
without_sound: >-
  The sound keeps failing, so I have stopped trying. I will print what I have to say.
  Type what you would say, and resume if the game is paused.
without_warm_up: I couldn't load my word lists ahead of time, so some rulings may be slow.
without_keep_awake: I can't keep the computer awake. If it sleeps, I will pause the game.

own_fault: Something went wrong on my side.
fault_in_play: "{cause} I have paused the game. Say resume to go on."
fault_at_rest: "{cause} Please try again."

microphone_closed: The microphone is closed. The same key opens it.
microphone_open: The microphone is open.
no_microphone_to_close: The microphone is not in use.
muted: No sound at all is coming from the microphone. It may be muted.
denied: >-
  No sound at all is coming from the microphone, so this terminal may not be allowed to use it. In
  System Settings, open Privacy and Security, then Microphone, and turn it on. Then start me again.
clipping: The microphone is too loud, and voices are distorted. Turn it down, or move it away.

loud: It is loud in here. Speak up, and come closer if you can.
loud_letters: It is loud in here. Letters are clearer as words, like cover bravo.

# Sentences that the natural voice renders ahead of need. They help if the games' own are the same.
stock_letter: "{letter:letter}."
stock_name: "{name}."
