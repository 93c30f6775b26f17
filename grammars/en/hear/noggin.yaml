version: 1

phases:
  deal:
    expects: word
    speakers: either
    traits: [lone_words, hurried, after_verdict]
  race:
    expects: word
    speakers: either
    traits: [free_answer, lone_words, hurried]
  claim: {expects: command, speakers: first, traits: [lone_words, whose_call]}
  steal:
    expects: command
    speakers: first

traits:
  answer: {goes_on: words, reads: {value: "{tagged_call}"}, judged: true}
  buzz: {goes_on: name, reads: {value: "{name}"}, own_name: true}
  claim: {reads: {value: "{name}"}, own_name: true}
  steal: {reads: {value: "{name}"}}
  three_word: {reads: {value: "{three_letters}"}}
  letters, pot: {kind: question}
  set=deal_gap, set=buzz_time, set=solo_time: {reads: {to: "{time:to}"}}

slots:
  game:
    choices: {noggin: [noggin, noggins, nogging, nogin]}
  action:
    reader: choice
    choices: &actions
      describe: [describe, description]
      bookend: [bookend, bookends, book end, book ends]
      neither: ["neither [letter|letters]"]
      association: ["[word] association"]
      middle: ["middle [letters|letter]"]
      initials: [initials]
      disassociation: ["[word] (disassociation|dissociation|dis association)"]
  topic:
    choices: {<<: *actions, noggin: [noggin]}
  call: {reader: call, most: 4}
  tagged_call: {reader: call, most: 5, talk: true}
  three_letters: {reader: call, letters: 3, talk: true}
  plain_three_letters: {reader: call, letters: 3}
  three_spelled: {reader: spelling, letters: 3}
  switch:
    choices:
      take_turns: ["(take|taking) turns", "turn taking"]
      first_pile_only: ["first pile only"]
  favour:
    reader: choice
    choices: {head_start: ["[a] head start"], no_penalties: ["no penalties"]}
  pace:
    reader: choice
    choices: {less: [faster, quicker, more quickly], more: [slower, more slowly, slowly]}

rules:
  this_card: "((this|that|the) (action [card]|card|one)|<that>)"
  i_call: "(it is|i (have [got]|got|say|said)|i will (say|go with)|(my|the) (word|answer) is|answer|how about|what about|got (it|one))"
  nobody: "(nobody|no one|none of us|neither of us)"
  a_card: "(one|it|(a|an|one) [action] card|a point)"
  pot: "(pot|kitty)"

