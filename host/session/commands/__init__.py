"""What the host does for each intent that is not a move in a game."""

from collections.abc import Callable

from host.session.commands import asking, flow, preferences, seats, setup, sound_check, takeback
from host.session.evening import Evening, Said

Command = Callable[[Evening, Said], None]

ASIDES: dict[str, Command] = {
    "hush": flow.hush,
    "repeat": asking.repeat,
    "help": asking.help_,
    "score": asking.score,
    "whose_turn": asking.whose_turn,
    "history": asking.history,
    "records": asking.records,
    "spell_word": asking.spell_word,
    "define": asking.define,
    "rate": preferences.rate,
    "volume": preferences.volume,
    "settings": preferences.read_out,
}
"""These leave a question of the host's open."""

COMMANDS: dict[str, Command] = {
    "rules": asking.rules,
    "recap": asking.recap,
    "pause": flow.pause,
    "resume": flow.resume,
    "quit": flow.quit_,
    "finish": flow.finish,
    "restart": flow.restart,
    "rematch": flow.play_again,
    "other_game": flow.play_again,
    "choose_game": flow.play_again,
    "undo": takeback.undo,
    "redo": takeback.redo,
    "set": preferences.set_,
    "forget_votes": preferences.forget_votes,
    "sound_check": sound_check.begin,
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
