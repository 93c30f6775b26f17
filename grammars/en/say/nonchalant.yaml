# What the host says in Nonchalant. A phrase named teach_... is said once.
title: Nonchalant
summary: In Nonchalant you keep a word secret while the alphabet shrinks.
rules: >-
  Each round has a category. Think of a word that fits, and keep it secret. On your turn, cover a
  letter, so that nobody may use it, and you hold that letter's card. Or challenge the player
  before you to say their word. If it fits, and uses only letters that are left, they score the
  cards they hold. If not, you score yours. A winner with no card scores the round number. The
  highest total wins.
suggestions:
  think: [ready, more time, new category]
  turn: [challenge, letters left]
  answer: [I give up]
  confirm: ["yes", "no"]
  vote: ["yes", "no"]
  pick: [what would have worked]
# The move that a suggestion makes, where that is not its very words.
moves_of_suggestions: {I give up: concede}
can_say:
  call: [the category, flip and a letter]
  turn: [cover and a letter, challenge, letters left]
  answer: [your word, I give up]
  confirm: ["yes", no and then your word]
  pick: [a letter on the card you want, I object]

help_think: Think of words that fit, and keep them secret. Say ready, more time, or new category.
help_turn: >-
  Say cover and a letter, such as cover bravo. Or say challenge, to make the last player say their
  word. You can ask for the letters left, the category, or who holds which cards.
help_answer: Say your word, spell it, or type it. If you have none, say "I give up".
help_confirm: Say yes if I have the word right. If not, say no and then the word, or spell it.
help_vote: >-
  Say yes to allow the word, or no. One of you can speak for all. If I misheard, say "I said" and
  the word. If a voter has gone, say skip and their name.
help_pick: >-
  The winner picks a card by saying any letter on it. Its letters are out for the next round. You
  can also say "I object", or ask what would have worked.
help_call: Say "the category is", then read it out. Say "flip" and a letter on the card you turned over.

# A round begins
teach_game: >-
  Think of a word for the category, and keep it secret. You take turns to cover letters, and your
  word must avoid every letter that's gone.
round: "Round {number}. {category}."
last_round: "Last round. {category}."
round_again: "New category. {category}."
surnames: Only the surname counts.
out: "{letters:letters} are out."
time: {normal: "{seconds:second/seconds} to think.", brief: ""}
untimed: Say ready when you are.
teach_think: Say ready to start sooner, or ask for more time.
readied:
  normal: ["Starting, unless someone says wait.", "Say wait if you need longer.", Three seconds.]
  brief: ""
ready_already: We start in a moment, unless someone says wait.
time_added: "{seconds:second/seconds} more."
still_thinking: It's thinking time. Say ready when you have a word.
too_late_to_change: The category can only change before a round's first cover.
ask_new_category: Change the category to {category}?
say_new_category: Say "the category is", then read out the new one.
call_both: Round {number}. Tell me the category, and which card is turned over.
call_category: What's the category?
call_card: Which card is turned over?

# Turns
turn: {normal: "{name}.", full: "{name}, your turn."}
teach_cover: Say cover and a letter, such as cover bravo.
teach_challenge: Cover another letter. Or, if you think {name} has no word left, say challenge.
covered: "{letter:letter}."
holds:
  normal:
    - "{name} is playing for {points:point/points}."
    - "{name} stands to win {points:point/points}."
    - That's {points:point/points} for {name} to win.
  brief: ""
takes_card:
  - "{name} takes the card from {other}, and stands to win {points}."
  - "{other} loses that card. {name} is playing for {points}."
keeps_card: "{other} keeps the card."
teach_cards: That takes the card {card:card}. It's worth {worth}, if you win the round.
lap: {normal: "{letters}", brief: ""}
already_gone: "{letter:letter}, is already gone. Try another, {name}."
only_challenge: No letters are left, so you must challenge.
cover_first: A round starts with a cover, {name}. Say cover and a letter.
own_cover: The last cover was your own, {name}, so you must cover again.

