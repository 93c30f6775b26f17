version: 1

phases:
  call: {expects: word, traits: [free_answer, lone_words]}
  think:
    expects: command
    speakers: first
  turn:
    expects: letter
    speakers: first
  answer:
    expects: word
    speakers: set_off
    traits: [free_answer, lone_words]
  pick:
    expects: letter
    speakers: first
    traits: [after_verdict]

traits:
  cover: {reads: {value: "{letter}"}}
  challenge: {outright: true}
  ask_letter: {kind: question, reads: {value: "{letter}"}}
  undo: {reads: {value: "[{letter:instead}]"}}
  pick: {reads: {value: "{face}"}}
  answer: {goes_on: words, reads: {value: "{words}"}, judged: true}
  set_category: {goes_on: words, reads: {value: "{words}"}}
  more_time: {reads: {value: "[{seconds}]"}}
  letters_left, letters_gone, category, cards, covers, worth, pickable, list_card: {kind: question}
  set=think_time: {reads: {to: "{time:to}"}}

slots:
  game: &names
    choices: {nonchalant: [nonchalant, non chalant, nonchalance]}
  topic: *names
  face: {reader: letter_group, groups: [ABC, DEF, GHI, JKL, MNO, PQR, STU, VWX, YZ]}
  # A category is read out as printed: "a fruit", "something you wear".
  long_words: {reader: free, most: 14, talk: true}
  label: {reader: free, most: 7, opening: [a, an, something, things, someone, somewhere, anything]}
  clear_face: {reader: letter_group, clear: true, groups: [ABC, DEF, GHI, JKL, MNO, PQR, STU, VWX, YZ]}
  switch:
    choices:
      all_letters_free: ["all [twenty six|26] letters free"]
      first_holder_keeps: ["first holder keeps [it|the card]"]
      answer_clock: ["answer (clock|timer)"]
      loser_pays: ["loser pays"]
  pack:
    reader: choice
    choices:
      everyday: [everyday, every day, normal, standard, default]
      children: ["children [is]", childrens, "kids", "kid is"]
      hard: [hard, harder, difficult]

