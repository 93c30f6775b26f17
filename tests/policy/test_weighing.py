import pytest

from host.policy import weigh
from host.recognition.readings import evidence_of
from host.recognition.transcript import Hypothesis
from host.understanding.meaning import Context
from tests.support import evidence

PLAYERS = ("Ada", "Ben")
TURN = Context("nonchalant", "turn", PLAYERS)
ANSWER = Context("nonchalant", "answer", PLAYERS)


def heard(guesses, context=TURN, **facts):
    return weigh(evidence.heard(guesses, context, **facts), context)


def weighed(hypotheses, context):
    return weigh(evidence_of(hypotheses, context), context)


def test_guesses_that_mean_the_same_count_together():
    result = heard({"D": 0.1, "B": 0.3, "bee": 0.3, "cover bravo": 0.3})
    assert (result.action, result.intent.value) == ("act", "B")
    assert result.confidence == pytest.approx(0.9)


def test_a_close_call_offers_both_letters():
    result = heard({"B": 0.55, "D": 0.4, "E": 0.05})
    assert result.action == "ask"
    assert [option.value for option in result.options] == ["B", "D"]


def test_a_letter_with_no_rival_is_offered_alone():
    result = heard({"K": 0.55, "key": 0.4, "A": 0.01})
    assert [option.value for option in result.options] == ["K"]


def test_a_muddle_of_moves_is_asked_about_without_a_guess():
    result = heard(dict.fromkeys("BCDEGPT", 0.1))
    assert (result.action, result.options) == ("ask", ())


def test_a_set_phrase_in_a_din_is_asked_about_and_a_lone_word_is_not():
    assert heard({"cover tango": 0.25, "cover time note": 0.01}).action == "ask"
    assert heard({"tango": 0.25, "time note": 0.01}).action == "ignore"


def test_a_call_that_has_its_callers_name_is_asked_for_again_however_garbled():
    race = Context("noggin", "race", PLAYERS, racing=True, answer_words=2)
    assert heard({"Ada, yachter mill": 0.03, "Ada, yardher mill": 0.02}, race).action == "ask"
    assert heard({"yachter mill": 0.03, "yardher mill": 0.02}, race).action == "ignore"


def test_table_talk_outweighs_an_unlikely_move():
    result = heard({"anyone want tea": 0.7, "T": 0.2})
    assert (result.action, result.text, result.intent.name) == (
        "ignore",
        "anyone want tea",
        "none",
    )


def test_a_repaired_command_is_confirmed_however_sure_the_engine():
    result = heard({"chalenge": 1.0})
    assert (result.action, result.options[0].name) == ("ask", "challenge")


def test_a_long_request_to_the_host_gets_a_reply_though_no_one_wording_is_likely():
    result = heard({"host, sing us a sea shanty": 0.04, "host, bring us a sea shanty": 0.03})
    assert (result.action, result.intent.name) == ("act", "unknown")


def test_homophones_of_a_free_answer_count_together():
    result = heard({"floor": 0.38, "flour": 0.32, "flower": 0.3}, ANSWER)
    assert (result.action, result.intent.value) == ("act", "flour")


def test_what_fits_the_card_never_changes_what_was_heard():
    race = Context("noggin", "race", PLAYERS, answer_words=1, fits=lambda word: word == "magma")
    assert heard({"mango": 0.5, "magma": 0.45}, race).intent.value == "mango"


def test_alternatives_begin_with_the_text_and_are_five_at_most():
    result = heard({"D": 0.2, "B": 0.19, "bee": 0.18, "be": 0.17, "E": 0.1, "P": 0.1, "T": 0.05})
    assert result.alternatives == ("B", "D", "bee", "be", "E")


def test_no_guess_is_ignored():
    assert heard({}).action == "ignore"


@pytest.mark.parametrize(
    ("phase", "text", "name"),
    [
        ("claim", "all the wash soon", "Oluwaseun"),
        ("steal", "Shivan", "Siobhan"),
        ("claim", "when", None),
        ("claim", "pass the chips", None),
        ("vote", "all the wash soon", None),
    ],
)
def test_a_garbled_name_is_taken_only_where_a_name_was_asked_for(phase, text, name):
    result = heard({text: 0.9}, Context("noggin", phase, ("Ben", "Oluwaseun", "Siobhan")))
    assert (result.intent.value if result.action == "act" else None) == name


@pytest.mark.parametrize(
    ("guesses", "decision"),
    [
        ({"K": 0.99}, "ask"),
        ({"oh": 0.99}, "ignore"),
        ({"K": 0.4, "A": 0.2}, "ignore"),
        ({"challenge": 0.99}, "ask"),
        ({"cover O": 0.99}, "act"),
    ],
)
def test_a_sound_that_is_barely_speech_is_never_acted_on_as_a_lone_word(guesses, decision):
    assert heard(guesses, speech=0.5).action == decision


@pytest.mark.parametrize(
    ("text", "for_the_host", "decision"),
    [
        ("O", 0.95, "act"),
        ("O", 0.5, "ask"),
        ("O", 0.1, "ignore"),
        ("Oscar", 0.1, "act"),
        ("I'll take the O", 0.1, "act"),
    ],
)
def test_only_a_bare_letter_must_also_sound_as_if_it_was_for_the_host(text, for_the_host, decision):
    turn = Context("nonchalant", "turn", ("Ada", "Ben"))
    assert weighed([Hypothesis(text, 0.99, for_the_host=for_the_host)], turn).action == decision


def test_an_unsure_word_is_asked_about_unless_it_is_a_seated_name():
    unsure = frozenset({"xiu", "k"})
    steal, turn = Context("noggin", "steal", ("Xiu", "Ben")), Context("nonchalant", "turn")
    assert weighed([Hypothesis("steal from Xiu", 0.9, unsure)], steal).action == "act"
    assert weighed([Hypothesis("I'll take the K", 0.9, unsure)], turn).action == "ask"


def test_a_coarse_guess_gives_way_to_a_clean_one_that_sounds_like_it():
    result = heard({"Sex": 0.7, "Six": 0.1}, ANSWER)
    assert (result.action, result.text, result.alternatives) == ("act", "Six", ("Six",))


def test_with_no_clean_reading_the_host_asks_again_and_offers_nothing():
    result = heard({"Shit": 0.9, "Fucking": 0.05}, Context("nonchalant", "confirm", PLAYERS))
    assert result.action != "act"
    result = heard({"My word is penis": 0.9}, ANSWER)
    assert (result.action, result.text, result.options) == ("ask", "", ())


@pytest.mark.parametrize("words", ["blue tit", "sperm whale", "Dick Van Dyke", "Essex", "cocktail"])
def test_an_innocent_phrase_is_left_alone(words):
    assert heard({words: 0.9}, ANSWER).text == words
