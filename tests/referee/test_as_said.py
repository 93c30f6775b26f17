"""An answer's letters are those of the words that are said, in both games."""

import json

import pytest

from host.english import spoken
from host.english.text import ALPHABET, letters_of
from host.games.noggin import examples
from host.games.noggin import judging as noggin
from host.games.nonchalant.judging import rule, unavailable
from host.packs import load_pack, pack_names
from host.packs.layout import answers_left
from host.packs.pack import CARDS, Category
from host.referee import Referee
from tests.support.scripted_table import ScriptedTable


def without(letters):
    return "".join(letter for letter in ALPHABET if letter not in letters)


def needed(answer, surnames=False):
    """The letters that no reading of it can do without."""
    return {one for one in ALPHABET if unavailable(answer, without(one), surnames)}


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    ("written", "ways"),
    [
        ("Bacon & eggs", "bacon and eggs"),
        ("R&B", "R and B"),
        ("A&E", "A and E"),
        ("M&Ms", "M and Ms"),
        ("Mt Everest", "mount everest"),
        ("Mt. Fuji", "mount fuji"),
        ("my word is St Paul", "saint paul"),
        ("the St. Lucia", "saint lucia"),
        ("Wall St", "wall street"),
        ("Bow St pub", "bow street pub|bow saint pub"),
        ("Dr Who", "doctor who"),
        ("Elm Dr.", "elm drive|elm doctor"),
        ("Mr Bean", "mister bean"),
        ("Ave Maria", "ave maria"),
        ("Fifth Ave", "fifth avenue"),
        ("Gen Z", "gen z"),
        ("first", "first"),
        ("7 Up", "seven up"),
        ("50 Cent", "fifty cent"),
        ("21st", "twenty first"),
        ("the 80s", "eighties"),
        ("2.5", "two point five"),
        ("Room 101", "room hundred one|room one oh one|room one zero one"),
        ("007", "zero seven|oh seven"),
        ("$5", "five dollar"),
        ("2% milk", "two percent milk"),
        ("Disney+", "disney plus|disney and"),
        ("World War II", "world war two"),
        ("World War I", "world war one"),
        ("Rocky IV", "rocky four"),
        ("Rocky V", "rocky five|rocky v"),
        ("The King and I", "king and i"),
        ("X-ray", "x ray"),
        ("Malcolm X", "malcolm x"),
        ("Henry VIII", "henry"),
        ("Henry the Eighth", "henry"),
        ("Friday the 13th", "friday the thirteenth"),
    ],
)
def test_the_letters_that_an_answer_needs(written, ways, case):
    letters = [set(letters_of(way)) for way in ways.split("|")]
    assert needed(case(written)) == set.intersection(*letters)
    assert [unavailable(case(written), "".join(one)) for one in letters] == [""] * len(letters)


@pytest.mark.parametrize("case", [str, str.lower])
@pytest.mark.parametrize(
    ("name", "surname"),
    [
        ("Henry VIII", "Henry"),
        ("Henry V", "Henry"),
        ("King Henry the Eighth", "Henry"),
        ("Henry the 8th", "Henry"),
        ("Henry VIII of England", "Henry"),
        ("Edward 8", "Edward"),
        ("Queen Elizabeth I", "Elizabeth"),
        ("Pope Pius X", "Pius"),
        ("John Paul II", "Paul"),
        ("Baldwin IV", "Baldwin"),
        ("Malcolm X", "X"),
        ("President Xi", "Xi"),
        ("Jet Li", "Li"),
        ("Martin Luther King, Jr.", "King"),
        ("Dr Dre", "Dre"),
        ("50 Cent", "Cent"),
    ],
)
def test_a_number_or_a_junior_is_no_surname(name, surname, case):
    assert needed(case(name), surnames=True) == set(letters_of(surname))


@pytest.mark.parametrize(
    ("listed", "answer"),
    [
        ("Henry VIII", "Henry"),
        ("Henry VIII", "Henry the Eighth"),
        ("Henry", "King Henry V"),
        ("Louis XIV of France", "Louis"),
        ("Davis Love III", "Love"),
        ("Sammy Davis Jr", "Davis"),
    ],
)
def test_a_name_is_filed_without_its_number(referee, listed, answer):
    verdict = referee.member(answer, Category("one of our heroes", (listed,), surnames=True))
    assert (verdict.verdict, verdict.guessed) == ("yes", False)


