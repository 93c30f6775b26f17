"""Every button in every phase, on the table's page and on a phone, does what its label says.

Each is pressed in Chromium, and what reaches the game is played on a copy of that real table.
"""

import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host import understanding
from host.dialogue.inputs import Interrupt, ToggleMicrophone, Typed
from host.games import all_games
from host.phrasing.phrasebook import phrases
from host.views.web.phones import RateLimit
from tests.support.phases import PLAYERS, Replayable, every_phase

pytestmark = pytest.mark.slow

ONLY_ASK = ("Repeat", "Letters", "Score", "Send", "Whose turn", "Where are we", "Help", "Rules")
# As if each press came long after the last change.
UNHURRIED = "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 1e12})"
HELPERS = """
  window.labelOf = (one) => one.ariaLabel ??
    [...one.childNodes].filter((part) => !part.ariaHidden).map((part) => part.textContent).join("");
  window.showing = () =>
    [...document.querySelectorAll("button")].filter((one) => !one.closest("[hidden]"));
  window.pressAll = () => {
    words.value = "score";
    const buttons = showing().filter((one) => one.id !== "stand");
    for (const one of buttons) one.click();
    return buttons.filter((one) => one.ariaDisabled !== "true").map(labelOf);
  };
"""


@dataclass
class Press:
    table: Replayable
    """After it."""
    before: dict
    seat: str | None
    sent: object
    reply: list

    @property
    def after(self):
        return self.table.state

    @property
    def said(self):
        return " ".join(one.say for one in self.reply)

    def told(self, *events):
        return any(one.event in events for one in self.reply)

    def answers(self, *events):
        """In words, to whoever asked and nobody else."""
        return self.told(*events) and {one.private_to for one in self.reply} == {self.seat}

    def is_refused(self, event):
        """On a phone, in private, with nothing changed."""
        return bool(self.seat) and self.answers(event) and self.after == self.before

    def asks_and_then(self, check):
        """If the host first asks whether it is meant, the table says yes."""
        if self.told("question"):
            asker = next(one.private_to for one in self.reply if one.event == "question")
            self.reply = play(self.table, Typed("yes", asker, private=bool(asker)))
        return check(self)


def play(table, typed):
    reply = table.session.type(typed)
    table.log += [one for one in reply if not one.private_to]
    return reply


def votes_or_replies(press, word):
    before, after = press.before, press.after
    if before["phase"] == "confirm":
        return (after["phase"] == "over") == (word == "Yes") and after["phase"] != "confirm"
    voter = press.seat or before["turn"]
    while press.after["phase"] == "vote":
        if voter in press.after["movers"]["yes"]:
            return False
        press.table.type(word)
    # The first voter is the challenger in Nonchalant, and never the caller in Noggin.
    return (press.after["scores"]["Ada"] > before["scores"]["Ada"]) == (word == "Yes")


def buzzes(press, name):
    if press.before["phase"] == "deal":
        return press.told("too_early") or press.after["floor"] == name
    if press.before["phase"] == "claim":
        return press.after["scores"][name] == press.before["scores"][name] + 1
    if press.before["floor"]:
        return press.after["floor"] == press.before["floor"] and press.told(
            "called", "buzzed_already"
        )
    return press.after["floor"] == name


def waits(press):
    """The race goes on, and a pass that was called does not happen."""
    if press.table.live and press.table.session.timer:
        press.table.wait()
    same_card = all(press.after[key] == press.before[key] for key in ("phase", "letters"))
    replies = ["clock_is_running"] if press.before["floor"] else ["pass_stopped", "take_your_time"]
    return same_card and press.told(*replies)


def undoes(press):
    if press.before["phase"] == "setup":
        return press.after["phase"] == "setup" and not press.told("unclear")
    if press.is_refused("own_seat_only"):
        return is_anothers(press, press.table.session.evening.last_move)
    return press.asks_and_then(lambda press: press.told("undone", "nothing_to_undo"))


