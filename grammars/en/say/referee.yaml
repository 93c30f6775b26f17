# The reason for each ruling on an answer. None of them says who scores.

# No answer at all
no_letters: "That has no letters."
too_long: "That is too long for an answer."

# Words
good_word: "{word} fits."
unknown_word: "I don't know the word {word}."
only_a_name: "I only know {word} as a name."

# Categories
member: "{answer} fits the category."
not_member: "I don't think {answer} fits the category."
known_not_member: "{answer} doesn't fit the category."
is_a: "{answer}? That's a {kind}."
is_an: "{answer}? That's an {kind}."
doubtful_member: "I'm not sure that {answer} fits the category."
the_category_itself: "{answer} is the category itself."
unknown_answer: "I don't know {answer}."

# Pairs
linked: "{first} and {second} are linked."
unlinked: "I know no link between {first} and {second}."
doubtful_link: "I'm not sure whether {first} and {second} are linked."
same_word: "That is the same word twice."
apt: "{adjective} describes {noun}."
inapt: "I don't think {adjective} describes {noun}."
doubtful_description: "I'm not sure that {adjective} describes {noun}."
no_description: "I need an adjective and a noun."

# People
famous: "{name} is well known."
unknown_name: "I don't know {name}."

teach_large_model: >-
  I judge your own categories much better with my large model, a download of {gigabytes} gigabytes.
  To have it next time, run wordhost models fetch {name}.
damaged_model: >-
  The model {name} is damaged or out of date, so I will do without it. To mend it, run
  wordhost models fetch {name}.

# Votes
voted_in: "The table has allowed {answer} before."
voted_out: "The table has refused {answer} before."
votes_newer: "The votes in {file} are from a newer wordhost, so I have left them alone."
votes_unreadable: "I can't read the votes in {file}, so I have left them alone."
votes_damaged: "The votes in {file} were damaged. I have kept a copy, and use those I can read."
votes_unsaved: "I can't save votes in {file}, so I will remember them only for now."
