"""What the host does for each intent, what is at stake in it, and whom it concerns."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from host.dialogue import authors, clarifying
from host.dialogue.commands import (
    answers,
    corrections,
    daily,
    family,
    flow,
    moves,
    practice,
    preferences,
    questions,
    seats,
    setup,
    sound_check,
    undoing,
    voices,
    words,
)
from host.dialogue.evening import Evening
from host.dialogue.replies import Reply, Request
from host.policy import Stakes

Handler = Callable[[Evening, Request], Reply]


@dataclass(frozen=True)
class Command:
    handler: Handler
    concerns: authors.Concerns = authors.nobody
    """A phone may not ask for what concerns another player."""
    stakes: Stakes = Stakes.UNDOABLE
    """One that asks "are you sure?" leaves its high stakes to the yes."""
    aside: bool = False
    """It leaves a question of the host's open."""
    comes_last: bool = False
    """It closes something or asks a question, so the other acts of its utterance go first."""
    asks_who: bool = False
    """It may ask who, if its words name nobody."""

    def place(self, request: Request) -> tuple[bool, bool]:
        """Among the acts of its utterance. A question would be dropped by an act after it."""
        return self.comes_last, self.asks_who and not (request.intent.value or request.name)


def _tells(handler: Handler) -> Command:
    return Command(handler, stakes=Stakes.HARMLESS, aside=True)


MOVE = Command(moves.move)
"""For any intent that is not listed."""

COMMANDS = {
    "none": _tells(clarifying.not_understood),
    "unknown": _tells(clarifying.not_understood),
    "lead_in": _tells(clarifying.not_understood),
    "never_mind": _tells(questions.never_mind),
    "repeat": _tells(questions.repeat),
    "question": _tells(answers.answer),
    "help": _tells(questions.help_),
    "score": _tells(questions.score),
    "whose_turn": _tells(questions.whose_turn),
    "history": _tells(questions.history),
    "why": _tells(questions.why),
    "records": _tells(questions.records),
    "time_left": _tells(questions.time_left),
    "game_left": _tells(questions.game_left),
    "players": _tells(questions.players),
    "invitation": _tells(questions.invitation),
    "listening": _tells(questions.listening),
    "spell_word": _tells(words.spell_word),
    "has_letter": _tells(words.has_letter),
    "define": _tells(words.define),
    "settings": _tells(preferences.read_out),
    "rules": Command(questions.rules, stakes=Stakes.HARMLESS),
    "recap": Command(questions.recap, stakes=Stakes.HARMLESS),
    "hush": Command(practice.hush, aside=True),
    "clue": Command(words.clue, authors.the_player_in_question, aside=True),
    "rate": Command(preferences.set_, aside=True),
    "volume": Command(preferences.set_, aside=True),
    "pause": Command(flow.pause),
    "resume": Command(flow.resume),
    "quit": Command(flow.quit_, authors.everyone_in_mid_game, comes_last=True),
    "finish": Command(flow.finish, authors.everyone_in_mid_game, comes_last=True),
    "restart": Command(flow.play_again, authors.everyone_in_mid_game, comes_last=True),
    "rematch": Command(flow.play_again, authors.everyone_in_mid_game, comes_last=True),
    "other_game": Command(flow.play_again, authors.everyone_in_mid_game, comes_last=True),
    "choose_game": Command(flow.play_again, authors.everyone_in_mid_game, comes_last=True),
    "practise": Command(practice.begin, authors.everyone_in_mid_game, comes_last=True),
    "end_practice": Command(practice.end, authors.everyone_in_mid_game, comes_last=True),
    "daily_puzzle": Command(daily.begin, authors.everyone_in_mid_game, comes_last=True),
    "undo": Command(undoing.undo, authors.the_last_mover),
    "redo": Command(undoing.redo, authors.the_undone_mover),
    "reclaim": Command(corrections.reclaim, authors.everyone),
    "said_first": Command(corrections.reclaim, authors.everyone),
    "add_points": Command(corrections.rescore, authors.everyone),
    "take_points": Command(corrections.rescore, authors.everyone),
    "set_score": Command(corrections.rescore, authors.everyone),
    "move_points": Command(corrections.rescore, authors.everyone),
    "set": Command(preferences.set_, authors.the_settings_owner),
    "forget_votes": Command(preferences.forget_votes, authors.everyone, comes_last=True),
    "learn_voices": Command(voices.learn, authors.everyone, comes_last=True),
    "remember_voices": Command(voices.remember, authors.everyone, comes_last=True),
    "forget_voices": Command(voices.forget, authors.everyone, Stakes.FINAL),
    "sound_check": Command(sound_check.begin, authors.everyone, comes_last=True),
    "age": Command(family.age, authors.those_named, asks_who=True),
    "forget_age": Command(family.forget_age, authors.those_named, asks_who=True),
    "team": Command(family.team, authors.those_named),
    "teams": Command(family.teams, authors.everyone),
    "no_teams": Command(family.no_teams, authors.everyone),
    "join": Command(seats.join, authors.everyone),
    "add_bot": Command(seats.add_bot, authors.everyone),
    "sit_out": Command(seats.sit_out, authors.their_whole_side, asks_who=True),
    "remove_player": Command(seats.sit_out, authors.their_whole_side, asks_who=True),
    "remove_bot": Command(seats.remove_bot, authors.everyone),
    "come_back": Command(seats.come_back, authors.their_whole_side, asks_who=True),
    "rename": Command(seats.rename, authors.those_named, asks_who=True),
    "hand_to_bot": Command(seats.hand_to_bot, authors.their_whole_side, asks_who=True),
    "skip_player": Command(seats.skip, authors.their_whole_side),
    "unknown_player": Command(seats.unknown, stakes=Stakes.HARMLESS),
}

