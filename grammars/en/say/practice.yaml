# Round the practice, whose lessons are in each game's file.
gladly: Gladly.
begin: A practice.
ask_start: Ready to start?
ask_carry_on: Back to the game?
not_ready: Say start when you are, or "teach us" to practise again.
help: This is a practice, with no clock. To leave it, say "skip the practice".
no_score: There's no score in a practice.
none: I have no practice round for {game}. Say rules to hear how it goes.
nobody: A practice needs a person to teach.
invitation: To try it out, say "teach us".
suggest: teach us
suggest_skip: skip the practice

# The sound check
too_far: "{names:and}, you sound far away. Move the laptop toward you, or sit closer."
loud_room: The room is loud. Turn down any music, or move the laptop nearer to you.
unclear: "{names:and}, I found you hard to hear. Face the laptop, and wait until I've finished."
