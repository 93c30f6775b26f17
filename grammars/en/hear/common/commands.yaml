# What can be asked of the host at any time.
version: 1

phases:
  paused: {expects: command, asleep: true}

traits:
  question: {kind: question, reads: {value: "[{topic:topic}]", player: "[{name:player}]"}}
  rules: {kind: question, reads: {value: "[{topic}]"}}
  spell_word, define: {kind: question, reads: {value: "[{words}]"}}
  help, score, whose_turn, recap, history, why, records, has_letter: {kind: question}
  time_left, game_left, players, invitation, listening, settings: {kind: question}
  reclaim, said_first: {kind: report, reads: {value: "[{name}]"}}
  add_points: {each: true, reads: {value: "[{names}]", to: "[{count:count}]"}}
  take_points: {each: true, reads: {value: "[{names}]", to: "[{points:count}]"}}
  set_score: {each: true, reads: {value: "[{names}]", to: "{count:count}"}}
  move_points: {reads: {value: "[{name}]", to: "[{points:count}]", player: "[{name:player}]"}}
  practise, daily_puzzle: {among_names: true}
  unknown: {goes_on: list}
  none: {kind: aside}

intents:
  # These are put in too many ways to list, and only the classifier finds them.
  never_mind: [{also_in: [paused]}]
  reclaim: &corrections [{not_in: [setup, confirm, whose_call]}]
  said_first: *corrections
  add_points: &rescoring [{not_in: [setup]}]
  take_points: *rescoring
  set_score: *rescoring
  move_points: *rescoring

  question:
    - {}
    - value: blind
      firm: true
      also_in: [paused]
      say:
        - "[just so you know|by the way] (i am|we are [both|all]|{name:_} is) [totally|completely|legally|registered|nearly|almost] (blind|visually impaired|partially sighted|sight impaired) [by the way|you know]"
        - "(i|we|{name:_}) (can't|cannot|can not|don't|won't be able to) (see|read) ((the|your|a|this) (screen|display|laptop|board)|a thing|anything)"
        - "(i|we) have (low|no|poor|very little) (vision|sight)"
  practise:
    - firm: true
      also_in: [paused]
      say:
        - "[<can_you>] teach (me|us|everyone|{name:_}) [how|[how] to play] [<the_game>|<that>|{game:game}] [again|first]"
        - "[<can_you>] (show (me|us) how [to play|it works|it is done|it goes]|(walk|take|talk) (me|us) through (it|<the_game>|a round|{game:game}))"
        - "([<lets>] (have|do|play|try|start|take)|<i_want>|[<can_you>] give (me|us)|how about) (a|the|another) [quick|little] <practice> [of {game:game}] [first|again]"
        - "(<lets> (practice|practise) [{game:game}] [first|again]|(practice|practise) (first|again)|[a] (practice|practise) (round|go|run|game)|<lets> learn [{game:game}|[how] to play])"
    - in: [setup, over]
      say:
        - "[<yes>] ([a|the] [quick|little] <practice> [(sounds|would be) (good|great|nice|lovely|helpful|a good idea)]|teach (me|us)|(i|we) [think (i|we)] (need|could do with|could use) (that|one|teaching|it))"
        - "[<yes>] <newcomers> [all|both] (new [to <a_game>|here]|(a beginner|beginners|a newcomer|newcomers))"
        - "[<yes>] (<novices> (never|not) played|(i|we|{name:_}) (haven't|hasn't) played|(none|neither) of us (has|have) [ever] played) [<a_game>] [before]"
        - "[<yes>] ((it|this) is (my|our|{name:_} is) first (time|game|go)|(i|we) (don't know <a_game>|(have [got] no idea|haven't [got] a clue) (how to play|what (i am|we are) doing|what to do)))"
  rematch:
    - {in: [over], say: ["[<lets>] do (it|that) again"]}
  end_practice:
    - firm: true
      also_in: [paused]
      say:
        - "([<do>] (skip|stop|end|leave|finish|quit|cancel|exit)|no [more]|enough [of]|(i|we) don't (need|want)) [the|this|a|any] <practice>"
        - "[<do>] ((play|start) (for real|properly)|(play|start|begin|get on with|go to) (the|a) (real|proper|actual) (game|thing)|stop (practicing|practising))"
        - "[no] (i|we) [already|all|both] know (how to play|how it (works|goes)|the rules|<the_game>) [already]"
    - in: [setup]
      say:
        - "[<no>] (i|we) ([already|all|both] know (it|this [one]|how) [already]|have [all|both] played [<a_game>] [before|already|(loads|lots|plenty) [of times]|a lot])"
        - "(<no> (we are|i am) (good|fine|okay|all right|alright)|[<no>] (no need|(i|we) don't need (it|one|teaching|that)))"
    - not_in: [setup, over]
      say: ["([<do>] [just] start (<the_game>|playing)|(that is|we have had) enough (practice|practise|practicing|practising))"]
  daily_puzzle:
    - firm: true
      say:
        - "[<play>|[<can_you>] give (me|us)|<can_we> have|what is] [the] (today is|todays|today|daily|the day is) [{game:game}] (puzzle|challenge) [(for|of|in) {game:game}|for {name}]"
        - "[<play>|[<can_you>] give (me|us)|<can_we> have] ([the|a] {game:game} puzzle [for today|of the day]|[the] puzzle (for today|of the day))"
    - in: [setup, over]
      say: ["[<play>] ([the|a] puzzle|the daily [one])", "(is there|have you got|do you have) a [daily|new] puzzle [today|for (today|me|us)]"]

  repeat:
    - also_in: [paused]
      say:
        - "[<do>] repeat [<that>|yourself|the last (bit|thing|part)|the question|what you [just] said] [<again>]"
        - "[<can_you>] (say [<that>|that last bit]|tell me|run that by me) <again>"
        - "(pardon [me]|i beg your pardon|come again|what|huh|say what|<again>)"
        - "what (did|do) (you|it|the host) [just] say [again]"
        - "what was that [again|last bit]"
        - "(i|we) (didn't|couldn't) [quite] (hear|catch|get|understand) (that|you|it|what you said) [<can_you> (repeat <that>|say <that> again)]"
        - "((i|we) missed (that|what you said)|didn't (catch|hear) that|i didn't (hear|understand))"
        - "<can_we> (hear|have) <that> <again>"
  undo:
    - say:
        - "[<do>|<no>|that is wrong] undo [<that>|(the|my|that) [last|previous] (move|cover|letter|turn|one|go|thing|answer)|last [move]]"
        - "[<can_you>|<i_will>|<no>] take (<that>|(my|the|that) [last] (move|cover|letter|one)) back"
        - "[<can_you>|<i_will>] take back [that|(my|the|that) [last] (move|cover|letter|one)]"
        - "[<do>] (go|step|roll) back [(one|a) [move|step|turn]]"
        - "(back up|back one|rewind|revert|roll <that> back)"
        - "[<do>] (cancel|scratch|scrap|strike|reverse|revert) (that [move|one]|(the|my) last (move|one))"
        - "[<no>] that (is|was) not (what|the (letter|one|word)) i (said|meant|wanted)"
        - "[<no>] (i didn't (say|mean)|i never said) (that [letter]|it|to (do|say|cover) that|{clear_letter:_})"
        - "[<no>] you (misheard [me|that]|heard [me|that|it] wrong|got (that|it|the letter) wrong|got the wrong letter)"
        - "[<no>] [that is the] wrong letter"
    - addressed: true
      say: ["(back|cancel|that is wrong|wrong|[i made a|my] mistake)"]
  redo:
    - say:
        - "[<do>] redo [<that>|(the|my|that) [last] move]"
        - "([<do>] undo the undo|put (it|that move) back again|go forward)"
  pause:
    - say:
        - "[<do>] pause [<the_game>|game|it|there|here|play|everything|the (clock|timer)] [[for] a (moment|minute|second|sec|bit|while)]"
        - "[<lets>] (take|have) a [quick|short|little|tea|five minute] (break|pause|breather)"
        - "(<i_want> a [quick|short|little] (break|pause)|[time for a|quick|let's|we are taking a] break|(hit|press) pause|break time|time out|timeout|[<lets>] take five)"
        - "[<do>] (put <the_game> on (hold|pause)|(hold|freeze|suspend) <the_game>|stop the (clock|timer))"
        - "[<do>] stop [<the_game>] for a (moment|minute|second|sec|bit|while)"
    - addressed: true
      say: ["(<hold_on>|stop listening|go to sleep|(give (me|us) a|one|just a) <moment>)"]
  resume:
    - also_in: [paused]
      not_in: [setup]
      say:
        - "[<do>] (resume|unpause|un pause|continue|carry on) [[with] <the_game>|play|playing]"
        - "[<lets>] (keep [on] playing|play on|get back to <the_game>)"
    - in: [paused]
      say:
        - "[<lets>] (keep going|go on|go ahead|play [again]|start [playing] [again]|go [again]|get (going|started|back to it|on with it) [again]|crack on)"
        - "((we are|i am|everyone is) [all] (back|ready [to (play|go|continue|carry on|resume)]) [again]|ready)"
        - "(back to <the_game>|game on|[the] break is over|wake up|end the (pause|break)|[<lets>] pick up where we left off)"
        - "(we are|i am) back [<lets>] (play|go|continue|carry on|resume|keep (playing|going))"
  hush:
    - also_in: [paused]
      say:
        - "[<can_you>] stop [talking|speaking|reading|there]"
        - "[<can_you>] ([be] quiet [down]|mute|hush|shush|sh|shh|shhh|silence|shut up|pipe down)"
        - "([that is] enough [talking]|no more talking)"
        - "[<do>] skip (ahead|(this|that) (bit|part)|the (rules|rest|intro|instructions|explanation))"
    - also_in: [paused]
      slots: {skip: all}
      say: ["[<do>] skip [<that>]"]
  help:
    - also_in: [paused]
      say:
        - "[<can_you>] help [me|us] [out]"
        - "(<i_want>|need|<can_we> (have|get)) [some|a (bit of|little)] help"
        - "what (can|do|should|could) (i|we|you) (say|do|ask) [here|next|again]"
        - "what (am i|are we) (supposed|meant|allowed) to (do|say) [here]"
        - "[<what_is>] [the|my|our] [voice|available] (options|commands|choices)"
        - "(what|which) (commands|options) (are there|are available|can (i|we) (use|say)|do (i|we) have|do you (know|understand))"
        - "(what (now|next|happens (now|next))|now what|i am (lost|confused)|i don't know what to (do|say))"
        - "(i|we) don't (get|understand) (what to do|how (this|it) works|<the_game>)"
  rules:
    - say:
        - "[<what_is>|[<can_you>] (explain|go (over|through)|run through|teach (me|us))] [the] (rules|instructions) [(of|for|to) (<the_game>|{topic})] [again]"
        - "[<tell_me>|[<can_you>] explain] how (do (you|i|we)|to) play [<that>|<the_game>|{topic}] [again]"
        - "how (does|do) (<that>|<the_game>|(this|that) (one|card)|[the] {topic} [card]) work [again]"
        - "([<can_you>] explain|<tell_me>) how (<that>|<the_game>|{topic}) works"
        - "how is (<that>|<the_game>|{topic}) played"
        - "[<can_you>] explain [<the_game>|<that>|[the] {topic} [card]] [to (me|us)] [again]"
        - "([<tell_me>] what (is|are) [a|an] {topic} [card] [again]|{topic} rules|tell (me|us) about {topic}|(i|we) don't know (the rules|how to play))"
        - "(what (does|do|is) [the] {topic} [card] mean|<tell_me> what {topic} (means|is)) [again]"
  score:
    - also_in: [paused]
      say:
        - "[<what_is>] [the|my|our|everyone is|{name:_} is] [current|total] (score|scores|standings|scoreboard|leaderboard|points|totals) [so far|again|at [the moment]|check|update]"
        - "(<tell_me> what the (score is|scores are)|how (is|are) the (score|scores) [looking])"
        - "[<tell_me>] who is (winning|ahead|leading|in (the lead|front|first place|last place)|losing|behind|on top) [so far|at the moment]"
        - "(how many points|what score) [<who_has>|(am i|are we|is {name:_}) on] [so far]"
        - "((what|<tell_me>) <glue> (score|scores) <glue>|how many points <glue> [{name:_}] <glue>)"
        - "who [has] won [(the|that) game|in the end]"
        - "(who <has> [the] most points|(am i|are we|is {name:_}) (winning|ahead|losing|in the lead))"
        - "(how (am i|are we) doing [on points]|what am i on|(where|how) do (we|i|things) stand|scores on the doors)"
  whose_turn:
    - say:
        - "[<tell_me>] (whose|who is) (turn|go|move) [is (it|this|next)|it is|was it|are we on] [next|again]"
        - "[<tell_me>] who (is (next [to (go|play)]|up [next]|playing [next]|going (now|next)|it [to]|first|to play)|(goes|should go) [next|first]|plays [next]|starts|are we waiting (for|on))"
        - "is it (my|your|{name:_} is) (turn|go|move) [yet|next|again]"
        - "who (buzzed [first|in]|has the floor)"
        - "(is it me [next]|am i (next [to (go|play)]|up [next])|is it {name:_} next)"
  recap:
    - also_in: [paused]
      say:
        - "[<can_you>|<tell_me> a] [quick] (recap|summary|status|summarise|summarize|sum up) [<the_game>]"
        - "where (are|were) we [up to|at|in the game] [again]"
        - "(where did we (get to|leave off)|what is (the (situation|position|state of (play|the game))|going on in the game)|catch (me|us) up)"
        - "(what|which) round (is (it|this)|are we (on|in))"
        - "how many rounds (are left|are there|to go|left)"
  history:
    - say:
        - "[<what_is>] [the] (history|(last|previous|recent) [few] (move|moves)|moves so far)"
        - "what ([has|is] just happened|happened last [turn|round]|did i miss|did {name:_} [just] (do|play))"
        - "(what did {name:_} [just] (say|call|answer)|what was the last (answer|call))"
  why:
    - in: [after_verdict]
      firm: true
      say: ["([but] why [not|is that|though]|how come|how so)"]
    - not_in: [setup]
      deliberate: true
      firm: true
      say: ["(why (not|is that)|how come)"]
    - not_in: [setup]
      addressed: true
      firm: true
      say: ["why"]
    - not_in: [setup]
      firm: true
      say:
        - "why (doesn't|didn't|does|did) (<that>|{word:_}) [not] (count|stand|fall|fit)"
        - "(why (is|was) <that> (wrong|refused|not allowed)|what (is|was) wrong with (that|my) (word|answer)|why did {name:_} win)"
  records:
    - say:
        - "[<what_is>] [the|my|our|tonight is|the evening is] (records|tally|personal best|best score|high (score|scores))"
        - "(what is (the|my) record|how many games (have (i|we)|has {name:_}) won|who (has|is) won [the] most [games]) [tonight]"
  quit:
    - also_in: [paused]
      say:
        - "[<do>|i|we] (quit|exit) [<the_game>|game|playing|the program]"
        - "[<do>] (end|stop|close|leave|abandon|cancel) (<the_game>|game) [here]"
        - "([<lets>] stop playing|(let's|<i_want> to) stop [here|there]|[<lets>] (call it a (day|night)|pack it in|finish playing))"
        - "(game over|end it|save and (quit|exit|stop)|shut down|(we are|i am) (done|finished) (playing|with <the_game>|for (today|tonight|the night))|(i|we) don't want to play (any more|anymore))"
    - addressed: true
      say: ["(goodbye|good bye|bye|good night|goodnight|(turn|switch) off|we are done)"]
  restart:
    - not_in: [setup, over]
      say:
        - "[<do>] (restart [<the_game>]|reset <the_game>|(start|begin) [<the_game>] ([all] over [again]|again|from (scratch|the beginning)))"
        - "[[<do>] start] [a] new game"
  finish:
    - say:
        - "[<do>] finish [<the_game>] (now|here|early)"
        - "(let's|<i_want> to) finish"
        - "[<do>] (finish <the_game>|(name|declare|announce) (a|the) winner|wrap (it|the game) up)"
  wait:
    - say:
        - "[<no>] (wait [[a|one] <moment>]|<hold_on>|not yet)"
        - "((just a|one|give (me|us) a) <moment>|[wait] don't (pass|move (on|it|the card)) [yet])"
  dispute:
    - say:
        - "[<lets>|i] vote [on (<that> [one]|the (word|answer))]"
        - "[<i_will>] (call [for]|have|take|hold|demand|request|ask for) a vote [on <that> [one]]"
        - "i am calling [for] a vote"
        - "(<i_want> a vote [on <that>]|[<lets>] put <that> to (a vote|the (vote|table))|we should vote [on <that>]|[<do>] ask the table)"
        - "(<i_will>|we) (object [to <that> [word|answer]|your (honour|honor)]|(appeal|contest|protest) [<the_ruling>])"
        - "[<i_will>|we] (dispute [<the_ruling>]|(appeal|contest) <the_ruling>)"
        - "([<do>] let the table decide|table vote|objection|i (disagree with|challenge) (the|that) (verdict|ruling|decision))"
    - in: [after_verdict]
      say:
        - "(i (disagree|don't agree) [with that]|i don't think that (counts|should count)|that (should|shouldn't|doesn't) count|that should have counted)"
        - "that is (wrong|not right)"
  overrule:
    - say:
        - "[<i_will>] (overrule|over rule|override|overruled) [<that>|you|the (host|verdict|ruling)]"
        - "(count|allow|accept) <that> anyway"
  forget_votes:
    - say:
        - "[<do>] (forget|clear|erase|reset) [all] [our|the|your] [old|past|previous|remembered] (votes|rulings)"
  learn_voices:
    - firm: true
      say: ["[<do>] (learn|relearn|get to know) <our_voices> [again]"]
  remember_voices:
    - firm: true
      say: ["[<do>] (remember|save|keep) <our_voices> [for (next time|later)]"]
  forget_voices:
    - also_in: [paused]
      firm: true
      say: ["[<do>] (forget|clear|erase|delete) [all] <our_voices>"]
  spell_word:
    - say:
        - "([<can_you>] spell|how (do you|do i|would you|to) spell) (<that> [word|one]|the [last] (word|answer)|[the word] {word}|{few_words}) [out]"
        - "(how is (<that>|{word}|{few_words}) (spelled|spelt)|what is the spelling [of (<that>|{word}|{few_words})])"
  define:
    - say:
        - "[<can_you>] define (<that> [word]|the word|{word}|{few_words})"
        - "what does (<that> [word]|the word|[the word] {few_words}) mean"
        - "(what (is|are)|<tell_me> what|[<tell_me>] what do you mean by|i don't know what) [<a>] {term} [is|are|means] [again]"
        - "([what is the] (definition|meaning) of (<that> [word]|{plain_word})|definition)"
    - addressed: true
      say: ["what is [a|an] {plain_word}"]
  has_letter:
    - firm: true
      say:
        - "(does|do|has) [the word] (<that>|{few_words}) (have|contain|use|got) [got] [<a>|the letter] {letter:letter} [in (it|them)]"
        - "is there [<a>|a letter] {letter:letter} in [the word] (<that>|{few_words})"
        - "is (<that>|{few_words}) (spelled|spelt) with [<a>] {letter:letter}"
  clue:
    - firm: true
      say:
        - "[<can_we> (have|get)|[<can_you>] give (me|us)|<i_want>] (a|another|one more|the next|a (bigger|better|little)|an easier) clue"
        - "(more clues|next clue|any clues|[<can_you>] help me think of (one|a word))"
        - "([<can_you>] give {name:player}|{name:player} (needs|wants)) (a|another) (clue|hint|word)"
        - "([<can_you>] (give|tell|show) (me|us)|<i_want>) (a|another) word"
    - say: [clue]
    - not_in: [free_answer]
      say: ["i [still] (can't|cannot) think of (one|a word)", "i don't know any [words]"]
    - {deliberate: true, not_in: [free_answer], say: ["i [still] (can't|cannot) think of (any|anything)", "this is too hard"]}
  time_left:
    - also_in: [paused]
      say:
        - "how (long|much time|much longer|many seconds) [is there|are there|is|are|(do|have) (i|we) (have|got)|to go] [left|remaining]"
        - "([<what_is>] [the] time (left|remaining)|what is (on|left on) the (clock|timer)|what does the (clock|timer) say)"
  game_left:
    - say: ["(how (much of|long is left (of|in)) <the_game> [is left]|(is <the_game>|are we) nearly (over|finished|done))"]
  players:
    - say: ["(who is (at the table|in <the_game>|sitting out|a <bot>|on (which|my) team)|(who|what) are the (players|teams|bots)|is {name:_} a <bot>)"]
  invitation:
    - also_in: [paused]
      say: ["(<what_is> the (join|joining|phone) code|what is the (code|[web] address)|how (do (i|we)|does a phone) join [(by|with (a|my)) phone])"]
  listening:
    - also_in: [paused]
      say: ["(are you [still] (listening|there)|(can|did) you hear (me|us|that)|is the (microphone|mic) on)"]
    - {also_in: [paused], alone: true, say: ["hello [hello]"]}

  # Table talk that would otherwise pass for something else.
  none:
    - in: [lone_words]
      say:
        - "(wow|whoa|woah|oops|whoops|ugh|argh|aargh|ouch|phew|yay|ha [ha] [ha]|haha|hahaha|lol|omg|brb|idk|aha|ooh|oh|aw|aww|yikes|eh|hey|jeez|geez|blimey|crikey|gosh|damn [it]|dammit|darn [it]|bugger|shit|crap|hell|bloody hell|good (grief|lord|god|heavens))"
        - "(oh [my]|my) (dear|well|god|man|boy|goodness|wow|bother|rats|crumbs|come on|shoot)"
        - "(well (done|played|spotted)|(good|nice|great|tough|hard|tricky|easy|close|difficult) (one|try|job|call|word|answer|shout|going|work|move|guess|card|letters|question|point)|lucky guess|last one|move over|(good|nice|great) game|(bad|hard|good|tough) luck)"
        - "(so|too|very|really|quite|pretty) (hard|tough|tricky|difficult|close|easy|slow|fast|late|quick|annoying|unfair|good|funny)"
        - "(come on|go on then|hurry up|never mind|fair enough|here we go|one more go|bless you|let me (think|see)|(still|just) thinking|no (problem|worries|kidding)|thinking|seriously|honestly|sorry|thanks|thank you)"
    - in: [vote, readback, setup]
      say: ["no (idea|clue)"]

