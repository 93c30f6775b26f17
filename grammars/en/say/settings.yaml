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

faster: Faster.
slower: Slower.
normal: Normal speed.
louder: Louder.
quieter: Quieter.
at_limit: That's as far as it goes.
changed: "{name}: {to}."
changed_for: "{name} for {who}: {to}."
changed_card: "{who:card} is worth {to}."
next_game: That's from the next game; say restart to begin one now.
not_remembered: "That's for today only. {cause}"
for_whom: Say who it's for, as in "give Ada a head start".
the_rest: The rest is standard.
all_standard: Every setting is standard.
ask_forget: Forget all this table's votes? Yes or no?
votes_forgotten: The votes are forgotten.
