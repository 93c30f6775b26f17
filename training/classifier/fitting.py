"""The classifier in PyTorch, which only training needs."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found", allow-subclassing-any

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy

from host.understanding.classifier.encoding import KINDS, ROLES, SentenceTokenizer, intent_of
from training.adapters import AdaptedMiniLM
from training.classifier.tagging import TrainingSentence

_RANK, _BATCH = 32, 48
_RATES, _WEIGHT_DECAY = (1.2e-3, 2e-3), 0.02
_UNTAGGED = -100


@dataclass(frozen=True)
class _Batch:
    ids: torch.Tensor
    capitals: torch.Tensor
    roles: torch.Tensor
    cuts: torch.Tensor
    pooling: torch.Tensor
    """For each act, the weight in its mean of each token of the batch."""
    labels: torch.Tensor
    kinds: torch.Tensor


class _LabelHead(nn.Module):
    """A label's weights are the sum of its pieces', so every `to=off` learns from the others."""

    def __init__(self, width: int, labels: Sequence[str]) -> None:
        super().__init__()
        own = [_pieces(label) for label in labels]
        pieces = sorted(set().union(*own))
        self._has = torch.tensor([[float(piece in one) for piece in pieces] for one in own])
        self.pieces = nn.Parameter(torch.zeros(len(pieces), width))
        self.bias = nn.Parameter(torch.zeros(len(labels)))

    @property
    def weight(self) -> torch.Tensor:
        return self._has @ self.pieces

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return rows @ self.pieces.T @ self._has.T + self.bias


class _Classifier(AdaptedMiniLM):
    def __init__(self, labels: Sequence[str]) -> None:
        super().__init__(_RANK)
        width = self.width
        sizes = {"kinds": len(KINDS), "roles": len(ROLES), "cuts": 2}
        self.heads = nn.ModuleDict({name: nn.Linear(width, size) for name, size in sizes.items()})
        self.heads["labels"] = _LabelHead(width, labels)

    def forward(self, batch: _Batch) -> torch.Tensor:
        tokens = self.states(batch.ids, batch.capitals).flatten(0, 1)
        acts, heads = batch.pooling @ tokens, self.heads
        return (
            cross_entropy(heads["labels"](acts), batch.labels, label_smoothing=0.01)
            + 0.2 * cross_entropy(heads["kinds"](acts), batch.kinds)
            + 4 * cross_entropy(heads["roles"](tokens), batch.roles.flatten())
            + 6 * cross_entropy(heads["cuts"](tokens), batch.cuts.flatten())
        )


def fit(
    epoch: Callable[[int], Sequence[TrainingSentence]],
    passes: int,
    labels: list[str],
    tokenizer: SentenceTokenizer,
    checkpoint: Path,
) -> dict[str, np.ndarray]:
    """The weights, under the names that `host.understanding.classifier.network` reads."""

    def batches(number: int) -> list[_Batch]:
        return list(_batches(epoch(number), labels, tokenizer, Random(number)))

    model = _Classifier(labels)
    model.fit(batches, passes, checkpoint, _RATES, _WEIGHT_DECAY)
    heads, parts = model.heads.items(), ("weight", "bias")
    return model.arrays({f"{n}.{part}": getattr(head, part) for n, head in heads for part in parts})


def _pieces(label: str) -> set[str]:
    intent = intent_of(label)
    return {label, f"{intent.name} (any)", *label.split()}


def _batches(
    epoch: Sequence[TrainingSentence], labels: list[str], tokenizer: SentenceTokenizer, dice: Random
) -> Iterator[_Batch]:
    """Sentences of about one length go together, so that little time is spent on padding."""
    rows = [(tokenizer.tokens(one.said, one.phase), one) for one in epoch]
    rows.sort(key=lambda row: len(row[0].ids) + 2 * dice.random())
    starts = range(0, len(rows), _BATCH)
    for start in dice.sample(starts, len(starts)):
        batch = rows[start : start + _BATCH]
        acts = [act for _, sentence in batch for act in sentence.acts]
        shape = len(batch), max(len(tokens.ids) for tokens, _ in batch)
        ids, capitals = np.zeros((2, *shape), np.int64)
        roles, cuts = np.full((2, *shape), _UNTAGGED)
        pooling = np.zeros((len(acts), *shape), np.float32)
        means = iter(pooling)
        for row, (tokens, sentence) in enumerate(batch):
            ids[row, : len(tokens.ids)] = tokens.ids
            capitals[row, : len(tokens.ids)] = tokens.capitals
            first = 0
            for act in sentence.acts:
                *places, end = tokens.places[first : first + len(act.words) + 1]
                roles[row, places] = [ROLES.index(role) for _, role in act.words]
                cuts[row, places] = [first > 0] + [False] * (len(places) - 1)
                next(means)[row, places[0] : end] = 1 / (end - places[0])
                first += len(places)
        wanted = [labels.index(act.label) for act in acts], [KINDS.index(act.kind) for act in acts]
        flat = pooling.reshape(len(acts), -1)
        yield _Batch(*map(torch.tensor, (ids, capitals, roles, cuts, flat, *wanted)))
