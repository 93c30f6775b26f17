# Round today's puzzle, whose rules are in each game's file.
begin: Today's {game} puzzle, for {name}.
second_try: You've had today's try, so this one is practice.
gladly: Today's puzzle.
whose: The puzzle is for one at a time. {names:or}?
none: "{game} has no daily puzzle."
under_way: You're playing today's puzzle now.
for_one: Today's puzzle is for one player. Others can have their own go afterwards.
ask_begin: Start today's puzzle? This game will keep. Yes or no?
ask_begin_unsaved: I can't save this game, so it will be lost. Start today's puzzle? Yes or no?
was_practice: That was practice, so your first try stands.
first_day: Come back tomorrow to start a streak.
streak: That's {count} days in a row.
missed: "Here is what would have done. {answers:each}"
what_next: Try again, play {games:or}, or quit?
best: "{name}'s best at the daily puzzle is {best}."
days: "{name} has done the daily puzzle {count} days in a row."
suggest: today's puzzle
