# Set-up, and the names at the table.
bot_names: [Marlow, Ziggy, Tilda, Cosmo, Winifred, Dexter, Suki, Rufus, Hugo, Priya, Fergus, Yasmin,
            Lorenzo, Nadia, Gustav, Imogen]
reserved_names: [host, everyone]

greeting: Welcome to wordhost.
a_game: A game
ask_game: "{games:or}?"
chosen: "{game}."
ask_names: Who's playing? Say your names, in turn order.
ask_names_again: Is it {last:and} again? Say yes, or say who's playing.
players: "{names:and}."
bots: "{count:bot/bots}."
ask_start: Say start, or add a bot.
ask_bots: How many bots shall play?
ask_bots_or_solo: How many bots? Or say start, to play against the clock.

help_game: Say the name of a game. Say rules to hear what each one is.
help_names: Say who's playing, like this. Ada and Ben. You can also type the names.
help_bots: >-
  Say start to begin, or a number of bots, such as two easy bots. If I have a name wrong, say all
  the names again, or type them. You can also ask for a short game, or a sound check.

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
