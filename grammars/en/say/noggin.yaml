# What the host says in Noggin. A phrase named teach_... is said once.
title: Noggin
summary: Noggin is a race to answer a task, using two letters.
rules: >-
  I deal letters, and the last three are the table. When an action card comes up, I name it and two
  letters. After the tone, call your name and an answer. The first right answer wins the card, and
  any cards in the pot. A wrong answer or a repeat costs a card to the pot. Say pass if nobody has
  one. During the deal, if the three letters spell a word, call it to steal a card. Most cards wins.
  Ask about any action by name, as in "what does bookend mean".
suggestions:
  deal: [next, letters]
  race: [pass, wait, letters, explain this card]
  vote: ["yes", "no"]
moves_of_suggestions: {next: deal_on}
can_say:
  deal: [a word that the three letters spell, letters, pause]
  race: [your name and an answer, pass, letters]
  claim: [the name of whoever called]
  steal: [the name of the player you're stealing from]

help_deal: >-
  Listen to the letters. If the last three spell a word, starting from any of them, call it to
  steal a card. You can ask for the letters or the pot, or say deal slower.
help_race: >-
  Call an answer. In a race, say your name first, or your name alone to hold the floor. Say pass if
  you have none, letters to hear the card again, or "what does it mean".
help_claim: Whoever made that call, say your name.
help_vote: >-
  Say yes to allow the answer, or no. One of you can speak for all. If I misheard, say "I said" and
  the answer. If a voter has gone, say skip and their name.
help_steal: Say the name of the player you're stealing from.

# The seven actions
title_describe: Describe
title_bookend: Bookend
title_neither: Neither Letter
title_association: Word Association
title_middle: Middle Letters
title_initials: Initials
title_disassociation: Word Disassociation
ground: "{reason} The task was this. {task}"
task_describe: An adjective and a noun that it describes, one for each letter.
task_bookend: A word that starts with one letter and ends with the other.
task_neither: A word with neither letter in it.
task_association: Two linked words, one for each letter.
task_middle: A word with both letters inside it, not at its ends.
task_initials: A famous person with those initials.
task_disassociation: Two unconnected words, one for each letter.
# The examples use letters that the deck lacks, so they never give away an answer.
example_describe: "For Q and V: quiet village."
example_bookend: "For Q and Z: quiz."
example_neither: "For X and Z: not box, and not zebra, but most other words."
example_association: "For Q and V: queen, Victoria."
example_middle: "For X and V: excavate."
example_initials: "For V and Z: Volodymyr Zelensky."
example_disassociation: "For V and Z: violin, zebra."
# With a child at the table
plain_task_describe: A describing word and a thing, one for each letter.
plain_task_bookend: A word with one letter at the start, and the other at the end.
plain_task_neither: Any word that has neither of the letters.
plain_task_association: Two things that go together, one for each letter.
plain_task_middle: A word with both letters hiding inside it.
plain_task_initials: Someone famous, or from a story or cartoon, whose names start with the letters.
plain_task_disassociation: Two things that have nothing to do with each other, one for each letter.
plain_example_describe: "For F and K: fluffy kitten."
plain_example_bookend: "For F and X: fox."
plain_example_neither: "For X and Z, you could say cat."
plain_example_association: "For K and Q: king, queen."
plain_example_middle: "For V and Y: everyone."
plain_example_initials: "For W and W: Willy Wonka."
plain_example_disassociation: "For J and Z: jelly, zebra."
eased: Children's level.
restored: Back to the usual cards.
open_to_all: Anyone may answer.
held_back:
  - "I have that, {name}. First, a head start for {names:and}."
  - "Got it, {name}. {names:and} first."
  - "One moment, {name}."
how: "{task} {example}"
explained: "{action}. {how}"
teach_describe: &lesson "{how} Your letters:"
teach_bookend: *lesson
teach_neither: *lesson
teach_association: *lesson
teach_middle: *lesson
teach_initials: *lesson
teach_disassociation: *lesson
teach_plain_describe: *lesson
teach_plain_bookend: *lesson
teach_plain_neither: *lesson
teach_plain_association: *lesson
teach_plain_middle: *lesson
teach_plain_initials: *lesson
teach_plain_disassociation: *lesson

# The deal
teach_game: I deal letters until an action card comes up.
teach_race: After the tone, the first right answer wins the card.
teach_solo: After the tone, answer before the clock runs out, or say pass.
teach_names: Say your name first, as in "{name}, apple".
teach_steal: Now there are cards to steal. If the last three letters spell a word, call it.
dealt: "{letter:letter}."
table: "{letters:spell}."
no_letters: I can't see the cards. Tell me the action and its two letters when one comes up.
action: "{action}."
action_for: "{action}, for {name}."
pair: "{first:cue}. {second:cue}."
card: "{action}. {first:cue}. {second:cue}."
new_letters: We'll start that card again, with new letters.
to_come: "{count:card/cards} to come."
say_pause: Say pause to stop the deal.
call_card: {normal: Next card?, full: Tell me the next action and its two letters.}
teach_call_card: When an action comes up, say it with its letters, as in "bookend, Q and Z".
card_showing: A card is still showing. Answer it, or say pass, or undo.
host_deals: I'm dealing this game. Say "real cards on" to play the next with your own.
move_card: Move the card to the next pile.

# The house rules, as settings.yaml describes.
wishes:
  deal_gap:
    name: the gap between letters
    example: deal slower
    unit: in_seconds
    holds: {any: "I'll leave {value:second/seconds} between letters."}
    ask:
      more: Shall I deal more slowly?
      less: Shall I deal faster?
      any: Leave {value:second/seconds} between letters?
  buzz_time:
    name: the time after a buzz
    example: 6 seconds after a buzz
    unit: in_seconds
    holds:
      "0": There's no clock after a buzz now.
      any: You have {value:second/seconds} to answer after a buzz.
    ask: {"0": "Turn off the clock after a buzz?", any: "Allow {value:second/seconds} after a buzz?"}
  solo_time:
    name: the time for each card
    example: solo time 20 seconds
    unit: in_seconds
    holds:
      "0": Playing alone, you have no clock now.
      any: Playing alone, you have {value:second/seconds} for each card.
    ask: {"0": "Turn off the clock for playing alone?", any: "Allow {value:second/seconds} for each card?"}
  take_turns:
    name: take turns
    holds: {"on": "You'll take turns, with no race.", "off": Everyone races for each card.}
    ask: {"on": "Take turns, with no race?", "off": "Go back to racing?"}
  first_pile_only:
    name: first pile only
    holds: {"on": A steal must read from the first pile., "off": A steal can read from any pile.}
    ask: {"on": "Must a steal read from the first pile?", "off": "Allow a steal from any pile?"}
  naming:
    name: when you say your name
    example: names first
    holds:
      name_first: Say your name or buzz first, or I'll ignore the call.
      any: You can say your name before or after your answer.
    ask: {name_first: "Must a name come before each answer?", any: "Allow a name before or after the answer?"}
  head_start:
    name: head starts
    example: give Ben a head start
    holds:
      "on": There's a head start for {who}.
      "off": There's no head start for {who}.
      unnamed: Only children get a head start.
    ask: {"on": "Give {who} a head start?", "off": "Take the head start from {who}?"}
  no_penalties:
    name: the penalties
    example: no penalties for Ben
    holds:
      "on": There are no penalties for {who}.
      "off": A wrong answer costs {who} a card.
      unnamed: A wrong answer costs a card, unless you're a child.
    ask: {"on": "Turn penalties off for {who}?", "off": "Turn penalties on for {who}?"}

# Calls
whose: "{words}. Whose?"
teach_claim: Say your name.
called_by: "{words}, {name}."
teach_voice: I knew that voice. If I'm wrong, say "no, that was me".
name_first: Say your name first, then the answer.
people_only: Only someone who is playing can call.
floor: "{name}."
steal_floor: "{name}, a steal?"
buzzed_already: I have your buzz, {name}.
in_line: "{name} is next."
in_line_nameless: I have that too.
too_early: Too early.
too_late: Too late.
not_contending: This card is between {names:and}.
unclaimed: {normal: "Nobody's. Play on.", brief: Play on.}
others_first: Time, {name}. Others first.
still_open: Still open.
vote: "A vote. {words}, for {action}: does it count? {names:and}?"
repeated: "{words} has been used already."
penalty: "One card to the pot: {name} has {cards}."
no_cost: [No card lost. Still open., "That costs nothing. Play on."]
echo: "{words}."
wins_card:
  - Good. {name} has {cards:card/cards}.
  - Yes. {name} has {cards:card/cards}.
  - That's {cards:card/cards} for {name}.
wins_pot: "The card and the pot: {name} has {cards:card/cards}."
wins_extra: "{name} takes it."
just_behind: "{names:and}, just behind."
pot: "{pot:card/cards} in the pot."
no_pot: The pot is empty.

# Corrections
who_was_it: Who said {words}?
nothing_to_reclaim: Nobody has won a card yet.
theirs_already: I have {words} as {name}'s already.
reclaimed: Sorry. {words} was {name}'s.
ask_first: Does the table agree that {name} called before {other}?
ask_earlier: Do you mean that {name} said {words}, which won the last card?
ask_from_a_bot: "{other} called {words}. Give it to {name}? This game would then set no record."
from_player: "{count:card/cards} from {name}"
from_pot: "{count:card/cards} from the pot"
from_deck: "{count:card/cards} from the deck"
moved: "{name} gets {shares:and}."
moved_to_pot: "The pot gets {shares:and}."
ask_take: "The pot hasn't enough. Give {name} {shares:and}?"
too_few_cards: I can only find {count:card/cards} to give.

# Why a call breaks the card's letter rule
needs_one: "This card needs one word."
needs_two: "This card needs two words."
needs_name: "This card needs a first name and a last name."
too_short: "{word} has fewer than three letters."
no_word_at_all: "{word} is too short to be a word."
starts_with: "{word} starts with {letter:letters}."
ends_in: "{word} ends in {letter:letters}."
both_start_with: "Both words start with {letter:letters}."
contains: "{word} has {letters:letters} in it."
not_inside: "{word} has no {letter:letters} in the middle."
only_one_inside: "{word} has only one {letter:letters} in the middle."
initials_are: "{name} has the initials {letters:letters}."

# Passing
offer_pass: [Stuck? Say pass., Say pass to move on.]
passing: ["Passing, unless someone says wait.", "Passing, in three seconds."]
waiting: Still open.
nothing_to_pass: There's no card to pass just now.
passed: Passed.
passed_with_hint: ["I had {words}.", "{words} would have done.", "You could have had {words}."]
to_pot: That card goes to the pot.
out_of_time: Time's up.
hint: "{words} would have done."
no_hint: I didn't have one either.
no_hint_yet: I'll offer an answer when a card is passed.

# Steals
steal_good: "{word}!"
ask_victim: "{name}, steal from {names:or}?"
bad_victim: You can steal from {names:or}.
stolen: "{name} steals from {victim}, and has {cards:card/cards}."
not_spelled: The letters are {letters:spell}, which don't spell {word}.
three_must_show: A steal needs three letters showing.
not_a_word: I don't know the word {word}.
stolen_already: These letters have had their steal.
no_victim: Well spotted, but nobody has a card to steal.
no_steal: First call a word that the three letters spell.
no_steal_after_all: No steal, then.

# The end
tied: It's a tie.
sudden_death: Sudden death, between {names:and}.
longest: "The longest answer was {name}'s: {words}."
solo_result: You answered {count} of {cards:card/cards}.

# Undo and history
past_nameless: Someone called {words}.
past_call: "{name} called {words}."
past_buzz: "{name} buzzed."
past_claim: "{name} claimed it."
past_win: "{name} won the card."
past_penalty: "{name} lost a card."
past_pass: The pass.
past_steal_call: The steal with {word}.
past_steal: "{name} stole from {victim}."

# The practice round. No run of the host's words may last more than ten seconds.
teach_practice: New to it? Say "teach us".
practice:
  # One for each seat: dog, cat, sun, hat, pig, bed, frog, moon.
  pairs: [DG, CT, SN, HT, PG, BD, FG, MN]
  # The lessons that it makes needless.
  teaches: [teach_practice, teach_names, teach_bookend, teach_plain_bookend]
  example: A Bookend is a word with two given letters at its ends. For F and X, I'd say fox.
  go: "{name}, try {first:letter}, and {second:letter}."
  won: ["{words}! That would win the card.", "{words}. Good!", "Yes, {words}!"]
  again: Have another go, or say pass.
  race: For real, you all race. Call your name, then your answer.
  alone: I'll explain the other cards as they come.

# The daily puzzle
daily:
  begin: "{count} cards, with one pair of letters each. If you're stuck, say pass."
  missed: "{action}, {letters:letters}: {words}."

# A move that the host was not sure of, as it asks about it
guess_answer if value: "{value}. Is that a call?"
guess_three_word if value: "{value}. Is that a steal?"
guess_claim if value: Was it {value}?
guess_claim: Was that your call?
guess_buzz if value: Are you buzzing, {value}?
guess_buzz: Is that a buzz?
guess_steal if value: Are you stealing from {value}?
guess_pass: Do you want to pass?
guess_deal_on: Shall I deal the next card?
guess_call_card if value and letters: Is the card {value}, with {letters:letters}?

# What the Letters key and button ask
send_letters: letters

# The demo's players
demo_answer: ["{name}, {value}!", "It's {value}!"]
demo_answer_again: ["{name}, {value}.", "{value}."]
demo_three_word: "That spells {value}."
demo_three_word_again: ["{name}, {value}.", "{value}."]
demo_claim: ["{name}.", "That was {name}."]
demo_steal: ["I'll steal from {value}.", "Take one from {value}."]
demo_pass: [We give up., Let's pass.]
