# Answers to questions, by the question's key. A game's own file comes first.
# "KEY if ..." is explained in host/phrasing/variants.py. Every setting is a fact, and
# host/dialogue/answer_book.py gives the rest. Words for a player to say go in double quotes.

# The games
about: "{summary}"
player_count: Up to {most_seats} can play. Yes, you can play on your own too, against my bots.
how_start if in_play: We've already started. For a fresh game, say "restart".
how_start if phase is over: Say "rematch" to play again, or name another game.
how_start: Tell me which game and who's playing, then say "start".

# Judging
voting if phase is vote and voters: >-
  When I'm not sure, or someone objects, the others vote, but not the player whose word it is, and a
  tie lets it stand. {voters:and} can say "yes" or "no".
voting: >-
  The people who aren't involved vote: say "yes" to allow the word, or "no". The majority wins, and
  a tie lets the word stand.
referee: >-
  I'm the judge, with my own dictionary and word lists. When I'm not sure, you vote, and if you
  think I'm wrong, say "I object".
how_dispute if alone: >-
  If you think I'm wrong, say "overrule" before your next move. The game then sets no record.
how_dispute: >-
  If you think I'm wrong, say "I object" before the next move, and the table votes. Only a ruling on
  the letters is final.
how_correct: >-
  If I mishear, say "undo", and then say it again. If points went to the wrong person, tell me who
  should have them.

# Going back, stopping and changing seats
how_undo: Say "undo" to take back the last move, as often as you like. "Redo" puts it back.
how_pause: Say "pause" at any time, and every clock stops. Say "resume" to carry on.
how_quit if no saving: >-
  Say "quit" to stop, but I can't save just now, so the game would be lost. "Finish now" ends it on
  the scores as they stand.
how_quit: >-
  Say "quit" to stop: the game is saved as you go, and next time you can say "resume". "Finish now"
  ends it on the scores as they stand.
how_join: >-
  Yes, anyone can join during a game, up to {most_seats} players, starting on zero. Say, for
  example, "Kit wants to join".
how_leave: >-
  Yes, anyone can drop out and keep their score: say "{example} sits out", and later "{example} is
  back". Or say "a bot plays for {example}".
how_rename: To change a name, say, for example, "rename {example} to Kit".
how_teams: >-
  Yes, you can play in teams: name the members, as in "{example} and {partner} are a team". A team
  shares one turn and one score.
how_bots if bots: >-
  The bots are my computer players, and here that's {bots:and}. They can be easy, medium or hard, or
  match your play, and "add a bot" brings in another.
how_bots: >-
  Yes, I have computer players: say "add a bot". They can be easy, medium or hard, or match your
  play.
bot_cheats: >-
  No, the bots don't cheat. They know only some of the answers, and follow the same rules as you.

# Making it suit the table
how_children: >-
  Yes, children can play: tell me their age, as in "{example} is seven". Up to {oldest_child}, they
  get {childs_time} time, free clues, a head start in a race, and no penalties.
how_clues if no clues: >-
  Clues are only for children just now: they say "give me a clue". Say "clues on" to let everyone
  have them.
how_clues: >-
  Yes, say "give me a clue", and each is plainer than the last. Children's are free, but after a
  grown-up's the game sets no record.
how_volume: >-
  Say "louder", "quieter", "speak faster" or "speak slower". For another voice, say "change your
  voice".
how_settings: >-
  You can change my speed, volume and voice, the clocks, the bots, the length of the game and the
  house rules: just tell me what you want. Say "settings" to hear what's set now.
real_cards if real_cards: >-
  Yes, we're set to play with your own cards: you tell me what comes up, and I judge and keep score.
  Say "real cards off" to have me deal.
real_cards: >-
  No, you need no cards, pen or paper: I deal and keep score. To use your own cards, say "real cards
  on".
blind: >-
  Nothing needs the screen: I say all that happens. Ask for the letters at any time, or say "repeat"
  or "help".

