# Model-labelled. The practice round and the daily puzzle, before, in and after a game.
nonchalant setup:
  practise: |
    practice / we're new to this / I've never played before / it's our first time
    Ben's never played / a practice sounds good / none of us has played it
  end_practice: we know it / no, we've played before / no need / nah, we're good
  "yes": please do / that would help
  daily_puzzle: the puzzle / is there a puzzle today
  daily_puzzle game=noggin: today's Noggin puzzle / the Noggin puzzle
nonchalant turn:
  end_practice: let's start the game / that's enough practice
nonchalant over:
  rematch: let's do it again / can we do that again
  start: start / we're ready
