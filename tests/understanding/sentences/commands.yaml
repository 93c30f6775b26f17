# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
nonchalant turn:
  repeat: |
    Repeat that. / can you repeat that please / say again / come again / sorry, what?
    what was that / I didn't catch that / one more time / could you say that again / pardon me
    I didn't hear you / sorry, I missed that / again please / what did you just say / repeat please
    please repeat / say it again / didn't catch that / can I hear that again / I beg your pardon
    repeat the last thing / can you say that again / repeat that please / what was that again
    sorry, say again / once more / I didn't get that / could you repeat / say that one more time
    I missed that / excuse me, what / pardon? / what'd you say / repeat it / I couldn't hear you
    say that last bit again / run that by me again / tell me again / can you repeat what you said
    sorry I didn't hear that / repeat the last bit / didn't hear that / say again please
    can you repeat / sorry what was that / repeat that again / what did it say
    could you repeat that please / i didn't hear / one more time please
    sorry can you say that again / please say that again / i didn't understand
    i didn't quite catch that / repeat please host / sorry say that again / can you say it again
    what did you say again / pardon me what / i didn't catch it / could you repeat the last bit
    come again please / once again / say that once more
  undo: |
    undo that / undo the last move / take it back / can I take that back / go back one
    scratch that / no, that's not what I said / you misheard me / cancel that / oops, undo
    I didn't mean that / un do / undo my move / take back my last move / I take that back / back up
    let's go back a move / you got that wrong / I didn't say that / reverse that
    that's not what I meant / host, back / uncover B / wrong letter / I didn't say B / undo it
    undo please / undo last move / go back a step / take back / take that move back / I take it back
    no I didn't say that / you heard wrong / that was a mistake, undo / revert / can we undo that
    undo the last cover / go back please / cancel the last move / that's the wrong letter
    wait, go back / I want to take that back / roll that back / step back / you got it wrong
    undo my last move / that isn't what I said / you misheard / I didn't mean to do that
    can we go back / undo last / I never said that / undo that move / take it back please
    go back a move / that's wrong undo it / i didn't mean it / cancel my last move
    undo the last one / can you undo that / let me take that back / i want to undo
    go back one step / you heard me wrong / take back the last move / undo that please
    take that one back / go back one move / no undo that / i didn't say that letter
    that's not the letter i said / can i undo / cancel that move / undo my cover
    oops take that back / wrong letter undo
  redo: redo / redo that
  wait: wait / host, wait / host, wait a minute
  pause: |
    pause please / can we pause / let's pause for a minute / time out / we need a break / Paws.
    host, hang on a second / can we take a break / pause it / take five / break time
    hold the game / let's have a quick break / I need a break / pause for a sec
    host, give us a minute / put the game on hold / host, one moment / pause game / let's pause
    can we pause the game / take a break / let's have a break / pause for a moment / host pause
    host, hang on / we're taking a break / can we stop for a minute
    I need to pause / time out please / let's break / let's stop for a bit / host, one second
    can we have a break / hit pause / host, hold on a minute / pause everything / quick break
    let's take a five minute break / let's take a little break / pause the game please
    can we pause for a second / let's take a quick break / host hold on a sec / we need to pause
    let's pause the game / i need a quick break / pause for now / hold on let's pause
    take a break please / pause it please / let's have a little break / can we take five
    pause the game for a minute / we'd like a break / break please / hold on pause / can you pause
  resume: resume
  hush: |
    Stop! / be quiet / shush / shut up / enough / that's enough / okay stop / stop, stop, stop
    hush / stop speaking / quiet please / silence / please stop talking / skip the rules
    shh / okay okay stop / quiet down / be quiet please / that's enough thanks
    stop reading / enough already / hush now / please be quiet / stop please / mute
    stop there / you can stop / stop talking please / quiet now / shush now / okay that's enough
    be quiet host / stop talking now / shut up please / skip the explanation / enough talking
    hush please / stop now / okay stop talking / quiet please host / shush please
    that's enough now / stop stop / enough thanks
  hush skip=all: skip that / skip it / skip this / skip it please
  practise: teach me how to play / host, teach us / can we practise first / let's have a practice
  practise game=noggin: teach us Noggin
  end_practice: skip the tutorial / stop the practice / let's play for real / we know the rules
  daily_puzzle: today's puzzle / the daily puzzle / puzzle of the day
  question blind: I'm blind / I can't see the screen / by the way, I'm partially sighted
  help: |
    help me / I need help / help please / what are my options / what can I do / what do I say
    what should I do / host, help / what are the commands / I'm lost / can you help / what now
    what am I supposed to do / what can we say / I don't know what to do / list the commands
    help us / I need some help / what can I do now / what do we do / what are my choices
    what commands are there / what can I ask / what should I say / options / what do I do
    can I get help / I'm stuck, help / what can I say here / what am I meant to do
    what happens now / commands / what are the options / help please host / what can we do
    what am i supposed to say / what are my options now / i need help please / what do i do next
    what commands can i use / can you help me / what should i do now / help me out / help me please
    what can i say now / what should we do / i need a bit of help / what are the commands again
    what do we do now / can i have some help
  rules: |
    rules / how do I play / tell me the rules / how does this game work / how to play
    read the rules / can you explain the game / remind me of the rules
    instructions / what are the rules again / how do we play this
    how does it work / explain how to play / go over the rules
    rules please / how do we play / explain the game / tell me how to play / what's the rules
    how's it played / the rules / can you explain the rules / how does the game work
    read me the rules / how do you play this game / rules again / what are the rules of the game
    explain the rules again please / I don't know the rules
    tell us the rules / what are the instructions
    what are the rules please / how do i play this
    tell me the rules again / explain the rules please / how does this work / how do you play this
    remind me how to play / can you read the rules / explain how it works / how is this played
    explain how the game works / explain the rules to me / what are the rules host
    how do we play this game / how do you play again / tell me how it works
    can you go over the rules again
  listening: hello
  question scoring: how does scoring work / how do I score points / how does the scoring work
  question how_to_win: how do you win / what's the aim of the game
  question how_challenge: how does a challenge work / how do challenges work / how does challenging work
  rules noggin: how do you play Noggin
  score: |
    score / what are the scores / score please / who's ahead / what's my score / who is in the lead
    tell me the score / how many points does Ben have / read out the scores / am I winning / points
    what's the score now / how are we doing / give me the scores / current score / who's leading
    how many points have I got / what's Ben's score / standings / what are the points / score check
    what's the score so far / how many points has Ben got / who's in front / the score
    scores please / what is everyone's score / how am I doing / read the scores
    what are the standings / what's the current score / can I have the score
    who has the most points / how many points have we got / score update / who's got the most points
    what score am I on / how many points / what's the points / what's our score
    who is winning right now / can you tell me the score please / how many points does everyone have
    what's the score at / what is the score / what are the scores now / who's in the lead
    what's everyone's score / how many points does ada have / give us the score / score please host
    how many points am i on / who's losing / what are the totals / am i in the lead
    what's the score between us / what's the score please / tell me the scores / who is winning
    how many points have i got now / what's ada's score / current scores / who's ahead now
    can we have the scores / what are the scores so far / how's the score
  "score ?": what's the store / what's the scroe
  whose_turn: |
    whose turn / whose go is it / who's turn is it / is it my go / who's up / who goes next
    is it me / whose turn is it now / is it Ben's turn / who is next / am I next / who's playing
    whose move is it / who's go / is it my turn yet / whose turn is next / who goes now
    tell me whose turn it is / whose go / who's turn / who is up next / whose turn is this
    who plays now / is it my move / whose move / who's it to / am I up / is it me now
    who's going now / who goes / is it Ada's go / whose turn now / whose turn are we on
    who is playing now / remind me whose turn it is / whose go is it next / whose turn is it again
    whose go is it now / who's up next / is it my go now / who's turn is next / who is it
    is it ben's go / who's to play / who goes first / who should go / whose turn's it
    whose turn is it please / who's next to go / is it my turn now / whose go now
    who's playing next / is it ada's turn / who is up / whose turn next / am i next to play
  recap: where are we / recap / what round is it / where were we
  history: history / what just happened / what was the last move
  records: what's the tally / what's my personal best
  rate faster: |
    faster / talk faster / speed up / a bit faster please / can you speak more quickly / go faster
    speak a little faster / quicker / you're talking too slowly / speed it up / talk quicker
    talk a bit faster / speak quicker / speed up please / can you go faster / faster please
    speak more quickly / talk faster please / speak fast / pick up the pace / speed up a bit
    you can talk faster / speak a bit faster / talk faster host / can you speak faster
    speed up the voice / a little faster / go a bit quicker / faster voice / talk more quickly
    faster host / speak faster please / talk a little faster / could you speed up
    a bit quicker please
  rate slower: |
    slower / speak slower / slow down a bit / not so fast / you're talking too fast / speak slowly
    could you talk a little slower please / slow it down / too fast / more slowly / go slower
    talk slower / slower please / speak more slowly / can you slow down / a bit slower
    slow down please / you're too fast / speak a bit slower / talk slowly / you're going too fast
    not so quick / slow down a little / speak slower please / can you talk more slowly
    a little slower / go a bit slower / you're speaking too fast / slow down there / that's too fast
    speak a little more slowly / slower host / please slow down / talk a bit slower
    could you speak more slowly / slow down a touch
  rate normal: normal speed
  volume louder: louder / speak up / turn it up / volume up
  volume quieter: quieter / turn the volume down / too loud
  quit: |
    quit the game / exit / I want to quit / let's stop playing / end game / I quit
    we're done playing / let's call it a night / stop playing / can we end the game / host, goodbye
    close the game / I want to stop / let's quit / exit the game / save and quit
    I don't want to play any more / quit game / end this game / let's end the game
    stop the game please / I want to end the game / exit game / let's stop the game
    we want to quit / I'd like to quit / game over / quit now / let's stop here / I'm done playing
    we're done for tonight / let's call it a day / abandon the game / we want to stop playing
    end it / quit please / let's quit the game / end the game now / i want to stop playing
    exit please / stop this game / we'd like to stop / i'm done with this game / finish playing
    quit playing / let's pack it in / quit the game please / i want to end this game
    let's stop the game now / exit now / we quit / end the game please / i'd like to stop playing
  restart: start over / restart the game / new game
  finish: finish now / let's finish the game here
  wait: wait / hold on a second
  dispute: let's have a vote / I object to that / put it to a vote / we should vote
  overrule: overrule / I overrule the host
  forget_votes: forget our votes
  learn_voices: learn our voices / can you learn our voices again
  remember_voices: remember our voices / please save our voices for next time
  forget_voices: forget our voices / erase the voiceprints / forget my voice
  set know_voices to=off: know voices off / turn off voice recognition / stop learning our voices
  set second_opinion to=off: second opinion off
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
  rename new=Benji: rename me to Benji / change my name to Benji
  rename Ben new=Benji: rename Ben to Benji / change Ben's name to Benji / host, call Ben Benji
  hand_to_bot: give my seat to a bot
  hand_to_bot Ben: let a bot play for Ben / replace Ben with a bot
  skip_player Ben: skip Ben / skip Ben's turn
  unknown: host / host, make me a sandwich / Hey host, banana / host [unk]
nonchalant paused:
  score: who is ahead
  rate slower: talk slower
  resume: |
    Resume the game. / continue / let's continue / unpause / okay, we're ready / keep going
    I'm back / let's carry on / back to the game / play on / ready / let's get back to it / go on
    okay we're back, let's play / start again / continue playing / resume play / we're back now
  quit: quit
  hush: stop
  cover B: host, cover B
  unknown: host, biscuits
"* *":
  pot: how large is the pot
  cover B: bravo
  number 7: seven
  yes: yes
  no: no
  hush: stop
  repeat: repeat
  challenge: challenge
  ready: go
