# How letters and lists are worded.
and: and
or: or
# Speech engines read a bare "A" in mid-sentence as the article.
spoken: {A: eigh}
# Letters that are easily mistaken for one another by ear.
confusable: BCDEGPTVZMNFS
cue_words: {
  A: alpha, B: bravo, C: charlie, D: delta, E: echo, F: foxtrot, G: golf, H: hotel, I: india,
  J: juliet, K: kilo, L: lima, M: mike, "N": november, O: oscar, P: papa, Q: quebec, R: romeo,
  S: sierra, T: tango, U: uniform, V: victor, W: whiskey, X: x-ray, "Y": yankee, Z: zulu,
}
