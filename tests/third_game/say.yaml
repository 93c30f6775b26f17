title: Tally
summary: In Tally you take turns to name fruit.
rules: Name a fruit on your turn. The first to reach the target wins.
suggestions: {offer: [my word is apple]}
help_offer: Say "my word is", and a fruit.
turn: "{name}, name {kind}."
stands: "{word} stands."
falls: "{word} falls."
past: "{word} was named."
