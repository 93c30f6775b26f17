"""How the players pursue a move: they say it, answer questions, repeat themselves and undo."""

import re
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.evening.aims import Aim, holds, position, sounds_like

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text())
_NATURAL, _TALK, _TALK_IN_THE_DEAL = 0.4, 0.25, 0.1
_TRIES, _FAILURES_IN_A_ROW = 4, 6
_UNPROMPTED = ("dealt", "race_began", "reminder", "pass_offered")
_NEVER = "(?!)"


class TablePlayers:
    def __init__(self, table, aims, count, dice):
        self._table, self._aims, self._count, self._dice = table, aims, count, dice
        self._to_undo = 0

    @property
    def _state(self):
        return self._table.state

    def play(self, moves):
        """Until so many moves have been made or have failed, or the game is over or stuck."""
        failures = 0
        while self._count.moves < moves and failures < _FAILURES_IN_A_ROW:
            self._answer_questions(Aim("talk", self._state["players"][0], _NEVER, {}), "talk")
            phase, self._to_undo = self._state["phase"], 0
            if phase == "over":
                return
            if self._is_asked or phase == "paused" or (phase == "vote" and self._state.get("call")):
                # Only giving up leaves these behind.
                self._table.type("resume" if phase == "paused" else "no")
                self._table.wait()
                failures += 1
            elif self._dice.random() < (_TALK_IN_THE_DEAL if phase == "deal" else _TALK):
                self._talk()
            elif aim := self._aims.next(self._state):
                failures = 0 if self._move(aim) else failures + 1
            else:
                self._table.wait()

    def _move(self, aim):
        start, before = position(self._state), self._count.utterances.total()
        checks = self._persist(aim, start)
        if made := aim.is_met(position(self._state)):
            self._count.made.update([aim.kind, *checks])
        elif self._count.utterances.total() > before:
            self._count.failed[aim.kind] += 1
            self._table.transcript.append(f"  FAILED: {aim.kind}")
            if holds(start, position(self._state)) and aim.kind != "steal" and not self._is_asked:
                mark = len(self._table.events)
                self._table.type(self._fill(SENTENCES[aim.kind]["again"][-1], aim))
                self._wait_for_clocks(aim, mark)
        return made

    def _talk(self):
        start, (player, rival) = position(self._state), self._dice.sample(self._state["players"], 2)
        aim = Aim("talk", player, _NEVER, {"rival": rival}, lambda now: holds(start, now))
        self._exchange(aim, aim, "talk", self._sentence(aim, 0))
        self._persist(aim, start)

    def _persist(self, aim, start):
        """Returns the kinds of confirmation that the rules demanded on the way."""
        tries, checks, first = Counter(), set(), self._state
        is_demanded = False
        while not aim.is_met(position(self._state)) and not self._is_asked:
            step = self._step(aim, start, tries)
            is_gone = step is aim and self._state.get("letters") != first.get("letters")
            if step is None or is_gone or tries[step.kind] == _TRIES:
                break
            is_check = step.kind == "read-back" or (step.kind == "claim" and is_demanded)
            account = step.kind if is_check else aim.kind
            text = self._sentence(step, tries[step.kind])
            if self._exchange(aim, step, account, text, slowly=tries[step.kind] > 0):
                tries[step.kind] += 1
                checks |= {step.kind} if is_check else set()
                is_demanded = _demands_a_claim(aim, text, first) if step is aim else is_demanded
        return checks

    def _step(self, aim, start, tries):
        """What to say now for the sake of the aim, or None if it is out of reach."""
        state, now = self._state, position(self._state)
        words = aim.slots.get("words", "")
        if not holds(start, now):
            if state["phase"] == "paused":
                return aim._replace(kind="resume", offer="resume")
            if state["phase"] == "vote" and words and not tries["correction"]:
                return aim._replace(kind="correction")
            went_astray = sum(now["scores"].values()) > sum(start["scores"].values())
            if aim.kind == "call" and went_astray and not tries["reclaim"]:
                return aim._replace(kind="reclaim", offer=aim.player)
            kind = "undo" if self._to_undo > 0 else "redo"
            return aim._replace(kind=kind, offer=f"(?i){kind}") if self._to_undo else None
        if state["phase"] == "confirm" and words:
            if any(sounds_like(words, one) for one in state["prompt"].split(". ")):
                return aim._replace(kind="read-back", player=state["turn"], offer="for it")
            return aim._replace(kind="correction")
        if state["phase"] == "claim" and sounds_like(words, state["call"]):
            return aim._replace(kind="claim", offer=aim.player)
        return aim

    def _exchange(self, aim, step, account, text, slowly=False):
        """One try, with the questions that it raises. False if the host moved on before it."""
        table, count = self._table, self._count
        before, mark = position(self._state), len(table.events)
        if not self._say(step.player, text, None if step.kind == "talk" else account, slowly):
            return False
        if step.kind == "talk":
            replies = [one for one in table.events[mark:] if one["event"] not in _UNPROMPTED]
            spoke = any(one["say"] for one in replies)
            count.talk += 1
            count.interruptions += spoke
            count.miss_sounds += not spoke and any(one["event"] == "unclear" for one in replies)
            table.transcript.extend(["  INTERRUPTION"] * spoke)
        self._answer_questions(step, account)
        self._wait_for_clocks(aim, mark)
        self._judge(aim, step, before, table.events[mark:])
        return True

    def _judge(self, aim, step, before, events):
        now, names = position(self._state), [one["event"] for one in events]
        mended = {
            "undo": "undone" in names,
            "redo": "redone" in names,
            "resume": now["phase"] != "paused",
            "correction": before["phase"] == "vote" and now["scores"] == before["scores"],
        }.get(step.kind)
        wanted = aim.is_met(now) and now["seats"] == before["seats"]
        astray = not (holds(before, now) or wanted or mended or self._is_asked)
        if "undone" in names:
            self._to_undo -= 1
        elif "redone" in names or (astray and now["phase"] != "paused"):
            self._to_undo += 1
        # A buzz and a setting are wrong too, though nobody would go back for them.
        buzzed = any(_has_anothers_floor(aim, one["state"]) for one in events)
        if astray or buzzed or "setting" in names:
            self._count.wrong[aim.kind] += 1
            self._table.transcript.append("  WRONG ACTION")

    def _answer_questions(self, step, account):
        asked = Counter()
        while self._is_asked and asked[question := self._state["prompt"]] < _TRIES:
            reply, whose = step, self._state["movers"].get("yes") or []
            names = [one["event"] for one in self._table.events]
            if names.count("begin") > names.count("done") and len(whose) == 1:
                reply = step._replace(kind="voice line", player=whose[0])
            elif not (step.kind == "cover" and " or " in question):
                reply = step._replace(kind="agree" if re.search(step.offer, question) else "deny")
            # "Bravo or delta?" gets the letter again, with its cue word.
            text = self._sentence(reply, asked[question] + (reply is step))
            charged = reply.kind if reply.kind == "voice line" else account
            self._say(reply.player, text, charged, slowly=asked[question] > 0)
            asked[question] += 1
            if asked.total() > 4 * _TRIES:
                break

    def _wait_for_clocks(self, aim, mark):
        """Some moves take effect after a pause for protest, and a stranger's call must lapse."""
        state, names = self._state, [one["event"] for one in self._table.events[mark:]]
        is_due = {
            "think": "readied" in names,
            "race": names[-1:] == ["pass_called"] or _has_anothers_floor(aim, state),
            "claim": not sounds_like(aim.slots.get("words", ""), state.get("call")),
            "vote": "?" not in state["prompt"],
            "steal": not state["prompt"],
        }
        if is_due.get(state["phase"]):
            self._table.wait()

    @property
    def _is_asked(self):
        """Whether a question is open. A game's own read-back has the same phase, but is none."""
        state = self._state
        asked = (one["state"] for one in self._table.events if one["event"] == "question")
        return state["phase"] == "confirm" and state["prompt"] in (one["prompt"] for one in asked)

    def _say(self, player, text, account, slowly):
        """Table talk has no account, and does not depend on the moment."""
        then = self._state
        sound = self._table.render(player, text, slowly)
        self._table.let_it_finish()
        if account and self._state != then:
            return False
        self._table.transcript.append(f"  {player} ({account or 'table talk'}): {text}")
        self._count.utterances.update([account] if account else [])
        self._table.play(sound)
        return True

    def _sentence(self, aim, tries):
        ways = SENTENCES[aim.kind]
        if tries:
            return self._fill(ways["again"][(tries - 1) % len(ways["again"])], aim)
        manner = "natural" if self._dice.random() < _NATURAL else "short"
        return self._fill(self._dice.choice(ways[manner]), aim)

    def _fill(self, sentence, aim):
        thing = SENTENCES["things"][ord(aim.slots.get("letter", "A")) - ord("A")]
        return sentence.format(name=aim.player, thing=thing, **aim.slots)


def _has_anothers_floor(aim, state):
    return state.get("floor") not in (None, None if aim.kind == "talk" else aim.player)


def _demands_a_claim(aim, text, state):
    """Whether the host asks "Whose?" of this call however well it knows the voice."""
    is_lone = state.get("action") == "neither" and len(text.split()) == 1
    return aim.player not in text and (aim.kind == "steal" or is_lone or not state.get("undealt"))
