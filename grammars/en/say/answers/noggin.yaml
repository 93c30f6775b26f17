# Answers to questions about Noggin; see common.yaml. Its facts are in games/noggin/answers.py.
about: >-
  Noggin is a word race: I give a task and two letters, and the first right answer wins the card.
  Whoever has the most cards at the end wins.
which_game: Noggin is the faster one, where you call out answers, and is the easier to learn.
player_count: >-
  From {least_seats} to {most_seats} can play. On your own, you play against the clock or my bots.
how_to_win: >-
  The first right answer wins each card. Whoever has the most cards at the end wins the game.
scoring: >-
  Each card is one point: a right answer wins the card, and any that are in the pot. A wrong answer
  costs a card.
game_length if short: This is a short game, of 7 cards. When they're gone, the most cards wins.
game_length: A game is 21 cards, and when they're gone the most cards wins. Say "short game" for 7.
tie: >-
  A tie goes to sudden death: one extra card, between those who are level.
who_starts if take_turns: I deal, and each card goes to the next player in turn. I say whose it is.
who_starts: Nobody goes first. I deal, and anyone can answer after the tone.
time_limit if solo and solo_time: >-
  Yes, on your own you have {solo_time:second/seconds} for each card.
time_limit if solo: No, the clock is off. Say "pass" if you're stuck.
time_limit if take_turns: No, there's no clock on your turn. Say "pass" if you're stuck.
time_limit if buzz_time: >-
  There's no clock on a card, unless you play solo: the first right answer wins. After a buzz you
  have {buzz_time:second/seconds}.
time_limit: There's no clock on a card, unless you play solo. The first right answer wins.
passing if take_turns: >-
  Yes, say "pass", and it's the next player's go, at no cost. If everyone passes, the card gets a
  new letter.
passing: >-
  Yes, say "pass", and the card gets a new letter, at no cost. After {passes} passes it goes to the
  pot.
penalty if no_penalties: >-
  A wrong answer or a repeat costs one card, to the pot, if you have one. It costs nothing for
  {no_penalties:and}, or for children.
penalty: >-
  A wrong answer or a repeat costs one of your cards, which goes to the pot. You lose at most one on
  each card, never go below zero, and children lose none.
repeats: >-
  No, an answer can be used only once in a game, and its plural counts as the same. A repeat costs a
  card.
plurals: >-
  Yes, plurals and verb forms count, if they fit the letters. The plural of a used answer is a
  repeat, though.
proper_nouns: >-
  Names are for the Initials card. On other cards, a word that I know only as a name, place or brand
  goes to a vote.
odd_words: >-
  Slang counts if it's in my dictionary. A word that I don't know, such as a foreign word or an
  abbreviation, goes to a vote.
short_words: A one-word answer needs at least 3 letters. In a pair of words, 2 letters will do.
several_words: >-
  Bookend, Middle Letters and Neither Letter take one word, and a hyphen is fine. The other cards
  take two words, or a name.
spelling: Spelling counts, not sound. British and American spellings are both fine.
how_correct: >-
  If I give a card to the wrong person, say "that was me", or whose it was. If I mishear an answer,
  say "undo".
bot_cheats: >-
  No. A bot takes a few seconds, as you do, uses only everyday words, and sometimes gets it wrong.

how_answer if card: "{card}"
how_answer if take_turns: When I say your name, just say your answer, or "pass".
how_answer if alone: Just call out your answer after the tone.
how_answer if naming is name_first: >-
  After the tone, say your name and then your answer, as in "{example}, apple".
how_answer: >-
  Just call out after the tone, best with your name first, as in "{example}, apple". If I can't tell
  who it was, I'll ask.
buzzing if buzz_time: >-
  You needn't buzz, but your name alone is a buzzer, and so is your number key. It gives you
  {buzz_time:second/seconds} to answer before anyone else.
buzzing: >-
  You needn't buzz, but your name alone is a buzzer, and so is your number key. The others then wait
  for your answer.
same_time: >-
  Whoever began to speak first is judged first. If I can't tell you apart, I ask for names, and it
  costs nothing.
second_go if take_turns: No, after a wrong answer it's the next player's go.
second_go: >-
  Yes, you can try again until someone wins the card. You lose at most one card for it, however
  often you're wrong.
letter_order: >-
  The order doesn't matter: use the two letters either way round.
both_letters: >-
  Yes, you must use both letters, and a doubled letter twice. For Neither Letter, you must avoid
  both.
which_letters: >-
  The two letters that I say with the card are the ones that count: say "letters" to hear them. All
  three matter only for a steal.
action_cards if card: "{card}"
action_cards: >-
  There are {action_count} kinds of card, called {actions:and}. Ask about any, as in "what does
  bookend mean".
celebrity if has_child: >-
  Any well-known person counts, living or dead, by first and last name. With a child playing, story
  and cartoon characters count too.
celebrity: >-
  Any well-known real person counts, living or dead, by first and last name. If I don't know them,
  or they're made up, you vote.
stealing if first_pile_only: >-
  Between cards, if the three letters spell a word, read from the first pile, call it and steal a
  card from another player. A wrong try costs nothing.
stealing: >-
  Between cards, if the last three letters spell a word, in order but starting from any of them,
  call it and steal a card from another player. A wrong try costs nothing.
the_pot if pot: >-
  The pot holds cards lost for wrong answers, or that nobody could answer: {pot:card/cards} just
  now. The next right answer wins it all.
the_pot: >-
  The pot holds cards lost for wrong answers, or that nobody could answer. The next right answer
  wins it all.
card_values: Every card is worth one point. The most cards wins.
how_challenge: >-
  There are no challenges in Noggin. If you disagree with a verdict, say "I object", and the table
  votes.
surnames: For Initials, give a first name and a last name, one for each letter.

turn_order if no take_turns: There are no turns in Noggin. Anyone can answer, after the tone.
vote_subject if phase is vote: >-
  We're voting on whether {caller}'s answer, {word}, counts for {action}. {reason} Say "yes" to
  allow it, or "no".
last_winner if begun: Nobody has won a card yet.
waiting if phase is deal and real_cards: >-
  I'm waiting to hear the next action card, and its two letters.
waiting if phase is deal: I'm dealing letters, until the next action card comes up.
waiting if phase is race and awaited: I'm waiting for {awaited}'s answer.
waiting if phase is race: >-
  I'm waiting for an answer from anyone. Say "letters" to hear the card again, or "pass".
waiting if phase is claim: I'm waiting for whoever made that call to say their name.
waiting if phase is steal: I'm waiting for {awaited} to say who to steal from.

shortest if phase is race: Just say your answer, on its own, or "pass".
shortest if phase is steal: Just say the name of the player you're stealing from.
another_way if phase is race: Try spelling it, letter by letter. Or type it, and press Enter.
another_way if phase is steal: Or type their name, and press Enter.

called: "{name} said {word}."
won_card: "{name} won the card, with {word}."
won_pot: "{name} won the card with {word}, and also the pot, which had {pot:card/cards} in it."
nobody_won: Nobody got that card.
paid: "{name} lost a card to the pot, for {word}."
voted_down: The table voted it down.
stole: "{name} stole a card from {victim}, for seeing that the three letters spelled {word}."

terms: {pot: the_pot, steal: stealing, stealing: stealing, buzz: buzzing, action card: action_cards}
instead: {no_word: passing, change_word: second_go, say_word: how_answer}
how_to: {pass: passing}
