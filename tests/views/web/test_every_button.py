"""Every button in every phase, on the table's page and on a phone, does what its label says.

Each is pressed in Chromium, and what reaches the game is played on a copy of that real table.
"""

import re
import tempfile
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host import understanding
from host.dialogue.inputs import Interrupt, ToggleMicrophone, Typed
from host.games import all_games
from host.phrasing.phrasebook import phrases
from host.views.snapshot import people
from host.views.web.phones import RateLimit
from tests.support.browser import unhurried
from tests.support.phases import PLAYERS, Replayable, every_phase

pytestmark = pytest.mark.slow

ONLY_ASK = ("Repeat", "Letters", "Score", "Send", "Whose turn", "Where are we", "Help", "Rules")
ONLY_ASK += ("Why", "Settings")
LAST = PLAYERS[-1]
HELPERS = """
  window.labelOf = (one) => one.ariaLabel ??
    [...one.childNodes].filter((part) => !part.ariaHidden).map((part) => part.textContent).join("");
  window.showing = () =>
    [...document.querySelectorAll("button")].filter((one) => !one.closest("[hidden]"));
  window.fillIn = (form) => {
    for (const input of form.querySelectorAll("input")) input.value = "Kit";
    const ofNames = [...form.querySelectorAll("select")].filter(
      (box) => !["1", "7", "A", "hard"].some((value) => (box.value = value) === box.value));
    for (const box of ofNames) box.selectedIndex = box === ofNames.at(-1) ? box.length - 1 : 0;
  };
  window.pressAll = (within) => {
    words.value = "score";
    document.querySelectorAll(".change").forEach(fillIn);
    const buttons = showing().filter((one) => one.id !== "stand" && one.closest(within));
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
    if before["practice"]:
        return not after["practice"] if word == "Yes" else press.told("not_ready")
    if before["phase"] == "setup" and before["players"]:
        return after["begun"] and after["practice"] == (word == "Yes")
    if before["phase"] == "setup":
        return after["players"] == (list(PLAYERS) if word == "Yes" else [])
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


def seat_of(press, name):
    return next(one for one in press.after["seats"] if one["name"] == name)


def teaches(press):
    return press.after["practice"] if press.before["players"] else press.told("gladly")


def sets_the_puzzle(press):
    if not press.before["players"]:
        return press.told("gladly")
    if LAST in press.after["suggestions"]:
        press.reply = play(press.table, Typed(LAST))
    return press.asks_and_then(lambda press: press.after["daily"])


def takes_a_point(press, loser, *gainers):
    if not press.before["scores"][loser]:
        return press.told("nothing_to_lose")
    return [cards(press, name) for name in (loser, *gainers)] == [-1, *[1] * len(gainers)]


def moves_the_call(press):
    if press.before["phase"] == "steal":
        return press.after["turn"] == LAST and not press.told("unclear")
    return press.asks_and_then(lambda press: press.told("reclaimed") and LAST in press.said)


def is_gone(press, letter):
    return set(press.before["available"]) - set(press.after["available"]) == {letter}


DOES = {
    "Why": lambda p: p.answers("why"),
    "Settings": lambda p: p.answers("settings"),
    "Clue": lambda p: p.answers("clue"),
    "Teach us": teaches,
    "Skip the practice": lambda p: p.after["begun"] and not p.after["practice"],
    "Today's puzzle": sets_the_puzzle,
    "Try again": lambda p: begins(p, p.before["game"]) and p.after["daily"],
    "Finish now": lambda p: p.asks_and_then(lambda p: p.after["phase"] == "over"),
    f"({'|'.join(PLAYERS)})": lambda p, name: p.after["players"] == [name] and p.after["daily"],
    "([BD])": is_gone,
    "Neither|Never mind": lambda p: p.told("never_mind"),
    "Skip": lambda p: p.told("skipped"),
    "Change the game": lambda p: p.after["game"] == list(all_games())[-1],
    "Add the player": lambda p: people(p.after) == [*people(p.before), "Kit"],
    "Add this bot": lambda p: "hard" in [one["bot"] for one in p.after["seats"]],
    "Remove a bot": lambda p: p.after["bots"] == p.before["bots"][:-1],
    "Goes first": lambda p: people(p.after)[0] == LAST,
    "Remove the player": lambda p: people(p.after) == list(PLAYERS[:-1]),
    "Rename": lambda p: people(p.after) == [*PLAYERS[:-1], "Kit"],
    "Set the age": lambda p: seat_of(p, LAST)["age"] == 7,
    "Forget the age": lambda p: seat_of(p, LAST)["age"] is None,
    "Make a team": lambda p: {"Ada", LAST} <= set(p.after["teams"]["Team Ada"]),
    "No teams": lambda p: p.after["teams"] == {},
    "Change the letter": lambda p: is_gone(p, "A") and "Z" in p.after["available"],
    "Change the word": lambda p: "kit" in p.said.lower() and p.after != p.before,
    "Move the call|Ask who was first": moves_the_call,
    "Give": lambda p: p.asks_and_then(lambda p: cards(p, LAST) == 1),
    "Take away": lambda p: takes_a_point(p, LAST),
    "Set the score": lambda p: p.asks_and_then(lambda p: p.after["scores"][LAST] == 1),
    "Move the points": lambda p: takes_a_point(p, "Ada", LAST),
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
    "(.), free": is_gone,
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


def after(make, *lines):
    return lambda: (table := make(), table.type(*lines))[0]


def scenes(folder):
    """Ways to make a table afresh in each phase, and in each state that has other buttons."""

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


def scenes_for_their_own_buttons():
    """In these, the panel of questions to the host has nothing new."""

    def game(name):
        return lambda: Replayable(name, PLAYERS, all_letters_free=True)

    def in_doubt():
        table = game("nonchalant")()
        table.half_hear({"B": 0.55, "D": 0.4})
        return table

    def learning_voices():
        table = game("noggin")()
        table.session.use_a_microphone()
        table.type("learn our voices")
        return table

    form = ("Ada, Ben, Siobhan and a bot", "Siobhan is 9", "Ada and Ben are a team")
    yield after(Replayable, "noggin", *form)
    yield lambda: Replayable("noggin", (), last_players=list(PLAYERS))
    yield after(game("nonchalant"), "teach us")
    yield after(game("noggin"), "teach us", *["host, pass"] * len(PLAYERS))
    yield after(Replayable, "noggin", "Ada, Ben and Siobhan", "today's puzzle")
    yield after(Replayable, "noggin", "Siobhan", "today's puzzle", "finish now", "yes")
    yield in_doubt
    yield learning_voices


def press_all(served, page, seat, make, within):
    """Yields each button's pattern in `DOES`, and what went wrong if anything did."""
    table = make()
    before = table.state
    # Disabled ones are pressed too. What one sent would be taken for the next one's, and fail that.
    for label in page.evaluate("(within) => pressAll(within)", within):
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
        unhurried(page).evaluate(f"() => {{ {HELPERS} }}")

    results, phases, suggested = [], set(), set()
    whole = ((make, "body") for make in scenes(tmp_path))
    parts = ((make, "#move, #setup") for make in scenes_for_their_own_buttons())
    for number, (make, within) in enumerate(chain(whole, parts)):
        latest = make().log[-1]
        phases.add((latest.state["game"], latest.state["phase"]))
        suggested.update(latest.state["suggestions"])
        served.view.show(replace(latest, say=f"Scene {number}."))
        for page in (screen, phone):
            expect(page.locator("#announcer > :last-child")).to_have_text(f"Scene {number}.")
        results += press_all(served, screen, None, make, within)
        players = people(latest.state)
        usable = "showing().filter((one) => one.ariaDisabled !== 'true').map(labelOf)"
        assert phone.evaluate(usable) == players
        # The player who is awaited, and one who is not.
        for seat in sorted(players, key=lambda name: name != latest.state["turn"])[:2]:
            click(phone, seat)
            expect(phone.locator("#seat")).to_have_text(f"You are {seat}")
            results += press_all(served, phone, seat, make, within)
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
