# What Whisper is told was said just before, which leans it toward like words and spellings.
# It copies from a prompt when unsure, so no letter may stand out, and none says which are free.
version: 1

# The first prompt is the players' names, then these by what the phase expects, then the topic.
# A phase may have a `prompt` of its own in their place, in its grammar file.
expects:
  letter: "Host, repeat. Is it free? What's gone? Letters left. Score. Undo. As in banana. Challenge."
  command: "Host, undo. Pause. Help. Stop. Repeat. Score."
  word: "Vocabulary words, one at a time. Lemon. Table. Horse. Next word:"
topic: "Name {topic}."

# The sound is read a second time after one of these.
second:
  letter: "Letters to cover: A B C D E F G H I J K L M N O P Q R S T U V W X Y Z. Pick one letter."
  command: ""
  word: "Single words: lemon, table, horse, angry, window."

# Speech that is long enough is read as a sentence too: after this, the phase's `sentence_prompt`
# and the topic.
sentence: "{players} are playing a word game with Host."
no_players: We
# Made likelier within a sentence, by what the phase expects. A and I are likely enough already.
favoured:
  letter: [B, C, D, E, F, G, H, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z]

# What was said when Whisper writes only a number, or only a letter where a word is awaited.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
letter_words: {B: bee, C: sea, I: eye, J: jay, P: pea, Q: queue, T: tea, U: ewe}
