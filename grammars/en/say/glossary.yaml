# The words that the host itself uses, as a child would need them explained.
adjective: a describing word, like big, red or noisy
noun: a word for a thing, a place or a creature, like ball, park or cat
verb: a doing word, like run or sing
unconnected: having nothing to do with each other, like a sock and the moon
linked: going together, like bread and butter
surname: a family name, which comes last
initial: the first letter of a name
category: the kind of thing to think of, such as animals
bluff: to play on as if you had a word, when you have none
penalty: a card that you lose for a wrong answer
head start: a few seconds in which only your answer counts
sudden death: one more card, to settle a tie
vowel: one of the letters A, E, I, O and U
consonant: any letter but A, E, I, O and U
