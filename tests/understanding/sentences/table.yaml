# Model-labelled. A heading is a moment; under it, each meaning and the sentences that have it.
"- setup":
  choose_game nonchalant: Nonchalant. / let's play nonchalant / non chalant please
  choose_game noggin: Noggin / we'd like to play Noggin / how about a game of noggin
  choose_game noggin bots=2 players=Cleo, Dev: play Noggin with Cleo and Dev and two bots
  choose_game noggin bots=1: Noggin against a bot
  names Mike, Charlie, Oscar: Mike, Charlie, Oscar / it's Mike, Charlie, Oscar
  spell dev: it's spelled delta echo victor
  names Cleo, Dev: Cleo and Dev / it's Cleo and Dev / cleo dev / Cleo, Dev. / we're Cleo and Dev
  names Ada, Ben, Siobhan: it's Ada, Ben and Siobhan / ada ben and siobhan / Ada, Ben, and Siobhan
  names Mary Jane, Zoë: Mary Jane and Zoë
  names Cleo who=only: just me, Cleo
  names Cleo: I'm Cleo / my name is Cleo / Cleo / Hi, I'm Cleo.
  names <img src=x onerror=alert(1)>, Dev: |
    <img src=x onerror=alert(1)> and Dev
  bots 0: no bots / none / zero bots / just us
  bots 2: two bots / 2 bots please / add two bots / to bots
  bots 1 strength=easy: one easy bot / an easy bot
  number 3: three / 3
  start: start / that's everyone / new game
  resume_game: resume / continue the last game
  ordinal 2: the second one
  resume_game 2: resume the second one / resume number two / resume 2
  resume_game game=noggin: resume the Noggin game
  same_players: same players / same as last time
  remove_player Ben: remove Ben / Ben isn't playing
  remove_bot: remove bot / take away a bot / drop the computer
  add_bot: bot
  add_bot hard: hard bot
  join Cleo: add Cleo
  spell xiu: X I U / it's spelled X-I-U
  lead_in: my name is
  yes: yes
  help: help
noggin over:
  rematch: rematch / play again / let's have another one / one more game / again / try again
  other_game: the other game / let's play something else
  choose_game nonchalant: let's play Nonchalant
  no: no thanks
