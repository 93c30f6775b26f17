# Answers to questions about Nonchalant; see common.yaml. Its facts are in games/nonchalant/answers.py.
about: >-
  Nonchalant is a bluffing game: you each think of a secret word for a category, then take turns to
  cover letters. Challenge when you think that the player before you has no word left.
which_game: Nonchalant is the calmer one, with turns and bluffing, and is best with three or more.
player_count: From {least_seats} to {most_seats} can play. On your own, you play against my bots.
how_to_win if short: >-
  You win a round by winning its challenge. The most points after 3 rounds wins the game.
how_to_win: You win a round by winning its challenge. The most points after 9 rounds wins the game.
scoring: >-
  Whoever wins the challenge scores the value of the cards they hold. A winner with no card scores
  the round number.
game_length if short: This is a short game, of 3 rounds. Then the highest total wins.
game_length: A game is 9 rounds, and then the highest total wins. Say "short game" for 3 rounds.
tie: A tie goes to whoever had the best single round. If that's level too, the win is shared.
who_starts if order: >-
  {first} starts the first round. After that, the winner of each round starts the next.
who_starts: The first player named starts. After that, the winner of each round starts the next.
time_limit if no think_time and answer_clock: >-
  There's no clock on thinking: say "ready" when you have a word. Once challenged, you have
  {answer_seconds} seconds to begin your word.
time_limit if no think_time: No, there's no clock. Say "ready" when you have a word.
time_limit if answer_clock: >-
  You get {think_time:second/seconds} to think, and can ask for "more time". Turns aren't timed, but
  once challenged you have {answer_seconds} seconds to begin your word.
time_limit: >-
  You get {think_time:second/seconds} to think, and can ask for "more time". After that there's no
  clock on your turn.
passing: >-
  No, you can't pass. On your turn you must cover a letter or challenge, even if you have no word.
penalty if loser_pays: >-
  Yes, whoever loses a challenge drops the value of the cards they hold, unless they're a child. The
  winner scores their own cards.
penalty: >-
  No, nobody loses points. If your word fails, the challenger wins the round and scores instead.
repeats: >-
  Yes, you can use a word again, or the same word as someone else, as long as it fits the category.
plurals: >-
  Yes, plurals and other forms of a word count, if they fit the category. Every letter must be free,
  the ending too.
proper_nouns: >-
  Yes, names, places and brands count if they fit the category. For people, only the surname is
  checked.
odd_words: >-
  Slang, foreign words and short forms can count if they fit the category, and if I'm unsure, you
  vote. Numbers and short forms are checked as they're said.
short_words: Yes, a word of any length counts, as long as it fits the category.
several_words: >-
  Yes, an answer can have several words or a hyphen, if all its letters are free. A and the don't
  count.
spelling: >-
  Spelling counts, not sound. British and American spellings are both fine: a spoken word stands if
  either avoids the covered letters.
how_correct: >-
  If I mishear a letter, say "undo". I read your word back before I judge it, so say "no" and say it
  again, or spell it.
bot_cheats: >-
  No: a bot thinks of a few words as the round starts, and can't look one up later or know yours. It
  does bluff, though.

covering: >-
  On your turn, cover one letter, as in "cover bravo": nobody's word may use it, and you take its
  card. Or say "challenge" instead.
how_challenge: >-
  On your turn, say "challenge" if you think that the player before you has no word left. They must
  then say one: if it stands they win the round, and if not, you do.
challenge_result: >-
  If the word fits and uses only free letters, its owner scores the cards they hold. If not, the
  challenger scores their own.
whom_to_challenge if challengeable: >-
  Only the last player who covered a letter, and only on your own turn. Just now that's
  {challengeable}.
whom_to_challenge: >-
  Only the last player who covered a letter, and only on your own turn. A round must start with a
  cover.
bluffing: >-
  Yes, you can bluff, and keep covering letters with no word at all. If you're challenged, though,
  you lose the round.
change_word: >-
  Yes, change your word as often as you like. Only the one that you say when challenged counts.
say_word: No, keep your word secret. You only say it if you're challenged.
no_word: >-
  With no word, you can bluff and cover a letter anyway, or challenge. If you're challenged
  yourself, say "I give up", and the challenger scores.
