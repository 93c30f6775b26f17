"""The table puts the host right: who won something, and the score."""

from host.dialogue.commands import moves
from host.dialogue.evening import Evening
from host.dialogue.replies import Reply, Request, say
from host.phrasing.lines import line


def reclaim(evening: Evening, request: Request) -> Reply:
    return moves.move(evening, request)


def said_first(evening: Evening, request: Request) -> Reply:
    return [say(line("table.not_now"))]


def rescore(evening: Evening, request: Request) -> Reply:
    return [say(line("table.not_now"))]
