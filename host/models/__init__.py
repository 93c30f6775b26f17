"""The model store: what can be fetched, where it is kept, and how it gets there."""

from host.models.adding import add, identify
from host.models.catalogue import SECOND_OPINION, Model, catalogue, defaults
from host.models.store import OfflineError, Progress, damaged, fetch, locate, require

__all__ = [
    "SECOND_OPINION",
    "Model",
    "OfflineError",
    "Progress",
    "add",
    "catalogue",
    "damaged",
    "defaults",
    "fetch",
    "identify",
    "locate",
    "require",
]
