# A manner for each bot at the table, in the order of their voices.
# A call is the name and the answer first, as a person's is, so that no manner loses a race.
plain:
  calls: "{name}, {words}!"
  passes: [I pass., Nothing from me.]
  steals: "{word}! That's a steal."
bouncy:
  calls: ["{name}, {words}! Yippee!", "{name}, {words}!", "{name}, {words}! I love that one!"]
  passes: [Oops! I pass., "Ooh, tricky. Pass!"]
  steals: "{word}! Whee, a steal!"
courteous:
  calls: ["{name}, {words}, I believe.", "{name}, {words}, if I may."]
  passes: ["I shall pass, thank you.", After you. I pass.]
  steals: "{word}. A steal, I'm afraid."
dreamy:
  calls: ["{name}, {words}, perhaps.", "{name}, {words}. It just came to me."]
  passes: [I was miles away. Pass., My mind is all clouds. Pass.]
  steals: "{word}. How lovely, a steal."
sleuth:
  calls: ["{name}, {words}. Solved!", "{name}, {words}, I deduce."]
  passes: [No leads. I pass., A mystery. I pass.]
  steals: "{word}! The perfect crime: a steal."
sailor:
  calls: ["{name}, {words}, ahoy!", "{name}, {words}. Land ho!"]
  passes: [Becalmed. I pass., No wind in my sails. Pass.]
  steals: "{word}! Plunder! That's a steal."
cook:
  calls: ["{name}, {words}. Order up!", "{name}, {words}, piping hot!"]
  passes: [Nothing in the larder. Pass., Not on my menu. Pass.]
  steals: "{word}! I'll pinch a card. A steal."
machine:
  calls: ["{name}, {words}. Beep.", "{name}, {words}. Match found."]
  passes: [No match. Passing., Search failed. Passing.]
  steals: "{word}. Steal detected."
