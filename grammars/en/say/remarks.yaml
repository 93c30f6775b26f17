# What the host notices. Each phrase is said once in a game at most, and none when it is brief.
# A remark praises whoever did something, and is never about whoever it was done to.
childs_first:
  - That's your first, {name}. Well played!
  - "{name} is on the board!"
  - A first one for {name}. Nicely done!
  - And {name} is off the mark!
comeback:
  - What a comeback! {name} was {deficit} behind, and now leads.
  - From {deficit} behind, {name} takes the lead!
  - "{name} has made up {deficit}, and goes in front."
streak:
  - That's {count} in a row for {name}.
  - "{name} is on a run: {count} in a row."
  - "{count} on the trot for {name}!"
  - "{name} again! That makes {count} running."
long_word:
  - "{length} letters! That's a fine word."
  - A big one, at {length} letters.
  - You don't hear {word} every day.
squeezed_in:
  - A word of {length} letters, with {gone} letters gone. Impressive!
  - "{gone} letters gone, and {name} still found {word}."
  - Only {left} letters were left, and {word} got through.
bluff:
  - "Now it can be told: {name} had no word left when it covered {letter:letter}. The bluff worked."
  - "{name} was bluffing when it covered {letter:letter}, and got away with it."
