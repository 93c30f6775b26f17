"""Through the real server: what a phone asks reaches no other screen, and is never spoken."""

from functools import partial
from itertools import takewhile

import pytest

from host.dialogue.inputs import Typed
from host.loop.scripted import run_scripted
from host.views.web.requests import RateLimit
from tests.support import served_table

pytestmark = pytest.mark.slow

WORDS = ("wrench", "quiche", "otter", "banjo", "kiwi fruit", "tulip")
ABOUT_A_WORD = (
    *("what's a {}", "whats a {} again", "{} meaning?", "how do i spell {}", "is {} a word?"),
    *("does {} have an e", "would {} count?", "can i still use {}?", "defin {}", "spel {} for me"),
    *("hmm what about {}, is that allowed", "how many letters in {}", "is {} spelt with a k?"),
)
ABOUT_A_LETTER = (
    *("{} left?", "{} ok?", "is {} gone", "has anyone taken {}", "still got the {}?", "{}?"),
    *("is teh {} free", "should i cover {}?", "who covred {}", "what's {} worth"),
)
MUSINGS = (
    *("should i challenge", "shall i give up?", "i'm stuck", "clue please", "whats the scroe"),
    *("x" * 600, "asdf ghjk", "rules", "repeat", "loser pays on", "undo", "finish now", "???"),
)
LINES = (
    *(one.format(word) for word in WORDS for one in ABOUT_A_WORD),
    *(one.format(letter) for letter in "rbktwq" for one in ABOUT_A_LETTER),
    *MUSINGS,
)


def news(page):
    return (message for message in iter(page.receive, None) if message["type"] != "pulse")


def is_the_probe(message):
    return message["type"] != "private" and "I have no microphone" in str(message)


def catch_up(table, *pages):
    """All that the pages were sent before the host answered a question of the table's own."""
    table.post(Typed("are you listening"))
    sent = (takewhile(lambda one: not is_the_probe(one), news(page)) for page in pages)
    return [message for each in sent for message in each]


def reply_to(phone, text):
    reply = next(
        one
        for one in news(phone)
        if one["type"] not in ("receipt", "outdated") and not is_the_probe(one)
    )
    assert reply["type"] == "private", text
    return reply


@pytest.mark.parametrize(
    ("game", "moves", "seat", "least_questions"),
    [
        ("nonchalant", ["cover Z"], "Ben", 10),
        ("nonchalant", ["cover Z", "challenge", "blirp"], "Cy", 0),
        ("noggin", [], "Ada", 1),
    ],
    ids=["on its turn", "in a vote", "in the deal"],
)
def test_nothing_but_a_move_leaves_a_phone(
    host, visit, monkeypatch, game, moves, seat, least_questions
):
    spoken = []
    monkeypatch.setattr(served_table, "run_scripted", partial(run_scripted, speak=spoken.append))
    monkeypatch.setattr(RateLimit, "permits", lambda *_: True)
    table = host(game, ("Ada", "Ben", "Cy"), all_letters_free=True, age=f"{seat}:9")
    table.session.warm()
    asker, rival, screen = (visit(url) for url in (*[table.view.phone_url] * 2, table.view.url))
    screen.connect()
    for move in moves:
        table.post(Typed(move))
    catch_up(table, screen)
    for phone, name in ((asker, seat), (rival, "Ben" if seat == "Ada" else "Ada")):
        phone.join(table.view.join_code)
        phone.connect()
        phone.send("sit", name)
        phone.until("private")
    catch_up(table, screen, rival, asker)
    said_before, questions = len(spoken), 0
    for text in LINES:
        asker.send("say", text)
        if asked_at := reply_to(asker, text)["question"]:
            questions += 1
            asker.send("reply", "no", asked_at)
            reply_to(asker, text)
        assert catch_up(table, screen, rival) == [], text
    assert {one.event for one in spoken[said_before:]} <= {"listening", "not_listening"}
    assert questions >= least_questions
