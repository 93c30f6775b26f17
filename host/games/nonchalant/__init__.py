"""Nonchalant: think of a word, keep it secret, and watch the alphabet shrink."""

from host.games.game import REAL_CARDS_FLAG, SHORT_FLAG, CommandLine, Flag, Game, Phase
from host.games.nonchalant import (
    clock,
    daily,
    moves,
    narration,
    practice,
    prompts,
    questions,
    rules,
    view,
)
from host.games.nonchalant.answers import ANSWERS
from host.games.nonchalant.demo import DEMO
from host.games.nonchalant.events import EVENTS
from host.games.nonchalant.judging import JUDGING
from host.games.nonchalant.moves import MOVERS
from host.games.nonchalant.state import HOUSE_RULES, PACK, THINK_TIME, Cards, State
from host.packs import load_pack
from host.policy import Stakes
from host.understanding.meaning import Doubt

_QUESTIONS = {
    "letters_left": questions.letters_left,
    "letters_gone": questions.letters_gone,
    "ask_letter": questions.ask_letter,
    "category": questions.category,
    "cards": questions.cards,
    "covers": questions.covers,
    "worth": questions.worth,
    "pickable": questions.pickable,
    "list_card": questions.list_card,
    "hint": questions.hint,
}

GAME = Game[State](
    name="nonchalant",
    min_seats=2,
    phases={
        "call": Phase(),
        "think": Phase(together=("more_time", "wait")),
        "turn": Phase(turn_moves=("cover", "challenge"), stakes={"challenge": Stakes.REVEALS}),
        "answer": Phase(said_by_the_awaited=("answer", "spell")),
        "confirm": Phase(stakes={"yes": Stakes.FINAL}),
        "vote": Phase(together=("yes", "no", "wait")),
        "pick": Phase(turn_moves=("pick",)),
    },
    house_rules=HOUSE_RULES,
    clock=lambda seats: THINK_TIME,
    events=EVENTS,
    cards_type=Cards,
    shuffle=rules.shuffle,
    begin=State,
    check=rules.check,
    moves={
        "cover": moves.cover,
        "challenge": moves.challenge,
        "ready": moves.ready,
        "more_time": moves.more_time,
        "wait": moves.more_time,
        "new_category": moves.new_category,
        "set_category": moves.set_category,
        "pick": moves.pick,
        "skip_player": moves.skip_player,
        "answer": moves.answer,
        "spell": moves.answer,
        "correct": moves.correct,
        "yes": moves.yes,
        "no": moves.no,
        "concede": moves.concede,
        "dispute": moves.dispute,
        "overrule": moves.overrule,
        **_QUESTIONS,
    },
    movers=MOVERS,
    is_verdict=narration.is_verdict,
    stakes=dict.fromkeys(_QUESTIONS, Stakes.HARMLESS),
    # A spoken word is read back.
    checks=dict.fromkeys(("answer", "spell"), Doubt.WORDS | Doubt.TALK),
    follow=rules.follow,
    timer=clock.timer,
    expire=clock.expire,
    context=view.context,
    snapshot=view.snapshot,
    narrate=narration.narrate,
    describe=narration.describe,
    prompt=prompts.prompt,
    recap=prompts.recap,
    rescore=moves.rescore,
    ground=narration.ground,
    remark=narration.remark,
    highlight=narration.highlight,
    last_word=view.last_word,
    topic=lambda state: state.round.category.label if state.round else "",
    seen=lambda state: state.seen,
    puzzle=questions.puzzle,
    remaining=questions.remaining,
    offer_to_a_child=rules.offer_to_a_child,
    large_letters=view.large_letters,
    judging=JUDGING,
    answers=ANSWERS,
    command_line=CommandLine(
        flags=(
            Flag(PACK, "a pack of categories, by name or file", "FILE", check=load_pack),
            SHORT_FLAG,
            REAL_CARDS_FLAG,
        ),
        expect={"letter": "turn", "word": "answer"},
    ),
    demo=DEMO,
    practice=practice.of,
    daily=daily.of,
)