# A challenge
challenged: {normal: Challenge!, brief: ""}
your_word: ["{name}, your word?", "{name}, what's your word?", "Your word, {name}?"]
your_word_timed: "{name}, your word? The clock is running."
teach_answer: If you have none, say "I give up".
typed_word: "{word}."
no_letters: I need a word, made of letters.
read_back: "{word}. Right?"
ask_witness: "{word}. {name}, did you hear {word}?"
word_again: Sorry. Your word again, {name}?
other_ways: You can spell it, type it, or have someone else say it.
ask_concede: Give up the round, {name}?
nothing_to_concede: Nobody has been challenged. To stop playing, say quit.
conceded: "{name} has no word."
out_of_time: "{name} is out of time."
voided: We can't settle that, so the round starts again.
vote_said: Did {defender} say {word}? {names:and}, yes or no?
vote_fits: "A vote. {category}: does {word} count? {names:and}?"
vote_accept: "{names:and}, will you accept {word}?"
gone_one: "{letters:letters} is gone."
gone_many: "{letters:letters} are gone."
ruled_yes: {normal: "", full: "{reason}"}
stands: ["{word} stands.", "{word} is good.", "{word} counts."]
teach_contest: That was only my guess. {name}, say "I object" if you disagree.
tie_break: The totals were level, so it went to the best single round.
tie_shared: The totals were level, and so were the best rounds.
letters_final: A verdict on letters is exact, so there's no vote. If I misheard, say undo.
points_to: ["{points:point/points} to {name}.", "{name} scores {points:point/points}."]
round_number_to: "{name} holds no card, so scores the round number: {points}."
forfeit: "{name} loses {points:point/points}."
totals: "The totals: {standings}"

# The house rules, as settings.yaml describes.
wishes:
  think_time:
    name: the thinking time
    example: thinking time 45 seconds
    unit: in_seconds
    holds:
      "0": There's no thinking clock now. Say ready when you are.
      any: You have {value:second/seconds} to think.
    ask: {"0": "Turn the thinking clock off?", any: "Make it {value:second/seconds} to think?"}
  pack:
    name: the categories
    example: use the hard pack
    holds:
      children: We'll use the children's categories.
      everyday: We'll use the everyday categories.
      hard: We'll use the hard categories.
      any: We'll use the pack called {value}.
    ask: {children: "Use the children's categories?", any: "Use the {value} categories?"}
  card_value:
    name: a card's value
    example: ABC is worth 5
    holds: {any: "{who:card} is worth {value}."}
    ask: {any: "Make {who:card} worth {value}?"}
  all_letters_free:
    name: all letters free
    holds:
      "on": Every round starts with all the letters free.
      "off": The turned card's letters are out from the start.
    ask: {"on": "Start each round with all the letters free?", "off": "Put the turned card's letters out?"}
  first_holder_keeps:
    name: first holder keeps
    holds:
      "on": Whoever takes a card first keeps it for the round.
      "off": A cover takes the card from whoever holds it.
    ask: {"on": "Shall the first to take a card keep it?", "off": "Shall a cover take the card from its holder?"}
  answer_clock:
    name: answer clock
    holds:
      "on": When challenged, you have ten seconds to begin your word.
      "off": When challenged, you can take your time.
    ask: {"on": "Put a clock on answering a challenge?", "off": "Turn the answer clock off?"}
  loser_pays:
    name: loser pays
    holds:
      "on": The loser of a challenge pays the value of their own cards.
      "off": Losing a challenge costs no points.
    ask: {"on": "Shall the loser of a challenge pay?", "off": "Shall losing a challenge cost nothing?"}

# The table changes the score
given: "{points:point/points} to {name}."
taken: "{points:point/points} off {other}."
moved: "{points:point/points} from {other} to {name}."

# Between rounds
pick: ["{name}, pick a card.", "{name}, which card next?"]
teach_pick: Say any letter. Its card's letters are out for the next round.
same_card: "{card:card} was the last card. Pick another."
hint: "{category}: {word} would have stood."
no_hint: "{category}: I know no other word that would have stood."
no_hint_yet: Ask me when the round is over.

