"""The locked door: the code, seats and private answers."""

import json

import aiohttp
import pytest
import segno

from host.dialogue.inputs import SeatTaken, Typed
from host.phrasing.phrasebook import Phrasebook
from host.views.web.phones import Pairing, PhoneSeats, RateLimit
from tests.support.snapshots import announce, noggin, nonchalant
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


def test_a_phone_with_no_seat_only_watches(served, screen, phone):
    served.view.show(
        announce("", noggin(players=["Ada", "Robo"], bots=["Robo"], suggestions=["a"]))
    )
    onlooker = phone()
    table = onlooker.received[0]["table"]
    assert (table["seats"], table["buttons"], table["buzzers"]) == ({"Ada": False}, [], {})
    onlooker.send("sit", "Robo")
    for request in (["say", "a"], ["press", "a"], ["command", "undo"], ["buzz", "Ada"]):
        assert "only watching" in onlooker.refusal(*request)
    assert served.posted.empty()


@pytest.mark.parametrize("asleep", [False, True])
def test_taking_an_occupied_seat_is_announced_and_its_holder_is_told(served, phone, asleep):
    old = phone("Ada")
    assert served.posted.empty()
    if asleep:
        old.hang_up()
    assert phone("Ada").received[0]["table"]["seats"] == {"Ada": True, "Ben": False}
    assert served.next_posted() == SeatTaken("Ada")
    assert (old.connect()["table"] if asleep else old.until("table"))["seat"] is None
    assert old.until("private")["text"].startswith("Another phone has taken Ada's seat.")


def test_a_phone_that_drops_out_keeps_its_seat(phone):
    ada = phone("Ada")
    ada.hang_up()
    assert ada.connect()["table"]["seat"] == "Ada"


def test_a_seat_goes_when_its_player_does(served, phone):
    ada = phone("Ada")
    served.view.show(announce("", noggin(players=["Adele", "Ben"])))
    assert ada.until("table")["seat"] is None


def test_only_seated_phones_are_let_back_in_after_a_restart(visit, home):
    first = Served(home=home).view
    first.show(announce("", noggin()))
    ada, onlooker = visit(first.phone_url), visit(first.phone_url)
    for one in (ada, onlooker):
        one.join(first.join_code)
    ada.connect()
    ada.send("sit", "Ada")
    ada.until("private")
    first.close()
    second = Served(home=home).view
    second.show(announce("", noggin()))
    ada.url = onlooker.url = second.phone_url
    assert (ada.connect()["table"]["seat"], onlooker.fetch().status) == ("Ada", 403)
    second.close()


def test_seats_are_kept_for_a_month_and_the_file_holds_no_ticket(tmp_path):
    file = tmp_path / "phones.json"
    PhoneSeats(file, now=lambda: 0).sit("a ticket", "Ada")
    assert "a ticket" not in file.read_text()
    later = [PhoneSeats(file, now=lambda days=days: days * 86400) for days in (29, 31)]
    assert [seats.name_of("a ticket") for seats in later] == ["Ada", None]


@pytest.mark.parametrize("text", ["", "[]", '{"seats": 3}', '{"version": "x"}', '{"version": 2}'])
def test_a_file_of_seats_that_cannot_be_used_stops_nothing(tmp_path, text):
    (file := tmp_path / "phones.json").write_text(text)
    seats = PhoneSeats(file)
    seats.sit("a ticket", "Ada")
    assert seats.name_of("a ticket") == "Ada"
    assert (file.read_text() == text) == (text == '{"version": 2}')


def test_a_private_answer_is_withdrawn_when_it_is_out_of_date(served, phone):
    ada = phone("Ada")
    served.view.show(announce("Level.", noggin(), "score", private_to="Ada"))
    served.view.show(announce("Q.", noggin(letters="AMQ")))
    served.view.show(announce("Ben scores.", noggin(scores={"Ada": 0, "Ben": 1})))
    ada.until("outdated")
    assert [got["text"] for got in ada.received if got["type"] == "said"] == ["Q."]


RACE = noggin(phase="race", action="middle", letters="AM")
VOTE = noggin(phase="vote", turn="Ben")


@pytest.mark.parametrize(
    ("request_", "shown", "since", "is_taken"),
    [
        (["say", "B"], nonchalant(), [nonchalant(turn="Ben")], False),
        (["say", "B"], nonchalant(), [nonchalant(turn="Ben"), nonchalant()], False),
        (["say", "camp"], RACE, [RACE | {"letters": "OT"}], False),
        (["say", "camp"], RACE, [RACE | {"floor": "Ben"}], True),
        (["say", "yes"], VOTE, [VOTE | {"turn": "Ada"}], True),
        (["say", "yes"], noggin(phase="confirm"), [noggin(phase="confirm", prompt="Quit?")], False),
        (["buzz", "Ada"], RACE, [RACE | {"phase": "claim"}], False),
        (["buzz", "Ada"], RACE, [noggin()], False),
        (["buzz", "Ada"], RACE, [RACE | {"floor": "Ben"}, RACE | {"phase": "confirm"}], True),
        (["command", "pause"], RACE, [VOTE], True),
    ],
)
def test_what_crosses_a_change_is_taken_only_if_it_means_the_same(
    served, phone, request_, shown, since, is_taken
):
    ada = phone("Ada")
    for moment, state in enumerate([shown, *since], 1):
        served.view.show(announce("", state, moment=moment))
    ada.until("table", moment=moment)
    assert ada.refusal(*request_, moment=1) == (None if is_taken else "The game had moved on.")
    assert served.posted.qsize() == is_taken


def test_nothing_is_taken_after_its_deadline(served, phone):
    ada = phone("Ada")
    assert "too slow" in ada.refusal("buzz", "Ada", deadline=ada.received[-1]["clock"])
    assert served.posted.empty()


def test_a_reply_is_only_for_the_question_that_is_still_open(served, phone):
    ada, ben = phone("Ada"), phone("Ben")
    served.view.show(announce("Is R free?", noggin(), "question", private_to="Ada", moment=5))
    served.view.show(announce("Said before it.", noggin(letters="Q"), moment=4))
    assert ben.refusal("reply", "yes", 5)
    assert ada.refusal("reply", "yes", 3)
    ada.hang_up()
    ada.connect()
    assert ada.until("private")["question"] == 5
    served.view.show(announce("A vote.", VOTE, moment=6))
    assert ada.refusal("reply", "yes", 5)
    assert served.posted.empty()
    served.view.show(announce("Is R free?", VOTE, "question", private_to="Ada", moment=7))
    assert ada.refusal("reply", "no", 7) is None
    assert served.next_posted() == Typed("no", "Ada", private=True, answers_own_question=True)
