# Choosing a game, and who sits at the table.
version: 1

phases:
  setup:
    expects: word
    traits: [free_answer, lone_words]
  over:
    expects: command
    traits: [after_verdict]

traits:
  choose_game: {goes_on: words, reads: {value: "{game}"}}
  ordinal: {reads: {value: "{ordinal}"}}
  names: {goes_on: list, about_players: true, everyone_named: true, reads: {value: "{new_names}"}}
  team: {one_side: true, about_players: true, everyone_named: true, reads: {value: "{new_names}"}}
  join: {goes_on: words, about_players: true, each: true, reads: {value: "[{new_names}]"}}
  remove_player, forget_age: {about_players: true, each: true, reads: {value: "[{new_names}]"}}
  goes_first: {about_players: true, reads: {value: "[{new_name}]"}}
  age: {kind: report, about_players: true, each: true, reads: {value: "[{new_names}]", to: "{years:years}"}}
  rename: {goes_on: words, reads: {value: "[{new_name}]", to: "{new_name:new}"}}
  sit_out, come_back, hand_to_bot: {about_players: true, each: true, reads: {value: "[{names}]"}}
  skip_player: {about_players: true, reads: {value: "[{name}]"}}
  head_count, teams: {reads: {value: "[{number}]"}}
  bots: {among_names: true, reads: {value: "{count}", to: "[{strength:strength}]"}}
  add_bot: {among_names: true, reads: {value: "[{strength}]"}}

slots:
  strength:
    reader: choice
    choices:
      easy: [easy, weak, beginner, gentle]
      matching: [matching, adaptive]
      medium: [medium, normal, average, moderate]
      hard: [hard, strong, expert, difficult, tough]
  count:
    reader: number
    choices: {"0": ["no", none, nothing, nought, nil], "1": [a, an, another], "2": ["[a] (couple|pair) [of]", both]}
  owner: {reader: new_names, most: 1, possessive: true}
  years: {reader: number, choices: {"18": [a grown up, grown up, an adult]}}
  ordinal:
    reader: choice
    choices: {"1": [first, 1st, former], "2": [second, 2nd, latter], "3": [third, 3rd], "4": [fourth, 4th], "5": [fifth, 5th], last: [last]}

rules:
  bot: "(bot|robot|computer [player|opponent]|ai [player])"
  bots: "(<bot>|bots|robots|computers|computer (players|opponents))"
  # What a recogniser tends to write for "bots".
  bots_misheard: "(box|boats|butts|bought|bats|spots)"
  forget: "([<do>] (forget [about]|clear|erase|delete|remove|reset|stop remembering)|don't (remember|keep|save))"
  play: "([<i_will>] (play|start|try|do|have|choose|pick|go (with|for))|<i_want>|how about|switch to) [a (game|round) of|some]"

