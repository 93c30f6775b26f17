"""Seeded random players: they say anything, in any phase, spoken or typed, early or late."""

from random import Random

from host import understanding
from host.dialogue import snapshots
from host.english.text import ALPHABET
from host.errors import HostError
from host.games import all_games
from host.games.noggin import examples
from host.packs import find_category
from host.packs.pack import Category
from host.understanding.meaning import Context
from tests.support.scripted_table import ScriptedTable

NAMES = ("Ada", "Ben", "Siobhán", "<b>{x}</b>", "Mary Jane", "Bea")
NOISE = (
    *("", " ", "\x00\x1b[2J", "{0}{name}", "[[h@l'oU]]", "🎲🎲", "1" * 400, "x" * 600, "host"),
    *("pass the chips", "ünïcödé", "٣", "-1", "a " * 200, "'", "host, blorp", "b b b b"),
)
SEATS = (
    *(
        "Cy wants to join",
        "{name} is seven",
        "forget {name}'s age",
        "pause",
        "Ada and Ben are a team",
        "no teams",
        "a clue",
        "add a bot",
        "{name} sits out",
        "{name} is back",
        "skip {name}",
    ),
    *("rename {name} to Zed", "a bot plays for {name}", "give {name} a head start"),
    *("give {name} double time", "undo", "undo", "redo", "yes", "no", "i object", "overrule"),
)
SWITCHES = (
    *("short", "real_cards", "all_letters_free", "first_holder_keeps", "answer_clock"),
    *("loser_pays", "take_turns", "first_pile_only", "strict"),
)


def random_table(game, random, home=None):
    people = random.sample(NAMES, random.randint(1, 4))
    least = all_games()[game].min_seats - len(people)
    rules = {name: random.random() < (0.7 if name == "short" else 0.2) for name in SWITCHES}
    bots = max(least, random.choice((0, 0, 1, 2)))
    return ScriptedTable(game, people, bots, random.getrandbits(30), home, live=True, **rules)


def sensible_line(table, random):
    """Something that moves the game on, rightly or wrongly."""
    state, referee = table.state, table.home.referee
    name = random.choice(state["players"] or NAMES)
    any_word = random.choice((*referee.everyday_words()[:300], "blorp", "zzyx"))
    match state["phase"]:
        case "turn":
            return random.choice(("challenge", *[f"cover {random.choice(ALPHABET)}"] * 3))
        case "answer":
            members = referee.members(find_category(state["category"]) or Category("fruit"))
            return random.choice((*members[:3], any_word, "i give up"))
        case "pick":
            return f"flip {random.choice(ALPHABET)}"
        case "call":
            return random.choice(("the category is fruit", f"flip {random.choice(ALPHABET)}"))
        case "race":
            right = examples.answers(referee, state["action"], state["letters"])[:3]
            words = random.choice((*right, any_word, f"{any_word} blorp"))
            return random.choice((f"{name}, {words}", words, name, "pass"))
        case "deal":
            pair = " and ".join(random.choices("BCDMST", k=2))
            return random.choice(("next", state["letters"] or "cat", f"bookend, {pair}"))
        case "claim" | "steal":
            return name
        case "think":
            return "ready"
        case "paused":
            return "resume"
    return random.choice(("yes", "yes", "no", f"no, {any_word}"))


def wild_line(table, random):
    game = table["game"]
    roll = random.random()
    if roll < 0.15:
        return random.choice(NOISE)
    if roll < 0.45:
        return random.choice(SEATS).replace("{name}", random.choice(table["players"] or NAMES))
    phase = random.choice(understanding.phases(game))
    words = random.choice(understanding.phrases(Context(game, phase, NAMES[:2]))).split()
    if roll < 0.55:
        random.shuffle(words)
    return " ".join(words)


def act(table, random: Random, wildness):
    """One input of any kind."""
    if table.session.timer and random.random() < 0.35:
        return table.wait()
    text = (wild_line if random.random() < wildness else sensible_line)(table, random)
    moment = max(1, table.moment - random.randint(1, 6)) if random.random() < 0.1 else None
    roll = random.random()
    if roll < 0.5:
        seat = random.choice((None, None, None, *table["players"][:1]))
        return table.type(text, seat=seat, private=bool(seat) and roll < 0.3, moment=moment)
    if roll < 0.9:
        return table.say(text, confidence=random.choice((0.99, 0.6)), moment=moment)
    return table.half_hear({text: 0.4, sensible_line(table, random): 0.3}, moment)


def assert_sound(table):
    """The invariants that hold at every step of any game."""
    evening, state = table.session.evening, table.state
    public = next(one for one in reversed(table.log) if not one.private_to)
    assert public.state == snapshots.of(evening, evening.state), "the screens are out of date"
    if evening.match is None:
        return
    evening.match.game.check(evening.state)
    assert list(state["scores"]) == state["players"]
    if state["phase"] not in ("confirm", "paused") and not state["practice"]:
        assert bool(state["winners"]) == (state["phase"] == "over")
    asks = evening.prompt(evening.state)
    open_race = evening.state.phase == "race" and evening.state.table.humans
    ended = state["winners"] or table.session.finished
    assert table.session.timer or asks or open_race or ended, "nothing will ever happen"


def mutated(data, random):
    """A file as a bad disk or a careless edit leaves it."""
    rows = data.split(b"\n")
    for _ in range(random.randint(1, 4)):
        place = random.randrange(len(rows))
        row, at = rows[place], random.randrange(len(rows[place]) + 1)
        rows[place : place + 1] = random.choice(
            (
                [b""],
                [row, row],
                [row[:at]],
                [row, random.choice(rows)],
                [row[:at] + random.randbytes(3) + row[at + 1 :]],
                [row[:at] + random.choice((b"[", b'"', b"=", b"9", b".", b"{")) + row[at:]],
            )
        )
    return b"\n".join(rows)


def resumes_or_refuses(home, random):
    """True if the game opened, and could then be played."""
    try:
        table = ScriptedTable(home=home, resume=True, live=True)
    except HostError:
        return False
    for _ in range(12):
        act(table, random, wildness=0.2)
        assert_sound(table)
    table.close()
    return True
