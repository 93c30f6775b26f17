"""Carries out a handler's reply. Nothing else changes the game, the plans or the dialogue."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from host.dialogue import authors, ending, reading_back, routing, snapshots
from host.dialogue.announcements import Announcement
from host.dialogue.evening import Evening, Practice
from host.dialogue.lobby import Lobby, Plan
from host.dialogue.match import Match, daily_match, new_match, practice_match, saved_match
from host.dialogue.replies import (
    PROMPT,
    Act,
    Begin,
    Effect,
    Keep,
    Leave,
    Practise,
    Question,
    ReadBack,
    Record,
    Reopen,
    Replan,
    Reply,
    Request,
    Rewind,
    RewindPlans,
    Say,
    Set,
    Speech,
    Trigger,
    is_public,
)
from host.dialogue.seating import title
from host.dialogue.states import Stage
from host.errors import HostError
from host.games import narration
from host.games.events import Event, GameEnded, Overruled, TableEvent, VoteClosed
from host.games.game import GameState
from host.games.history import Step
from host.games.table import Table
from host.phrasing.lines import Line, line
from host.phrasing.phrasebook import RefusalError


class Performer:
    def __init__(self, evening: Evening, seed: int | None) -> None:
        self.evening = evening
        self._seed = seed
        self._seen: list[str] = []
        """What this evening's games have dealt."""
        self._request: Request | None = None
        """The one being answered."""
        self._asked: Evening | None = None
        """As things stood before the utterance that is being answered."""
        self._first_step = 0
        """The number of the first step that it may add to the game."""
        self._owes_a_read_back: ReadBack | None = None
        self._owes_a_prompt = False
        self._is_public = False
        """Whether the news so far is of a change at the table."""
        self._save_fault: str | None = None

    def answer(self, acts: Sequence[Act]) -> None:
        """The clear acts are done, one question covers the rest, and the prompt comes once."""
        asked, request = self.evening, acts[0].request
        if request.private and request.sender:
            self._update(dialogue=asked.dialogue.asking_privately(request.sender, None))
        clear, doubtful = routing.sorted_out(asked, acts)
        self._asked, self._first_step = asked, asked.match.history.next_number if asked.match else 0
        try:
            for act in clear:
                self._reply_to(act.request, partial(routing.respond, asked, act))
            self.perform([] if doubtful else routing.first_up(self.evening, request))
            self._read_back()
            if doubtful:
                has_asked = self.evening.dialogue.questions_asked > asked.dialogue.questions_asked
                asking = partial(routing.ask, self.evening, doubtful, has_asked)
                self._reply_to(doubtful[0].request, asking)
        finally:
            self._asked = self._owes_a_read_back = None
            self._request, owes_a_prompt, self._owes_a_prompt = None, self._owes_a_prompt, False
        if owes_a_prompt:
            self._speak(PROMPT)

    def _reply_to(self, request: Request, reply: Callable[[], Reply]) -> None:
        """Whatever cannot be done is told why."""
        self._request = request
        try:
            self.perform(reply())
        except RefusalError as error:
            self._say(error.reason)
        except HostError as error:
            self._say(line("session.problem", text=str(error)))

    def perform(self, reply: Reply) -> None:
        for effect in reply:
            self._is_public |= is_public(effect)
            self._perform(effect)

    def news(self, private_to: str | None = None, reply: bool = False) -> list[Announcement]:
        """What has been said since the last call. A `reply` to a player is never empty."""
        announcer, state = self.evening.announcer, self.evening.state
        private_to, self._is_public = None if self._is_public else private_to, False
        # An event with no words changes what the screens show, too.
        if not private_to and announcer.is_behind(shown := snapshots.of(self.evening, state)):
            announcer.announce("updated", [line("session.updated")], state, shown)
        if reply and not announcer.has_news:
            self._say(line("session.ignored"))
        return announcer.drain(private_to, reply)

    def _perform(self, effect: Effect) -> None:
        match effect:
            case Say() | Speech() | ReadBack():
                self._speak(effect)
            case Question():
                self._ask(effect)
            case Trigger.PRACTISED | Practise():
                self._practise(effect if isinstance(effect, Practise) else None)
            case Trigger():
                self._fire(effect)
            case Request():
                self._reply_to(effect, partial(routing.act, self.evening, effect))
            case Record():
                self._record(effect)
            case Rewind():
                self._rewind(effect)
            case Replan() | RewindPlans():
                self._replan(effect)
            case Begin():
                self._begin(effect)
            case Reopen():
                self._reopen(effect)
            case Leave(event):
                self._leave(event)
            case Set(key, value):
                self._keeping(self.evening.home.settings.follow, {}, {key: value})
            case Keep(change):
                change()

    def _update(self, **changes: Any) -> None:
        self.evening = replace(self.evening, **changes)

    def _fire(self, trigger: Trigger, question: Question | None = None) -> None:
        self._update(dialogue=self.evening.dialogue.after(trigger, question))

    def _say(self, *lines: Line, event: str | None = None) -> None:
        if lines:
            self._announce(event or lines[0].key.partition(".")[2], lines, self.evening.state)

    def _announce(
        self, event: str, lines: Iterable[Line], state: GameState | None, is_verdict: bool = False
    ) -> None:
        shown = snapshots.of(self.evening, state)
        self.evening.announcer.announce(event, lines, state, shown, is_verdict)

    def _speak(self, speech: Say | Speech | ReadBack) -> None:
        evening = self.evening
        if isinstance(speech, Say):
            self._say(*speech.lines, event=speech.event)
        elif isinstance(speech, ReadBack):
            earlier = self._owes_a_read_back or speech
            self._owes_a_read_back = ReadBack({**earlier.aged, **speech.aged})
        elif speech is PROMPT and self._request:
            self._owes_a_prompt = True
        elif speech is PROMPT:
            self._say(*evening.prompt(evening.state), event="prompt")
        elif speech is Speech.REPEAT:
            evening.announcer.repeat(evening.state, snapshots.of(evening, evening.state))
        else:
            self._say(line("session.hush"))

    def _read_back(self, begins: bool = False) -> None:
        owed, self._owes_a_read_back = self._owes_a_read_back, None
        if owed and self._asked:
            lines = reading_back.lines(self.evening, self._asked.lobby.seating, owed.aged, begins)
            self._say(*lines, event="age" if owed.aged else None)

    def _ask(self, question: Question) -> None:
        self._read_back()
        request, self._owes_a_prompt = self._request, False
        if request and request.private and request.sender and not self._is_public:
            self._update(dialogue=self.evening.dialogue.asking_privately(request.sender, question))
        else:
            self._fire(Trigger.ASKED, question)
        self._say(question.line, event="question")

    def _record(self, record: Record) -> None:
        match, request = self.evening.playing, self._request
        before = match.state.table
        is_a_move = record.by_player and not self._goes_with_the_last(record)
        owners = authors.owners(self.evening, request) if request and is_a_move else ()
        step = match.record(record.events, is_a_move)
        if step and owners:
            self._update(owners={**self.evening.owners, step.number: owners})
        if not record.quiet:
            self._narrate(step)
            self._moved(before, step)

    def _goes_with_the_last(self, record: Record) -> bool:
        """Changes of seats and rules that are asked for in one breath are undone as one."""
        move, earlier = self.evening.last_move, self._asked and self._asked.match
        if not (move and earlier is self.evening.match and move.number >= self._first_step):
            return False
        return all(isinstance(one, TableEvent) for one in (move.events[0], *record.events[:1]))

    def _narrate(self, step: Step | None) -> None:
        game = self.evening.playing.game
        for event, before, after in step.replay() if step else ():
            lines = [*narration.narrate(event, before), *game.narrate(event, before, after)]
            if isinstance(event, GameEnded):
                lines += (game.finale or narration.finale)(after)
            is_verdict = isinstance(event, VoteClosed | Overruled) or game.is_verdict(event)
            self._announce(_event_name(event), lines, after, is_verdict)

    def _rewind(self, rewind: Rewind) -> None:
        match = self.evening.playing
        before, move = match.state.table, self.evening.last_move
        if rewind.to is None:
            match.go_forward()
        else:
            match.go_back(rewind.to)
            misheard = bool(move and any(event.mishearable for event in move.events))
            self._update(mishearings=self.evening.mishearings + misheard)
        self._say(rewind.said)
        self._moved(before, None if rewind.to else match.history.head, back=bool(rewind.to))

    def _moved(self, before: Table, step: Step | None, back: bool = False) -> None:
        """The game has changed: its wait restarts, and all that is kept of it follows."""
        match, home = self.evening.playing, self.evening.home
        self._fire(Trigger.ENDED if match.state.winners else Trigger.MOVED)
        self._follow(before, match.state.table, back)
        has_ended = bool(step and step.events and isinstance(step.events[-1], GameEnded))
        if has_ended and (practice := self.evening.practice):
            self._say(*ending.record_practice(match, home), *practice.seats.advice())
        elif has_ended:
            taught = self.evening.announcer.taught
            self._say(*ending.record_result(match, home, taught), event="tally")
            if not match.header.table.humans:
                self._fire(Trigger.LEFT)
        elif not match.state.winners:
            self._say(*ending.withdraw_result(match, home))
        if trouble := home.referee.trouble():
            self._say(trouble)
        fault, self._save_fault = self._save_fault, match.save_fault
        if self._save_fault and not fault:
            self._say(line("session.cannot_save", cause=self._save_fault))
        elif fault and not self._save_fault:
            self._say(line("session.saving_again"))

    def _follow(self, before: Table, after: Table, back: bool) -> None:
        """The table owns the players' facts and the house rules, so an undo needs nothing more."""
        lobby, home = self.evening.lobby, self.evening.home
        renames = {
            old: new for old, new in zip(before.names, after.names, strict=False) if old != new
        }
        for old, new in renames.items():
            if not back:
                self._keeping(home.voices.rename, old, new)
            self._remember_players([renames.get(one, one) for one in home.settings.last_players])
        seating = lobby.seating.renamed(renames)
        teams_before = [tuple(renames.get(n, n) for n in team) for team in before.teams.values()]
        if teams_before != list(after.teams.values()):
            seating = replace(seating, teams=tuple(after.teams.values()))
        self._update(lobby=replace(lobby, seating=seating))
        self._keeping(home.settings.follow, before.rules, after.rules, back)

    def _replan(self, change: Replan | RewindPlans) -> None:
        evening, settings = self.evening, self.evening.home.settings
        lobby, back = evening.lobby, change == RewindPlans()
        if isinstance(change, Replan):
            plan = Plan(change.seating, change.rules, evening.last_move)
        else:
            plan = (lobby.earlier if back else lobby.later)[-1]
        rules = {key: settings.option(key).of(settings.values) for key in plan.rules}
        lobby = lobby.following(plan, rules)
        is_the_second = self._asked and len(lobby.earlier) == len(self._asked.lobby.earlier) + 2
        if is_the_second and lobby.earlier[-2].after is plan.after:
            lobby = lobby.with_last_two_as_one()
        self._update(lobby=lobby)
        self._keeping(settings.follow, rules, plan.rules, back)

    def _keeping(self, change: Callable[..., None], *arguments: object) -> None:
        try:
            change(*arguments)
        except HostError as error:
            self._say(line("settings.not_remembered", cause=str(error)))

    def _begin(self, begin: Begin) -> None:
        """Raises HostError, with the present game untouched, if the cards cannot be had."""
        home, last = self.evening.home, self.evening.match
        # A seed must repeat a game, whatever earlier evenings have seen.
        seen = [*(home.records.book.seen if self._seed is None else ()), *self._seen]
        seen += last.game.seen(last.state) if last else ()
        seed = self._seed
        if last or seed is None:
            seed = Random(last.header.table.seed if last else None).getrandbits(48)
        teams = self.evening.lobby.seating.teams
        if begin.daily:
            match = daily_match(home, begin.game, begin.seats)
        else:
            match = new_match(home, begin.game, begin.seats, teams, seed, seen)
        self._read_back(begins=True)
        self._remember_players([seat.name for seat in begin.seats if not seat.bot])
        offers = [] if begin.daily else _offers(self.evening, match)
        step, table = self._sit_down(match), match.header.table
        facts = {"game": title(begin.game), "names": table.names, "name": table.names[0]}
        opening = line("daily.begin" if begin.daily else "session.begin", **facts)
        self._say(opening, event="game_began")
        for team, members in table.teams.items():
            self._say(line("table.teamed", team=team, names=members))
        self._say(*begin.notes)
        self._say(*offers)
        self._open_with(step)

    def _practise(self, wanted: Practise | None) -> None:
        """With None the practice is put away, and a game that it interrupted is left paused."""
        real = self.evening.real
        if self.evening.practice:
            self._fire(Trigger.PRACTISED)
            self._update(match=real.match, owners=real.owners, lobby=real.lobby, practice=None)
        if wanted:
            match = practice_match(real.home, wanted.game, wanted.seats)
            self._read_back(begins=True)
            self._update(practice=Practice(real))
            step = self._take_up(match)
            self._say(line("practice.begin"), event="practice_began")
            self._open_with(step)
        elif real.match:
            self._fire(Trigger.BEGAN)
            self._fire(Trigger.PAUSED if real.unfinished else Trigger.ENDED)
            self._announce_afresh(real.match)

    def _reopen(self, reopen: Reopen) -> None:
        match, notes = saved_match(self.evening.home, reopen.save)
        lobby, table = self.evening.lobby, match.state.table
        seating = replace(lobby.seating, teams=tuple(table.teams.values()))
        self._update(lobby=replace(lobby, seating=seating))
        step = self._sit_down(match)
        self._say(*reopen.notes, *notes)
        resumed = line("session.resumed", game=title(match.game.name), names=table.names)
        self._say(resumed, *match.game.recap(match.state))
        self._open_with(step)

    def _sit_down(self, match: Match) -> Step | None:
        """Saves before a word is said, and finishes what a damaged save left half done."""
        self._close_the_game()
        return self._take_up(match)

    def _take_up(self, match: Match) -> Step | None:
        lobby = self.evening.lobby
        seating = replace(lobby.seating, first_up=None, needs_no_teaching=False)
        self._update(match=match, owners={}, lobby=Lobby(seating, lobby.offers))
        self._fire(Trigger.BEGAN)
        self._announce_afresh(match)
        return match.record((), by_player=False)

    def _announce_afresh(self, match: Match) -> None:
        evening, table = self.evening, match.state.table
        known = evening.home.records.book.taught if table.humans and not evening.practice else None
        remarks = filter(None, (match.game.remark(*happened) for happened in match.past()))
        evening.announcer.new_game(known, table.seed, remarks)
        evening.coach.forget()

    def _open_with(self, step: Step | None) -> None:
        self._narrate(step)
        self._moved(self.evening.playing.state.table, step)
        self._speak(PROMPT)

    def _remember_players(self, people: Sequence[str]) -> None:
        settings = self.evening.home.settings
        if people and people != settings.last_players:
            settings.change("last_players", people)
            # Not worth a complaint: a home that cannot be written to is named by the first save.
            with suppress(HostError):
                settings.remember("last_players")

    def _close_the_game(self) -> None:
        if match := self.evening.match:
            ending.remember_votes(match, self.evening.home)
            self._seen += match.game.seen(match.state)
            match.close()

    def _leave(self, event: str) -> None:
        if self.evening.practice:
            real = self.evening.real
            self._update(match=real.match, practice=None)
        evening = self.evening
        self._close_the_game()
        evening.home.release()
        if evening.dialogue.stage is not Stage.LEFT:
            self._fire(Trigger.LEFT)
            key = "goodbye"
            if evening.unfinished and evening.home.saves:
                key = "goodbye_unsaved" if evening.playing.save_fault else "goodbye_saved"
            self._say(line(f"session.{key}"), event=event)


def _offers(evening: Evening, match: Match) -> list[Line]:
    """As a game begins: the practice, if nobody has been asked, and the referee's larger model."""
    home, game, table = evening.home, match.game, match.state.table
    is_new = home.records.are_new_to(game.name, table.members(*table.humans))
    may_be_taught = game.practice and is_new and not evening.lobby.seating.needs_no_teaching
    offers = [line(f"{game.name}.teach_practice")] if may_be_taught else []
    is_made_up = game.judging and game.judging.is_made_up(table)
    return [*offers, *home.referee.offers()] if is_made_up else offers


def _event_name(event: Event) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(event).__name__).lower()
