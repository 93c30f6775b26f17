# Changing a setting. The value of `set` is the setting's key. A game adds its own house rules.
version: 1

traits:
  set: {reads: {player: "[{name:player}]"}}
  set=speed, set=volume: {reads: {to: "{level:to}"}}
  # Turned on by mistake, it would silence the host.
  set=screen_reader: {outright: true}
  set=clock: {reads: {to: "{time:to}"}}

slots:
  switch:
    reader: choice
    choices:
      screen_reader: ["screen reader"]
      large_print: ["(large|big) (print|text)"]
      hide_letters: ["(hide|hidden) letters"]
      strict: ["strict (mode|moves|listening)"]
      barge_in: ["barge in", "talking over (you|the host)"]
      know_voices: ["(know|knowing|learn|learning) [our] voices", "(voice|speaker) (recognition|learning)", "(voiceprints|voice prints)"]
      second_opinion: ["second (opinion|opinions)"]
      clues: ["clues"]
      short: ["short (game|games)"]
      real_cards: ["(real|physical) cards"]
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
  time_factor:
    reader: choice
    choices:
      normal: [normal, standard]
      double: [double, twice the]
      triple: [triple, three times the]
      unlimited: [unlimited]
  respelling: {reader: free, most: 4, talk: true}

rules:
  whose_name: "(my name|{name:player} [is name])"
  pronounced: "(is|should be) (pronounced [as|like]|said (as|like))"
  as_written: "(normally|as it is (written|spelled)|as written|the (usual|normal|old) way)"
  set: "[<do>] (set|change|make|put) [the]"
  use: "([<do>] (use|(switch|change) to|play with|try)|<i_want>|give (me|us)) [<a>]"
  turn: "[<do>] (turn|switch|put)"
  talk: "[<can_you>] (speak|talk|read|say it)"
  cues: "(cues|sounds|tones|beeps|sound cues)"
  cue_words: "((cue|q|queue) words|phonetic alphabet)"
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
        - "((you are (talking|speaking|going)|you (talk|speak)) [a (bit|little)|way|much|far] too (fast|quickly)|(don't (talk|speak)|not) so (fast|quick|quickly)|(decrease|reduce|lower) [the|your] (speed|speech rate)|slower (speech|voice))"
    - also_in: [paused]
      not_in: [hurried]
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
    - also_in: [paused]
      slots: {to: "on"}
      say:
        - "[<use>|[<do>] (enable|allow|play [a]|make it a)|<lets>|a|we have] {switch} [mode|rule]"
    - also_in: [paused]
      slots: {to: "off"}
      say:
        - "([<do>] (disable|stop [using])|no [more]|without) [the] {switch} [mode|rule]"
    - {also_in: [paused], value: clock, slots: {to: "off"}, say: ["([<turn> [the]] (timer|clock) off|<turn> off [the] (timer|clock)|no (timer|time limit))"]}
    - {also_in: [paused], value: hide_letters, slots: {to: "on"}, say: ["[<do>] hide the letters"]}
    - {also_in: [paused], value: hide_letters, slots: {to: "off"}, say: ["[<do>] (unhide|stop hiding) the letters", "show the letters on [the] screen"]}
    - {also_in: [paused], value: strict, slots: {to: "on"}, say: ["(be strict|strict on|require (cover|host) [before (a|every) move])"]}
    - {also_in: [paused], value: strict, slots: {to: "off"}, say: ["(don't be strict|strict off)"]}
    - {also_in: [paused], value: short, slots: {to: "off"}, say: ["[[<do>] play] [a] (full [length]|long) game"]}
    - also_in: [paused]
      value: speed
      say: ["[<set>] [your] [speech|speaking|talking|voice] (speed|rate) [to|at] {level:to}", "[<talk> at] {level:to} speed"]
    - also_in: [paused]
      value: volume
      say: ["[<set>|<turn> [the]] [your] volume [up|down] [to|at] {level:to}", "{level:to} volume"]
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
      value: bot_strength
      say: ["<set> <bots> [to] {strength:to}", "[<set>] <bot> (strength|level|difficulty) [to] {strength:to}", "[<use>] {strength:to} (bots|robots)"]
    - {also_in: [paused], value: bot_strength, slots: {to: less}, say: ["(<set> <bots> (easier|weaker)|(easier|weaker) <bots>)"]}
    - {also_in: [paused], value: bot_strength, slots: {to: more}, say: ["(<set> <bots> (harder|stronger)|(harder|stronger) <bots>)"]}
    - also_in: [paused]
      value: extra_time
      say:
        - "[[<can_you>] give (me|us|everyone|{name:player})|<i_want>|{name:player} (needs|gets)] {time_factor:to} time [for (everyone|{name:player})]"
        - "[<set>] extra time [for {name:player}] [to] {time_factor:to} [for {name:player}]"
    - {also_in: [paused], value: extra_time, slots: {to: unlimited}, say: ["no (timer|timers|time limit|clock) for {name:player}"]}
    - also_in: [paused]
      value: pronunciation
      firm: true
      slots: {to: normal}
      say:
        - "[<can_you>] (say|pronounce) <whose_name> <as_written>"
        - "[<can_you>] (forget|reset) (how (to|you) (say|pronounce) <whose_name>|(my|{name:player} is) pronunciation)"
    - also_in: [paused]
      value: pronunciation
      firm: true
      say:
        - "[<can_you>] (say|pronounce) <whose_name> (as|like) {phrase:spelling}"
        - "[<can_you>] pronounce <whose_name> as {respelling:spelling}"
        - "[<no>] <whose_name> <pronounced> {respelling:spelling}"
    # Overheard, these would be about any word: "quinoa is pronounced keen wah".
    - also_in: [paused]
      value: pronunciation
      firm: true
      deliberate: true
      say:
        - "[<no>] (it <pronounced>|[<can_you>] pronounce it [as|like]) {respelling:spelling}"
        - "[<can_you>] pronounce {phrase:player} (as|like) {respelling:spelling}"
        - "{phrase:player} <pronounced> {respelling:spelling}"
    - {also_in: [paused], value: pronunciation, say: ["you [are] (say|said|saying|pronounce|pronounced|pronouncing) <whose_name> (wrong|wrongly)", "that is not how (to|you) (say|pronounce) <whose_name>"]}
  none:
    - {firm: true, say: ["say <whose_name> as well"]}
