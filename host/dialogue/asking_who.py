"""Whom a request is about, when its words name nobody."""

from dataclasses import replace

from host.dialogue.replies import Question, Reply, Request
from host.phrasing.lines import Line


def question(request: Request, asked: Line, slot: str | None = None) -> Question:
    """The request is made again, with the name that is given as its value or in that slot."""

    def answer(reply: Request) -> Reply | None:
        intent, name = request.intent, reply.intent.value
        if reply.intent.name != "name" or name is None:
            return None
        if slot:
            return [replace(request, intent=replace(intent, slots={**intent.slots, slot: name}))]
        return [replace(request, intent=replace(intent, value=name))]

    return Question(asked, answer, "choice")
