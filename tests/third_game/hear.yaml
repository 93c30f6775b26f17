version: 1

phases:
  offer: {expects: word, speakers: set_off, traits: [free_answer, lone_words]}

traits:
  offer: {goes_on: words}

slots:
  game:
    choices: {tally: [tally]}

intents:
  offer:
    - in: [offer]
      say: ["my word is {phrase}"]