slots:
  points:
    reader: number
    choices: {"1": [a, an, another], "2": ["[a] (couple|pair) [of]", both]}
    implied: {"1": [point, card], all: [points, cards]}
  few_words: {reader: free, most: 3}
  term:
    reader: choice
    choices:
      adjective: [adjective, adjectives]
      noun: [noun, nouns]
      verb: [verb, verbs]
      unconnected: [unconnected]
      linked: [linked]
      surname: [surname, surnames]
      bluff: [bluff, bluffing]
      head start: [head start]
      sudden death: [sudden death]
      vowel: [vowel, vowels]
      consonant: [consonant, consonants]

rules:
  practice: "((practice|practise|trial) [round|go|run|game]|tutorial|lesson)"
  a_game: "(<that> [one]|<the_game>|{game:game}|(either|any) [of (these|them|those)]|either (game|one))"
  newcomers: "(i am|we are|{name:_} is)"
  novices: "((i|we) [have]|{name:_} (is|has))"
  our_voices: "((our|my|the|everyone is) (voices|voice|voiceprints|voice prints)|voices|what we sound like)"
  the_ruling: "(<that>|(the|that) (verdict|ruling|decision|word|answer|call))"
  moment: "(moment|minute|second|sec|mo|tick)"
  hold_on: "(hold on|hang on|hold it|hold up|hang about) [[a|one] <moment>]"
  has: "(has [got]|is got|got|holds|owns|is holding)"
  who_has: >-
    ((do|have) (i|we) [each] (have|got|hold|own)|(i|we) have|(does|has) ({name:_}|everyone|everybody|he|she)
    (have|got|hold)|(am i|is ({name:_}|everyone)) holding)
