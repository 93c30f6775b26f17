# Children, teams and the coach.
aged: "{name} is {age}"
child: "{ages:and}: a head start, no penalties, longer pauses and free clues."
child_no_more: "{ages:and}, so the usual rules apply."
grown_up: "{ages:and}. That changes nothing."
whose_age: Whose age is that?
too_old: That's too old to be true. Say the age again, with the name.
age_forgotten: I've forgotten {name}'s age.
no_age: I have no age for {name}.
comes_with_age: That comes with {name}'s age. Say "forget {name}'s age" to end it.
who: Say it with the name, as in "Ben is seven".
team_of_one: A team needs two names, as in "Ada and Ben are a team".
in_a_team: One of them is in a team already.
no_rival: A team needs someone to play against.
teams_end_next_game: This game has a team's score, so everyone plays alone from the next.

clues_off: Clues are only for children at this table. Say "clues on" to change that.
no_puzzle: There's nothing to think of just now.
no_record: With a clue, this game sets no record.
stumped: I can't think of one either.
another: That word has gone, so here's another.
# From vague to nearly the word
length: I know one with {count:letter/letters}.
length_of_words: I know one with {count} words.
goes_with: It goes with {others:and}.
meaning: "It means: {meaning}."
begins: It starts with {letter:cue}.
nearly: It starts {letters:spell}.
first_name: The first name is {name}.
name_begins: The other name starts {letters:spell}.
name_length: I know someone whose first name starts with {letter:cue}.
one_word: For {letter:letter}, think of a word that goes with {others:and}.
one_length: For {letter:letter}, I know a word with {count:letter/letters}.
one_given: One word could be {given}.
other_begins: With {given}, try a word that starts {letters:spell}.
blank: blank
