"""What one utterance has put on the set-up form, said once."""

from collections.abc import Mapping
from dataclasses import replace

from host.dialogue import names
from host.dialogue.evening import Evening
from host.dialogue.seating import Seating, title
from host.games import all_games
from host.games.table import AGE, is_a_child
from host.phrasing.lines import Line, line


def lines(evening: Evening, old: Seating, aged: Mapping[str, bool], begins: bool) -> list[Line]:
    """`aged` is as in `ReadBack`. A game that `begins` now says for itself who is playing."""
    new, ages = evening.lobby.seating, _ages(evening, aged)
    if evening.match:
        return ages
    come = [name for name in new.people if name not in old.people]
    stay = [name for name in new.people if name in old.people]
    warnings = names.warnings(come, stay, new.game or "*")
    if begins:
        return [*ages, *warnings]
    told = [*_changes(old, new), *ages, *warnings]
    if not told and not evening.announcer.has_news:
        told = _changes(Seating(new.game if new.people else None), new)
    return [replace(one, cue="heard") for one in told[:1]] + told[1:]


def _changes(old: Seating, new: Seating) -> list[Line]:
    told = [line("setup.chosen", game=title(new.game))] if new.game != old.game else []
    teams_differ = new.teams != old.teams and any(team[1:] for team in new.teams)
    all_in_teams = teams_differ and not new.in_no_team
    if new.people and set(new.people) != set(old.people) and not all_in_teams:
        told.append(line("setup.players", names=new.people))
    if new.head_count != old.head_count and new.head_count and not new.people:
        told.append(line("setup.head_count", count=new.head_count))
    if new.team_count > old.team_count and not teams_differ:
        told.append(line("setup.team_count", count=new.team_count))
    if teams_differ:
        told.append(_teams(new))
    if (new.bots, new.strengths) != (old.bots, old.strengths):
        is_alike = len(new.strengths) == new.bots and len(set(new.strengths)) == 1
        key = "no_bots" if not new.bots else "bots" if new.bots > 1 else "one_bot"
        strength = new.strengths[0] if is_alike else ""
        told.append(line(f"setup.{key}", count=new.bots, strength=strength))
    if new.first and new.first != old.first:
        told.append(line("setup.first", name=new.first))
    return told


def _teams(seating: Seating) -> Line:
    first, *others = seating.teams
    if not others:
        return line("table.teamed", team=names.team_name(first[0]), names=first)
    rivals = [line("setup.against", names=team) for team in others]
    return line("setup.teams", names=first, rivals=rivals)


def _ages(evening: Evening, aged: Mapping[str, bool]) -> list[Line]:
    def age_of(name: str) -> Line:
        return line("family.aged", name=name, age=AGE.get(evening.settings, name))

    def kind_of(name: str) -> str:
        if is_a_child(evening.settings, name):
            return "child"
        return "child_no_more" if aged[name] else "grown_up"

    kinds = dict.fromkeys(map(kind_of, aged))
    told = [
        line(f"family.{kind}", ages=[age_of(name) for name in aged if kind_of(name) == kind])
        for kind in kinds
    ]
    games = (game for name, game in all_games().items() if evening.game_name in (None, name))
    offers = (game.offer_to_a_child(evening.home.settings.values) for game in games)
    return [*told, *filter(None, offers)] if "child" in kinds else told
