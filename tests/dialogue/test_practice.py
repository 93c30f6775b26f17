"""The practice round: offered once, one go each, and nothing of the real game is touched."""

import pytest

from host.games import all_games
from host.phrasing.phrasebook import phrases
from tests.support.natural_voice import PlayersVoice
from tests.support.scripted_table import ScriptedTable

OFFER = "Shall I teach you"
GOES = {
    "nonchalant": ["cover B", "cover D", "cover G", "challenge", "horse", "yes"],
    "noggin": ["dog", "cat", "sun"],
}
PEOPLE = "Ada, Ben and Cleo"


def seated(game, people=PEOPLE, **options):
    table = ScriptedTable(live=True, **options)
    table.say(game, people)
    return table


def practising(game, people=PEOPLE, **options):
    table = seated(game, people, **options)
    table.say("yes")
    return table


@pytest.mark.parametrize("game", all_games())
class TestInEitherGame:
    def test_each_person_has_a_go_with_no_clock_or_score(self, game):
        table, turns = practising(game), []
        for words in GOES[game]:
            assert table["practice"]
            assert table.session.timer.name == "reminder"
            turns.append(table["turn"])
            table.say(words)
        assert turns[:3] == ["Ada", "Ben", "Cleo"]
        assert table.said.endswith("Ready to start?")
        assert not any(
            any(one.state["scores"].values()) or one.state["winners"] for one in table.log
        )
        assert table.home.records.book.outcomes == {}
        table.say("yes")
        assert (table["practice"], table["begun"], table["game"]) == (False, True, game)

    @pytest.mark.parametrize("word", ["start", "no", "skip", "we know how to play"])
    def test_a_table_that_knows_the_game_skips_it_at_once(self, game, word):
        table = seated(game)
        assert OFFER in table.said
        assert "teach us" not in table.say(word)
        assert (table["practice"], table["begun"]) == (False, True)

    def test_it_is_offered_until_everyone_has_had_it(self, game, tmp_path):
        table = practising(game, home=tmp_path)
        table.say(*GOES[game])
        table.close()
        assert not [*tmp_path.glob("saves/**/*.jsonl")]
        assert OFFER not in seated(game, home=tmp_path).said
        assert OFFER in seated(game, "Ada and Dev", home=tmp_path).said
        other = next(one for one in all_games() if one != game)
        assert OFFER in seated(other, home=tmp_path).said

    def test_a_game_that_was_given_its_players_begins_and_only_mentions_it(self, game):
        table = ScriptedTable(game)
        assert (table["practice"], table["begun"]) == (False, True)
        assert 'Say "teach us"' in table.said

    @pytest.mark.parametrize("ending", [["skip the practice"], ["finish now"], None])
    def test_a_game_in_play_waits_as_it_was(self, game, ending, tmp_path):
        table = ScriptedTable(game, PEOPLE.replace(" and", ",").split(", "), home=tmp_path)
        table.type("cover B" if game == "nonchalant" else "")
        before, (save,) = table.game_state, tmp_path.glob("saves/*.jsonl")
        saved = save.read_bytes()
        table.say("teach us", *(ending or [*GOES[game], "yes"]))
        assert (table["practice"], table.game_state, save.read_bytes()) == (False, before, saved)
        assert table["phase"] == before.phase

    def test_quitting_in_it_keeps_the_game_that_it_interrupted(self, game, tmp_path):
        table = ScriptedTable(game, home=tmp_path)
        assert "saved" in table.say("teach us", "quit", "yes")
        assert ScriptedTable(home=tmp_path, resume=True)["game"] == game

    def test_it_can_be_asked_for_before_anything_else(self, game):
        table = ScriptedTable(live=True)
        table.say("teach us", game, "Ada")
        assert (table["practice"], table["turn"]) == (True, "Ada")

    def test_a_latecomer_is_seated_for_the_real_game(self, game):
        table = practising(game, "Ada and Ben")
        assert OFFER in table.say("Cleo wants to join")
        table.say("start")
        assert table["players"] == ["Ada", "Ben", "Cleo"]

    def test_the_hosts_own_settings_change_within_it(self, game):
        table = practising(game)
        table.say("speak slower", "be brief")
        assert (table["practice"], table.home.settings.verbosity) == (True, "brief")

    def test_undo_stays_within_it(self, game):
        table = practising(game)
        assert "nothing to undo" in table.say("undo")
        table.say(GOES[game][0], "undo")
        if table["phase"] == "confirm":
            table.say("yes")
        assert (table["practice"], table["turn"]) == (True, "Ada")

    def test_house_rules_and_teams_do_not_reach_it(self, game):
        table = seated(game, real_cards=True, short=True, naming="name_first", loser_pays=True)
        table.say("Ada and Ben are a team", "yes", *GOES[game])
        assert table.said.endswith("Ready to start?")
        table.say("start")
        assert table["teams"] == {"Team Ada": ["Ada", "Ben"]}

    def test_what_it_taught_is_not_taught_again(self, game):
        assert set(phrases(game)["practice"]["teaches"]) <= phrases(game).keys()
        table, untaught = practising(game), seated(game)
        table.say(*GOES[game], "start")
        untaught.say("start")
        for one in (table, untaught):
            one.live = False
            one.type(*[""] * 6, "cover B")
        lessons = [one.session.evening.announcer.taught for one in (table, untaught)]
        assert lessons[0] == lessons[1]
        said = [" ".join(one.say for one in each.log[-12:]) for each in (table, untaught)]
        lesson = "if you win the round" if game == "nonchalant" else "Say your name first"
        assert [lesson in one.split("with Ada")[-1] for one in said] == [False, True]

    @pytest.mark.slow
    def test_the_host_never_talks_for_ten_seconds_and_the_first_move_comes_soon(self, game):
        table, voice, seconds, told = ScriptedTable(live=True), PlayersVoice(), [], 0
        for words in [game, PEOPLE, "yes", *GOES[game], None]:
            spoken = " ".join(one.spoken for one in table.log[told:])
            seconds.append(voice.render(spoken).seconds)
            told = len(table.log)
            table.say(*filter(None, [words]))
        assert max(seconds) < 10, seconds
        a_slow_reply = 6
        assert sum(seconds[:4]) + 4 * a_slow_reply < 60


