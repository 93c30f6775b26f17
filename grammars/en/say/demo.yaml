# What the demo's players say in any game, by intent. A game's own phrases have demo_NAME.
# NAME_again is for when the host has missed NAME. A bar is a breath, which makes a voice clearer.
letter: "{value:word}."
letter_again: ["{value:letter}| as in| {value:word}.", "{value:letter}."]
"yes": ["Yes.", "Yes, that's right.", "That's right."]
yes_again: ["Yes, that's right.", "Yes."]
"no": ["No.", "No, that's wrong."]
resume: [Carry on., "Host, resume."]
finish: Finish now.

typed: "{words} (typed)"
winner: "The winner is {names:and}."
winners: "The winners are {names:and}."
