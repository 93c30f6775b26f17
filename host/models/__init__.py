"""The model store: what can be fetched, where it is kept, and how it gets there."""

import os

from host.models.adding import add, identify
from host.models.catalogue import Model, catalogue
from host.models.store import Progress, damaged, fetch, locate, require

# onnxruntime sends usage events to Microsoft unless this is set before it loads. Whoever runs a
# model comes here for it first, and the voice's worker process inherits the setting.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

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