def test_alone_the_player_is_challenged_by_a_bot():
    table = practising("nonchalant", "Ada")
    table.say("cover E")
    assert "Marlow challenges" in table.wait()
    assert "E is gone" in table.say("sheep", "yes")
    assert table.say("start") == "How many bots shall play?"


def test_a_challenge_waits_until_all_have_covered():
    table = practising("nonchalant")
    assert "Everyone gets a cover first" in table.say("cover B", "challenge")


def test_a_wrong_answer_gets_another_go_and_a_pass_gets_an_answer():
    table = practising("noggin")
    assert "another go" in table.say("pig")
    assert table["turn"] == "Ada"
    assert "dog" in table.say("pass").lower()
    assert table["turn"] == "Ben"


class TestTheSoundCheck:
    def finish(self, **heard_as):
        table = practising("noggin")
        for name, words in zip(("Ada", "Ben", "Cleo"), GOES["noggin"], strict=True):
            confidence, noisy = heard_as.get(name, (0.99, False))
            table.half_hear({words: confidence}, noisy=noisy)
        return table.said

    def test_a_table_that_is_heard_well_gets_no_advice(self):
        assert "laptop" not in self.finish(Ben=(0.99, True), Cleo=(0.6, False))

    def test_one_faint_seat_is_asked_to_come_closer(self):
        assert "Ben, you sound far away" in self.finish(Ben=(0.6, True))

    def test_if_all_are_faint_it_is_the_room(self):
        assert "The room is loud" in self.finish(
            **dict.fromkeys(("Ada", "Ben", "Cleo"), (0.6, True))
        )

    def test_a_player_who_was_missed_twice_is_told_what_helps(self):
        table = practising("nonchalant")
        for _ in range(2):
            table.half_hear(dict.fromkeys("BCDEGPT", 0.1))
        assert "Ada, I found you hard to hear" in table.say(*GOES["nonchalant"])


@pytest.mark.parametrize("words", ["I'm blind", "I can't see the screen"])
@pytest.mark.parametrize("game", all_games())
def test_to_say_that_you_cannot_see_gets_a_way_to_the_letters_and_loses_nothing(game, words):
    table = ScriptedTable(live=True)
    assert table.say(game, words).endswith("Say your names, in turn order.")
    table.say(PEOPLE, "yes")
    for move in GOES[game]:
        before = table.game_state
        assert "Nothing needs the screen: I say all that happens. Ask for the letters" in table.say(
            words
        )
        assert table.game_state == before
        table.say(move)
    table = ScriptedTable(game)
    showing = table["available" if game == "nonchalant" else "letters"]
    for question in ("letters", "what are the letters"):
        assert set(showing) <= set(table.say(question))
