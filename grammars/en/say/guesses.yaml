# How the host asks whether it has understood, by intent. A game's own are its guess_... phrases,
# and each setting has its own beside its other wishes.
# The facts are the intent's slots, its value, and `names` for a value that lists several.
# "KEY if ..." is explained in host/phrasing/variants.py. What is harmless is never asked about.

# Set-up
choose_game if game: Shall we play {game}?
choose_game: Do you want to choose a game?
ordinal if value is last: Do you mean the last one?
ordinal if value: Do you mean number {value}?
names if value and who is only: Is it just {names:and} playing?
names if several: Are {names:and} playing?
names if value: Is {value} playing?
same_players: Is it the same players as last time?
head_count if value is 1: Is it just you playing?
head_count if value: Are there {value} of you?
head_count: Is it just you playing?
remove_player if value: Shall I take {value} off the list?
remove_player: Shall I take you off the list?
goes_first if value: Does {value} go first?
goes_first: Do you want to go first?
age if value and years: Is {value} {years}?
age if years: Are you {years}?
age: Are you telling me someone's age?
forget_age if value: Shall I forget {value}'s age?
forget_age: Shall I forget your age?
team if several: Are {names:and} a team?
team if value: Is {value} a side alone?
team: &teams Do you want to play in teams?
teams if number: Do you want {number:team/teams}?
teams: *teams
no_teams: Shall everyone play alone, with no teams?
bots if value is 0: Shall we play with no bots?
bots if value is 1 and strength: Do you want one {strength} bot?
bots if number and strength: Do you want {number} {strength} bots?
bots if number: &bots Do you want {number:bot/bots}?
bots: Do you want to play with bots?
number if value is 0: Shall we play with no bots?
number if number: *bots
add_bot if value: Shall I add one {value} bot?
add_bot: Shall I add a bot?
remove_bot: Shall I take a bot away?
rename if value and new: Shall I call {value} {new} from now on?
rename if new: Shall I call you {new}?
rename: Do you want to change a name?
start: Shall we start?
resume_game: Do you want to resume a saved game?
spell if value: Did you spell {value:spell}?
sound_check: Do you want a sound check?

# Seats
join if several: Are {names:and} joining us?
join if value: Is {value} joining us?
join: Do you want to join in?
sit_out if value: Is {value} sitting out?
sit_out: Are you sitting out?
come_back if value: Is {value} back?
come_back: Are you back in the game?
hand_to_bot if value: Shall a bot play for {value}?
hand_to_bot: Shall a bot play for you?
skip_player if value: Shall I skip {value}?
skip_player: Shall I skip this turn?

# The game
pause: Shall I pause?
resume: Shall we resume play?
wait: Shall I wait?
quit: Do you want to quit for now?
finish: Do you want to finish the game now?
restart: Do you want to restart the game?
rematch: Do you want a rematch?
other_game: Do you want to play the other game?
clue: Would you like a clue?

# Corrections
undo if instead: Shall I undo that, and make it {instead:letter}?
undo: Shall I undo the last move?
redo: Shall I redo what was undone?
dispute: Do you object to the verdict?
overrule: Do you want to overrule me?
correct if value: Did you say {value}?
reclaim if value: Was that {value}'s answer?
reclaim: Was that your answer?
said_first if value: Did {value} say it first?
said_first: Did you say it first?
add_points: Shall I give {whom} {count:point/points}?
take_points if count is all: Shall I put {whom} on nothing?
take_points: Shall I take {count:point/points} from {whom}?
set_score if has_count: Shall I put {whom} on {count:point/points}?
set_score: Do you want to change the score?
move_points if count is all and player: Shall I move all that {player} has to {whom}?
move_points if count is all: Shall I move those points to {whom}?
move_points if player: Shall I move {count:point/points} from {player} to {whom}?
move_points: Shall I move {count:point/points} to {whom}?

# What the host keeps
forget_votes: Do you want me to forget your votes?
learn_voices: Shall I learn your voices?
remember_voices: Do you want me to remember your voices?
forget_voices: Shall I forget all your voices?

# Parts of questions
you: you
# For an intent that has no question of its own.
yes if who is rest: Are the rest of you for it?
"yes": Are you all for it?
no if who is rest: Are the rest of you against it?
"no": Are you all against it?
other: Did you say {heard}?

# Learning, and the daily puzzle
practise: Shall I teach you, with a practice round?
end_practice: Shall we go on to the real game?
daily_puzzle: Do you want today's puzzle?
