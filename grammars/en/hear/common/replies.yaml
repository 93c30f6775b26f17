# Replies to the host's own questions.
version: 1

phases:
  confirm: {expects: command, speakers: either}
  # The questions of the confirm phase. The first is meant when none is named.
  readback: {question_of: confirm, expects: word, speakers: either, traits: [free_answer, lone_words]}
  choice: {question_of: confirm, expects: letter}
  yes_no: {question_of: confirm, expects: command, speakers: either}
  vote: {expects: command, speakers: either, traits: [lone_words]}

traits:
  correct: {goes_on: words, reads: {value: "{words}"}, judged: true}
  spell: {goes_on: list, reads: {value: "{spelling}"}}
  yes, no: {each: true, reads: {speaker: "[{names:speaker}]"}}

intents:
  yes:
    - in: [confirm, vote, setup, over]
      firm: true
      say:
        - "(<yes>|sure|okay|correct|right|aye|uh huh|mm hmm|mhm|alright|all right|fine|affirmative|ya|true|quite right|right you are|(correct|right) yes)"
        - "[<yes>] (absolutely|definitely|certainly|exactly|indeed|of course|sure thing|for sure|totally|agreed|i agree|why not|go on|go ahead|go for it|sounds (good|right|fine) [to me]|that will do)"
        - "[<yes>] (that|it) is (right|correct|it|the (one|word)|fine|good|okay|my word|what (i|he|she|they) (said|meant)|what i heard) [by me|with me]"
        - "(<yes> (i|we|it|he|she) (did|do|am|are|is|does|was)|[<yes>] i (think|guess|suppose|believe) so)"
    - in: [confirm]
      say:
        - "[<yes>] (you (got it [right]|have got it|heard [me|it] (right|correctly))|spot on|bingo|perfect|[i] confirm|confirmed|do it|please do|(i am|we are) sure|i did|it is|i said that|i heard (it|that) [too])"
    - in: [setup, over]
      say:
        - "[<yes>] (please do|let's do it|bring it on|[that is a] good idea|(that|it) (would|will) (be (good|great|nice|lovely|helpful|useful)|help)|[that] sounds (great|lovely|fun))"
    - in: [readback]
      say: ["<yes> [it is|i said|i heard] {plain_word:_}"]
    - in: [vote]
      firm: true
      say:
        - "[<yes>] [<i_will>|we|i vote to] ((allow|accept|approve) [<that> [one]]|(count|take|give (you|him|her|them)) <that> [one])"
        - "(good|[sure] it (does|is)|[<that>] (seems|looks|sounds) (fine|good|okay|right|fair) [to me])"
        - "[<yes>] (<that> [one]) (counts|stands|works|fits|does count|should (count|stand)|is (allowed|valid|acceptable|fair|a [real] word)) [for me]"
        - "[<yes>] (allowed|accepted|approved|counts|valid|in (favour|favor)|i vote for [it]|thumbs up|(fine|okay) (by|with) me|i am (fine|okay|happy) with <that>|works for me|good enough|fair enough|no objection|let <that> (stand|count|go))"
        - "([i] (vote|say)|i (will|would) (say|vote)|my vote is|(it|that) is a) yes [from me]"
        - "(yes from me|[<i_will>] give it to (him|her|them|{name:_})|let (him|her|them|{name:_}) have it)"
  no:
    - in: [confirm, vote, setup, over]
      firm: true
      say:
        - "(<no>|nay|negative|false|uh uh|no way|no chance)"
        - "[<no>] ((absolutely|definitely|certainly|of course) not|not (really|at all|quite|a chance|now)|i don't think so|i think not|(i am afraid|[i would] rather|better) not)"
        - "[<no>] [that is|it is] (wrong|incorrect|not (right|correct|it|that))"
        - "(<no> (i|we|it|he|she) (did|do|am|are|is|does|was) not|it (isn't|doesn't))"
    - in: [confirm]
      say:
        - "[<no>] (that|it) (is|was) not (my word|the word|what (i|he|she|they) (said|meant)|what i heard)"
        - "[<no>] (you (misheard [me]|heard [me|it] wrong|got <that> wrong)|i didn't [say (that|it)|hear (that|it)]|wrong word|try again)"
        - "[<no>] (cancel [that]|don't [do (it|that)]|never mind|forget it|i [have] changed my mind)"
    - in: [readback]
      # "Now" and "know" are what a recogniser writes for "no" when it expects a free word.
      say: ["[<no>] (not|it is not|i didn't say) {plain_word:_}", "(now|know)"]
    - in: [vote]
      firm: true
      say:
        - "[<no>|i (say|think)] [<that> [one]] (doesn't|shouldn't|can't) (count|stand|fit|work)"
        - "[<no>] [<that> is] (not (allowed|valid|acceptable|okay|a [real] word|good enough|having <that>)|no good|invalid)"
        - "[<no>] [<i_will>|we|i vote to] ((reject|disallow|veto|refuse|deny) [<that> [one]]|throw <that> out)"
        - "[<no>] [i] (don't|wouldn't|won't|can't) (allow|accept|count|buy) <that>"
        - "[<no>] (rejected|denied|disallowed|[i am] against [it]|not (for me|in my book)|never|no way <that> counts|thumbs down|i (disagree|object|don't agree)|i don't think <that> (counts|should count)|i am not (having|allowing|accepting) <that>)"
        - "([i] (vote|say)|i (will|would) (say|vote)|my vote is|(it|that) is a) (no|against) [from me|to that]"
        - "no from me"
        - "[<no>] (that|it) is not (a|an) {phrase:_}"
  correct:
    - in: [readback]
      say:
        - "[<no>|[<no>] [that is] (wrong|not (it|right))] (i (said|meant)|(my|the) word (is|was)) [<a>] {words}"
        - "(<no>|wrong) [sorry] [it (is|was|should be)|i mean|(he|she|they) said|i heard] [<a>] {phrase}"
        - "(it (is|was|should be)|i mean|(he|she|they) said|i heard) [<a>] {phrase}"
        - "[<no>] (not|(it is|it was) not|i didn't say) {plain_word:_} [but|<i_said>|it is] [<a>] {phrase}"
        - "[<no>] [<i_said>|it is] {phrase} not {phrase:_}"
    - in: [readback]
      bare: true
      say: ["{plain_word}"]
    - {in: [vote], say: ["[<no>] (i (said|meant)|my word (is|was)) [<a>] {plain_word} [not {plain_word:_}]"]}
  spell:
    - in: [readback]
      say: ["[<no>] [<spelled>|<i_said>] {spelling}", "[<no>] {plain_word:_} [<spelled>] {spelling}"]
  letter:
    - in: [choice]
      say:
        - "[<no>|<yes>|neither] (<i_said>|it is|cover [the letter]|the letter) {letter}"
        - "(<no>|<yes>|neither) {clear_letter}"
        # People make the move again, rather than answer.
        - "[<no>|neither] (i (want|wanted|would like)|<i_will> (have|take|cover|go (with|for))) [the] [letter] {clear_letter}"
    - in: [choice]
      bare: true
      say: ["{letter}"]
  name:
    - in: [choice]
      say: ["[<no>|<yes>|neither] [<i_said>|it is|(it|that) was me|this is|i am|me] {name}"]
  first:
    - in: [choice]
      say: ["[<i_said>] [the] (first|1st|former) [one|letter|name]"]
  second:
    - in: [choice]
      say: ["[<i_said>] [the] (second|2nd|latter|last) [one|letter|name]"]
  neither:
    - in: [choice]
      say: ["[<no>] (neither|none) [one] [of (them|those|these)]", "(nothing|nobody|i didn't say (anything|either))"]
  lead_in:
    - in: [readback]
      say: ["[<no>] (i (said|meant)|(my|the) word (is|was)|<spelled>) [<a>]"]

rules:
  spelled: >-
    ([it is|that is] spelled|(it|that) (is|goes)|[you|i] spell it|(i will|let me) spell it [out]
    |[the] spelling [is])
