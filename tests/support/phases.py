"""Real games, stopped in each of their phases."""

from host.games.noggin import examples
from host.referee import Referee
from tests.support.scripted_table import ScriptedTable

PLAYERS = ("Ada", "Ben", "Siobhan")


class Replayable(ScriptedTable):
    def __init__(self, *game, **options):
        super().__init__(*game, **options)
        self._made_with, self._steps = (game, options), []

    def type(self, *lines, **how):
        self._steps.append(lambda table: table.type(*lines, **how))
        return super().type(*lines, **how)

    def wait(self):
        self._steps.append(lambda table: table.wait())
        return super().wait()

    def again(self):
        """Another table, played to the same point."""
        game, options = self._made_with
        table = Replayable(*game, **options)
        for step in self._steps:
            step(table)
        return table


def every_phase(home):
    """Yields the same few tables again and again, each time in another phase."""
    yield Replayable(home=home)
    yield from _nonchalant(home)
    yield from _noggin(home)
    yield Replayable("nonchalant", PLAYERS, home=home, real_cards=True)


def to_a_race(table):
    """Deals a served game of Noggin as far as its next card, and gives an answer to that."""
    table.tell()
    while table.state["phase"] != "race":
        table.tell("")
    return examples.answers(Referee(), table.state["action"], table.state["letters"])[0]


def _nonchalant(home):
    table = Replayable("nonchalant", PLAYERS, home=home, live=True)
    yield table
    while table["phase"] == "think":
        table.wait()
    table.type(f"cover {table['available'][-1]}")
    yield table
    for words in ("challenge", table["available"][:5].lower(), "no"):
        table.type(words)
        yield table
    yield from _ending(table)


def _noggin(home):
    table = Replayable("noggin", PLAYERS, home=home, real_cards=False)
    yield table
    _deal(table)
    yield table
    table.type(examples.answers(Referee(), table["action"], table["letters"])[0])
    yield table
    table.type("Ada", "I object")
    yield table
    yield (table := _steal(home))
    table.type("host, steal from Ben")
    yield from _ending(table)


def _ending(table):
    for lines in (["pause"], ["resume", "finish now"], ["yes"]):
        table.type(*lines)
        yield table


def _deal(table):
    while table["phase"] == "deal":
        table.type("")


def _steal(home):
    table, word = before_a_steal(home)
    table.type(f"Siobhan, {word}")
    return table


def before_a_steal(home=None):
    """Ada and Ben take turns to win cards, until both have one and the letters spell a word."""
    referee = Referee()
    for seed in range(100):
        table = Replayable("noggin", PLAYERS, home=home, seed=seed)
        while table["phase"] in ("deal", "race"):
            scores, letters = table["scores"], table["letters"]
            if table["phase"] == "race":
                answers = examples.answers(referee, table["action"], letters)
                name = "Ada" if scores["Ada"] <= scores["Ben"] else "Ben"
                table.type(f"{name}, {answers[0]}" if answers else "host, pass")
                if table["phase"] == "race":
                    break
            elif scores["Ben"] and (words := examples.three_letter_words(referee, letters)):
                return table, words[0]
            else:
                table.type("")
    raise AssertionError("No game had a steal.")