@pytest.mark.parametrize("king", ["Henry VIII", "Henry the Eighth", "King Henry the Eighth"])
def test_a_king_is_not_taken_for_someone_with_his_name_as_a_surname(referee, king):
    assert referee.member("Henry", Category("a sports star")).verdict == "yes"
    assert referee.member(king, Category("a sports star")).verdict == "unsure"
    assert referee.member(king, Category("a world leader, past or present")).verdict == "yes"


def test_two_kings_of_one_number_are_not_one_king(referee):
    kings = Category("one of our heroes", ("Henry VIII",), surnames=True)
    assert referee.member("Edward VIII", kings).verdict != "yes"


def test_after_an_unfamiliar_name_a_v_may_be_a_number_or_a_surname():
    assert [unavailable("Olav V", free, True) for free in ("V", "OLAV", "OLA")] == ["", "", "V"]


@pytest.mark.parametrize("heard", [False, True])
@pytest.mark.parametrize(
    ("answer", "label", "gone", "verdict"),
    [
        ("Bacon & eggs", "a breakfast", "D", "D is gone."),
        ("Mt Everest", "a mountain", "O", "O is gone."),
        ("Henry VIII", "a king", "H", "H is gone."),
        ("Henry VIII", "a king", "VI", "yes"),
        ("Mt Everest", "a mountain", "Z", "yes"),
        ("Dr Pepper", "a drink", "Z", "yes"),
        ("Doctor Pepper", "a drink", "Z", "yes"),
        ("R&B", "a kind of music", "Z", "yes"),
        ("St Petersburg", "a city", "Z", "yes"),
        ("World War II", "a war", "I", "yes"),
        ("101", "a number", "D", "yes"),
    ],
)
def test_nonchalant_rules_on_what_is_said(referee, said, answer, label, gone, verdict, heard):
    ruled = rule(referee, answer, Category(label), without(gone), heard)
    assert verdict in (ruled.verdict, said(ruled))


@pytest.mark.parametrize("how", ["type", "say"])
def test_a_challenged_word_is_checked_as_it_is_said(how):
    table = ScriptedTable("nonchalant", all_letters_free=True)
    table.type("cover d", "challenge")
    said = getattr(table, how)("my word is bacon & eggs")
    assert "D is gone" in (table.say("yes") if how == "say" else said)


@pytest.mark.parametrize(
    ("action", "answer", "fitting", "unfitting"),
    [
        ("neither", "Mt", "AB", "OZ"),
        ("bookend", "St", "ST", "SA"),
        ("middle", "Dr", "CT", "DR"),
        ("association", "salt & pepper", "SP", "SA"),
        ("initials", "50 Cent", "FC", "CC"),
        ("initials", "Malcolm X", "MX", "MT"),
        ("initials", "Martin Luther King Jr", "MK", "ML"),
        ("initials", "King Henry VIII", "KH", "HV"),
        ("initials", "John Paul the Second", "JP", "JS"),
        ("initials", "Dr Dre", "DD", "DR"),
    ],
)
def test_noggin_rules_on_what_is_said(referee, action, answer, fitting, unfitting):
    assert noggin.rule(referee, answer, action, fitting).verdict == "yes"
    assert noggin.rule(referee, answer, action, unfitting).check == "letters"


def test_every_name_that_a_bot_or_a_clue_offers_has_its_initials(referee):
    for letters in (a + b for at, a in enumerate(ALPHABET) for b in ALPHABET[at:]):
        for name in examples.answers(referee, "initials", letters):
            assert noggin.rule(referee, name, "initials", letters).verdict == "yes", name


@pytest.mark.parametrize("pack", pack_names())
def test_a_shipped_answer_that_is_counted_as_playable_is(pack):
    for card, items in zip(CARDS, load_pack(pack).lists, strict=True):
        for category in items:
            for answer in answers_left(category, card):
                assert not unavailable(answer, without(card), category.surnames), answer


def test_a_short_form_is_a_repeat_of_its_long_one(referee):
    assert referee.repeat_key("Dr Dre") == referee.repeat_key("Doctor Dre")


def test_a_vote_that_was_stored_with_a_short_form_still_holds(tmp_path):
    votes = [{"topic": "fruit", "answer": "everest mt", "stands": True}]
    (path := tmp_path / "votes.json").write_text(json.dumps({"version": 1, "votes": votes}))
    assert rule(Referee(path), "Mt Everest", Category("a fruit"), ALPHABET).verdict == "yes"


@pytest.mark.parametrize("text", ["1" * 400, "& 101 St " * 50, "٣", "$", "0th", "00s", "1.", "&"])
def test_odd_text_has_a_few_readings(referee, text):
    assert 1 <= len(spoken.readings(text)) <= 32
    assert rule(referee, text, Category("someone famous"), "").verdict == "no"
