"""Noggin: two letters and a task appear, and the first right answer wins the card."""

from host.games import votes
from host.games.game import REAL_CARDS_FLAG, SHORT_FLAG, CommandLine, Game, Judging, Phase, Secrets
from host.games.noggin import (
    calls,
    clock,
    command_line,
    deck,
    examples,
    judging,
    moves,
    narration,
    owners,
    prompts,
    rules,
    steals,
    view,
)
from host.games.noggin.demo import DEMO
from host.games.noggin.events import EVENTS
from host.games.noggin.state import HOUSE_RULES, Deck, State

GAME = Game[State](
    name="noggin",
    min_seats=1,
    phases={
        "deal": Phase(buzzer="buzz", lull=True),
        "race": Phase(race=True, buzzer="buzz"),
        "claim": Phase(buzzer="buzz"),
        "vote": Phase(),
        "steal": Phase(turn_moves=("steal",)),
    },
    house_rules=HOUSE_RULES,
    events=EVENTS,
    cards_type=Deck,
    shuffle=deck.shuffle,
    begin=State,
    check=rules.check,
    moves={
        "answer": calls.answer,
        "spell": calls.answer,
        "buzz": calls.buzz,
        "claim": calls.buzz,
        "reclaim": owners.reclaim,
        "dispute": calls.dispute,
        "overrule": calls.overrule,
        "three_word": steals.call,
        "steal": steals.rob,
        "pass": moves.pass_,
        "wait": moves.wait,
        "yes": votes.vote,
        "no": votes.vote,
        "skip_player": moves.skip_player,
        "resume": moves.resume,
        "deal_on": moves.deal_on,
        "call_card": moves.call_card,
        "letters": moves.letters,
        "pot": moves.pot,
        "rules": moves.explain,
        "hint": moves.hint,
    },
    doubt_tolerant=frozenset({"answer", "spell", "three_word", "buzz"}),
    follow=rules.follow,
    timer=clock.timer,
    expire=clock.expire,
    context=view.context,
    snapshot=view.snapshot,
    narrate=narration.narrate,
    describe=narration.describe,
    prompt=prompts.prompt,
    recap=prompts.recap,
    owner=owners.owner,
    ground=narration.ground,
    highlight=narration.highlight,
    last_word=view.last_word,
    personal_score=lambda state: len(state.answers) if state.solo else None,
    large_letters=lambda shown: shown["letters"],
    # Dealt letters may be hidden. The two that an action card asks about never are.
    secrets=Secrets(
        until_the_tone=lambda shown: shown["action"] and (shown["action"], shown["letters"]),
        face_down=lambda shown: not shown["action"],
    ),
    judging=Judging(
        judge=command_line.judge,
        example={"action": "bookend", "letters": "AM", "answer": "magma"},
        vote_topic=judging.vote_topic,
        warm=examples.warm,
    ),
    command_line=CommandLine(
        flags=(SHORT_FLAG, REAL_CARDS_FLAG),
        context_flags={
            "action": "the Noggin action showing, such as bookend",
            "letters": "the two letters showing with it, such as AM",
        },
        context=command_line.context,
    ),
    demo=DEMO,
)
