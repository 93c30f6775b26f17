# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant turn:
  repeat: |
    Repeat that. / can you repeat that please / say again / come again / sorry, what? / what was that
    I didn't catch that / one more time / could you say that again / pardon me / I didn't hear you
    sorry, I missed that / again please / what did you just say / repeat please / please repeat
    say it again / didn't catch that / can I hear that again / I beg your pardon / repeat the last thing
  undo: |
    undo that / undo the last move / take it back / can I take that back / go back one / scratch that
    no, that's not what I said / you misheard me / cancel that / oops, undo / I didn't mean that / un do
    undo my move / take back my last move / I take that back / back up / let's go back a move
    you got that wrong / I didn't say that / reverse that / that's not what I meant / host, back
  redo: redo / redo that
  pause: |
    pause please / can we pause / let's pause for a minute / time out / we need a break / Paws.
    host, wait / host, hang on a second / can we take a break / pause it / take five / break time
    hold the game / let's have a quick break / I need a break / pause for a sec / host, give us a minute
    put the game on hold / host, one moment
  resume: resume
  hush: |
    Stop! / be quiet / shush / shut up / enough / that's enough / okay stop / stop, stop, stop / hush
    skip that / stop speaking / quiet please / silence / please stop talking / skip the rules / shh
  help: |
    help me / I need help / help please / what are my options / what can I do / what do I say
    what should I do / host, help / what are the commands / I'm lost / can you help / what now
    what am I supposed to do / what can we say / I don't know what to do / list the commands
  rules: |
    rules / how do I play / tell me the rules / how does this game work / how to play / read the rules
    can you explain the game / remind me of the rules / how does scoring work / instructions
    what are the rules again / how do we play this / teach me how to play / how does it work
    explain how to play / go over the rules / how does a challenge work / rules please
  rules noggin: how do you play Noggin
  score: |
    score / what are the scores / score please / who's ahead / what's my score / who is in the lead
    tell me the score / how many points does Ben have / read out the scores / am I winning / points
    what's the score now / how are we doing / give me the scores / current score / who's leading
    how many points have I got / what's Ben's score / standings / what are the points / score check
  "score ?": what's the store / what's the scroe
  whose_turn: |
    whose turn / whose go is it / who's turn is it / is it my go / who's up / who goes next / is it me
    whose turn is it now / is it Ben's turn / who is next / am I next / who's playing / whose move is it
    who's go / is it my turn yet / whose turn is next / who goes now / tell me whose turn it is
  recap: where are we / recap / what round is it / where were we
  history: history / what just happened / what was the last move
  records: what's the tally / what's my personal best
  rate faster: |
    faster / talk faster / speed up / a bit faster please / can you speak more quickly / go faster
    speak a little faster / quicker / you're talking too slowly / speed it up / talk quicker
  rate slower: |
    slower / speak slower / slow down a bit / not so fast / you're talking too fast / speak slowly
    could you talk a little slower please / slow it down / too fast / more slowly / go slower
  rate normal: normal speed
  volume louder: louder / speak up / turn it up / volume up
  volume quieter: quieter / turn the volume down / too loud
  quit: |
    quit the game / exit / I want to quit / let's stop playing / end game / I quit / we're done playing
    let's call it a night / stop playing / can we end the game / host, goodbye / close the game
    I want to stop / let's quit / exit the game / save and quit / I don't want to play any more
  restart: start over / restart the game / new game
  finish: finish now / let's finish the game here
  wait: wait / hold on a second
  dispute: let's have a vote / I object to that / put it to a vote / we should vote
  overrule: overrule / I overrule the host
  forget_votes: forget our votes
  spell_word: spell that / how do you spell that
  spell_word kiwi: how do you spell kiwi / spell kiwi
  define: what does that mean / define that
  define quince: what does quince mean / define quince / host, what's a quince
  settings: settings / read me the settings
  sound_check: sound check / let's do a sound check
  join Cleo: add player Cleo / Cleo wants to join / host, add cleo / deal Cleo in
  join Mary Jane: add Mary Jane to the game
  add_bot: add a bot
  add_bot hard: add a hard bot / can we add an expert robot
  sit_out: I'll sit out / I'm sitting this one out
  sit_out Ben: Ben sits out / sit Ben out
  come_back: I'm back / deal me back in
  come_back Ben: Ben is back / Ben's back in
  rename Ben new=Benji: rename Ben to Benji / change Ben's name to Benji / host, call Ben Benji
  hand_to_bot: give my seat to a bot
  hand_to_bot Ben: let a bot play for Ben / replace Ben with a bot
  skip_player Ben: skip Ben / skip Ben's turn
  unknown: host / host, make me a sandwich / Hey host, banana / host [unk]
  none: |
    he's a lovely host / the host is slow / don't repeat yourself / history repeats itself / add salt
    I need to go back to work / we went back home / the bus stop is outside / it's very quiet tonight
    I never skip breakfast / thanks for your help / rules are rules / what was the football score
    who's winning the election / turn left at the lights / it's your turn to wash up / don't stop
    I'll never quit / my car is faster / he needs to slow down / I had a break last week / give me a break
    can you undo this knot / send me your resume / I can't wait / who's next door / stop it, you two
    carry on like that and you'll lose / I vote we get pizza / what does he mean / help yourself
    don't undo it / that's the end of the wine / what did she say / what do you do for work
    you never read the rules / speak for yourself / is it my imagination / good point / pause for thought
  set large_print to=on: large print / turn on large print / large print on / use big text
  set large_print to=off: turn large print off / no large print
  set screen_reader to=on: screen reader mode on
  set barge_in to=off: turn off talking over the host
  set short to=on: short game / let's play a short game
  set short to=off: play a full game
  set real_cards to=on: we have real cards / use the real cards
  set strict to=on: strict mode / require cover before every move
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
  set bot_strength to=hard: make the bots harder / set the bots to hard
  set bot_strength to=easy: easier bots
  set naming to=name_first: names first
  set naming to=any: names first off
  set think_time to=45: set thinking time to forty five seconds / think time 45
  set think_time to=120: thinking time two minutes
  set think_time to=0: turn off the timer / no thinking time
  set buzz_time to=6: buzz time six seconds
  set deal_gap to=faster: deal faster / speed up the deal
  set deal_gap to=3: three seconds between letters
  set extra_time to=double: double time
  set extra_time player=Ben to=triple: give Ben triple time
  set extra_time player=Ada to=unlimited: unlimited time for Ada / no timer for Ada
  set card_value card=ABC to=4: A B C is worth four points / set card ABC to 4
