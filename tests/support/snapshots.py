"""State snapshots for testing a view with no game behind it."""

from host.dialogue.announcements import Announcement


def announce(say, state, event="said", **more):
    return Announcement(event, say, say, state, **more)


def table(display=(), **changes):
    state = {
        "game": None,
        "begun": False,
        "daily": None,
        "phase": "setup",
        "players": ["Ada", "Ben"],
        "bots": [],
        "away": [],
        "scores": {"Ada": 0, "Ben": 0},
        "winners": [],
        "turn": None,
        "prompt": "",
        "suggestions": [],
        "display": {
            key: key in display for key in ("large_print", "hide_letters", "screen_reader")
        },
    } | changes
    people = [name for name in state["players"] if name not in state["bots"]]
    keys = {name: key for key, name in enumerate(people, 1)}
    seats = [
        {
            "name": name,
            "bot": None if name in people else "easy",
            "age": None,
            "key": keys.get(name),
            "playing": name not in state["away"],
        }
        for name in state["players"]
    ]
    return state | {"seats": seats}


def nonchalant(**changes):
    game = {
        "game": "nonchalant",
        "begun": True,
        "phase": "turn",
        "turn": "Ada",
        "round": 1,
        "rounds": 9,
        "category": "a fruit",
        "available": "ABCDEFGHIJKLMNOQRVWXYZ",
        "held": {"Ada": [], "Ben": ["PQR"]},
        "list_card": "STU",
        "card_values": {
            "ABC": 3,
            "DEF": 3,
            "GHI": 3,
            "JKL": 2,
            "MNO": 3,
            "PQR": 2,
            "STU": 3,
            "VWX": 1,
            "YZ": 1,
        },
        "word": None,
    }
    return table(**game | changes)


def noggin(**changes):
    game = {
        "game": "noggin",
        "begun": True,
        "phase": "deal",
        "action": None,
        "letters": "TAM",
        "pot": 0,
        "undealt": 21,
        "floor": None,
        "call": None,
        "task": "",
    }
    return table(**game | changes)
