import pytest

from host.dialogue.replies import Question, Trigger
from host.dialogue.states import TRANSITIONS, DialogueState, Stage
from host.phrasing.lines import line
from host.understanding.meaning import Intent

QUESTION = Question(line("session.ask_quit"), lambda request: None)


def after(triggers, question=QUESTION):
    state = DialogueState()
    for trigger in map(Trigger.__getitem__, triggers.upper().split()):
        state = state.after(trigger, question if trigger is Trigger.ASKED else None)
    return state


@pytest.mark.parametrize(
    ("triggers", "stage"),
    [
        ("asked settled", Stage.SETUP),
        ("paused resumed", Stage.SETUP),
        ("began asked asked settled", Stage.PLAYING),
        ("began paused asked settled", Stage.PAUSED),
        ("began paused paused moved resumed", Stage.PLAYING),
        ("began paused asked settled ended", Stage.OVER),
        ("began ended paused resumed", Stage.OVER),
        ("began ended paused moved resumed", Stage.PLAYING),
        ("began asked left left", Stage.LEFT),
    ],
)
def test_a_question_or_a_pause_ends_in_what_it_interrupted(triggers, stage):
    assert after(triggers).stage is stage


def test_no_move_is_made_under_an_open_question():
    with pytest.raises(KeyError):
        after("began asked moved")


def test_every_stage_can_be_left():
    assert {TRANSITIONS[stage][Trigger.LEFT] for stage in Stage} == {Stage.LEFT}


def test_only_a_passing_question_lets_the_wait_go_on():
    in_passing = Question(QUESTION.line, QUESTION.answer, offers=Intent("score"))
    assert after("began waited asked settled", in_passing).wait == after("began waited").wait
    assert after("began waited asked settled").wait.expiries == 0
