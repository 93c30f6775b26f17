"""The model store: what can be fetched, where it is kept, and how it gets there."""

from host.models.catalogue import SECOND_OPINION, Model, catalogue, defaults
from host.models.store import (
    OfflineError,
    Progress,
    add,
    damaged,
    fetch,
    fetch_original,
    identify,
    locate,
    require,
)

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
    "fetch_original",
    "identify",
    "locate",
    "require",
]
