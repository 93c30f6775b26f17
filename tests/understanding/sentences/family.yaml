# Model-labelled. Children, teams, the coach, and what the page shows.
nonchalant turn:
  age Ben years=7: Ben is seven / Ben's 7 / Ben is only seven years old / Ben is seven and a half
  age Ada years=18: Ada is a grown-up
  age years=7: I'm seven years old
  age by Ben years=7: Ben, I'm seven
  forget_age: forget my age / please don't remember how old I am
  forget_age by Ben: Ben, forget my age
  forget_age Ben: forget Ben's age / don't remember how old Ben is / can you clear Ben's age
  forget_age Cleo: forget Cleo's age / forget cleo's age / forget how old Cleo is
  clue player=Ben: give Ben a clue / Ben needs a hint
  team Ada, Ben: Ada and Ben are a team / Ada and Ben are on the same team / make Ada and Ben a team
  no_teams: no teams / split up the teams
  clue: give me a word / can I have a clue / give me another clue / I can't think of one / a clue, please / clue / I don't know any / host, this is too hard / host, I can't think of anything
  hint clue=yes: can I have a hint
  spell_word ice cream: how do you spell ice cream / how is ice cream spelt
  has_letter snow letter=O: does snow have an O in it / is there an O in snow / is snow spelled with an O
  define adjective: what's an adjective / I don't know what an adjective is
  define unconnected: what does unconnected mean
  define ice cream: what does ice cream mean
  covers Ben: what did Ben cover / which letters has Ben covered
  covers letter=B: who covered the B
  covers: what was the last letter
  worth DEF: how many points is the E worth / what's the card with E worth
  worth: what are the cards worth
  pickable: which cards can I pick
  list_card: which card is turned over
  cards: who has the most cards
  time_left: how long is left / how much time do we have / what's on the clock
  game_left: are we nearly finished
  players: who's at the table / what are the teams / is Ben a bot
  invitation: what's the code / how do I join by phone
  listening: are you listening / can you hear me
  none: we're a good team
nonchalant setup:
  age Kit years=5: Kit is five
  forget_age Kit: forget Kit's age
nonchalant answer typed:
  forget_age Benny: forget Benny's age
noggin race:
  clue: I can't think of one / can I have a clue
  hint clue=yes: give me a hint
  has_letter snow letter=O: does snow have an O in it
  define adjective: what's an adjective
  game_left: how many cards are left
  score: who has the most cards
  whose_turn: who buzzed
  time_left: how long is left
noggin deal:
  call_card bookend by Ada answer=boat letters=BT: Bookend, B and T, Ada, boat / bookend B T Ada boat
  call_card describe answer=big tree letters=BT: Describe, B and T, big tree
