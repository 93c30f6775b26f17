# Changing a setting. The value of `set` is the setting's key.
version: 1

slots:
  switch:
    reader: choice
    choices:
      screen_reader: ["screen reader"]
      large_print: ["(large|big) (print|text)"]
      hide_letters: ["(hide|hidden) letters"]
      strict: ["strict (mode|moves|listening)"]
      barge_in: ["barge in", "talking over (you|the host)"]
      short: ["short (game|games)"]
      real_cards: ["(real|physical) cards"]
      all_letters_free: ["all [twenty six|26] letters free"]
      first_holder_keeps: ["first holder keeps [it|the card]"]
      answer_clock: ["answer (clock|timer)"]
      loser_pays: ["loser pays"]
      take_turns: ["(take|taking) turns", "turn taking"]
      first_pile_only: ["first pile only"]
  favour:
    reader: choice
    choices: {head_start: ["[a] head start"], no_penalties: ["no penalties"]}
  state:
    reader: choice
    choices: {"on": ["on"], "off": ["off"]}
  verbosity:
    reader: choice
    choices: {brief: [brief, terse, low], normal: [normal, medium], full: [full, verbose, high]}
  cue_words:
    reader: choice
    choices: {always: [always, "on"], auto: [auto, automatic], never: [never, "off"]}
  cue_style:
    reader: choice
    choices: {normal: [normal, standard], low: [low, lower], long: [long, longer], spoken: [spoken]}
  voice:
    reader: choice
    choices:
      next: [next, another, different, new]
      natural: [natural]
      standard: [standard, normal, default]
  pack:
    reader: choice
    choices:
      everyday: [everyday, every day, normal, standard, default]
      children: ["children [is]", childrens, "kids", "kid is"]
      hard: [hard, harder, difficult]
  time_factor:
    reader: choice
    choices:
      normal: [normal, standard]
      double: [double, twice the]
      triple: [triple, three times the]
      unlimited: [unlimited]
  pace:
    reader: choice
    choices: {faster: [faster, quicker, more quickly], slower: [slower, more slowly, slowly]}

rules:
  set: "[<do>] (set|change|make|put) [the]"
  use: "([<do>] (use|(switch|change) to|play with|try)|<i_want>|give (me|us)) [<a>]"
  turn: "[<do>] (turn|switch|put)"
  talk: "[<can_you>] (speak|talk|read|say it)"
  cues: "(cues|sounds|tones|beeps|sound cues)"
  cue_words: "((cue|q|queue) words|phonetic alphabet)"
  think_time: "(think|thinking) (time|clock|timer)"
  too: "[you are [(talking|speaking|going)]|(that|it) is|you (talk|speak)] [a (bit|little)|way|much|far] too"

