"""What the host last heard, and how often it has just missed. Never saved or logged."""

_MOST_WORDS = 12


class RecentSpeech:
    """A `wait` is any value that stays equal for as long as the host waits for the same thing."""

    def __init__(self) -> None:
        self.last_heard = ""
        self._heard_during: object = None
        self._missed_during: object = None
        self._misses = 0

    def note(self, words: str, wait: object) -> None:
        self.last_heard = " ".join(words.split()[-_MOST_WORDS:]).rstrip(".?!")
        self._heard_during = wait

    def heard_during(self, wait: object) -> str:
        return self.last_heard if wait == self._heard_during else ""

    def note_miss(self, wait: object) -> None:
        self._misses, self._missed_during = self.misses(wait) + 1, wait

    def misses(self, wait: object) -> int:
        return self._misses if wait == self._missed_during else 0
