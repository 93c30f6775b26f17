"""Whisper with low-rank adapters (LoRA) in PyTorch, computed as the host computes it."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found"

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from host.recognition.whisper.network import SAMPLED, STRIDE, Network, converted, log_mel
from host.recognition.whisper.prompts import moment_prompt
from training.whisper.examples import Examples, HeardExample

_LAYERS, _HEADS, _WIDTH = 6, 8, 512
_RANKS = {"encoder": 32, "decoder": 8}
_BATCH, _POOL = 16, 512
_RATE, _WARM_UP = 6e-4, 0.04
_SHARE_KEPT = 0.75
"""Of the way from the published weights. The rest of it fits the training voices and no others."""
_JUDGEMENTS, _JUDGE_SCALE = 3, 8
"""The decoder's states are large, and steps of the usual size would overshoot."""
_IGNORED, _UNSEEN = -100, -1e9


@dataclass(frozen=True)
class _Tensors:
    mel: Tensor
    """A row for each frame."""
    tokens: Tensor
    targets: Tensor
    judgements: Tensor


class AdaptedWhisper:
    def __init__(self, folder: Path) -> None:
        from safetensors.torch import load_file

        torch.manual_seed(0)
        stock = {
            n.removeprefix("model."): w for n, w in load_file(folder / "model.safetensors").items()
        }
        self._frozen = {name: weight.bfloat16() for name, weight in stock.items()}
        with np.load(converted(folder) / "padding.npz") as padding:
            self._padding = {name: torch.from_numpy(padding[name]).bfloat16() for name in padding}
        self.fitted = {
            name: weight.float() for name, weight in stock.items() if "layer_norm" in name
        }
        self._published = {name: weight.clone() for name, weight in self.fitted.items()}
        for name, weight in stock.items():
            if name.endswith(("proj.weight", "fc1.weight", "fc2.weight")):
                layer, (outputs, inputs) = name.removesuffix(".weight"), weight.shape
                rank = _RANKS[name.split(".")[0]]
                self.fitted[f"{layer}.down"] = torch.randn(inputs, rank) * inputs**-0.5
                self.fitted[f"{layer}.up"] = torch.zeros(rank, outputs)
        self.fitted["judge.weight"] = torch.zeros(_JUDGEMENTS, _WIDTH)
        self.fitted["judge.bias"] = torch.tensor([1.0, 2.0, -3.0])
        for weight in self.fitted.values():
            weight.requires_grad_()

    def losses(self, batch: Sequence[_Tensors]) -> tuple[Tensor, Tensor]:
        """Of the words, and of the judgements, which are read where the words end."""
        sound, heard = self._encode([one.mel for one in batch])
        states = self._decode(_stacked([one.tokens for one in batch], 4), sound, heard)
        targets = _stacked([one.targets for one in batch], 4, _IGNORED)
        wanted = targets != _IGNORED
        logits = states[wanted] @ self._frozen["decoder.embed_tokens.weight"].T
        misses = functional.cross_entropy(logits.float(), targets[wanted], reduction="none")
        # By the token, a sentence would count for six letters.
        shares = wanted.sum(1, keepdim=True).rsqrt().expand_as(wanted)[wanted]
        last = states[range(len(batch)), [len(one.tokens) - 1 for one in batch]].float()
        judged = functional.linear(
            last, self.fitted["judge.weight"] / _JUDGE_SCALE, self.fitted["judge.bias"]
        )
        truth = torch.stack([one.judgements for one in batch])
        misjudged = functional.binary_cross_entropy_with_logits(
            judged, truth.nan_to_num(), truth.isfinite().float(), reduction="sum"
        )
        return (misses * shares).sum() / len(batch), misjudged / len(batch)

    def arrays(self) -> dict[str, np.ndarray]:
        """Under the names that `host.recognition.whisper.convert` reads."""
        found = self.fitted | {"judge.weight": self.fitted["judge.weight"] / _JUDGE_SCALE}
        for name, weight in self.fitted.items():
            if name.endswith(".up") or "layer_norm" in name:
                published = self._published.get(name, torch.zeros_like(weight))
                found[name] = published.lerp(weight, _SHARE_KEPT)
        return {name: weight.detach().numpy().astype(np.float16) for name, weight in found.items()}

    def _encode(self, mels: list[Tensor]) -> tuple[Tensor, Tensor]:
        value = _stacked(mels, 8).mT.bfloat16()
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            weight, bias = self._frozen[f"{name}.weight"], self._frozen[f"{name}.bias"]
            value = functional.gelu(functional.conv1d(value, weight, bias, stride, 1))
        count = value.shape[2]
        value = value.mT.contiguous() + self._frozen["encoder.embed_positions.weight"][:count]
        frames = torch.tensor([[len(mel) // 2] for mel in mels])
        silence = torch.where(frames <= torch.from_numpy(SAMPLED), np.log(STRIDE), _UNSEEN)
        speech = torch.where(torch.arange(count) < frames, 0, _UNSEEN)
        heard = torch.cat([silence, speech], 1)[:, None, None].bfloat16()
        for index in range(_LAYERS):
            layer = f"encoder.layers.{index}"
            value = self._attend(value, f"{layer}.self_attn", heard, f"frame{index}")
            value = self._feed_forward(value, layer)
        return self._norm(value, "encoder.layer_norm"), heard

    def _decode(self, tokens: Tensor, sound: Tensor, heard: Tensor) -> Tensor:
        count = tokens.shape[1]
        value = self._frozen["decoder.embed_tokens.weight"][tokens]
        value = value + self._frozen["decoder.embed_positions.weight"][:count]
        earlier = torch.full((count, count), _UNSEEN).triu(1).bfloat16()
        for index in range(_LAYERS):
            layer = f"decoder.layers.{index}"
            value = self._attend(value, f"{layer}.self_attn", earlier)
            value = self._attend(value, f"{layer}.encoder_attn", heard, f"sound{index}", sound)
            value = self._feed_forward(value, layer)
        return self._norm(value, "decoder.layer_norm")

    def _attend(
        self, value: Tensor, name: str, bias: Tensor, padding: str = "", to: Tensor | None = None
    ) -> Tensor:
        """Spelled out, since on a CPU the fused kind doubles the time of a step."""
        normed = self._norm(value, f"{name}_layer_norm")

        def by_head(rows: Tensor, kind: str) -> Tensor:
            own = self._linear(rows, f"{name}.{kind[0]}_proj").unflatten(2, (_HEADS, -1))
            if (before := self._padding.get(f"{padding}_{kind}")) is None:
                return own.transpose(1, 2)
            return torch.cat([before.expand(len(rows), -1, -1, -1), own.transpose(1, 2)], 2)

        keys, values = (by_head(normed if to is None else to, kind) for kind in ("keys", "values"))
        scores = (by_head(normed, "queries") / 8 @ keys.mT).add_(bias)
        mixed = (scores.softmax(-1) @ values).transpose(1, 2).flatten(2)
        return value + self._linear(mixed, f"{name}.out_proj")

    def _feed_forward(self, value: Tensor, layer: str) -> Tensor:
        wide = self._linear(self._norm(value, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return value + self._linear(functional.gelu(wide), f"{layer}.fc2")

    def _norm(self, value: Tensor, name: str) -> Tensor:
        weight, bias = self.fitted[f"{name}.weight"], self.fitted[f"{name}.bias"]
        return functional.layer_norm(value, [_WIDTH], weight, bias)

    def _linear(self, value: Tensor, name: str) -> Tensor:
        rows = value.flatten(0, 1)
        down, up = (self.fitted[f"{name}.{part}"].bfloat16() for part in ("down", "up"))
        weight, bias = self._frozen[f"{name}.weight"], self._frozen.get(f"{name}.bias")
        result = functional.linear(rows, weight, bias).addmm_(rows @ down, up)
        return result.unflatten(0, value.shape[:2])


def _stacked(rows: list[Tensor], step: int, filler: int = 0) -> Tensor:
    """To a multiple of the step, as each new shape has its arithmetic compiled afresh."""
    longest = max(map(len, rows))
    spare = rows[0].new_empty(longest + -longest % step, *rows[0].shape[1:])
    return pad_sequence([*rows, spare], True, filler)[:-1]


def fit(folder: Path, examples: Examples, count: int, checkpoint: Path) -> dict[str, np.ndarray]:
    """A checkpoint that is there is taken up."""
    model, network = AdaptedWhisper(folder), Network(folder, threads=1)
    weights, pools, done = list(model.fitted.values()), max(count // _POOL, 1), 0
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0, fused=True)
    if checkpoint.exists():
        done, saved, moments = torch.load(checkpoint)
        optimiser.load_state_dict(moments)
        for name, weight in model.fitted.items():
            weight.data.copy_(saved[name])
    for number in range(done, pools):
        began, losses = time.monotonic(), []
        batches = list(_batches(examples.some(min(count, _POOL), number), network, number))
        for step, batch in enumerate(batches, 1):
            progress = (number + step / (len(batches) + 1)) / pools
            pace = min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            optimiser.param_groups[0]["lr"] = pace * _RATE
            words, judgements = model.losses(batch)
            optimiser.zero_grad()
            (words + judgements / 2).backward()
            torch.nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            losses.append((words.item(), judgements.item()))
        unfinished = checkpoint.with_suffix(".new")
        torch.save((number + 1, model.fitted, optimiser.state_dict()), unfinished)
        unfinished.replace(checkpoint)
        means, seconds = np.mean(losses, axis=0).round(3), time.monotonic() - began
        print(f"{number + 1} of {pools}: losses {means}, in {seconds:.0f} s", flush=True)
    return model.arrays()


def _batches(pool: list[HeardExample], network: Network, seed: int) -> Iterator[list[_Tensors]]:
    """Each of like lengths, so that little of it is padding."""
    dice = np.random.default_rng(seed)
    items = sorted((_tensors(one, network, dice) for one in pool), key=lambda one: len(one.mel))
    return (items[at : at + _BATCH] for at in dice.permutation(range(0, len(items), _BATCH)))


def _tensors(example: HeardExample, network: Network, dice: np.random.Generator) -> _Tensors:
    """A little faster or slower at the same pitch, and perhaps with a band of it lost."""
    mel = torch.from_numpy(log_mel(example.samples))
    frames = max(round(mel.shape[1] * dice.uniform(0.88, 1.12) / 2), 1) * 2
    mel = functional.interpolate(mel[None], frames)[0].T.clone()
    if dice.random() < 0.3:
        low = dice.integers(72)
        mel[:, low : low + dice.integers(2, 9)] = mel.mean()
    start = network.start(moment_prompt(example.context))
    words = network.tokens(f" {example.text}") if example.text else []
    targets = [_IGNORED] * (len(start) - 1) + [*words, network.token("<|endoftext|>")]
    judgements = torch.tensor([np.nan if one is None else float(one) for one in example.judgements])
    return _Tensors(mel, torch.tensor(start + words), torch.tensor(targets), judgements)
