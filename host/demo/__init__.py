"""A whole game played by synthetic voices, through the same ears and session as a real one."""

from host.demo.show import SCRIPTS, Show
from host.demo.stage import Stage

__all__ = ["SCRIPTS", "Show", "Stage"]