intents:
  buzz:
    - in: [race]
      firm: true
      say:
        - "(buzz [in]|buzzer|buzzing|me|it is|this is|i am) {name}"
        - "[it is|this is] {name} (buzz|buzzes|[is] buzzing [in]|here|(has|is) [got] (one|it)|[i [have]] got (one|it)|i (have one|know))"
    - in: [race]
      firm: true
      alone: true
      say: ["{name}"]
  pass:
    - in: [race]
      say:
        - "[<i_will>|we [all|both] [agree to]] (pass|skip) [[on] <this_card>|card]"
        - "([we [all|both]|i|let's] give (up|in) [on <this_card>]|we have [all] given up|(we are|i am) [all|both] (stuck|stumped)|(all|everyone|everybody) (pass|passes))"
        - "([there is|we have [got]] no (answer|answers|word) [for <this_card>]|(there is not|i don't think there is) (one|an answer|a word)|we (have [got]|got) nothing|we (can't (think of|get|find|do)|don't have|haven't got) (one|any|anything|it|an answer|a word)|we don't know)"
        - "[<do>] (move (on|along|<this_card> [on|along])|(go on|move [on]) to the next (one|card|pile))"
        - "(next [card|one|pile]|new letters|(new|another|different) (letter|card)|moving on)"
        - "<nobody> ((has|is) [got] (one|it|anything|an answer|a word)|got (one|it)|knows [one]|can (get|think of|do) (one|it|anything))"
  # Here it holds a pass, so "host, hold on" is no pause.
  wait:
    - in: [race]
      say: ["(<hold_on>|(give (me|us) a|one|just a) <moment>|[[i|we] need] more time)"]
  letters:
    - say:
        - "[<what_is>] [the|those|our] [two|three] letters [<again>|showing|on the table]"
        - "(what|which) [two|three] letters [(are|were) (they|there|showing|up|out|on the table|we (on|using))|(is|was) it|(do|have) we (have|got)|did you say] [again]"
        - "(what|which|<tell_me>) <glue> [two] letters <glue> [showing]"
        - "(<tell_me> what the letters (are|were)|what is (showing|on the table)|what (were|are) they again|what is the (card|action|prompt|task)|(what|which) (card|action) is (it|this)) [again]"
  pot:
    - say:
        - "([<tell_me>] what is in|how (much|many [cards]) [is|are] [there] in|[is there] anything in|[are there] any cards in) the <pot>"
        - "((what|how (many [cards]|much)|<tell_me>) <glue> <pot> <glue>|is the <pot> empty)"
        - "(how [big|large|full] is the <pot>|[<what_is>] [the] <pot> [size|at|worth|up to|count]|is there a <pot>|[what is the] size of the <pot>)"
  rules:
    - in: [race, claim]
      say:
        - "what (does|is) <this_card> mean [again]"
        - "what (do (i|we) [(have|need) to]|(am i|are we) (supposed|meant) to) do (for|on|with) (<this_card>|{topic})"
        - "(what do (i|we) (have|need) to do|what is (this (card|one)|the rule)|i don't (understand|get) (this|that|the) (card|one))"
    - say:
        - "[[<can_you>] (give|show) [me|us]|<can_we> (have|get|hear)|<i_want>|what is|for] [an|another] example [(of|for) (<this_card>|[a|an] {topic})]"
        - "i don't (get it|understand) [<this_card>]"
        - "([<can_you>] explain <this_card> [again]|how (does <this_card> work|do (you|we|i) (play|do) (<this_card>|{topic}))|what (is|are) the (rule|rules) for <this_card>)"
  score:
    - say:
        - "(who (<has>|(has|is) won) ([the] most|more) [cards]|how many cards (<who_has>|(have|has) (i|we|{name:_}) won)|how many (have i got|do i have)|card count)"
  claim:
    - in: [claim]
      firm: true
      say:
        - "[(that [one]|it) (was|is)|this is|i am|[(that|it) (was|is)] (me|mine) [it is]|i said (it|that)|i did] {name} [who said (it|that)]"
        - "{name} (here|did [it]|(said|called|got|had) (it|that) [first]|[(that|it) was] (me|mine)|was first)"
        - "[(that|it) (was|is)] {name} is [word|answer|one]"
  reclaim:
    - not_in: [setup, claim, confirm]
      firm: true
      say:
        - "[<no>] [not {name:_}] ((that [one]|it) was (me|mine|my (word|answer|call))|(that [one]|it) is mine|i (said|called) (that [one]|it)) [not {name:_}]"
        - "[<no>] [not {name:_}] (that [one]|it) was [me] {name} [is [word|answer|call]] [not {name:_}]"
        - "[<no>] ({name} (said|called) (that [one]|it)|(that|it) (wasn't|was not) (me|{name:_}) (it|that) was {name})"
        - "[<no>] (that|it) (wasn't|was not) {name:_} [(it|that) was me]"
  steal:
    - in: [steal]
      say:
        - "[<i_will>|i am] (steal|stealing|take|taking|have|pinch|nick|grab) [<a_card>] (from|off [of]) [team] {name}"
        - "([<a_card>] (from|off)|[<i_will>] (rob|steal|take|pick|choose|go (for|with))|it (has|is got|has got) to be|[the|my] victim is) {name}"
        - "[[<i_will>] (steal|take|have)|i want|give me] [one of] {name} is [card|cards]"
    - in: [steal]
      bare: true
      say: ["[team] {name}"]
  hint:
    - say:
        - "(what (would|could) have (worked|counted|won)|what (was|is) (an|the) answer|was there (an answer|one)|what could (i|we) have said)"
    - slots: {clue: "yes"}
      say: ["[[<can_you>] give (me|us) (a|another)|<can_we> (have|get) (a|another)|a|another] hint"]
  clue:
    - {in: [race], firm: true, say: ["i [still] (can't|cannot) think of (one|a word|anyone)"]}
  game_left:
    - say: ["how many (cards|actions|action cards) (are left|left|to (come|go)|are [there] to come|are there left)"]
  call_card:
    - in: [deal]
      say:
        - "[it is|the (card|action) is] {action} [with|on] [[the] letters [are]] {letter:letters} [and] {letter:letters}"
        - "[[the] letters [are]] {letter:letters} [and] {letter:letters} [and] [it is] {action}"
        - "{action} [with|on] {letter:letters} and {letter:letters} [{name:speaker}] {phrase:answer}"
        - "{action} {letter:letters} {letter:letters} {name:speaker} {phrase:answer}"
  deal_on:
    - in: [deal]
      say: ["(next [card|letter|one]|[<do>] (deal [on|again|[the] next [card|letter|one]|another [card|letter]]|go on|keep (going|dealing)))"]
  spell:
    - in: [race]
      say: ["[<spelled>] {spelling}"]
  lead_in:
    - in: [race]
      say: ["(my (word|answer) is|the answer is)"]
    - in: [deal]
      say: ["((that|it) spells|steal)"]
    - in: [steal]
      say: ["[<i_will>] (steal|take [one]) from"]
  answer:
    - in: [race]
      say: ["<i_call> [<a>] {call}"]
    - in: [race]
      bare: true
      say: ["[<a>] {call}"]
    - in: [claim, vote]
      named: true
      bare: true
      say: ["[<a>] {call}"]
  three_word:
    - in: [deal]
      say:
        - "([that|it|they|this|(the|those) letters] (spells|spell)|(that|it) (makes|says)|[i] (steal|steals) [with]|stealing|[the|three letter] word [is]) ({three_letters}|{three_spelled})"
        - "((that|it) spells {word}|steal {plain_word}|{three_spelled:_} spells {word})"
        - "({three_letters} ([i] steal|[that] is a word)|(i [can] see|i spy|(i|we) have got) {plain_three_letters})"
    - in: [deal]
      bare: true
      say: ["{three_letters}", "{three_spelled}"]
    - in: [deal]
      named: true
      bare: true
      firm: true
      say: ["[that is|it is] {three_letters}"]
  none:
    - in: [deal]
      firm: true
      say: ["{name}"]
    - in: [deal]
      say: ["(yes|who|how|you|the|and|but|not)"]
    - in: [race, claim]
      firm: true
      say: ["{name} [and] {name}"]
    - in: [race, deal, claim]
      say: ["(yep|yup|nah|nope|right|well|nice|great|good|brilliant|lovely|cool|wrong|true|correct|sure|fine|impossible|hard|tricky|tough|quick|ready|snap|buzz|mine)"]
    - in: [race, deal, claim]
      say: ["no (idea|clue)"]
    - in: [race]
      say: ["[<can_you>] pass [me|us] (the|that|those|some) {word}"]
  unknown_player:
    - {not_in: [free_answer], deliberate: true, say: ["steal from {new_name}"]}
    - in: [claim, steal]
      deliberate: true
      bare: true
      say: ["{new_name}"]
  # House rules, which can be set before the game is chosen.
  set:
    - also_in: [paused]
      any_game: true
      say:
        - "[<turn>] {favour} ({state:to} for {name:player}|for {name:player} {state:to})"
        - "<turn> {state:to} {favour} for {name:player}"
    - also_in: [paused]
      any_game: true
      slots: {to: "on"}
      say:
        - "([<do>] give {name:player} {favour}|{favour} for {name:player}|{name:player} gets {favour})"
    - also_in: [paused]
      any_game: true
      slots: {to: "off"}
      say:
        - "no [more] {favour} for {name:player}"
    - {also_in: [paused], any_game: true, value: no_penalties, slots: {to: "off"}, say: ["penalties [back] [on] for {name:player}"]}
    - {also_in: [paused], any_game: true, value: naming, slots: {to: name_first}, say: ["[[<set>] naming [to]|require] (name|names) first [on]"]}
    - {also_in: [paused], any_game: true, value: naming, slots: {to: any}, say: ["((name|names) first off|[<set>] naming [to] any|names in any order)"]}
    - also_in: [paused]
      any_game: true
      value: buzz_time
      say: ["[<set>] (buzz|buzzer) (time|timer) [to] ({seconds:to}|{number:to})", "{seconds:to} (after|for) (a|each) buzz"]
    - also_in: [paused]
      any_game: true
      value: solo_time
      say: ["[<set>] solo (time|timer) [to] ({seconds:to}|{number:to})"]
    - also_in: [paused]
      any_game: true
      value: deal_gap
      say:
        - "[<can_you>] deal [the (cards|letters)] [<a_bit>] {pace:to}"
        - "({pace:to} (deal|dealing)|[<set>] (deal|dealing) gap [to] ({seconds:to}|{number:to})|{seconds:to} between (letters|cards))"
    - {also_in: [paused], any_game: true, value: deal_gap, slots: {to: more}, say: ["[<can_you>] slow (down the deal|the deal down)"]}
    - {also_in: [paused], any_game: true, value: deal_gap, slots: {to: less}, say: ["[<can_you>] speed (up the deal|the deal up)"]}
