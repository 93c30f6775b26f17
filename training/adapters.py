"""MiniLM with low-rank adapters (LoRA) in PyTorch, and the loop that fits them."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found", allow-subclassing-any

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import nn
from transformers import AutoModel

_PUBLISHED = "sentence-transformers/all-MiniLM-L6-v2"
_GAIN = 2.0
_WARM_UP = 0.04


class _LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen.to(torch.bfloat16)
        self.down = nn.Parameter(torch.randn(frozen.in_features, rank) * frozen.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(rank, frozen.out_features))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.frozen(rows) + (rows @ self.down * _GAIN) @ self.up


class AdaptedMiniLM(nn.Module):
    """A subclass adds its heads, and a `forward` that gives the loss of a batch."""

    def __init__(self, rank: int) -> None:
        super().__init__()
        torch.manual_seed(0)
        self.bert = AutoModel.from_pretrained(
            _PUBLISHED,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
            attn_implementation="eager",  # On a CPU, the fused kind doubles the time of a step.
        ).requires_grad_(False)
        self.width: int = self.bert.config.hidden_size
        self._adapters: dict[str, _LowRank] = {}
        for name, layer in list(self.bert.named_modules()):
            if isinstance(layer, nn.Linear):
                self._adapters[name] = _LowRank(layer, rank)
                self.bert.set_submodule(name, self._adapters[name])

    def states(self, ids: torch.Tensor, types: torch.Tensor | None = None) -> torch.Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return self.bert(ids, ids > 0, token_type_ids=types).last_hidden_state.float()

    def arrays(self, heads: Mapping[str, torch.Tensor]) -> dict[str, np.ndarray]:
        """These, and the adapters under the names that `host.models.adapters` reads."""
        found = dict(heads)
        for name, adapter in self._adapters.items():
            found |= {f"{name}.down": adapter.down * _GAIN, f"{name}.up": adapter.up}
        return {name: weight.detach().numpy().astype(np.float16) for name, weight in found.items()}

    def fit(
        self,
        batches: Callable[[int], Sequence[object]],
        passes: int,
        checkpoint: Path,
        rates: tuple[float, float],
        weight_decay: float,
    ) -> None:
        """`rates` are the adapters' and the heads'. A checkpoint that is there is taken up."""
        weights = {name: one for name, one in self.train().named_parameters() if one.requires_grad}
        groups = [
            {"params": [one for name, one in weights.items() if name.startswith("bert.") == inner]}
            for inner in (True, False)
        ]
        optimiser, done = torch.optim.AdamW(groups, weight_decay=weight_decay, fused=True), 0
        if checkpoint.exists():
            done, saved, moments = torch.load(checkpoint)
            self.load_state_dict(saved, strict=False)
            optimiser.load_state_dict(moments)
        for number in range(done, passes):
            epoch, losses = batches(number), []
            for step, batch in enumerate(epoch, 1):
                progress = (number + step / len(epoch)) / passes
                pace = min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
                for group, rate in zip(optimiser.param_groups, rates, strict=True):
                    group["lr"] = pace * rate
                loss = self(batch)
                optimiser.zero_grad()
                loss.backward()
                nn.utils.clip_grad_norm_(weights.values(), 1.0)
                optimiser.step()
                losses.append(loss.item())
            unfinished = checkpoint.with_suffix(".new")
            torch.save((number + 1, weights, optimiser.state_dict()), unfinished)
            unfinished.replace(checkpoint)
            print(f"pass {number + 1} of {passes}: loss {np.mean(losses):.3f}", flush=True)
