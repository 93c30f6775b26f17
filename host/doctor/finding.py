"""One line of the doctor's report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    topic: str
    text: str
    """Whole sentences. A problem's text ends with its cure."""
    problem: bool = False
    detail: bool = False
    """Too small a matter to be named among the things that are fine."""

    def __str__(self) -> str:
        return f"{self.topic}: {'problem' if self.problem else 'OK'}. {self.text}"
