"""The cross-encoder in PyTorch, which only training needs."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found", allow-subclassing-any

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, normalize

from training.adapters import AdaptedMiniLM

TokenRow = tuple[list[int], list[int], bool]
"""Tokens, their sides, and whether the answer fits."""

_RANK, _BATCH = 16, 48
_RATES, _WEIGHT_DECAY = (1e-3, 1e-3), 0.05
_MISLABELLED = 0.03
_HEAD_AT_FIRST, _BIAS = torch.tensor([[0.0], [0.0], [12.0]]), -8.4
"""It starts as the cosine of the two sides, which MiniLM knows already, so it learns sooner."""
_HEAD_GAINS = torch.tensor([[3.0], [3.0], [30.0]])


class _CrossEncoder(AdaptedMiniLM):
    def __init__(self) -> None:
        super().__init__(_RANK)
        self.change = nn.Parameter(torch.zeros(3, self.width))

    @property
    def head(self) -> torch.Tensor:
        return _HEAD_AT_FIRST + self.change * _HEAD_GAINS

    def forward(self, batch: tuple[torch.Tensor, ...]) -> torch.Tensor:
        ids, sides, truths = batch
        states = self.states(ids)
        masks = (((sides == side) & (ids > 0))[..., None] for side in (0, 1))
        left, right = (normalize((states * mask).sum(1), dim=1) for mask in masks)
        scores = (self.head * torch.stack([left, right, left * right], 1)).sum((1, 2)) + _BIAS
        wanted = truths.float().clamp(_MISLABELLED, 1 - _MISLABELLED)
        return binary_cross_entropy_with_logits(scores, wanted)


def fit(
    epoch: Callable[[int], Sequence[TokenRow]], passes: int, checkpoint: Path
) -> dict[str, np.ndarray]:
    """The weights, under the names that `host.referee.cross_encoder` reads."""

    def batches(number: int) -> list[tuple[torch.Tensor, ...]]:
        return list(_batches(epoch(number), Random(number)))

    model = _CrossEncoder()
    model.fit(batches, passes, checkpoint, _RATES, _WEIGHT_DECAY)
    return model.arrays({"head": model.head, "bias": torch.tensor(_BIAS)})


def _batches(epoch: Sequence[TokenRow], dice: Random) -> Iterator[tuple[torch.Tensor, ...]]:
    """Pairs of about one length go together, so that little time is spent on padding."""
    rows = sorted(epoch, key=lambda row: len(row[0]) + 3 * dice.random())
    starts = range(0, len(rows), _BATCH)
    for start in dice.sample(starts, len(starts)):
        batch = rows[start : start + _BATCH]
        ids, sides = np.zeros((2, len(batch), max(len(row[0]) for row in batch)), np.int64)
        for place, (tokens, own_sides, _) in enumerate(batch):
            ids[place, : len(tokens)], sides[place, : len(tokens)] = tokens, own_sides
        yield tuple(map(torch.tensor, (ids, sides, [truth for *_, truth in batch])))
