"""What the host does for each intent that is not a move in a game."""

from collections.abc import Callable

from host.session.commands import (
    family,
    flow,
    preferences,
    questions,
    seats,
    setup,
    sound_check,
    undoing,
    voices,
    words,
)
from host.session.conversation import Conversation, Said

Command = Callable[[Conversation, Said], None]

ASIDES: dict[str, Command] = {
    "hush": flow.hush,
    "repeat": questions.repeat,
    "help": questions.help_,
    "score": questions.score,
    "whose_turn": questions.whose_turn,
    "history": questions.history,
    "why": questions.why,
    "records": questions.records,
    "time_left": questions.time_left,
    "game_left": questions.game_left,
    "players": questions.players,
    "invitation": questions.invitation,
    "listening": questions.listening,
    "clue": words.clue,
    "spell_word": words.spell_word,
    "has_letter": words.has_letter,
    "define": words.define,
    "rate": preferences.rate,
    "volume": preferences.volume,
    "settings": preferences.read_out,
}
"""These leave a question of the host's open."""

COMMANDS: dict[str, Command] = {
    "rules": questions.rules,
    "recap": questions.recap,
    "pause": flow.pause,
    "resume": flow.resume,
    "quit": flow.quit_,
    "finish": flow.finish,
    "restart": flow.restart,
    "rematch": flow.play_again,
    "other_game": flow.play_again,
    "choose_game": flow.play_again,
    "undo": undoing.undo,
    "redo": undoing.redo,
    "set": preferences.set_,
    "forget_votes": preferences.forget_votes,
    "learn_voices": voices.learn,
    "remember_voices": voices.remember,
    "forget_voices": voices.forget,
    "sound_check": sound_check.begin,
    "age": family.age,
    "team": family.team,
    "no_teams": family.no_teams,
    "join": seats.join,
    "add_bot": seats.add_bot,
    "sit_out": seats.sit_out,
    "come_back": seats.come_back,
    "rename": seats.rename,
    "hand_to_bot": seats.hand_to_bot,
    "skip_player": seats.skip,
    "unknown_player": seats.unknown,
}

SETUP: dict[str, Command] = {
    "choose_game": setup.choose_game,
    "names": setup.name_players,
    "same_players": setup.same_players,
    "join": setup.join,
    "spell": setup.join,
    "rename": setup.rename,
    "remove_player": setup.remove,
    "bots": setup.bots,
    "number": setup.bots,
    "add_bot": setup.add_bot,
    "start": setup.start,
    "yes": setup.yes,
    "no": setup.no,
    "resume": setup.resume,
    "resume_game": setup.resume,
    "undo": setup.step_back,
}
"""Before a game has begun, these come first."""