# Questions and recaps
left: "Left: {letters:letters}."
gone: "Gone: {letters:letters}."
none_left: No letters are left.
none_gone: Every letter is free.
letter_free: "{letter:letter}: free."
letter_gone: "{letter:letter}: gone."
category: "Round {number}. {category}."
where: "Round {number} of {rounds}. {category}."
rounds_played: Round {number} is over.
card: "{card:card}"
holds_cards: "{name} holds {cards:and}, worth {points}."
no_cards: Nobody holds a card yet.
has_covered: "{name} has covered {letters:letters}."
has_not_covered: "{name} has covered nothing this round."
nobody_covered: Nobody has covered {letter:letter}.
no_cover: Nothing has been covered this round.
worth: "{cards:and}: {points:point/points}."
pickable: "Any but {card:card}: {cards:or}."
list_card: "{card:card} is turned over."
remaining: "{count:round/rounds} to finish."
offer_childrens_pack: For easier categories, say "the children's pack".
past_cover: "{name} covered {letter:letter}."
past_challenge: "{challenger} challenged {defender}."
past_word: "{name} said {word}."
past_pick: The card {card:card} was picked.
best_word: "The best round was {name}'s: {points:point/points} for {word}."
best_challenge: "The best round was {name}'s challenge, for {points:point/points}."

# The practice round. No run of the host's words may last more than ten seconds.
teach_practice: New to it? Say "teach us".
practice:
  category: an animal
  letter: Z
  # The lessons that it makes needless.
  teaches: [teach_practice, teach_game, teach_cover, teach_cards]
  example: Think of {category}, in secret. Mine's cat, so I can cover {letter:letters}.
  cover: "{name}, say cover, and a letter you don't need."
  gone: Now nobody's word may have {letter:letters}. If yours does, think of another.
  cover_again: "{name}, cover a letter."
  worth: That card's worth {worth}, if you win the round.
  not_yet: Everyone gets a cover first.
  challenge: "{name}, maybe {other} has no word left. Say challenge."
  bot_challenges: "{name} challenges."
  stood: So {name} would win the round.
  fell: So {name} would win the round, for challenging.

# The daily puzzle
daily:
  begin: "{count} categories. For each, give me a word without the letters that I name, or say pass."
  time: You have {seconds:second/seconds} each.
  posed: "For {points:point/points}: {category}, without {letters:letters}."
  so_far: ["You have {points:point/points}.", "That makes {points:point/points}."]
  passed: Passed.
  out_of_time: Time's up.
  too_late: That came too late for the last one.
  result: You scored {points} of {most}.
  missed: "{category}: {word}."

# A move that the host was not sure of, as it asks about it
guess_cover if value: Cover {value:letter}?
guess_challenge: Do you want to challenge?
guess_pick if value: Pick {value:card}?
guess_answer if value: Is your word {value}?
guess_concede: Do you give up?
guess_ready: Are you ready?
guess_more_time: Do you want more time?
guess_new_category: Do you want a new category?
guess_set_category if value: Is the category {value}?

# What the Letters key and button ask
send_letters: letters left

# The demo's players
demo_ready: [I'm ready., We're ready.]
demo_ready_again: [I am ready., "Host, we're ready."]
demo_cover: ["Cover| {value:word}.", "I'll cover| {value:word}."]
demo_cover_again: ["Cover| {value:letter}| as in| {value:word}.", "Cover the letter| {value:letter}."]
demo_challenge: [I challenge., I challenge you.]
demo_challenge_again: ["Host, I challenge.", Challenge!]
demo_answer: ["My word is| {value}.", "My answer is| {value}."]
demo_correct: "No, {value}."
demo_correct_again: ["No, I said| {value}.", "{value:spell}."]
demo_concede: [I give up., I concede.]
demo_pick: ["Flip the card with {initial:letter}.", "Turn over the card with {initial:letter}."]
demo_pick_again: ["I choose| {initial:word}.", "{value:card}."]

# What `wordhost doctor` says to each recogniser, and what it should make of it
doctor_letters: turn
doctor_phrases:
  - {say: "Cover, bravo.", phase: turn, intent: cover, value: B}
  - {say: "Cover, uniform.", phase: turn, intent: cover, value: U}
  - {say: Challenge., phase: turn, intent: challenge}
  - {say: "My word is, banana.", phase: answer, topic: a fruit, intent: answer, value: banana}
