# What Whisper small is told was said just before, which leans it toward like words and spellings.
version: 1

# The players' names come first, then this, then the topic.
answer: "Vocabulary words, one at a time. Lemon. Table. Horse. Next word:"
topic: "Name {topic}."

# What was said when Whisper writes only a number, or only a letter where a word is awaited.
numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
letter_words: {B: bee, C: sea, I: eye, J: jay, P: pea, Q: queue, T: tea, U: ewe}
