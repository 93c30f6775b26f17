# What is said in place of each short sound when cues are spoken.
turn: Next up.
heard: Okay.
unclear: Pardon?
go: Go!
right: Right!
wrong: Wrong.
ten: Hurry.
mic_off: Muted.
mic_on: Listening.