intents:
  rate:
    - also_in: [paused]
      value: faster
      say:
        - "[<talk>|[<can_you>] go] [<a_bit>] (faster|quicker|more quickly)"
        - "[<can_you>] speed (up [<a_bit>|(the|your) (voice|speech)]|(it|the voice) up [<a_bit>])"
        - "((you are (talking|speaking)|you (talk|speak)) [a (bit|little)|way|much|far] too (slow|slowly)|(increase|raise) [the|your] (speed|speech rate)|faster (speech|voice)|<talk> (fast|quickly)|pick up the pace)"
    - also_in: [paused]
      value: slower
      say:
        - "[<talk>|[<can_you>] go] [<a_bit>] (slower|more slowly|slowly)"
        - "[<can_you>] slow (down [<a_bit>|there|(the|your) (voice|speech)]|(it|the voice) down [<a_bit>])"
        - "((you are (talking|speaking|going)|you (talk|speak)) [a (bit|little)|way|much|far] too (fast|quickly)|[don't (talk|speak)|not] so (fast|quick|quickly)|(decrease|reduce|lower) [the|your] (speed|speech rate)|slower (speech|voice))"
    - also_in: [paused]
      not_in: [race, deal]
      value: slower
      say: ["[(that|it) is|you are] [a (bit|little)|way|much] too fast"]
    - also_in: [paused]
      value: normal
      say: ["([<talk> at|[go] back to] (normal|regular|default) speed|<talk> normally|reset [the] speed)"]
  volume:
    - also_in: [paused]
      value: louder
      say:
        - "([<talk>] [<a_bit>] (louder|more loudly)|[<can_you>] speak up [<a_bit>]|volume up)"
        - "([<do>] turn ((it|the (volume|sound)|yourself) up|up the (volume|sound)) [<a_bit>]|(increase|raise) [the] volume)"
    - also_in: [paused]
      value: quieter
      say:
        - "([<talk>] [<a_bit>] (quieter|softer|more (quietly|softly))|volume down|not so loud|<too> loud)"
        - "([<do>] turn ((it|the (volume|sound)|yourself) down|down the (volume|sound)) [<a_bit>]|(decrease|lower|reduce) [the] volume)"
  settings:
    - also_in: [paused]
      say: ["[<what_is>] [the|my|our] [current] (settings|house rules|preferences)"]
  sound_check:
    - say: ["[[<do>] (do|run|start|have) [a|the]] (sound (check|test)|soundcheck)", "[<do>] (test|teach (me|us)) the <cues>"]
  set:
    - also_in: [paused]
      say:
        - "[<turn>|<set>] [the] {switch} [mode|rule] [to] {state:to}"
        - "<turn> {state:to} [the] {switch} [mode|rule]"
        - "[<turn>] {favour} ({state:to} for {name:player}|for {name:player} {state:to})"
        - "<turn> {state:to} {favour} for {name:player}"
    - also_in: [paused]
      slots: {to: "on"}
      say:
        - "[<use>|[<do>] (enable|allow|play [a]|make it a)|<lets>|a|we have] {switch} [mode|rule]"
        - "([<do>] give {name:player} {favour}|{favour} for {name:player}|{name:player} gets {favour})"
    - also_in: [paused]
      slots: {to: "off"}
      say:
        - "([<do>] (disable|stop [using])|no [more]|without) [the] {switch} [mode|rule]"
        - "no [more] {favour} for {name:player}"
    - {also_in: [paused], value: no_penalties, slots: {to: "off"}, say: ["penalties [back] [on] for {name:player}"]}
    - {also_in: [paused], value: hide_letters, slots: {to: "on"}, say: ["[<do>] hide the letters"]}
    - {also_in: [paused], value: hide_letters, slots: {to: "off"}, say: ["[<do>] (unhide|stop hiding) the letters", "show the letters on [the] screen"]}
    - {also_in: [paused], value: strict, slots: {to: "on"}, say: ["(be strict|strict on|require (cover|host) [before (a|every) move])"]}
    - {also_in: [paused], value: strict, slots: {to: "off"}, say: ["(don't be strict|strict off)"]}
    - {also_in: [paused], value: short, slots: {to: "off"}, say: ["[[<do>] play] [a] (full [length]|long) game"]}
    - also_in: [paused]
      value: verbosity
      say: ["[<set>] verbosity [to] {verbosity:to}", "{verbosity:to} (verbosity|mode|announcements)"]
    - {also_in: [paused], value: verbosity, slots: {to: brief}, say: ["[<can_you>] (be [more] (brief|briefer|terse|concise)|(talk|say) less|keep it (short|brief))", "less (talk|talking|detail)"]}
    - {also_in: [paused], value: verbosity, slots: {to: full}, say: ["[<can_you>] (be [more] verbose|(talk|say|explain) more)", "more detail"]}
    - also_in: [paused]
      value: cue_words
      say: ["[<set>|<turn> [the]] <cue_words> [to] {cue_words:to}", "({cue_words:to} [use|say|give]|<turn> {cue_words:to}) [the] <cue_words>"]
    - {also_in: [paused], value: cue_words, slots: {to: always}, say: ["<use> <cue_words>"]}
    - {also_in: [paused], value: cue_words, slots: {to: never}, say: ["(no [more]|stop using|don't use) [the] <cue_words>"]}
    - also_in: [paused]
      value: cues
      say: ["[<use>] {cue_style:to} <cues>", "[<set>] <cues> [to] {cue_style:to}"]
    - also_in: [paused]
      value: voice
      say: ["[<use>|a] {voice:to} voice", "[<set>] voice [to] {voice:to}"]
    - {also_in: [paused], value: voice, slots: {to: next}, say: ["[<do>] (change|switch) [the|your] (voice|voices)"]}
    - also_in: [paused]
      value: pack
      say: ["[<use>|[<do>] play [the]|the] {pack:to} (pack|categories)", "[<set>] pack [to] {pack:to}"]
    - also_in: [paused]
      value: bot_strength
      say: ["<set> <bots> [to] {strength:to}", "[<set>] <bot> (strength|level|difficulty) [to] {strength:to}", "[<use>] {strength:to} (bots|robots)"]
    - {also_in: [paused], value: bot_strength, slots: {to: easy}, say: ["(<set> <bots> (easier|weaker)|(easier|weaker) <bots>)"]}
    - {also_in: [paused], value: bot_strength, slots: {to: hard}, say: ["(<set> <bots> (harder|stronger)|(harder|stronger) <bots>)"]}
    - {also_in: [paused], value: naming, slots: {to: name_first}, say: ["[[<set>] naming [to]|require] (name|names) first [on]"]}
    - {also_in: [paused], value: naming, slots: {to: any}, say: ["((name|names) first off|[<set>] naming [to] any|names in any order)"]}
    - also_in: [paused]
      value: think_time
      say: ["[<set>] <think_time> [to] ({seconds:to}|{number:to})", "{seconds:to} ([of] <think_time>|to think (each|every) round)"]
    - {also_in: [paused], value: think_time, slots: {to: "0"}, say: ["([<turn> [the]] (<think_time>|timer|clock) off|<turn> off [the] (<think_time>|timer|clock)|no (<think_time>|timer|time limit))"]}
    - also_in: [paused]
      value: buzz_time
      say: ["[<set>] (buzz|buzzer) (time|timer) [to] ({seconds:to}|{number:to})", "{seconds:to} (after|for) (a|each) buzz"]
    - also_in: [paused]
      value: deal_gap
      say:
        - "[<can_you>] deal [the (cards|letters)] [<a_bit>] {pace:to}"
        - "({pace:to} (deal|dealing)|[<set>] (deal|dealing) gap [to] ({seconds:to}|{number:to})|{seconds:to} between (letters|cards))"
    - {also_in: [paused], value: deal_gap, slots: {to: slower}, say: ["[<can_you>] slow (down the deal|the deal down)"]}
    - {also_in: [paused], value: deal_gap, slots: {to: faster}, say: ["[<can_you>] speed (up the deal|the deal up)"]}
    - also_in: [paused]
      value: extra_time
      say:
        - "[[<can_you>] give (me|us|everyone|{name:player})|<i_want>|{name:player} (needs|gets)] {time_factor:to} time [for (everyone|{name:player})]"
        - "[<set>] extra time [for {name:player}] [to] {time_factor:to} [for {name:player}]"
    - {also_in: [paused], value: extra_time, slots: {to: unlimited}, say: ["no (timer|timers|time limit|clock) for {name:player}"]}
    - also_in: [paused]
      value: card_value
      say:
        - "[card|the card [with]] {face:card} [card] is worth {number:to} [point|points]"
        - "<set> [value of] [card] {face:card} [card] (to|worth) {number:to} [point|points]"
