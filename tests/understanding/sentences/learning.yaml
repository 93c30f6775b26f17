# Model-labelled. The practice round and the daily puzzle, before and after a game.
nonchalant setup:
  practise: practice / we're new to this / I've never played before / it's our first time
  end_practice: we know it / no, we've played before / no need
  daily_puzzle: the puzzle
  daily_puzzle game=noggin: today's Noggin puzzle / the Noggin puzzle
nonchalant over:
  start: start / we're ready
