# The words of the terminal and the page.

# What keys and buttons send. A game's phrases may have their own.
addressed: host, {words}
sent_instead:
  # At set-up, "a bot" says how many there are, and so begins the game.
  add a bot: add another bot
  # "Host, wait" pauses.
  wait: not yet
# Answers that get a button, besides those that the session and the games suggest.
suggestions: {skip: skip, neither: neither, never_mind: never mind, again: try again, quit: quit}
send_repeat: repeat
send_letters: where are we
send_score: score
send_whose_turn: whose turn
send_history: history
send_recap: where are we
send_undo: undo
send_redo: redo
send_pause: pause
send_resume: resume
send_help: help
send_rules: rules
send_why: why
send_settings: settings
send_practise: teach us
send_daily_puzzle: today's puzzle
send_finish: finish now

# The page's forms. `about` is the word or letter that a correction concerns.
form_titles:
  game: The game
  join: A new player
  seat: A player's seat
  rename: A player's name
  age: A player's age
  team: Teams
  bots: Bots
  instead: The last letter
  correct: The word in the vote
  reclaim: Whose call it was
  said_first: Who was first
  score: A score
  transfer: Points that went to the wrong player
form_boxes:
  game: Game
  name: Name
  player: Player
  new_name: New name
  age: Age
  side: Player or team
  team_mate: Team-mate
  strength: Bot
  instead: "{about} should have been"
  correct: “{about}” should have been
  reclaim: Who said “{about}”?
  said_first: Who was ahead of “{about}”?
  points: Points
  giver: From
  taker: To
form_buttons:
  choose_game: Change the game
  join: Add the player
  goes_first: Goes first
  remove_player: Remove the player
  rename: Rename
  age: Set the age
  forget_age: Forget the age
  team: Make a team
  no_teams: No teams
  add_bot: Add this bot
  remove_bot: Remove a bot
  undo: Change the letter
  correct: Change the word
  reclaim: Move the call
  said_first: Ask who was first
  add_points: Give
  take_points: Take away
  set_score: Set the score
  move_points: Move the points

# The terminal.
heard: "Heard: {text}"
keys_hint: Type at any time, and press Enter. Control K lists the keys.
key: "{key}: {does}."
control: Control {letter}
escape: Escape
does_hush: stop talking
does_repeat: repeat
does_letters: the letters
does_score: the score
does_whose_turn: whose turn it is
does_history: what happened earlier
does_microphone: close or open the microphone
does_keys: this list
does_end: save and leave
does_buzz: buzz for {name}, in a race

# The page.
page: Open {url} to see the table.
phones: Phones can scan the square on that page, or open {url} and enter {code:each}.
no_phone: >-
  No phone has connected yet. If one can't open the page, this computer's firewall may be blocking
  it, or it may be on a guest network. Let Python through the firewall, and use the same Wi-Fi.
seat_lost: Another phone has taken {name}'s seat. Choose it again to have it back.
seat_yours: You're {name}. Questions asked here stay private.
unreadable: That was not sent, because this page is out of date. Reload it.
wrong_code: That is not the code. Ask the table for it, and try again.
too_many_guesses: Too many wrong codes. Wait a minute, or scan the square on the table's screen.

# Why a line or a press was not taken. The page first says that it was not sent.
only_watching: This phone is only watching. Choose a seat to play.
too_fast: That was too much at once. Wait a moment, and try again.
held_up: The connection was too slow.
moved_on: The game had moved on.
not_possible: It can't be done from here.
