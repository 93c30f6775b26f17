"""An action card as `judge`, `understand` and `hear` are told it."""

from collections.abc import Mapping

from host.english.text import letters_of, one_of
from host.errors import HostError
from host.games.game import Field
from host.games.noggin import judging, view
from host.games.noggin.letters import ANSWER_WORDS
from host.referee import Referee, Verdict
from host.understanding.meaning import Context


def judge(referee: Referee, field: Field) -> Verdict:
    answer, action, letters = field("answer"), field("action").lower(), letters_of(field("letters"))
    if action not in ANSWER_WORDS:
        raise HostError(f'"action" must be one of {", ".join(ANSWER_WORDS)}.')
    if len(letters) != 2:
        raise HostError('"letters" must be two letters, such as "AM".')
    return judging.rule(referee, answer, action, letters)


def context(plain: Context, flags: Mapping[str, str | None]) -> Context:
    action, letters = flags["action"], flags["letters"]
    if action is None and letters is None:
        return plain
    if action is None or letters is None:
        raise HostError(
            "Give --action and --letters together, as in --action bookend --letters AM."
        )
    action, pair = one_of("action", action, ANSWER_WORDS), letters_of(letters)
    if len(pair) != 2 or any(char.isdigit() for char in letters):
        raise HostError(f"--letters takes two letters, such as AM, not {letters[:40]!r}.")
    return view.with_card(plain, action, pair)
