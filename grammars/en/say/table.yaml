# What every game says about seats, votes and the score.
standings: "{rows:and}."
score: "{name} {score}"
game_over: That's the game.
winner: "{names:and} wins!"
winners: "{names:and} share the win!"

not_now: Not just now.
not_your_turn: It's {name}'s turn.
take_your_time: Take your time.
clock_is_running: The clock is running. Say pause to stop it.
skipped: "{name} is skipped."

joined: "{name} joins shortly, on zero."
joined_bot: "{name}, a bot, joins shortly, on zero."
sat_out: "{name} sits out."
returned: "{name} is back."
renamed: "{old} is now {new}."
handed_to_bot: A bot plays for {name}.
rule_changed: The change to {rule}.

next_voter: "{name}?"
next_or_whoever: "{name}, or whoever hasn't voted?"
unless_no: {normal: "Yes, unless someone says no.", brief: "Yes, then."}
unless_yes: {normal: "No, unless someone says yes.", brief: "No, then."}
no_vote: "{name} has no vote on this. It's for {names:and}."
vote_is_over: That vote is settled already.
a_yes: Someone voted yes.
a_no: Someone voted no.
whose_vote: Whose vote was that? Say it with your name.
voted_yes: "{name} voted yes."
voted_no: "{name} voted no."
vote_skipped: "{name}'s vote was skipped."
count: "{ayes} for, {noes} against."
fell: "{word} falls."
why_vote: "The vote on {word} was {ayes} for, {noes} against."
why_tied_vote: The vote on {word} was tied, and a tie lets the word stand.
teach_dispute: If you think I'm wrong, say "I object" before the next move.
teach_overrule: If you think I'm wrong, say overrule.
nothing_to_dispute: There's no verdict open to dispute.
no_voters: Nobody is free to vote, so my verdict stands. If you all agree that it's wrong, say undo.
may_overrule: There's nobody to vote. You can say overrule, but this game then sets no record.
overrule_alone: Only a lone player can overrule me. Say "I object" to call a vote.
overruled: Overruled.

# Corrections
has: "{name} has {score}"
has_already: "{name} has {score} already."
nothing_to_lose: "{name} has nothing to lose."
whose: Whose score?
who_gains: Who gets it?
who_loses: Who is it from?
say_a_number: Say it with a whole number, up to {most}.
no_rescoring: I can't change the score in this game. Say undo to go back.
goes_by_turns: >-
  In this game a move belongs to whoever has the turn. Say undo to take it back, or tell me who
  should have the points.

# Teams
team_name: Team {name}
teamed: "{names:and} are {team}: one score, and either can speak."
teams_ended: Everyone plays alone.
