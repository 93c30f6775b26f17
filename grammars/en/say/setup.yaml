# Set-up, and the names at the table.
bot_names: [Marlow, Ziggy, Tilda, Cosmo, Winifred, Dexter, Suki, Rufus, Hugo, Priya, Fergus, Yasmin,
            Lorenzo, Nadia, Gustav, Imogen]
reserved_names: [host, everyone]

greeting: Welcome to wordhost.
a_game: A game

# What the form still lacks
ask_game: "{games:or}?"
ask_names: Who's playing? Say your names, in turn order.
ask_name: What's your name?
ask_names_again: Is it {last:and} again? Say yes, or say who's playing.
ask_who_else: That's {have} of {count}. Who else is playing?
ask_who_not: I have {have:name/names}, not {count}. Say remove and a name, or say start.
ask_team_mates: Teams need at least three people. Who else is playing?
ask_first_team: Who's in the first team?
ask_next_team: Who's in the next team?
ask_start: Say start, or add a bot.
ask_bots: How many bots shall play?
ask_bots_or_solo: How many bots? Or say start, to play against the clock.
# The same, where somebody is new to the game
ask_start_or_practise: Shall I teach you, with a quick practice? Or say start.
ask_bots_or_practise: Shall I teach you, with a quick practice? Or say how many bots shall play.
ask_bots_or_solo_or_practise: Shall I teach you, with a quick practice? Or say start, or add a bot.

# What it has gained
chosen: "{game}."
players: "{names:and}."
not_playing: "{name} isn't playing."
head_count: "{count:player/players}."
team_count: "{count} teams."
teams: "{names:and} {rivals:each}."
against: against {names:and}
no_bots: No bots.
one_bot: 1 {strength} bot.
bots: "{count} {strength} bots."
first: "{name} goes first."

# When the words name nobody
who_is_out: Who isn't playing?
who_is_first: Who goes first?
who_sits_out: Who is sitting out?
who_is_back: Who is back?
whose_name: Whose name shall I change?
whose_seat: Who shall the bot play for?
take_your_time: Take your time.
say_the_name: Tell me your name first, as in "I'm Ada".
how_to_join: Say it with the name, as in "Kit wants to join".

help_game: Say the name of a game, or today's puzzle. Say rules to hear what each game is.
help_names: Say who's playing, like this. Ada and Ben. You can also type the names.
help_bots: >-
  Say start to begin, or a number of bots, such as two easy bots. You can add, remove or rename a
  player, give an age, make teams, or ask for a short game or a sound check.

saved_game: "{game} with {names:and}, from {day}"
offer: "You have a game to finish: {saved}. Say resume, or choose a new one."
offers: You have {count} games to finish. {rows:each} Say resume and its number, or choose a new one.
latest_offers: >-
  You have {count} games to finish. These are the latest. {rows:each} Say resume and its number, or
  choose a new one.
offer_row: "{number}: {saved}."
no_such_game: I have no such game to resume.
today: today
yesterday: yesterday
weekday: "{weekday}"
date: "{day} {month}"

no_such_place: There are only {count} games.
no_bot_to_remove: No bot is playing.
nobody_is_away: Nobody is sitting out.
people_first: The people always go before the bots.
too_few: "{game} needs at least {least:player/players}; add a player or a bot."
too_many: The table has only {most} seats.
long_name: A name can have at most {limit} characters.
empty_name: A name needs at least one letter.
reserved_name: "{name} is a word that I listen for, so choose another name."
duplicate_name: Two players can't both be called {name}; give one a nickname.
not_seated: I don't have a player called {name}.
no_last_players: I don't remember any players yet. Say who's playing.
sound_alike: "{other} and {name} sound alike to me. Say rename {name} to, and then a nickname."
like_letter: "{name} sounds like the letter {sound:spell}. Alone, I'll take it as the name; say cover for the letter."
like_command: "{name} sounds like a command. Alone, I'll take it as the name; say host before the command."