def redoes(press):
    if press.is_refused("own_seat_only"):
        return is_anothers(press, press.table.session.evening.match.history.undone[-1].last_move)
    return press.asks_and_then(lambda press: press.told("redone", "nothing_to_redo"))


def is_anothers(press, move):
    return PLAYERS.index(press.seat) not in press.table.session.evening.owners.get(move.number, ())


def pauses(press):
    """A phone may not sweep away a question that was put to the table."""
    if press.seat and press.before["phase"] == "confirm":
        return press.is_refused("question_first")
    return press.after["phase"] == "paused"


def gives_the_score(press):
    scores = press.before["scores"].items()
    return press.answers("score") and all(f"{name} {n}" in press.said for name, n in scores)


def gives_the_letters(press):
    if press.before["phase"] == "call":
        return "turned over" in press.said
    letters = press.before.get("available") or press.before["letters"]
    return set(re.findall(r"\b[A-Z]\b", press.said)) >= set(letters)


def says_whose_turn(press):
    awaited = press.before["phase"] not in ("call", "over") and press.before["turn"]
    return press.answers("whose_turn") and (awaited or "nobody") in press.said


def flips(press, card):
    if press.after["phase"] == "call":
        press.table.type("the category is a fruit")
    return press.after["list_card"] == card.replace(" ", "")


def begins(press, game):
    return press.after["game"] == game and press.told("game_began")


def other_game(press):
    return next(game for game in all_games() if game != press.before["game"])


def cards(press, name):
    return press.after["scores"][name] - press.before["scores"][name]


DOES = {
    "Repeat": lambda p: p.answers("repeat"),
    "Hush": lambda p: p.sent == Interrupt(),
    "Microphone on or off": lambda p: p.sent == ToggleMicrophone(),
    "Letters|Letters left": gives_the_letters,
    "Score": gives_the_score,
    "Send": lambda p: p.sent == Typed("score", p.seat, private=bool(p.seat)),
    "Whose turn": says_whose_turn,
    "Where are we": lambda p: p.told("recap") or p.said == p.before["prompt"] != "",
    "Help": lambda p: p.answers("help"),
    "Rules": lambda p: p.told("rules", "explained"),
    "Undo": undoes,
    "Redo": redoes,
    "Pause": pauses,
    "Resume(?: game .)?": lambda p: p.after["phase"] not in ("paused", "setup"),
    "(Nonchalant|Noggin)": lambda p, game: p.after["game"] == game.lower(),
    "Add a bot": lambda p: p.after["phase"] == "setup" and "bot" in p.said,
    "Start": lambda p: begins(p, p.before["game"]),
    "Rematch": lambda p: begins(p, p.before["game"]),
    "Other game": lambda p: begins(p, other_game(p)),
    "Quit": lambda p: p.asks_and_then(lambda p: p.table.session.finished),
    "(Yes|No)": votes_or_replies,
    "I object": lambda p: p.after["phase"] == "vote",
    "Ready": lambda p: p.told("readied", "thinking_ended"),
    "More time": lambda p: p.told("time_added"),
    "New category": lambda p: p.after["category"] != p.before["category"],
    "(.), free": lambda p, letter: (
        set(p.before["available"]) - set(p.after["available"]) == {letter}
    ),
    "Challenge": lambda p: p.asks_and_then(lambda p: p.after["phase"] == "answer"),
    "I give up": lambda p: p.asks_and_then(lambda p: cards(p, "Ben") > 0),
    "What would have worked": lambda p: p.told("hint") and p.after == p.before,
    "Flip (.+)": flips,
    "Next": lambda p: p.told("dealt") and p.after["letters"] != p.before["letters"],
    "Buzz (.+)": buzzes,
    "Pass": lambda p: p.told("pass_called", "lapsed"),
    "Wait": waits,
    "Explain this card": lambda p: p.answers("explained"),
    "Steal from (.+)": lambda p, name: (cards(p, name), cards(p, p.before["turn"])) == (-1, 1),
}


