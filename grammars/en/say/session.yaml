# What the host says in any game. The fields and forms are described in host/phrasing/phrasebook.py.
suggestions:
  bots: [start, add a bot]
  confirm: ["yes", "no"]
  paused: [resume]
  over: [rematch, other game, quit]
suggest_saved_game: resume
suggest_numbered_game: resume game {number}
suggest_dispute: I object
# What the host offers when it has not understood, where the suggestions will not do.
can_say:
  game: [the name of a game, rules]
  names: [the players' names, rules]

begin: "{game}, with {names:and}."
resumed: "Back to {game}, with {names:and}."
no_game: "No game has begun. {prompt}"
already_over: That game is over. Say rematch for another.
problem: "{text}"
typed_only: "{cause} We will go on typed."
ignored: ""
updated: ""
own_seat_only: >-
  This is {name}'s seat, and that concerns {others:and}. Say it aloud, or use the table's screen.
question_first: "I'm waiting for an answer first. {question}"
not_your_move: That's for {names:or}.
outdated_press: That press came too late, so I left it.
seat_taken: Another phone has taken {name}'s seat.
hush: ""
ten: {normal: "", full: Ten seconds.}

# When the words were not clear
not_understood:
  - I didn't understand that. You can say {things:or}.
  - That's not something I know. Just now, say {things:or}.
too_long: That line is too long; the limit is {limit} characters.
unclear: [Say that again?, "Sorry, again?", Once more?]
two_at_once: Two at once. Names?
which_letter: "{first:word} or {second:word}?"
that_letter: "{letter:word}. Right?"
guess_two: "{parts:each} Yes to both?"
guess_several: "{parts:each} Yes to all of that?"
part_missed: That's the only part I understood. Say the rest again, on its own.
part_unclear: I caught only part of that.
missed: ""
missed_again: "I didn't get that. {advice}"
cannot_do: Sorry, I can't do that. Say help to hear what I can do.
cannot_answer: Sorry, I have no answer to that. I only know about our games.
yes_or_no: Is that a yes, or a no?
lapsed: ""
never_mind: [All right., Okay.]
offer_strict: If I keep taking talk for a move, say "strict mode on". A letter then needs "cover" or "host" before it.

# Help
reminder: [Whenever you're ready., Say help if you're stuck.]
help_confirm: Answer my question, or say no to drop it.
help_paused: The game is paused. Say resume to carry on, or quit to stop for now.
help_over: Say rematch, name the other game, ask for the records, or say quit.
help_always:
  normal: "At any time: repeat, score, rules, undo, pause, faster, slower or quit."
  full: >-
    At any time: repeat, score, where are we, history, rules, undo, pause, faster, slower or quit.
    Start with "host" to be sure of a reply.

# Questions
whose_turn: It's {name}'s turn.
nobodys_turn: It's nobody's turn.
no_verdict: I have ruled on nothing yet.
no_history: Nothing has happened yet.
spelled: "{word}: {word:spell}."
defined: "{word}: {meaning}."
has_letter: "Yes, {word} has {letter:letter}: {word:spell}."
lacks_letter: "No, {word} has no {letter:letter}: {word:spell}."
seconds_left: "{seconds:second/seconds}."
no_clock: No clock is running.
list_people: "Playing: {names:and}."
list_bots: "Bots: {names:and}."
list_so_far: "So far: {names:and}."
nobody_so_far: I have no players yet.
some_bots: "{count:bot/bots}"
list_team: "{names:and} are a team."
list_away: "Sitting out: {names:and}."
no_page: There's no page this time. To have one for phones, start me with the web lan option.
listening: Yes, I'm listening.
last_heard: "The last thing I heard at the table was: {heard}."
nothing_heard: I've heard nothing else so far.
not_listening: I have no microphone, so please type.
undefined: I have no meaning for {word}.
which_word: Which word? Say, for example, spell melon, or define melon.

# Pausing and leaving
paused: Paused. Say resume when you're back.
still_paused: We're paused. Say resume to carry on.
not_paused: We're not paused.
carrying_on: Carrying on.
ask_quit: Stop for now? The game will keep. Yes or no?
ask_quit_unsaved: I can't save this game, so it will be lost. Stop anyway? Yes or no?
ask_goodbye: Is that all for today?
ask_finish: Finish now, on the scores as they stand? Yes or no?
ask_restart: Start a new game of {game}? This one will keep. Yes or no?
ask_restart_unsaved: I can't save this game, so it will be lost. Start a new game of {game}? Yes or no?
goodbye: Thanks for playing. Goodbye.
goodbye_saved: The game is saved. Goodbye.
goodbye_unsaved: I could not save this game. Goodbye.

# Undo
nothing_to_undo: There's nothing to undo.
nothing_to_redo: There's nothing to redo.
ask_undo_letter: "I have {letter:letter} as the last move. Shall I take it back?"
ask_undo: That goes back past something you've all heard, so this game would set no record. Undo it?
undone: "Undone: {what:each}"
redone: "Redone: {what:each}"
last_move: The last move.
last_change: The last change.

# Seats
unknown_name: Nobody here is called {name}. The players are {names:and}.
bot_named: A bot plays {name}'s seat.
not_in_play: "{name} is not in play just now."
not_awaited: I'm not waiting for {name}.
already_playing: "{name} is already playing."
too_few_left: That leaves too few players. Say "a bot plays for {name}", or pause.

# Saving
cannot_save: "I can't save just now: {cause}. Play on, and I'll keep trying."
saving_again: Saving works again, and nothing was lost.
damaged: The save {file} is damaged. I've kept a copy, and recovered all that I could read.
in_use: That game is open in another wordhost, so we'll play on from a copy of it.
two_hosts: Another wordhost is running. Each keeps its own game.

# The evening
tonight: "Tonight: {rows:and}."
wins: "{name} {count:win/wins}"
against_bots: "{name} has won {won} of {played} against {strength} bots."
first_best: That's your score to beat.
new_best: That beats your best, which was {best}!
equal_best: That equals your best.
best_stands: Your best is {best}.
best: "{name}'s solo best is {best}."
records_at: At {game}.
no_record: This game sets no record.
no_records: There are no records yet.
what_next: Rematch, {others:or}, or quit?
