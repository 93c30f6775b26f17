"""The locked door: the code, seats and private answers."""

import json

import aiohttp
import pytest
import segno

from host.inputs import Typed
from host.phrasebook import Phrasebook
from host.views.web.pairing import Pairing
from host.views.web.rate_limit import RateLimit
from tests.support.snapshots import announce, noggin
from tests.support.visitors import Served


def wrong(code):
    return f"{(int(code) + 1) % 1_000_000:06}"


def test_the_host_reads_the_code_out_digit_by_digit(served):
    spoken = Phrasebook().word(served.view.welcome()[-1]).spoken
    assert spoken.endswith(f"enter {' '.join(served.view.join_code)}.")


@pytest.mark.parametrize("cookie", ["", "wordhost=", "wordhost=00.00", "wordhost=é"])
def test_without_the_code_nothing_is_shown_or_done(served, visit, cookie):
    stranger, headers = visit(served.view.phone_url), {"Cookie": cookie}
    for path in ("", "join?key=guess", "join?key=é", f"join?key={served.view.join_code}"):
        page = stranger.fetch(path, headers=headers)
        assert (page.status, "Join the table" in page.content) == (403, True)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        stranger.connect(headers=headers)


def test_a_ticket_from_another_evening_is_worthless():
    tonight = Pairing()
    assert tonight.honours(tonight.issue_ticket())
    assert not tonight.honours(Pairing().issue_ticket())


def test_only_the_table_is_shown_the_way_in(served, screen, phone):
    joined = phone()
    assert screen.received[0]["invitation"]["code"] == served.view.join_code
    assert "invitation" not in joined.received[0]
    assert [page.fetch("static/qr.svg").status for page in (screen, joined)] == [200, 404]


def test_the_code_may_be_typed_in_groups(served, visit):
    code = served.view.join_code
    assert visit(served.view.phone_url).join(f" {code[:3]}-{code[3:]} ").status == 200


def test_guessing_shuts_out_the_code_but_not_the_qr_code(visit, monkeypatch):
    encoded, make_qr = [], segno.make_qr
    monkeypatch.setattr(segno, "make_qr", lambda url, **how: encoded.append(url) or make_qr(url))
    view = Served().view
    guesser = visit(view.phone_url)
    assert [guesser.join(wrong(view.join_code)).status for _ in range(6)] == [403] * 5 + [429]
    assert guesser.join(view.join_code).status == 429
    assert guesser.fetch(encoded[0].removeprefix(view.phone_url)).status == 200
    assert guesser.connect()["phone"]
    view.close()


def test_an_allowance_limits_each_and_all_and_comes_back():
    now = 0
    allowance = RateLimit(each=2, total=3, seconds=60, clock=lambda: now)
    allowance.spend("a")
    allowance.spend("a")
    assert (allowance.permits("a"), allowance.permits("b")) == (False, True)
    allowance.spend("b")
    assert not allowance.permits("c")
    now = 60
    assert allowance.permits("a")


def test_the_code_does_not_excuse_another_origin_or_host(served, phone):
    joined, form = phone(), {"code": served.view.join_code}
    foreign = {"Origin": "http://evil.example"}
    assert joined.fetch("join", "POST", data=form, headers=foreign).status == 403
    assert joined.fetch(headers={"Host": "evil.example"}).status == 403
    assert joined.join("1" * 5000).status == 413
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        joined.connect(headers=foreign)


def test_a_phone_speaks_and_buzzes_for_its_own_seat_only(served, phone):
    ada = phone("Ada")
    for request in (["buzz", "Ben"], ["microphone"], ["buzz", "Ada"], ["say", "is R free?"]):
        ada.send(*request)
    assert served.next_posted() == Typed("Ada", seat="Ada")
    assert served.next_posted() == Typed("is R free?", seat="Ada", private=True)


def test_a_private_answer_reaches_that_seat_alone(served, visit, screen, phone):
    ada, ben, onlooker = phone("Ada"), phone("Ben"), phone()
    served.view.show(announce("R is free.", noggin(), private_to="Ada"))
    served.view.show(announce("Ben.", noggin()))
    assert ada.until("private")["text"] == "R is free."
    for other in (ben, onlooker, screen):
        other.until("said", text="Ben.")
        assert "R is free" not in json.dumps(other.received)
    assert "R is free" not in json.dumps(visit(served.view.url).connect())


def test_a_private_answer_does_not_show_the_prompt_before_the_tone(served, phone):
    ada, race = phone("Ada"), noggin(phase="race", action="bookend", letters="AM")
    served.view.show(announce("Bookend, privately.", race, private_to="Ada"))
    served.view.show(announce("Bookend.", race, cue="go"))
    served.view.waiting()
    ada.until("private")
    assert [got["text"] for got in ada.received[-2:]] == ["Bookend.", "Bookend, privately."]


def test_a_seat_has_one_phone_and_a_bot_s_has_none(served, phone):
    served.view.show(announce("", noggin(players=["Ada", "Ben", "Robo"], bots=["Robo"])))
    phone("Ada")
    second = phone("Ada")
    assert second.received[-1]["text"] == "Another phone has Ada's seat."
    assert second.received[0]["table"]["seats"] == ["Ben"]
    second.send("sit", "Robo")
    second.send("say", "score")
    assert served.next_posted() == Typed("score")


def test_a_phone_gets_its_seat_back_unless_a_new_phone_has_taken_over(screen, phone):
    old = phone("Ada")
    old.hang_up()
    assert old.connect()["table"]["seat"] == "Ada"
    new = phone()
    old.hang_up()
    new.until("table", seats=["Ada", "Ben"])
    new.send("sit", "Ada")
    new.until("table", seat="Ada")
    assert old.connect()["table"]["seat"] is None


def test_a_seat_goes_when_its_player_does(served, phone):
    ada = phone("Ada")
    served.view.show(announce("", noggin(players=["Adele", "Ben"])))
    assert ada.until("table", seat=None)["seats"] == ["Adele", "Ben"]
