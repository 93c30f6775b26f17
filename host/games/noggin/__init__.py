"""Noggin: two letters and a task appear, and the first right answer wins the card."""

from host.games import turns, voting
from host.games.game import (
    REAL_CARDS_FLAG,
    SHORT_FLAG,
    CommandLine,
    Game,
    Judging,
    Phase,
    Secrets,
)
from host.games.noggin import (
    calls,
    clock,
    dealing,
    examples,
    judging,
    moves,
    narration,
    prompts,
    rules,
    view,
)
from host.games.noggin.answers import ANSWERS
from host.games.noggin.demo import DEMO
from host.games.noggin.events import EVENTS
from host.games.noggin.state import BUZZ_TIME, HOUSE_RULES, SOLO_TIME, Deck, State
from host.policy import Stakes
from host.understanding.meaning import Doubt

GAME = Game[State](
    name="noggin",
    min_seats=1,
    phases={
        "deal": Phase(buzzer="buzz", lull=True),
        "race": Phase(race=True, buzzer="buzz", together=("wait",)),
        "claim": Phase(buzzer="buzz"),
        "vote": Phase(together=("yes", "no", "wait")),
        "steal": Phase(turn_moves=("steal",)),
    },
    house_rules=HOUSE_RULES,
    clock=lambda seats: BUZZ_TIME if seats > 1 else SOLO_TIME,
    events=EVENTS,
    cards_type=Deck,
    shuffle=dealing.shuffle,
    begin=State,
    check=rules.check,
    moves={
        "answer": calls.answer,
        "spell": calls.answer,
        "correct": calls.correct,
        "buzz": calls.buzz,
        "claim": calls.buzz,
        "reclaim": calls.reclaim,
        "dispute": calls.dispute,
        "overrule": calls.overrule,
        "three_word": calls.call_steal,
        "steal": calls.rob,
        "pass": moves.pass_,
        "wait": moves.wait,
        "yes": voting.vote,
        "no": voting.vote,
        "skip_player": moves.skip_player,
        "resume": moves.resume,
        "deal_on": moves.deal_on,
        "call_card": moves.call_card,
        "letters": moves.letters,
        "pot": moves.pot,
        "rules": moves.explain,
        "hint": moves.hint,
    },
    movers={
        "pass": turns.awaited,
        "correct": calls.under_a_vote,
        "yes": voting.yet_to_vote,
        "no": voting.yet_to_vote,
        "deal_on": lambda state: () if state.steal_floor is not None else None,
    },
    names_its_mover=frozenset({"buzz", "claim", "reclaim"}),
    is_verdict=narration.is_verdict,
    stakes=dict.fromkeys(("letters", "pot", "hint"), Stakes.HARMLESS),
    checks=dict.fromkeys(("answer", "spell", "three_word", "buzz"), Doubt.WORDS),
    follow=rules.follow,
    timer=clock.timer,
    expire=clock.expire,
    context=view.context,
    snapshot=view.snapshot,
    narrate=narration.narrate,
    describe=narration.describe,
    prompt=prompts.prompt,
    recap=prompts.recap,
    owner=calls.owner,
    ground=narration.ground,
    highlight=narration.highlight,
    last_word=view.last_word,
    personal_score=lambda state: len(state.answers) if state.solo else None,
    puzzle=moves.puzzle,
    remaining=prompts.remaining,
    large_letters=lambda shown: shown["letters"],
    # Dealt letters may be hidden. The two that an action card asks about never are.
    secrets=Secrets(
        until_the_tone=lambda shown: shown["action"] and (shown["action"], shown["letters"]),
        face_down=lambda shown: not shown["action"],
    ),
    judging=Judging(
        judge=judging.judge,
        example={"action": "bookend", "letters": "AM", "answer": "magma"},
        vote_topic=judging.vote_topic,
        warm=examples.warm,
    ),
    answers=ANSWERS,
    command_line=CommandLine(
        flags=(SHORT_FLAG, REAL_CARDS_FLAG),
        context_flags={
            "action": "the Noggin action showing, such as bookend",
            "letters": "the two letters showing with it, such as AM",
        },
        context=view.context_from_flags,
    ),
    demo=DEMO,
)
