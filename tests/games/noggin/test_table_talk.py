"""Talk never wins or costs a card."""

import pytest

REMARKS = ["Ben, listen", "Ben, careful", "Leo, behave", "Ben, stop it", "Leo, come on"]
PLAYERS = ("Ada", "Ben", "Leo")


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("card", ["Y G neither", "A M bookend", "S T middle", "B C association"])
def test_a_name_and_a_remark_change_no_score(noggin, card, remark):
    table = noggin(f"T E N A M bookend A M bookend {card} A M bookend", players=PLAYERS)
    for call in ("Ben, album", "Leo, magma" if "Leo" in remark else "Ben, alarm"):
        table.type(call)
        table.deal()
    before = table["scores"], table["pot"], table["letters"]
    table.say(remark)
    assert (table["scores"], table["pot"], table["letters"]) == before


def test_a_remark_that_fits_wins_once_it_is_confirmed(noggin):
    table = noggin("T E N Y G neither A M bookend")
    assert table.say("Ben, listen") == "Listen. Is that a call?"
    table.say("yes")
    assert table["scores"]["Ben"] == 1


def test_a_plain_word_needs_no_question(noggin):
    table = noggin("T E N Y G neither A M bookend")
    table.say("Ben, pencil")
    assert table["scores"]["Ben"] == 1
