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
from transformers import AutoModel

TokenRow = tuple[list[int], list[int], bool]
"""Tokens, their sides, and whether the answer fits."""

_PUBLISHED = "sentence-transformers/all-MiniLM-L6-v2"
_RANK, _GAIN = 16, 2.0
_BATCH = 48
_RATE = 1e-3
_WARM_UP = 0.04
_MISLABELLED = 0.03
_HEAD_AT_FIRST, _BIAS = torch.tensor([[0.0], [0.0], [12.0]]), -8.4
"""It starts as the cosine of the two sides, which MiniLM knows already, so it learns sooner."""
_HEAD_GAINS = torch.tensor([[3.0], [3.0], [30.0]])


class _AdaptedLayer(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen.to(torch.bfloat16)
        self.down = nn.Parameter(torch.randn(frozen.in_features, _RANK) * frozen.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, frozen.out_features))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.frozen(rows) + (rows @ self.down * _GAIN) @ self.up


class TrainableCrossEncoder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(
            _PUBLISHED,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
            attn_implementation="eager",  # On a CPU, the fused kind doubles the time of a step.
        ).requires_grad_(False)
        self._adapters: dict[str, _AdaptedLayer] = {}
        for name, layer in list(self.bert.named_modules()):
            if isinstance(layer, nn.Linear):
                self._adapters[name] = _AdaptedLayer(layer)
                self.bert.set_submodule(name, self._adapters[name])
        self.head = nn.Parameter(torch.zeros(3, self.bert.config.hidden_size))

    def forward(self, ids: torch.Tensor, sides: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            states = self.bert(ids, ids > 0).last_hidden_state
        masks = (((sides == side) & (ids > 0))[..., None] for side in (0, 1))
        left, right = (normalize((states.float() * mask).sum(1), dim=1) for mask in masks)
        return (self._head() * torch.stack([left, right, left * right], 1)).sum((1, 2)) + _BIAS

    def _head(self) -> torch.Tensor:
        return _HEAD_AT_FIRST + self.head * _HEAD_GAINS

    def arrays(self) -> dict[str, np.ndarray]:
        """Under the names that `host.referee.cross_encoder` reads."""
        found = {"head": self._head(), "bias": torch.tensor(_BIAS)}
        for name, adapter in self._adapters.items():
            found |= {f"{name}.down": adapter.down * _GAIN, f"{name}.up": adapter.up}
        return {name: weight.detach().numpy().astype(np.float16) for name, weight in found.items()}


def fit(
    epoch: Callable[[int], Sequence[TokenRow]], passes: int, checkpoint: Path
) -> TrainableCrossEncoder:
    """The checkpoint is written after each pass. If there is one already, it goes on from there."""
    torch.manual_seed(0)
    model = TrainableCrossEncoder().train()
    weights = {name: one for name, one in model.named_parameters() if one.requires_grad}
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05, fused=True)
    done = 0
    if checkpoint.exists():
        done, saved, moments = torch.load(checkpoint)
        model.load_state_dict(saved, strict=False)
        optimiser.load_state_dict(moments)
    for number in range(done, passes):
        rows, losses = epoch(number), []
        for step, (ids, sides, truths) in enumerate(_batches(rows, Random(number)), 1):
            progress = (number + min(1, step * _BATCH / len(rows))) / passes
            pace = min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            optimiser.param_groups[0]["lr"] = pace * _RATE
            wanted = truths.float().clamp(_MISLABELLED, 1 - _MISLABELLED)
            loss = binary_cross_entropy_with_logits(model(ids, sides), wanted)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights.values(), 1.0)
            optimiser.step()
            losses.append(loss.item())
        torch.save((number + 1, weights, optimiser.state_dict()), checkpoint.with_suffix(".new"))
        checkpoint.with_suffix(".new").replace(checkpoint)
        told = f"pass {number + 1} of {passes}: {len(rows)} pairs"
        print(f"{told}, loss {np.mean(losses):.3f}", flush=True)
    return model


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
