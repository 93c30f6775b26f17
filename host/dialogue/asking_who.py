"""Whom a request is about, when its words name nobody."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from host.dialogue import names
from host.dialogue.evening import Evening
from host.dialogue.replies import Question, Reply, Request
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError

_Handler = Callable[[Evening, Request], Reply]
_NamedHandler = Callable[[Evening, Request, str], Reply]


def if_unnamed(key: str) -> Callable[[_NamedHandler], _Handler]:
    """Gives a handler the player named, or who spoke, or the only person there.

    Failing those, the host asks with this phrase.
    """

    def decorate(handler: _NamedHandler) -> _Handler:
        @wraps(handler)
        def handle(evening: Evening, request: Request) -> Reply:
            people, given = evening.people, request.intent.value or request.name
            if given or len(people) == 1:
                return handler(evening, request, names.tidy(given) if given else people[0])
            if not people:
                raise RefusalError(line("family.who" if evening.match else "setup.say_the_name"))
            return [question(request, line(key))]

        return handle

    return decorate


def question(request: Request, asked: Line, slot: str | None = None) -> Question:
    """The request is made again, with the name that is given as its value or in that slot."""

    def answer(reply: Request) -> Reply | None:
        intent, name = request.intent, reply.intent.value
        if reply.intent.name != "name" or name is None:
            return None
        if slot:
            return [replace(request, intent=replace(intent, slots={**intent.slots, slot: name}))]
        return [request.about(name)]

    return Question(asked, answer, "choice")