nonchalant paused:
  resume: |
    Resume the game. / continue / let's continue / unpause / okay, we're ready / keep going / I'm back
    let's carry on / back to the game / play on / let's go / ready / let's get back to it / go on
    okay we're back, let's play / start again / continue playing / resume play / we're back now
  quit: quit
  score: what's the score
  rate slower: slow down
  hush: stop
  cover B: host, cover B
  unknown: host, biscuits
  none: cover B / B / challenge / undo / whose turn is it / I'll be back in a minute / carry on without me
nonchalant confirm:
  yes: |
    Yes. / yep / yup / yes please / that's it / right / exactly / yes, that's right / uh-huh / okay
    yeah that's correct / you got it / that's what I said / yes it is / absolutely / mm-hmm / yes yes
    Yes, plum. / I did / yes I did / spot on / that's the one / it is / aye / yes, that's my word
  yes by Ben: Ben, yes
  no: |
    No. / nah / no no no / wrong / no, that's wrong / not quite / that's not it / incorrect / Know.
    that's not right / no thanks / that's not what I said / you misheard / no it isn't / not plum
    no that's not my word / nope, wrong / I didn't say that / cancel
  correct plum: |
    No, plum. / no plum / I said plum / no, it's plum / no, my word is plum / not plumb, plum / plum
    no, a plum / it was plum / nope, plum / plum, not thumb / no I meant plum / No, no, plum.
    not thumb, I said plum / wrong, it's plum / actually it's plum / no, the word was plum
    that's wrong, I said plum / no, not thumb, plum
  correct star fruit: no, star fruit
  correct score: no, my word is score
  spell plum: P L U M / no, P-L-U-M / no, it's spelled p l u m
  lead_in: no, I said
  repeat: pardon
  none: what do you think / I wasn't listening / oh dear / no idea / no one knows
