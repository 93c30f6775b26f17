# What the demo's players say, by intent. NAME_again is for when the host has missed NAME,
# and GAME_NAME for one game only.
ready: [Ready., I'm ready., "Okay, ready."]
cover: ["Cover {value:word}.", "Cover {value:letter}.", "I'll cover {value:word}."]
cover_again: ["Host, cover {value:word}.", "Cover the letter {value:word}."]
letter: "{value:word}."
challenge: [Challenge., I challenge., Challenge!]
challenge_again: ["Host, I challenge.", I challenge you.]
answer: ["My word is {value}.", "It's {value}.", "My answer is {value}."]
correct: "No, {value}."
correct_again: "It's spelled {value:spell}."
concede: [I give up., I concede.]
pick: ["I choose {value:card}.", "Turn over {value:card}."]
pick_again: "I pick {value:card}."
"yes": ["Yes.", "Yes, that's right.", "That's right."]
yes_again: ["Yes, that's right.", "Host, yes."]
"no": ["No.", "No, that's wrong."]
noggin_answer: "{name}, {value}."
noggin_answer_again: "{name}, my answer is {value}."
three_word: "{name}, {value}!"
claim: ["That was {name}.", "{name}."]
steal: ["I'll steal from {value}.", "Take one from {value}."]
pass: ["We give up.", "Let's pass."]
resume: [Carry on., "Host, resume."]
finish: Finish now.

typed: "{words} (typed)"
winner: "The winner is {names:and}."
winners: "The winners are {names:and}."