# The host
phones if phone_invitation: Yes, phones can join, though nobody needs one. {phone_invitation}
phones: Nobody needs a phone. To let phones join in, start me with the web lan option.
sounds: >-
  My short sounds mark your turn, heard you, didn't catch that, go, right, wrong, and ten seconds
  left. Say "sound check" to hear each one with its meaning.
knows_voices if no know_voices: >-
  Telling voices apart is switched off, so I go by whose turn it is, and the names you say. Say
  "know voices on" to change that.
knows_voices: >-
  I learn your voices as you play, and ask when I'm not sure who spoke. Say "learn our voices" to
  teach me now.
privacy: >-
  No sound is recorded, and I play without the internet. I save only games, scores and settings on
  this computer: never your talk, and voiceprints only if you ask.
typing if no microphone: I have no microphone, so type what you would say, and press Enter.
typing: >-
  You needn't press anything: just talk. You can also type whatever you would say, and press Enter.
wake_word if strict: >-
  Just talk to me, though in strict mode a letter needs a word such as host before it. Start with
  the word host to be sure of a reply.
wake_word: >-
  Just talk to me in your own words: you needn't say my name. Start with the word host to be sure of
  a reply.
who_are_you: >-
  I'm wordhost, a computer program that hosts word games. I deal, judge your answers and keep score.
other: >-
  Sorry, I have no answer to that. Say "rules" to hear how to play, or "help" for what you can say.

# The state of play
turn_order if no order: Turns go in the order in which you give me your names.
turn_order if player: >-
  {after_player} comes after {player}, and {before_player} before. The order is {order:and}.
turn_order if on_turn: It's {on_turn}'s turn, and {after_turn} is next. The order is {order:and}.
turn_order: The order is {order:and}, and then round again.
vote_subject if phase is vote: We're voting on whether the last answer counts. Say "yes" or "no".
vote_subject: There's no vote just now.
waiting if phase is vote: I'm waiting for {voters:and} to vote, yes or no.
waiting if awaited: I'm waiting for {awaited}.
last_winner if no begun: Nobody yet, as no game has begun.
last_winner: Nobody has won anything yet.
last_points if no begun: Nobody has scored, as no game has begun.
last_points if player: "{player} hasn't won or lost anything yet."
last_points: Nobody has scored yet.
last_answer if no begun: Nobody has answered, as no game has begun.
last_answer if player: "{player} hasn't given an answer yet."
last_answer: Nobody has given an answer yet.

# For a player whom the host keeps missing: the shortest thing that works, and then another way in
shortest if phase is vote: Just say "yes" or "no".
shortest if asking is yes_no: Just say "yes" or "no". {question}
shortest if asking is offer: Just say "yes" or "no". {question}
shortest if asking: Just answer in a word or two. {question}
shortest if stage is game: Just say {games:or}.
shortest if stage is names: Just say your names, like this. Ada and Ben.
shortest if step is ask_start: Just say "start", or "add a bot".
shortest if phase is setup: Just answer in a word or two. {question}
shortest: Say "help" to hear what works just now.
another_way if phase is vote: Try "allow it" or "no way". Or type yes or no, and press Enter.
another_way if stage is game: Or type the name of the game, and press Enter.
another_way if stage is names: >-
  Or type the names, and press Enter. A nickname may be easier for me, too.
another_way: Or type it, and press Enter.

# Parts of answers
example_names: [Ada, Ben]
in_game: "In {title}: {answer}"
won_game: "{names:and} won the game."
after_dispute: "{name} went from {old} to {new}, because the last verdict was disputed."
after_correction: "{name} went from {old} to {new}, because the table corrected the score."

# Words that are asked about as the host's own, and not looked up
terms: {bot: how_bots, host: who_are_you, wordhost: who_are_you}
# What a question comes to while the table is voting. A game lists under `instead` what another
# game's questions come to in it.
in_a_vote: {tie: voting, last_winner: vote_subject, last_answer: vote_subject}
# The question that a request answers when it is only being asked about
how_to:
  undo: how_undo
  redo: how_undo
  pause: how_pause
  quit: how_quit
  finish: how_quit
  join: how_join
  rename: how_rename
  dispute: how_dispute
  overrule: how_dispute