letter_twice: >-
  Yes, your word can use a free letter as often as you like. A letter can be covered only once,
  though.
own_letters: >-
  Yes, the letters that you cover count against your own word too. Cover ones that you don't need.
taking_cards if first_holder_keeps: >-
  The first player to cover a letter on a card holds it for the round. By your house rule, nobody
  can take it from them.
taking_cards: >-
  Covering a letter takes its card, even from another player. You hold it until the round ends, or
  someone covers another of its letters.
card_values if same_values: >-
  The alphabet is on {card_count} cards, each worth {most_value:point/points}. Win the round, and
  you score the cards that you hold.
card_values: >-
  The alphabet is on {card_count} cards, worth from {least_value} to {most_value:point/points} each.
  Win the round, and you score the cards that you hold.
no_card: A winner who holds no card scores the round number, such as 4 points in round 4.
list_card if all_letters_free: >-
  One card is turned over to give the category. By your house rule its letters stay in, so every
  round starts with the whole alphabet.
list_card if out: >-
  One card is turned over to give the category, so its letters are out for the round. This time
  that's {out:letters}.
list_card: One card is turned over to give the category, so its letters are out for the round.
picking if all_letters_free: >-
  The winner picks the card that gives the next category, by saying any letter on it. It can't be
  the same card again.
picking: >-
  The winner picks a different card, by saying any letter on it. It gives the next category, and its
  letters are out for that round.
surnames: In a category of people only the surname counts, so a first name can use covered letters.
how_new_category: Yes, say "new category" at any time before the round's first cover.
how_answer: >-
  Keep your word secret until you're challenged, and then just say it. You can also spell it or type
  it.
which_letters: Your word can use any letter that isn't covered or out. Ask "what letters are left".
letter_order: >-
  The order doesn't matter. Cover any free letter, and make your word from those that are left.

vote_subject if phase is vote and heard: >-
  We're voting on whether {defender} really said {heard}. Say "yes" or "no".
vote_subject if phase is vote: >-
  We're voting on whether {defender}'s word, {word}, fits the category: {category}. Say "yes" to
  allow it, or "no".
last_winner if begun: Nobody has won a round yet.
last_answer if begun and player: >-
  {player} hasn't given a word yet. A word stays secret until it's challenged.
last_answer if begun: Nobody has given a word yet. A word stays secret until it's challenged.
waiting if phase is think: I'm waiting while you think of a word. Say "ready" when you have one.
waiting if phase is turn and challengeable: >-
  I'm waiting for {awaited} to cover a letter, or challenge.
waiting if phase is turn: I'm waiting for {awaited} to cover a letter.
waiting if phase is answer: I'm waiting for {awaited}'s word.
waiting if phase is confirm: >-
  I'm waiting for {awaited} to say whether the word was {heard}, yes or no.
waiting if phase is pick: I'm waiting for {awaited} to pick the next card.
waiting if phase is call: I'm waiting to hear the category, and which card is turned over.

shortest if phase is turn and challengeable: Just say cover and one letter, or say "challenge".
shortest if phase is turn: Just say cover and one letter.
shortest if phase is answer: Just say your word, on its own.
shortest if phase is confirm: Just say "yes" or "no".
shortest if phase is pick: Just say one letter on the card that you want.
another_way if phase is turn: >-
  Try a word for the letter, as in "cover B as in banana". Or type the letter, and press Enter.
another_way if phase is answer: Try spelling it, letter by letter. Or type it, and press Enter.
another_way if phase is pick: >-
  Try a word for the letter, as in "M as in mother". Or type the letter, and press Enter.

won_round: "{name} won round {number}, for {points:point/points}."
scored_cards: "{name} won the round holding {cards:and}, worth {points:point/points}."
scored_round_number: "{name} won the round holding no card, so scored the round number: {points}."
paid: "{name} lost {points:point/points}, because the loser pays for the cards they hold."
word_stood: "{name} was challenged, and {word} stood."
word_fell: "{name} was challenged, and {word} didn't count."
no_word_to_give: "{name} was challenged, and had no word."
word_was: "{name}'s word was {word}, in round {number}."
had_no_word: "{name} had no word, in round {number}."

terms: {cover: covering, covering: covering, challenge: how_challenge, challenging: how_challenge}
how_to: {challenge: how_challenge, new_category: how_new_category}
