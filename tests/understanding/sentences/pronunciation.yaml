# Model-labelled. How a player's name is said.
nonchalant turn players=Siobhan,Ben:
  set pronunciation spelling=lee ming: say my name as Lee Ming / my name is pronounced Lee Ming / can you pronounce my name like Lee Ming
  set pronunciation player=Siobhan spelling=shivawn: pronounce Siobhan as Shivawn / Siobhan is pronounced Shivawn / say Siobhan's name like Shivawn
  set pronunciation to=normal: say my name normally / forget how to pronounce my name
  set pronunciation player=Siobhan to=normal: say Siobhan as it's written
  set pronunciation: you're saying my name wrong / that's not how you say my name
  none: quinoa is pronounced keen wah / it's pronounced scone / say my name as well / say my name like you mean it
nonchalant turn typed players=李明,Ben:
  set pronunciation player=李明 spelling=lee ming: 李明 is pronounced Lee Ming
  set pronunciation spelling=lee ming: it's pronounced Lee Ming
