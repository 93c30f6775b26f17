"""What a table has chosen, and the one file that remembers it."""

from host.settings.options import Option
from host.settings.settings import Settings

__all__ = ["Option", "Settings"]
