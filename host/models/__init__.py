"""The model store: what can be fetched, where it is kept, and how it gets there."""

from host.models.adding import add, identify
from host.models.catalogue import Model, catalogue
from host.models.store import Progress, damaged, fetch, locate, require

__all__ = [
    "Model",
    "Progress",
    "add",
    "catalogue",
    "damaged",
    "fetch",
    "identify",
    "locate",
    "require",
]
