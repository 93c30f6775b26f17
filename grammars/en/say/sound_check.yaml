# The sound check. Each cue sounds before its line, but for the go tone, which follows.
begin: Sound check. Here are my sounds.
cue_turn: That means it's your turn.
cue_heard: That means I heard you.
cue_unclear: That means I didn't catch it.
cue_go: "A race starts on this tone:"
cue_right: That means right.
cue_wrong: That means wrong.
cue_ten: That means ten seconds left.
cue_mic_off: That means the microphone is closed.
cue_mic_on: And that means it's open.
ask_clear: Could everyone hear them all clearly?
style_low: Here they are lower, which suits many hearing aids.
style_long: Here they are longer.
style_spoken: Here they are as words.
style_normal: Here are the standard ones again. You can also say louder.
say_name: "{name}, say your name."
heard: Loud and clear.
misheard: I heard you, {name}, but not your name. A nickname may work better.
not_heard: I didn't hear {name}. Move closer to the microphone, or type your moves.
done: That's the sound check done.