nonchalant confirm question=choice:
  letter D: Delta. / D / I said D / no, delta / dee / D as in dog
  name Ben: Ben / it was Ben
  first: the first one / first
  second: the second / the latter
  neither: neither / neither of them
  no: "no"
  none: plum
nonchalant confirm question=yes_no:
  yes: yes / I'm sure / do it
  no: no / never mind
  none: plum / no, plum
nonchalant vote:
  yes: |
    yeah, that counts / I'll allow it / that's fine / fine by me / I vote yes / accept / let it stand
    okay / of course / sure, why not / it's valid / I'd say yes / give it to him / that works / allowed
    I agree / yes it does / I think so / I think it counts / count it / thumbs up / I'll accept that
    fair enough / good enough for me / it's good / definitely / that's a word / I'm fine with that
  no: |
    nope / it doesn't count / I vote no / reject it / not allowed / absolutely not / I don't think so
    no chance / that's not a word / disallow / I don't accept that / thumbs down / no it doesn't / nah
    that shouldn't count / I say no / don't allow it / not a chance / doesn't fit / I disagree / invalid
  no by Ada: Ada, no / Ada votes no
  skip_player Ben: skip Ben's vote
  none: I'm not sure / what do you reckon / maybe / I don't know / is it a fruit though / yes and no
"- setup":
  choose_game nonchalant: Nonchalant. / let's play nonchalant / non chalant please
  choose_game noggin: Noggin / we'd like to play Noggin / how about a game of noggin
  choose_game noggin bots=2 players=Cleo, Dev: play Noggin with Cleo and Dev and two bots
  choose_game noggin bots=1: Noggin against a bot
  names Cleo, Dev: Cleo and Dev / it's Cleo and Dev / cleo dev / Cleo, Dev. / we're Cleo and Dev
  names Ada, Ben, Siobhan: it's Ada, Ben and Siobhan / ada ben and siobhan / Ada, Ben, and Siobhan
  names Mary Jane, Zoë: Mary Jane and Zoë
  names Cleo: just me, Cleo / I'm Cleo / my name is Cleo / Cleo / Hi, I'm Cleo.
  names <img src=x onerror=alert(1)>, Dev: <img src=x onerror=alert(1)> and Dev
  bots 0: no bots / none / zero bots / just us
  bots 2: two bots / 2 bots please / add two bots / to bots
  bots 1 strength=easy: one easy bot / an easy bot
  number 3: three / 3
  start: start / let's go / that's everyone / new game
  resume_game: resume / carry on / continue the last game
  resume_game 2: the second one / resume number two
  resume_game game=noggin: resume the Noggin game
  same_players: same players / same as last time
  remove_player Ben: remove Ben / Ben isn't playing
  join Cleo: add Cleo
  spell xiu: X I U / it's spelled X-I-U
  lead_in: my name is
  yes: "yes"
  help: help
  none: hello / what shall we play then / is this thing on / good evening
noggin over:
  rematch: rematch / play again / let's have another one / one more game / again
  other_game: the other game / let's play something else
  choose_game nonchalant: let's play Nonchalant
  no: no thanks
  none: good game / well played
"* *":
  cover B: bravo / cover B
  number 7: seven
  yes: "yes"
  no: "no"
  hush: stop
  repeat: repeat
  challenge: challenge
  pot: what's in the pot
  ready: go
  none: banana / it's a lovely day / cleo and dev
