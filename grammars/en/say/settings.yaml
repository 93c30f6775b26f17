# Settings: the replies to a change, and what each kind allows.
words_for_on: ["on", "true", "yes", "1"]
words_for_off: ["off", "false", "no", "0"]

bad_value: "The setting {name} can't be \"{value}\"; it takes {allowed}."
one_of: "{choices:or}"
number: a number from {least} to {most}
whole_number: a whole number from {least} to {most}
text: text
names: names, with commas between
player: a player's name
each: "{names}, then a colon and {allowed}"

at_limit: That's as far as it goes.
out_of_range: "{name} goes from {least} to {most}."
out_of_whole_range: "{name} goes from {least} to {most}, in whole numbers."
in_seconds: "{number} seconds"
not_possible: I can't do that with {name}.
how: To change that, say, for example, "{example}".
how_to_switch: To change that, say "{name} {to}".
ask_change: Do you want to change {name}?
no_clock: This game has no clock.
everyone: everyone
someone: someone
people: "{names:and}"
next_game: That's from the next game; say restart to begin one now.
other_game: That's for when you play {game}.
not_remembered: "That's for today only. {cause}"
for_whom: Who is that for?
nobody_seated: Tell me who's playing first.
still_pronounced: I'll still say it as {value}. To change that, say "say my name normally".
the_rest: The rest is standard.
all_standard: Every setting is standard.
ask_forget: Forget all this table's votes? Yes or no?
votes_forgotten: The votes are forgotten.

# How each setting is spoken of. A game's file has the same for its own house rules.
#   name      What it is called. A switch is changed by its name and "on" or "off".
#   example   Words that change it, if it is no switch.
#   unit      A phrase above that gives a limit with its unit.
#   holds     What is so now.
#   ask       A yes-or-no question, for a wish that may have been misheard.
# The last two go by the direction of the wish, or else by the value, or else by `any`.
# A list of players that is empty holds as `unnamed`.
wishes:
  any:
    name: the {title}
    holds: {any: "The {title} is {value}."}
    ask: {any: "Make the {title} {value}?"}
  speed:
    name: my speed
    example: speak faster
    holds:
      more: {normal: "I'll speak faster, at speed {value}.", brief: Faster.}
      less: {normal: "I'll speak slower, at speed {value}.", brief: Slower.}
      "1": I'm speaking at normal speed.
      any: I'm speaking at {value} times normal speed.
    ask:
      more: Shall I speak faster?
      less: Shall I speak slower?
      "1": Shall I speak at normal speed?
      any: Shall I speak at {value} times normal speed?
  volume:
    name: the volume
    example: louder
    holds:
      more: {normal: "I'll be louder, at volume {value}.", brief: Louder.}
      less: {normal: "I'll be quieter, at volume {value}.", brief: Quieter.}
      "1": I'm at normal volume.
      any: The volume is {value}, where 1 is normal.
    ask:
      more: Shall I be louder?
      less: Shall I be quieter?
      "1": Shall I go back to normal volume?
      any: Set the volume to {value}?
  voice:
    name: my voice
    example: change your voice
    holds:
      auto: I'm using my usual voice.
      natural: I'm using the natural voice.
      standard: I'm using the standard voice.
      any: I'm using the voice called {value}.
    ask: {auto: "Shall I use my usual voice?", any: "Shall I use the {value} voice?"}
  verbosity:
    name: how much I say
    example: be brief
    holds:
      brief: I'll keep it brief.
      normal: I'll say the usual amount.
      full: I'll explain things in full.
    ask:
      brief: Shall I say less?
      normal: Shall I say the usual amount?
      full: Shall I explain more?
  cue_words:
    name: the cue words
    example: always use cue words
    holds:
      always: I'll give a word with every letter, as in B, bravo.
      auto: I'll give a word with the letters that are easily confused.
      never: I'll say letters alone, with no cue word.
    ask:
      always: Shall I give a word with every letter?
      auto: Shall I give a word only with letters that are easily confused?
      never: Shall I say letters without their cue words?
  cues:
    name: the beeps
    example: use low beeps
    holds:
      normal: The beeps are the usual ones.
      low: The beeps are low-pitched now.
      long: The beeps are longer now.
      spoken: I'll use words in place of beeps.
    ask:
      normal: Go back to the usual beeps?
      low: Make the beeps lower?
      long: Make the beeps longer?
      spoken: Shall I use words in place of beeps?
  screen_reader:
    name: screen reader
    holds: {"on": Your screen reader speaks for me now., "off": I'm speaking in my own voice.}
    ask: {"on": "Shall your screen reader speak for me?", "off": "Shall I speak in my own voice?"}
  large_print:
    name: large print
    holds: {"on": The board is in large print., "off": The board is in ordinary print.}
    ask: {"on": "Show the board in large print?", "off": "Go back to ordinary print?"}
  hide_letters:
    name: hidden letters
    holds: {"on": The dealt letters stay off the screen., "off": The dealt letters show on the screen.}
    ask: {"on": "Hide the dealt letters?", "off": "Show the dealt letters on the screen?"}
  strict:
    name: strict mode
    holds:
      "on": A letter now needs "cover" or "host" before it.
      "off": A letter on its own counts as a move.
    ask: {"on": "Turn strict mode on?", "off": "Turn strict mode off?"}
  barge_in:
    name: barge in
    holds: {"on": You can talk over me., "off": I'll finish speaking before I listen.}
    ask: {"on": "Do you want to be able to talk over me?", "off": "Shall I finish speaking before I listen?"}
  know_voices:
    name: voice recognition
    holds: {"on": I'll learn who is speaking from your voices., "off": I won't tell you apart by voice.}
    ask: {"on": "Shall I learn your voices?", "off": "Shall I stop telling you apart by voice?"}
  second_opinion:
    name: second opinion
    holds:
      "on": I'll listen twice to an unclear answer.
      "off": I'll listen just once, with no second opinion.
    ask: {"on": "Shall I listen twice to an unclear answer?", "off": "Shall I do without a second opinion?"}
  bot_strength:
    name: the bots' strength
    example: make the bots easier
    holds:
      matching: The bots will match your play, to keep the game close.
      any: The bots will play at the {value} level.
    ask:
      more: Make the bots harder?
      less: Make the bots easier?
      matching: Shall the bots match your play?
      any: Make the bots {value}?
  pronunciation:
    name: how I say a name
    example: say my name as Lee Ming
    holds: {"": "I'll say {who}'s name as it's written.", any: "I'll say {who}'s name as {value}."}
    ask: {"": "Shall I say {who}'s name as it's written?", any: "Shall I say {who}'s name as {value}?"}
  short:
    name: short game
    holds: {"on": We'll play a short game., "off": We'll play a full-length game.}
    ask: {"on": "Play a short game?", "off": "Play a full-length game?"}
  real_cards:
    name: real cards
    holds:
      "on": You'll use your own real cards, and I'll referee and keep score.
      "off": I'll deal, so you need no cards.
    ask: {"on": "Are you playing with real cards?", "off": "Shall I deal the cards?"}
  clues:
    name: clues
    holds: {"on": Anyone can ask for a clue., "off": Clues are only for children now.}
    ask: {"on": "Allow clues for everyone?", "off": "Keep clues for children only?"}
  extra_time:
    name: extra time
    example: give me double time
    holds: {normal: "{who} gets the normal time.", any: "{who} gets {value} time."}
    ask: {normal: "Give {who} the normal time?", any: "Give {who} {value} time?"}
  age:
    holds: {any: "{who} is {value}."}
