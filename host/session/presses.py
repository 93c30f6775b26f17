"""Whether a button still means what it did on the screen where it was pressed."""

from collections.abc import Mapping
from typing import Any

from host.session import snapshots
from host.session.commands import ASIDES, flow
from host.session.conversation import Conversation, Said

_THE_SAME_OCCASION = ("game", "phase", "players", "scores")


def is_outdated(conversation: Conversation, said: Said, shown: Mapping[str, Any]) -> bool:
    now = snapshots.of(conversation, conversation.state)
    name, match = said.intent.name, conversation.match
    if shown == now or name in ASIDES:
        return False
    if match is None:
        return True
    if name == match.game.phase(shown.get("phase", "")).buzzer:
        return False  # The game itself knows which race a buzz was for.
    # On the table's screen a vote is that of whoever was being asked, who may have changed.
    is_theirs = said.sender is not None or name not in now["movers"]
    if name in match.game.phase(now["phase"]).together and is_theirs:
        return any(shown.get(key) != now[key] for key in _THE_SAME_OCCASION)
    return not flow.read_only_reply(conversation, said)
