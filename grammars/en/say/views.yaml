# The words of the terminal and the page.

# What keys and buttons send. A game's phrases may have their own.
addressed: host, {words}
sent_instead:
  # At set-up, "a bot" says how many there are, and so begins the game.
  add a bot: add another bot
  # "Host, wait" pauses.
  wait: not yet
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
