"""The spotter in PyTorch, which only training needs."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found", allow-subclassing-any

import random
from collections.abc import Sequence

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from host.recognition.whisper.spotter import REACH

_WIDTH, _HEADS, _BATCH, _RATE = 128, 2, 32, 3e-3

Example = tuple[str, np.ndarray, np.ndarray]
"""A label, the encoder's states, and the loudness of each."""


class _TrainableSpotter(nn.Module):
    def __init__(self, inputs: int, labels: list[str]) -> None:
        super().__init__()
        # A label's score is its own plus those of its words: "cover B" learns from "B".
        terms = sorted({term for label in labels for term in (label, *label.split())})
        self.terms = torch.tensor(
            [[float(term in (label, *label.split())) for term in terms] for label in labels]
        )
        self.sound = nn.Linear(inputs, _WIDTH)
        self.level = nn.Linear(1, _WIDTH)
        self.around = nn.Linear(3 * _WIDTH, _WIDTH)
        self.attention = nn.Linear(_WIDTH, _HEADS)
        self.label = nn.Linear(_HEADS * _WIDTH, len(terms))

    def forward(
        self, states: torch.Tensor, level: torch.Tensor, real: torch.Tensor
    ) -> torch.Tensor:
        # Whole channels are dropped, so that no quirk of a synthetic voice can be leant on.
        states = states * functional.dropout(torch.ones_like(states[:, :1]), 0.25)
        frames = (self.sound(states) + self.level(level + 1)).relu() * real
        padded = functional.pad(frames, (0, 0, REACH, REACH))
        around = torch.cat([padded[:, : -2 * REACH], frames, padded[:, 2 * REACH :]], dim=2)
        frames = frames + self.around(around).relu()
        attention = (self.attention(frames) - 1e4 * (1 - real)).softmax(dim=1)
        pooled = functional.dropout((attention.mT @ frames).flatten(1), 0.15)
        return self.label(pooled) @ self.terms.T


def fit(examples: Sequence[Example], epochs: int) -> dict[str, np.ndarray]:
    """The arrays that `Spotter` loads."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    labels = sorted({label for label, _, _ in examples})
    sample = np.concatenate([states[10:-10] for _, states, _ in examples[:500]]).astype(np.float32)
    mean, spread = sample.mean(axis=0), sample.std(axis=0)
    by_length = sorted(examples, key=lambda example: len(example[1]))
    batches = [
        _batch(by_length[at : at + _BATCH], labels, mean, spread)
        for at in range(0, len(by_length), _BATCH)
    ]
    spotter = _TrainableSpotter(len(mean), labels)
    optimiser = torch.optim.AdamW(spotter.parameters(), weight_decay=0.1)
    pace = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, epochs * len(batches), pct_start=0.15
    )
    for epoch in range(epochs):
        random.Random(epoch).shuffle(batches)
        for states, level, real, truth in batches:
            scores = spotter(states.float(), level, real)
            optimiser.zero_grad()
            functional.cross_entropy(scores, truth, label_smoothing=0.02).backward()
            optimiser.step()
            pace.step()
    weights = {
        name: (spotter.terms @ value if name.startswith("label") else value).half().numpy()
        for name, value in spotter.state_dict().items()
    }
    return weights | {"mean": mean, "spread": spread, "labels": np.array(labels)}


def _batch(
    examples: Sequence[Example], labels: list[str], mean: np.ndarray, spread: np.ndarray
) -> tuple[torch.Tensor, ...]:
    def stacked(arrays: list[np.ndarray]) -> torch.Tensor:
        return nn.utils.rnn.pad_sequence([torch.tensor(each) for each in arrays], batch_first=True)

    return (
        stacked([((states - mean) / spread).clip(-6, 6) for _, states, _ in examples]).half(),
        stacked([level[:, None] for _, _, level in examples]),
        stacked([np.ones_like(level)[:, None] for _, _, level in examples]),
        torch.tensor([labels.index(label) for label, _, _ in examples]),
    )
