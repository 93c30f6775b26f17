# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant turn:
  set large_print to=on: large print / turn on large print / large print on / use big text
  set large_print to=off: turn large print off / no large print
  set screen_reader to=on: screen reader mode on
  set barge_in to=off: turn off talking over the host
  set short to=on: short game / let's play a short game
  set short to=off: play a full game
  set real_cards to=on: we have real cards / use the real cards
  set strict to=on: strict mode / require cover before every move
  set strict to=off: strict off / turn strict mode off
  set hide_letters to=on: hide the letters
  set hide_letters to=off: stop hiding the letters
  set head_start player=Ben to=on: give Ben a head start
  set head_start player=Ben to=off: no head start for Ben
  set no_penalties player=Ada to=on: no penalties for Ada
  set no_penalties player=Ada to=off: penalties back on for Ada
  set verbosity to=brief: be brief / talk less / set verbosity to brief
  set verbosity to=full: more detail / verbosity full
  set cue_words to=always: always use cue words / use cue words / cue words on
  set cue_words to=never: no cue words / turn off cue words
  set cues to=low: lower tones / use low cues
  set voice to=natural: use the natural voice
  set voice to=next: change your voice / next voice
  set pack to=children: use the children's pack / kids categories
  set bot_strength to=more: make the bots harder
  set bot_strength to=hard: set the bots to hard
  set bot_strength to=less: easier bots
  set naming to=name_first: names first
  set naming to=any: names first off
  set think_time to=45: set thinking time to forty five seconds / think time 45
  set think_time to=120: thinking time two minutes
  set clock to=off: turn off the timer
  set think_time to=off: no thinking time
  set buzz_time to=6: buzz time six seconds
  set solo_time to=12: solo time 12 / set solo timer to twelve seconds
  set deal_gap to=less: deal faster / speed up the deal
  set deal_gap to=3: three seconds between letters
  set extra_time to=double: double time
  set extra_time player=Ben to=triple: give Ben triple time
  set extra_time player=Ada to=unlimited: unlimited time for Ada / no timer for Ada
  set card_value card=ABC to=4: A B C is worth four points / set card ABC to 4

"- setup":
  set head_start player=Ben to=on: turn on a head start for Ben