rules:
  think_time: "(think|thinking) (time|clock|timer)"
  the_letter: "[[the] letter|the|an|a] {letter}"
  # For sentences that people also say about tea, the sea and you.
  the_clear_letter: "([the] letter {letter}|[the|an|a] {clear_letter})"
  cover: "(cover [up|off]|covering|covers|block [out|off]|remove|eliminate|(knock|take|cross|strike|rule) out|cross off|take (away|off)|get rid of|kill|ban|scratch|delete)"
  token: "[a|my|the|one] (token|counter|chip|marker)"
  opponent: "(you|him|her|them|that [one]|it|{name:_}|the (bot|computer|last player)|(your|his|her|that|the|{name:_} is) word)"
  left: >-
    (left [on the (table|board)]|available|free|remaining|open|uncovered|in play|allowed|usable
    |on the (table|board)|up for grabs|not [been] (covered|gone|taken|used))
  gone: >-
    (gone|covered [up]|out|taken|used [up]|blocked|missing|removed|unavailable|eliminated|banned
    |knocked out|out of play|off [limits|the (table|board)]|(not|no longer) (available|allowed|free))
  which_letters: "[<tell_me>] ((what|which) letters|which [ones])"
  category: "(category|topic)"
  my_word: >-
    ([my|the] (word|answer) (is|was|would (be|have been)|will be)|my (word|answer)
    |(the word|what) i (had|have|thought of|was thinking of) (is|was))
  i_had: >-
    (it (is|was|would be|(is|was) going to be)|that (is|would be)|(mine|my one) (is|was)|i (had|have [got]|got|said|say|chose|picked
    |choose|thought of|went (with|for)|would (say|have said)|(was|am) (saying|thinking [of|about]|going (with|for|to say)))
    |(i will|let's) (say|go (with|for))|how about|what about)
  flip: "(flip [over]|turn [over|up]|pick|choose|take|have|use|select|do|play|try|go (with|for))"
  the_card: >-
    ([the] [card|letter|letters|list] {face}|the {face} (card|one|list)|<card_with>)
  card_with: >-
    [the] (card|one) (with|that has|containing|starting with) [the] [letter|letters|a|an] {face}
    [on it|in it]

intents:
  cover:
    - not_in: [answer]
      say:
        - "[<i_will>|i am|i will be|<can_you>|i (choose|am ready) to] <cover> <the_letter> [up|next]"
        - "([<i_will>|<can_you>] (put|place|drop|stick)|[i am] (putting|placing)) (<token>|one|it|mine) [down] (on|over) <the_letter>"
        - "([<i_will>] (knock|take|cross|rule) <the_clear_letter> (out|off|away)|<token> [goes] on <the_letter>)"
    - in: [turn]
      say:
        - "[<i_will>] (take|pick|choose|play|go (with|for)) <the_letter> [next]"
        - "(i will|i am going to|let's|let me) (have|do|go|try|say|use|grab) <the_clear_letter>"
        - "([<i_will>] (mark|claim|select|hide|lose|drop) <the_clear_letter>|(i say|go|going (with|for)) {clear_letter})"
        - "(i am (taking|going (with|for)|choosing|picking|playing)|(i would like|i want|give me|<can_we> have)) <the_clear_letter>"
        - "([the] letter {letter}|the {clear_letter}|(my (letter|move|cover) is|make it|it will be|it has to be|how about|just|goodbye|bye [bye]) {clear_letter})"
        - "{clear_letter} (it is|is my (letter|move|choice|pick)|can go|next)"
        - "[<i_will>] cover {letter:_} (no [wait]|sorry|wait|i mean|actually) [i mean|make (it|that)|cover] {letter}"
    - in: [turn]
      bare: true
      strict: true
      say: ["{clear_letter}", "{clear_letter:_} (no [wait]|sorry|i mean) [i mean] {clear_letter}"]
    - in: [turn]
      bare: true
      strict: true
      alone: true
      say: ["{letter}"]
  challenge:
    - not_in: [answer]
      say:
        - "[<i_will>|we|(it is|time) (time to|to)|(i (choose|[have] decided)|my move is) to] challenge [<opponent>|you {name:_}] [on that [one]]"
        - "([i am] challenging [<opponent>]|[<i_will> (make|issue)] a challenge|challenge time|{name:_} i challenge you)"
        - "([<i_will>] call|[i am] calling) ([your|his|her|their|that|the|{name:_} is] bluff [{name:_}]|(you|him|her|{name:_}) (out|on (that|it)))"
    - in: [turn]
      say:
        - "[{name:_}] (prove it|(what is|say|tell (me|us)|give (me|us)|show (me|us)|(let's|<i_want> to) (hear|have|see)|name|reveal|out with) (your|{name:_} is) word) [{name:_}]"
        - "((you are|(he|she|{name:_}) is) bluffing|let's hear it|[that is a] bluff|i call [it]|i am calling it|(i don't (think|believe) you have|i bet you (don't have|haven't)) [got] (a word|one))"
  undo:
    - in: [turn]
      say:
        - "[<no>] i (said|meant [to (say|cover)]) {letter:instead} [not {letter:_}]"
        - "(<no> {clear_letter:instead}|[<no>] not {letter:_} [<i_said>] {clear_letter:instead}|[<no>] {clear_letter:instead} not {clear_letter:_})"
        - "([<do>] uncover [<that>|[the] {letter:_}]|<no> not {clear_letter:_})"
  letters_left:
    - say:
        - "<which_letters> [are|is|have] [still] [there] <left> [to (use|cover)] [again]"
        - "<which_letters> (remain|are [still] (there|in)|(can|may) (i|we|you) [still] (use|cover|have|pick|choose [from]|play)|(do|have) (i|we) [still] (have|got) [left]|are (we|you) allowed [to use])"
        - "[<tell_me>] what (is [still|there] <left> [to (use|cover)]|remains|is still (there|in)|(do|have) (i|we) (have|got) left|can (i|we) [still] (use|cover)|are we left with) [again]"
        - "[<what_is>|which are] [all] [the] ((remaining|available|free|open|uncovered) letters|letters [that are] [still] <left>) [again]"
        - "(<which_letters>|[<tell_me>] what|<tell_me> [the] letters) <glue> <left> <glue> [to (use|cover|play with)]"
        - "<which_letters> (can [still] be (used|covered)|are [still] (in the game|up))"
        - "what [letters] (do (i|we) have|have (i|we) got) [left] to (work|play) with"
        - "([<what_is>] [the] letters [again]|(what|which) letters|how many letters [are] [there] left|<tell_me> the (board|alphabet))"
  letters_gone:
    - say:
        - "<which_letters> [are|is|have [already] [been]|were] [already] <gone> [so far|again|this round]"
        - "<which_letters> ((can not|can) (i|we) not use|can't (i|we) use|have (we|i|you) [already] (covered|used|lost|taken)|did we (cover|lose)|are (we|you) (missing|not allowed [to use])|have tokens [on [them]]) [so far]"
        - "[<tell_me>] what ((is|has) [already] [been] <gone>|have we (covered|lost|used)|can't (i|we) use|can (i|we) not use) [so far|again]"
        - "((<which_letters>|<tell_me> [the] letters) <glue> <gone> <glue>|[<tell_me>] what <glue> <gone>)"
        - "<which_letters> can't be used"
        - "[<what_is>|which are] [all] [the] ((covered|gone|used|missing|taken|blocked|unavailable) letters|letters [that (are|have [been])] <gone>) [so far|again]"
  ask_letter:
    - say:
        - "(is|has|was) <the_letter> [still|already] [been] (<left>|<gone>|in the game|okay|alive) [yet|still|or not]"
        - "can <the_clear_letter> [still] be used"
        - "is <the_letter> still (there|in|around|here|good|going)"
        - "(is <the_clear_letter> (there|in)|is there [still] (a|an) {clear_letter} [left]|{clear_letter} ([still] (free|available)|still there)|did {clear_letter} go)"
        - "((can|may) (i|we) [still] use|am i [still] allowed to use) <the_letter>"
        - "((am i|are we) [still] allowed|have we lost|can (i|we) still have) <the_clear_letter>"
        - "(do (i|we) [still] have|have (i|we) [still] got) <the_clear_letter> [left]"
        - "((has|did) (anyone|anybody|someone|somebody|{name:_})|(have|did) we) [already] (cover|covered|take|taken|used) <the_clear_letter> [yet]"
        - "([<can_you>] check|what about) [the] [letter] {clear_letter}"
        - "(<tell_me>|do you know) (if|whether) <the_letter> (is|has) [still] (<left>|<gone>|there)"
  category:
    - say:
        - "[<what_is>] [the|our|this] [current|round is] <category> [again|[for] this round]"
        - "((what|which) <category> [is (it|this)|was it|are we (on|doing|playing|in)]|(<tell_me> what|what did you say) the <category> (is|was)|i [have] (forgot|forgotten) the <category>) [again]"
        - "(what|which|<tell_me>) <glue> (<category>|theme|subject) <glue> [for this round]"
        - "what (are we|am i) (looking for|naming|[(supposed|meant) to be] thinking of) [again]"
  cards:
    - say: ["who <has> [the] (most|fewest) cards"]
    - say:
        - "[<tell_me>] (what|which|how many) cards (<who_has>|are (mine|held|taken))"
        - "[<tell_me>] (what|which|how many) cards <glue> [{name:_}] <glue> [hold|holding|held]"
        - "[<tell_me>] who <has> ((which|what|the) (cards|card)|what|[the] {clear_face:_} [card])"
        - "(what|how much) (are [my|the|our|{name:_} is] cards|is (my (card|hand)|each card|[the] {clear_face:_} [card])) worth"
        - "[<what_is>] [my|the|{name:_} is] (cards [held]|card values|value of my cards)"
        - "[<what_is>] my hand"
        - "(whose cards are whose|what (am i|is {name:_}) holding|what (do i (hold|have)|have i got|does {name:_} (hold|have)|has {name:_} got)|what is in my hand|do i (have|hold) any cards|how (many points|much) am i holding|how many points are my cards worth)"
  ready:
    - in: [think]
      say:
        - "[yes] [i am|we are|everyone is|everybody is|{name:speaker} is] [all|both] (ready [to (go|play|start|begin)|when you are|here]|done [thinking]|set|good to go|finished)"
        - "[<do>|we can] (go|start|begin|play|get (going|started)|go ahead) [the round]"
        - "(let's (do (this|it)|get on with it)|ready (steady|set) go)"
        - "[i|we] [have] [all|both] (got|thought of) (one|it|mine|ours|(a|my|our) (word|words)|something|a few)"
        - "((i|we) have (one|a word|mine|my word)|(i am|we are) good|bring it on|(skip|end) the (timer|clock|wait|thinking [time]))"
        - "[i am|we are] ready (let's (go|start|play)|go|start)"
    - {in: [turn], say: ["[i am|we are] [all] ready"]}
  more_time:
    - {in: [turn], say: ["[(i|we) need] more time"]}
    - in: [think]
      say:
        - "[[i|we] [still] need|(i|we) could (use|do with)|<i_want>|<can_we> (have|get)|[<can_you>] give (me|us)|just] ([<a_bit>|some] (more [thinking] time|longer)|[some] extra time|[a|an] [time] extension|(a few more|another few) (seconds|minutes)) [to think|needed]"
        - "[[i|we] need|<i_want>|<can_we> (have|get)|[<can_you>] (give (me|us)|add)|just] [another|an extra] {seconds} [more|longer] [to think]"
        - "[i am|we are] not [quite] (ready|done) [yet]"
        - "([<no>] (wait [a <moment>]|<hold_on>|not yet)|[i am|we are] still thinking|(give (me|us)|i need|just) (a|another|one [more]) (moment|second|sec)|one (moment|second|sec)|[<do>] (extend [[the] (time|timer|clock)]|add [some|more] time))"
  new_category:
    - not_in: [answer]
      say:
        - "[<can_we> (have|get|try)|let's (have|try)|<i_want>|give (me|us)|pick] [a] (new|different|another|next) <category>"
        - "[<do>] (change|skip|swap|switch) [the|this] <category>"
  concede:
    - in: [answer]
      say:
        - "[i|i will] (give [up|in]|concede|surrender|forfeit|fold|pass|resign) [the round|that]"
        - "[[no] i] (don't have|haven't [got]|didn't have|never had|(can't|couldn't) (think of|come up with)) (one|a word|any|anything|an answer|a clue) [for (it|that)]"
        - "([i [have] [got]|i had] (nothing [left]|no (word|answer|idea|clue))|i (have|had) none|i don't know|i can't [do it|answer|remember [it]]|there isn't one|busted|i [have] (lost|forgot|forgotten) (it|my word))"
        - "(i (was|am) [just|only|totally] bluffing|i bluffed|it was a bluff|you (called|caught) my bluff)"
        - "(you [have] (got|caught) me [there|out|bluffing]|you win [this (one|round)]|i (lose|am (stuck|stumped|beaten|out))|{name:_} wins)"
  spell:
    - in: [answer]
      say: ["[<spelled>|<my_word> [spelled]] {spelling}", "[<my_word>|it is] {plain_word:_} [<spelled>] {spelling}"]
  lead_in:
    - in: [answer]
      say:
        - "(<my_word>|<i_had>|(it|that) (is [spelled]|goes)) [<a>]"
        - "([you|i|i will|let me] spell it [out]|the spelling [is]|spelling is|<a>)"
    - in: [turn]
      say: ["[<i_will>] cover [the [letter]]"]
    - in: [call]
      say: ["[the] <category> is"]
  answer:
    - in: [answer]
      say: ["<my_word> [<a>] {words}", "<i_had> [<a>|the word|some] {phrase} [in mind]", "{phrase} (is|was) (my (word|answer)|what i (had|have))"]
    - in: [answer]
      bare: true
      say: ["[<a>] {phrase}"]
  pick:
    - not_in: [answer, turn]
      say: ["[<i_will>] (flip [over]|turn (over|up)) <the_card>", "[<i_will>] (flip|turn) <the_card> (over|up)"]
    - in: [pick, call]
      say:
        - "([<i_will>] <flip>|i (want|would like)|give me|<can_we> have) <the_card> [next]"
        - "(<card_with>|[the] (card|letter) {face}|the {face} card|the {clear_face} [one]|{clear_face} card|[the] next card is {face})"
        - "{face} (is|are) (out|turned over|face down)"
    - in: [pick, call]
      bare: true
      strict: true
      say: ["{clear_face}"]
    - in: [pick]
      bare: true
      strict: true
      alone: true
      say: ["{face}"]
  hint:
    - say:
        - "what (would|could) have (worked|stood|counted|fitted|fit)"
        - "(what (could|should) (i|we|he|she|{name:_}) have said|was there (a word|an answer|anything) [left])"
        - "(name|give (me|us)) (a word|one) that (works|would have worked)"
    - slots: {clue: "yes"}
      say: ["[[<can_you>] give (me|us) (a|another)|<can_we> (have|get) (a|another)|a|another] hint"]
  covers:
    - say:
        - "(what|which) [letter|letters] (did|has) {name} [just] (cover|covered|take|taken) [last|so far]"
        - "who [has] (covered|took|blocked) [the] [letter] {letter:letter}"
        - "((what|which) [letter] was [just] covered [last]|what was the last (letter|cover)|who covered last)"
  worth:
    - firm: true
      say:
        - "(how (many points|much)|what) (is|are) [the] [letter|card [with [the]]] {face} [card] worth"
        - "(how (many points|much)|what) (is|are) (each card|the cards|they all|the letters) worth"
        - "(how many points (is|for|do (i|you) get for) [the] [letter] {face} [card]|<what_is> the card values)"
  pickable:
    - say: ["(what|which) [card|cards|ones] can (i|we|{name:_}) (pick|choose|flip|turn over) [from]"]
  list_card:
    - say: ["((what|which) card (is|was) (turned over|face down|flipped|the list card)|<what_is> the list card)"]
  set_category:
    - in: [call, think]
      say: &the_category_is
        - "([the] [new|next] <category> is|set [the] <category> to) {long_words} [[and] {face:card} (is|are) (out|turned over|face down)]"
        - "[the] <category> is {words} [and] [the] card [is] {face:card}"
    - {in: [turn], deliberate: true, say: *the_category_is}
    - in: [call]
      say:
        - "(<category>|it is) {words}"
        - "[<category>] {words} [and] ({face:card} (is|are) (out|turned over|face down)|[the] card [is] {face:card})"
        - "{face:card} (is|are) out [and] [the] <category> is {words}"
    - in: [call]
      bare: true
      say: ["{label}"]
  none:
    - in: [turn, pick]
      say:
        - "({name}|(that|this|it) is [quite] a challenge for (me|us))"
        - "([the|<a>] {letter:_} is in (my word|{plain_word:_})|my word (has|needs|uses) [the|<a>] {letter:_} [in it])"
    - in: [answer]
      firm: true
      say:
        - "(<yes>|<no>|okay|sure|[i] challenge [{name:_}|you]|cover {letter}|wow|whoa|oops|ugh|oh|ooh|ha|haha|damn|gosh|eh|thanks)"
    - in: [call]
      say: ["no (idea|clue)"]
  unknown_player:
    - {not_in: [free_answer], deliberate: true, say: ["challenge {new_name}"]}
  # House rules, which can be set before the game is chosen.
  set:
    - also_in: [paused]
      any_game: true
      value: pack
      say: ["[<use>|[<do>] play [the]|the] {pack:to} (pack|categories)", "[<set>] pack [to] {pack:to}"]
    - also_in: [paused]
      any_game: true
      value: think_time
      say: ["[<set>] <think_time> [to] ({seconds:to}|{number:to})", "{seconds:to} ([of] <think_time>|to think (each|every) round)"]
    - {also_in: [paused], any_game: true, value: think_time, slots: {to: "off"}, say: ["([<turn> [the]] <think_time> off|<turn> off [the] <think_time>|no <think_time>)"]}
    - also_in: [paused]
      any_game: true
      value: card_value
      say:
        - "[card|the card [with]] {face:card} [card] is worth {number:to} [point|points]"
        - "<set> [value of] [card] {face:card} [card] (to|worth) {number:to} [point|points]"