OVER = {
    "yes": Command(flow.play_again),
    "start": Command(flow.play_again),
    "same_players": Command(flow.play_again),
    "no": Command(flow.quit_),
}
"""Answers to "Rematch?". After a game, these come first."""

_OF_THE_SEATS = (
    *("join", "add_bot", "remove_bot", "sit_out", "remove_player", "come_back", "hand_to_bot"),
    *("team", "teams", "no_teams"),
)
_OF_THE_REAL_GAME = (
    *(*_OF_THE_SEATS, "rename", "age", "forget_age"),
    *("choose_game", "other_game", "daily_puzzle"),
)
_OF_THE_SCORE = ("score", "add_points", "take_points", "set_score", "move_points")

PRACTICE = {
    **{one: replace(COMMANDS[one], handler=practice.afterwards) for one in _OF_THE_REAL_GAME},
    **dict.fromkeys(_OF_THE_SCORE, _tells(practice.score)),
    **dict.fromkeys(("finish", "start"), COMMANDS["end_practice"]),
    **dict.fromkeys(("restart", "rematch"), COMMANDS["practise"]),
    "set": replace(COMMANDS["set"], handler=practice.set_),
}
"""In the practice round, these come first."""

PRACTICE_OVER = {
    **dict.fromkeys(("yes", "resume", "same_players"), COMMANDS["end_practice"]),
    "no": Command(practice.not_ready),
}

DAILY = dict.fromkeys(_OF_THE_SEATS, Command(daily.for_one))
"""In the daily puzzle, these come first."""

DAILY_OVER = OVER | dict.fromkeys(("yes", "rematch"), Command(daily.again))

SETUP = {
    "choose_game": Command(setup.choose_game),
    "ordinal": Command(setup.ordinal),
    "number": Command(setup.number),
    "names": Command(setup.name_players, setup.those_unseated),
    "same_players": Command(setup.same_players),
    "head_count": Command(setup.head_count),
    "join": Command(setup.join),
    "come_back": Command(setup.join),
    "spell": Command(setup.join),
    "rename": Command(setup.rename, authors.those_named, asks_who=True),
    "remove_player": Command(setup.remove, authors.those_named, asks_who=True),
    "sit_out": Command(setup.remove, authors.those_named, asks_who=True),
    "hand_to_bot": Command(setup.hand_to_bot, authors.those_named, asks_who=True),
    "goes_first": Command(setup.goes_first, authors.everyone, asks_who=True),
    "bots": Command(setup.bots),
    "add_bot": Command(setup.add_bot),
    "remove_bot": Command(setup.remove_bot),
    "start": Command(setup.start, comes_last=True),
    "whose_turn": _tells(questions.players),
    "pause": Command(setup.pause),
    "yes": Command(setup.yes),
    "no": Command(setup.no),
    "resume": Command(setup.resume, comes_last=True),
    "resume_game": Command(setup.resume, comes_last=True),
}
"""Before a game has begun, these come first."""
