"""Answers to questions about the rules and the state of play."""

from host.dialogue import clarifying
from host.dialogue.evening import Evening
from host.dialogue.replies import Reply, Request


def answer(evening: Evening, request: Request) -> Reply:
    return clarifying.not_understood(evening, request)
