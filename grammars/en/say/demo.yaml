# What the demo's players say, by intent. NAME_again is for when the host has missed NAME,
# and GAME_NAME for one game only. A bar is a breath: a synthetic voice is clearer for it.
ready: [I'm ready., We're ready.]
ready_again: [I am ready., "Host, we're ready."]
cover: ["Cover| {value:word}.", "I'll cover {value:word}."]
cover_again: ["Cover| {value:letter}| as in| {value:word}.", "Cover the letter| {value:letter}."]
letter: "{value:word}."
letter_again: ["{value:letter}| as in| {value:word}.", "{value:letter}."]
challenge: [Challenge., I challenge., Challenge!]
challenge_again: ["Host, I challenge.", I challenge you.]
answer: ["My word is| {value}.", "My answer is| {value}.", "It's| {value}."]
correct: "No, {value}."
correct_again: ["No, I said| {value}.", "{value:spell}."]
concede: [I give up., I concede.]
pick: ["I choose| {initial:word}.", "I pick| {initial:word}."]
pick_again: ["{value:card}.", "{initial:word}."]
"yes": ["Yes.", "Yes, that's right.", "That's right."]
yes_again: ["Yes, that's right.", "Yes."]
"no": ["No.", "No, that's wrong."]
noggin_answer: "{value}!"
noggin_answer_again: ["{name}, {value}.", "{value}."]
three_word: "{value}!"
three_word_again: ["{name}, {value}.", "{value}."]
claim: ["{name}.", "That was {name}."]
steal: ["I'll steal from {value}.", "Take one from {value}."]
pass: [We give up., We're stuck., Pass.]
resume: [Carry on., "Host, resume."]
finish: Finish now.

typed: "{words} (typed)"
winner: "The winner is {names:and}."
winners: "The winners are {names:and}."
