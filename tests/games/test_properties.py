"""What holds at every step of seeded games."""

from random import Random

import pytest

from host.games import all_games
from host.storage.save_format import load
from tests.support import chaos
from tests.support.scripted_table import ScriptedTable

pytestmark = pytest.mark.parametrize("game", all_games())


def steps(table, random, wildness, most=250):
    for _ in range(most):
        if table["winners"] or table.session.finished:
            return
        chaos.act(table, random, wildness)
        yield table.game_state


def assert_scores_add_up(table):
    state = table.state
    if state["practice"]:
        assert not any(state["scores"].values())
    elif state["game"] == "noggin":
        showing = bool(state["action"]) and not table.game_state.contenders
        cards = sum(state["scores"].values()) + state["pot"] + showing + state["undealt"]
        assert cards + table.game_state.discarded == table.game_state.deck.actions
        assert min(state["scores"].values()) >= 0
    else:
        results = table.game_state.results
        assert [result.round for result in results] == list(range(1, len(results) + 1))
        won = sum(one.points - one.forfeit for one in results)
        given = sum(points for _, points in table.game_state.corrections)
        assert sum(state["scores"].values()) == won + given
        cards = [card for held in state["held"].values() for card in held]
        assert len(cards) == len(set(cards))


@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_and_a_seed_repeats_the_game(game, seed):
    first, second = (ScriptedTable(game, [], bots=4, seed=seed, short=True) for _ in range(2))
    assert first["winners"]
    assert first.session.finished
    assert first.log == second.log
    assert_scores_add_up(first)


@pytest.mark.parametrize("seed", range(3))
def test_people_finish_too(game, seed):
    table = ScriptedTable(game, bots=seed % 2, seed=seed, short=True, live=True)
    for _ in steps(table, Random(seed), wildness=0, most=1000):
        assert_scores_add_up(table)
    assert table["winners"]


@pytest.mark.parametrize("seed", range(4))
def test_no_input_breaks_a_game(game, seed):
    random = Random(seed)
    table = chaos.random_table(game, random)
    for _ in steps(table, random, wildness=0.5, most=150):
        chaos.assert_sound(table)
        assert_scores_add_up(table)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("wish", ["teach us", "today's puzzle"])
def test_no_input_breaks_the_practice_or_the_daily_puzzle(game, wish, seed, home):
    random, people = Random(seed), ("Ada", "Ben", "Cleo")[: seed + 1]
    table = ScriptedTable(game, people, bots=1, home=home, live=True)
    for count, _ in enumerate(steps(table, random, wildness=0.4, most=120)):
        if count % 20 == 0 and not table.session.finished:
            table.type(f"Ada, {wish}", "yes")
        chaos.assert_sound(table)
        assert_scores_add_up(table)


@pytest.mark.parametrize("seed", range(2))
def test_undo_restores_the_state_exactly_and_redo_too(game, seed):
    table = ScriptedTable(game, bots=1, seed=seed, live=True)
    history, before, undone = table.session.evening.match.history, table.game_state, 0
    for after in steps(table, Random(seed), wildness=0, most=120):
        if after is not before and history.head.by_player and table["phase"] != "confirm":
            if "Undo it?" in table.type("host, undo"):
                table.type("yes")
            assert table.game_state == before
            table.type("host, redo")
            assert table.game_state == after
            undone += 1
        before = after
    assert undone > 10


@pytest.mark.parametrize("seed", range(2))
def test_a_save_at_any_step_folds_to_the_same_state(game, seed, home):
    random = Random(seed)
    table = chaos.random_table(game, random, home)
    for state in steps(table, random, wildness=0.2, most=80):
        match = table.session.evening.match
        (path,) = home.glob(f"saves/**/{match.header.id}.jsonl")
        saved = load(path, path.read_text())
        assert not saved.damaged
        found, so_far = saved.history.head.state, match.history.backwards()
        assert (found.scores, found.table.seats) == (state.scores, state.table.seats)
        # Words that nobody has owned are the one thing that a save leaves out.
        talk = any(event.overheard(was) for one in so_far for event, was, _ in one.replay())
        assert talk or found == state
        assert saved.history.sets_record == match.history.sets_record
