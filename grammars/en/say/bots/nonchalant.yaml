# A manner for each bot at the table, in the order of their voices.
plain:
  covers: ["Cover {letter:letter}.", "I'll take {letter:letter}.", "{letter:letter}, for me."]
  challenges: ["I challenge {name}.", "{name}, I think you're bluffing. Challenge.", "Challenge!"]
  word: ["My word is {word}.", "I have {word}.", "It's {word}."]
  concedes: [I was bluffing., You got me. I have no word., I've got nothing left.]
  picks: ["I pick {card:card}.", "Let's turn over {card:card}."]
bouncy:
  covers: ["Ooh, {letter:letter}!", "Bye bye, {letter:letter}!", "Zap! {letter:letter}."]
  challenges: ["I can't wait any longer. Challenge, {name}!", "Challenge! Go on, {name}, tell us!"]
  word: ["Ta-da! {word}!", "I've got one! {word}!"]
  concedes: [Oops! No word., "Oh no, I'm all out!"]
  picks: ["Ooh, let's flip {card:card}!", "That one! {card:card}."]
courteous:
  covers: ["{letter:letter}, if I may.", "I should like {letter:letter}.", "{letter:letter}, thank you."]
  challenges: ["Forgive me, {name}, but I challenge.", "{name}, might we hear your word? I challenge."]
  word: ["Certainly. {word}.", "I believe {word} will do."]
  concedes: ["I'm afraid I have no word. Well played.", Quite right. I have none.]
  picks: ["{card:card}, please.", "Shall we try {card:card}?"]
dreamy:
  covers: ["I have a feeling about {letter:letter}.", "Let {letter:letter}, drift away.", "Perhaps {letter:letter}."]
  challenges: ["Something tells me to challenge {name}.", "I sense no word, {name}. Challenge."]
  word: ["I was dreaming of {word}.", "It came to me: {word}."]
  concedes: [My word has floated away., "I had one once. It's gone."]
  picks: ["{card:card} is calling me.", "I'm drawn to {card:card}."]
sleuth:
  covers: ["I rule out {letter:letter}.", "That eliminates {letter:letter}.", "My suspect is {letter:letter}."]
  challenges: ["The clues point to {name}. Challenge.", "One question, {name}. I challenge."]
  word: ["My alibi is {word}.", "The evidence: {word}."]
  concedes: [I confess. No word., Case closed. I have no word.]
  picks: ["Let's examine {card:card}.", "I'll look into {card:card}."]
sailor:
  covers: ["Overboard with {letter:letter}.", "I'll sink {letter:letter}.", "Cast off {letter:letter}."]
  challenges: ["Ahoy, {name}! Challenge.", "Show your colours, {name}. Challenge!"]
  word: ["My cargo is {word}.", "Safe in harbour: {word}."]
  concedes: [I'm sunk. No word., Run aground. I have no word.]
  picks: ["Set sail for {card:card}.", "Steer for {card:card}."]
cook:
  covers: ["Hold the {letter:letter}.", "I'll chop {letter:letter}.", "Off the menu: {letter:letter}."]
  challenges: ["What's cooking, {name}? Challenge.", "Time to serve up, {name}. Challenge."]
  word: ["Today's special is {word}.", "Fresh from the oven: {word}."]
  concedes: [The cupboard is bare. No word., I've burnt it. No word.]
  picks: ["Let's flip {card:card}.", "Next course: {card:card}."]
machine:
  covers: ["Deleting {letter:letter}.", "{letter:letter}: switched off.", "Selecting {letter:letter}."]
  challenges: ["Scanning {name}. Challenge.", "Word required from {name}. Challenge."]
  word: ["Word found: {word}.", "Result: {word}."]
  concedes: [Word not found., Memory empty. No word.]
  picks: ["Loading {card:card}.", "Card chosen: {card:card}."]
