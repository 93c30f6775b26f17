# What `wordhost doctor` says aloud. The microphone is tried straight afterwards.
speaker_test: The speaker works. Now say a few words.

# What it says to each recogniser, and what that should make of it. A game may add its own.
doctor_phrases:
  - {say: "Help.", intent: help}
  - {say: "Repeat.", intent: repeat}

# The room check. A game names the phase in which it hears letters, as `doctor_letters`.
room_check: >-
  Put the laptop where it will be, and sit where you will play. I'll name some words. After each, say
  just its first letter, as you would in a game. Nothing is stored.
next_seat: Now seat {number}. Take a moment to get there.
room_words: [banana, kitten, monkey, sugar, dinner, rabbit]
ask_letter: The first letter of {word}.
ask_cue_word: "Now say: {letter:word}."
right: I got {count} of {total} letters at once.
asked: I would have asked about {count}.
wrong: I got {count} wrong.
missed: I missed {count}.
good_seat: This seat is fine.
faint: You sound faint. Turn the microphone up in the sound settings, or bring the laptop closer.
noisy: The room is nearly as loud as you are. Turn off any music or fan, or bring the laptop closer.
move_closer: >-
  The level is fine, so the trouble may be the room's echo. Bring the laptop closer, or use a
  microphone in the middle of the table.
cue_words_help: With cue words I got {count} of {total}. From this seat, say "bravo" for B, and so on.
cue_words_fail: With cue words I got only {count} of {total}. From this seat, a phone or the keyboard is surer.