def scenes(folder):
    """Ways to make a table afresh in each phase, and in each state that has other buttons."""

    def after(make, *lines):
        return lambda: (table := make(), table.type(*lines))[0]

    def racing():
        table = Replayable("noggin", PLAYERS, live=True)
        while table["phase"] == "deal":
            table.wait()
        return table

    def with_saves(count):
        home = Path(tempfile.mkdtemp(dir=folder))
        for game in list(all_games())[:count]:
            Replayable(game, home=home).close()
        return Replayable(home=home)

    for table in every_phase(None):
        yield table.again
    yield after(racing, "host, pass")
    yield after(racing, "Ada")
    yield after(lambda: Replayable("nonchalant", PLAYERS, all_letters_free=True), "cover B", "undo")
    yield after(
        lambda: Replayable("nonchalant", PLAYERS, real_cards=True), "the category is a fruit"
    )
    yield after(Replayable, "noggin", "Ada, Ben and Siobhan")
    yield lambda: with_saves(1)
    yield lambda: with_saves(2)


def press_all(served, page, seat, make):
    """Yields each button's pattern in `DOES`, and what went wrong if anything did."""
    table = make()
    before = table.state
    # Disabled ones are pressed too. What one sent would be taken for the next one's, and fail that.
    for label in page.evaluate("pressAll()"):
        pattern = next((one for one in DOES if re.fullmatch(one, label)), None)
        assert pattern, f"Say in DOES what the button {label!r} does."
        sent = served.next_sent()
        reply = play(table, sent) if isinstance(sent, Typed) else []
        press = Press(table, before, seat, sent, reply)
        is_right = DOES[pattern](press, *re.fullmatch(pattern, label).groups())
        fault = f"{label} by {seat} in {before['game']}'s {before['phase']}: {press.said}"
        yield pattern, None if is_right else fault
        if table.state != before or (reply and label not in ONLY_ASK):
            table = make()


def click(page, label):
    page.evaluate("(label) => showing().find((one) => labelOf(one) === label).click()", label)


def test_every_button_does_what_it_says(served, new_page, monkeypatch, tmp_path):
    monkeypatch.setattr(RateLimit, "permits", lambda *_: True)
    screen, phone = new_page(served.view.url), new_page(served.view.phone_url)
    phone.get_by_label("six digits").fill(served.view.join_code)
    phone.get_by_role("button", name="Join").click()
    for page in (screen, phone):
        expect(page.locator("#said")).to_have_text("Welcome.")
        page.evaluate(f"() => {{ {UNHURRIED}; {HELPERS} }}")

    results, phases, suggested = [], set(), set()
    for number, make in enumerate(scenes(tmp_path)):
        latest = make().log[-1]
        phases.add((latest.state["game"], latest.state["phase"]))
        suggested.update(latest.state["suggestions"])
        served.view.show(replace(latest, say=f"Scene {number}."))
        for page in (screen, phone):
            expect(page.locator("#announcer > :last-child")).to_have_text(f"Scene {number}.")
        results += press_all(served, screen, None, make)
        players = latest.state["players"]
        usable = "showing().filter((one) => one.ariaDisabled !== 'true').map(labelOf)"
        assert phone.evaluate(usable) == players
        # The player who is awaited, and one who is not.
        for seat in sorted(players, key=lambda name: name != latest.state["turn"])[:2]:
            click(phone, seat)
            expect(phone.locator("#seat")).to_have_text(f"You are {seat}")
            results += press_all(served, phone, seat, make)
            click(phone, f"Leave {seat}\N{RIGHT SINGLE QUOTATION MARK}s seat")
            expect(phone.locator("#seat")).to_have_text("Watching")

    faults = [fault for _, fault in results if fault]
    assert not faults, "\n".join(faults)
    assert {pattern for pattern, _ in results} == DOES.keys()
    for game in all_games():
        assert {phase for one, phase in phases if one in (game, None)} == set(
            understanding.phases(game)
        )
    for book in ("session", *all_games()):
        assert suggested >= {one for each in phrases(book)["suggestions"].values() for one in each}
