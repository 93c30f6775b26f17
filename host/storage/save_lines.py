"""What a save holds of a game in play: all of it, as if table talk had never been said.

Events about overheard words are left out. If the words turn out to be somebody's answer, those
events take their places in the lines that were written without them.
"""

from host.games.history import History, Step
from host.storage import save_format


class SaveLines:
    def __init__(self, history: History) -> None:
        """`history` is what the save has already."""
        self.lines: list[str] = []
        """What follows that. One is empty where a whole step is left out."""
        self._incomplete: dict[int, Step] = {}
        # Whatever is said of words that are in the save must be saved too, or it would not fold.
        self._saved_words = {
            event.overheard(before)
            for step in history.reachable()
            for event, before, _ in step.replay()
        } | {None}

    def add_step(self, step: Step) -> None:
        owned = {event.owned(before) for event, before, _ in step.replay()} - self._saved_words
        self._saved_words |= owned
        if owned:
            for place, earlier in list(self._incomplete.items()):
                self._write(place, earlier)
        self.lines.append("")
        self._write(len(self.lines) - 1, step)

    def add_undo(self, back_to: int, sets_record: bool) -> None:
        self.lines.append(save_format.undo_line(back_to, sets_record))

    def add_redo(self) -> None:
        self.lines.append(save_format.redo_line())

    def _write(self, place: int, step: Step) -> None:
        events = [
            event
            for event, before, _ in step.replay()
            if event.overheard(before) in self._saved_words
        ]
        self.lines[place] = save_format.step_line(step, events) if events else ""
        if len(events) < len(step.events):
            self._incomplete[place] = step
        else:
            self._incomplete.pop(place, None)