intents:
  # These are put in too many ways to list, and only the classifier finds them.
  head_count: &in_setup [{in: [setup]}]
  goes_first: *in_setup
  teams: *in_setup

  choose_game:
    - in: [setup, over]
      say:
        - "[<play>|[a] new game [of]] {game}"
        - "[<play>] {game} (with|for) {new_names:players} [(and|with|against|plus) {count:bots} <bots>]"
        - "[<play>] {game} (with|against) {count:bots} <bots>"
    - {not_in: [setup, over]}
  ordinal:
    - {in: [setup], say: ["[the] {ordinal} [one|game]"]}
  bots:
    - in: [setup]
      say:
        - "[[<do>] (have|play (with|against))|<i_want>|with|and|plus|just|we will have] {count} [{strength:strength}] <bots>"
        - "[<do>] add {number} [{strength:strength}] (bots|robots)"
        - "({count} <bots> [on] {strength:strength}|{number} {strength:strength} (one|ones)|{number} [{strength:strength}] <bots_misheard>)"
    - in: [setup]
      value: "0"
      say: ["(none|without [any] <bots>|(just|only) (us|people|humans)|(i|we) don't (want|need) (any|[any|a] <bots>))"]
  remove_bot:
    - in: [setup]
      say: ["[<do>] (remove|drop|delete|take (out|off|away)) [a|the|one] <bot>"]
  number:
    - in: [setup]
      bare: true
      say: ["[just|number] {number}"]
  start:
    - in: [setup]
      say:
        - "[<do>] (start|begin|play|go|get (started|going)) [<the_game>|playing|[a] new (game|one)]"
        - "([a] new (game|one)|[we are|i am] [all] (ready|done|set)|that is (all|everyone|everybody) [of us]|(nobody|no one) else)"
    - in: [over]
      say: ["([<do>] (start|begin) [<the_game>|playing]|[we are|i am] ready|<lets> (play|go))"]
  resume_game:
    - in: [setup]
      say:
        - "[<do>] (resume|continue|carry on [with]|finish|go back to) [it|that [one]|(the|our|my|that) [last|old|saved|unfinished] [{game:game}] (game|one)|{game:game}|where we left off]"
        - "[<do>] (resume|continue|carry on [with]) [the] {ordinal} [one|game]"
        - "[<do>] (resume|continue) [number|game] {number}"
  same_players:
    - in: [setup, over]
      say: ["[the] same (players|people|names|table) [as (before|last time)|again]", "[the] same as (before|last time)"]
  remove_player:
    - in: [setup]
      say: ["([<do>] (remove|drop|delete|take (out|off))|not|without) {name}", "(take {name} (out|off)|{name} is not playing)"]
  spell:
    - in: [setup]
      # Without a carrier, "Mike, Charlie" is two players.
      say: ["[<no>] ([it is|that is|my name is] spelled {spelling}|[<spelled>|my name is] {clear_spelling})"]
  names:
    - in: [setup]
      say:
        - "[<no>] (it is|we are|i am|this is|my name is|(our|the) names are|[the] players [are]|we have [got]|there is|call me) {new_names}"
        - "[it is] (me|myself) {new_names}"
        - "{new_names} (are playing|will play|here)"
    - in: [setup]
      slots: {who: only}
      say: ["[<no>] [it is] (just|only) [me|myself] {new_names}"]
    - in: [setup]
      bare: true
      say: ["{new_names}"]
  rematch:
    - in: [over]
      say:
        - "[<lets> have|<i_want>|how about] [a] (rematch|re match)"
        - "([<lets>] (play|go|start) [it|that] (again|over)|[the] same (again|game [again])|[<lets>] try again|again|restart)"
        - "[<play>] (another [one|game|round|go]|one more [game|round|time]|[a] new game)"
  other_game:
    - in: [over]
      say:
        - "[<play>] ([the] other (game|one)|[a] different (game|one)|something (else|different))"
        - "[<do>] (switch|change|swap) [the] (game|games)"
    - {not_in: [setup, over]}
  join:
    - say:
        - "([<do>] (add|seat) ([a] [new] player [called|named])|new player [called|named]) {new_name}"
        - "([<do>] add {new_name} (to <the_game>|as a player)|deal {new_name} in)"
        - "({new_name} (joins|is joining|(wants|would like) to join) [in|<the_game>]|(can|let) {new_name} join [in|<the_game>])"
    - in: [setup]
      say: ["([<do>] add|also|and also) {new_name}", "{new_name} is playing (too|as well)"]
    - addressed: true
      say: ["[<do>] (add|seat|join) {new_name}", "{new_name} (wants to play|is playing [too|as well])"]
  age:
    - firm: true
      say:
        - "{name} is [only|just|now|nearly] {years:years} [and a half] [years old|now]"
        - "i am [only] {years:years} [and a half] years old"
    - {named: true, firm: true, say: ["i am [only] {years:years} [and a half]"]}
    - {in: [setup], firm: true, say: ["{new_name} is [only] {years:years} [and a half] [years old]"]}
  forget_age:
    - firm: true
      say:
        - "<forget> (my age|how old i am)"
        - "<forget> ({name} is age|the age of {name}|how old {name} is)"
        - "<forget> ({owner} age|the age of {new_name}|how old {new_name} is)"
  team:
    - firm: true
      say:
        - "{new_names} (are|will be) (a team|one team|partners|team mates|teammates|on (a|the same|one) team|playing (together|as a team))"
        - "({new_names} (play|will play) (together|as a team)|[<do>] (make|put) {new_names} (a|in a|on a|on the same) team)"
  no_teams:
    - say: ["(no [more] teams|[<do>] (split|break) up the (team|teams)|everyone plays alone)"]
  add_bot:
    - say: ["[<do>] (add|bring in|seat) [a|an|another|one [more]] [{strength}] <bot> [to <the_game>]"]
    - {in: [setup], say: ["[{strength}] (bot|robot)"]}
  sit_out:
    - say:
        - "(<i_will> sit|i am sitting|{name} (sits|is sitting|will sit|wants to sit)|sit) [this (one|round)] out"
        - "(sit {name} out|sit out {name}|deal (me|{name}) out|{name} (is leaving|has left) <the_game>)"
  come_back:
    - say:
        - "({name} (is back [in [<the_game>]]|(comes|is coming) back in|rejoins|returns)|i am back [in [<the_game>]])"
        - "((deal|bring|let|put) (me|{name}) back [in]|bring back {name}|[<i_will>] rejoin [<the_game>])"
  rename:
    - say:
        - "[<do>] (rename {name} [to|as]|change {name} [is name] to) {new_name:new}"
        - "{name} is now called {new_name:new}"
        - "[<do>] (rename me [to|as]|change my name to) {new_name:new}"
    - addressed: true
      say: ["call {name} {new_name:new}"]
  hand_to_bot:
    - say:
        - "[<do>] (hand|give) (my|{name} is) (seat|place) [over] to (a|the) <bot>"
        - "[let|can] [a|the] <bot> (play|plays|take over|takes over) (for|from) (me|{name})"
        - "([<do>] replace (me|{name}) with (a|the) <bot>|hand [over] to (a|the) <bot>)"
  skip_player:
    - say: ["[<do>] skip {name} [is (turn|go|vote)]"]
  # A name that nobody has, so that the host can say so. Overheard, it would be "skip dessert".
  unknown_player:
    - not_in: [free_answer]
      deliberate: true
      say:
        - "(skip|[a] <bot> plays for) {new_name}"
        - "({new_name} (sits out|is back)|rename {new_name} to {new_name:_})"
  lead_in:
    - in: [setup]
      say: ["(my name is|(our|the) names are|[the] players are|it is|we are)"]
  none:
    - in: [setup]
      say: ["(hello there|hi|good (morning|afternoon|evening)|welcome|cheers|anyone|testing) [there|all]"]
