"""The classifier in PyTorch, which only training needs."""

# PyTorch is not installed where the types are checked.
# mypy: disable-error-code="import-not-found", allow-subclassing-any

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from torch import nn
from transformers import AutoModel

from host.understanding.classifier.encoding import TAGS, SentenceTokenizer
from training.classifier.tagging import TrainingSentence

_PUBLISHED = "sentence-transformers/all-MiniLM-L6-v2"
_RANK, _GAIN = 16, 2.0
_BATCH = 32
_ADAPTERS_RATE, _HEADS_RATE = 1.2e-3, 3e-3
_UNTAGGED = -100


class _LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen.to(torch.bfloat16)
        self.down = nn.Parameter(torch.randn(frozen.in_features, _RANK) * frozen.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(_RANK, frozen.out_features))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        return self.frozen(rows) + (rows @ self.down * _GAIN) @ self.up


class TrainableClassifier(nn.Module):
    def __init__(self, labels: int) -> None:
        super().__init__()
        self.bert = AutoModel.from_pretrained(
            _PUBLISHED, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        ).requires_grad_(False)
        self._adapters: dict[str, _LowRank] = {}
        for name, layer in list(self.bert.named_modules()):
            if isinstance(layer, nn.Linear):
                self._adapters[name] = _LowRank(layer)
                self.bert.set_submodule(name, self._adapters[name])
        width = self.bert.config.hidden_size
        self.labels, self.tags = nn.Linear(width, labels), nn.Linear(width, len(TAGS))

    def forward(self, ids: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        real = ids > 0
        states = self.bert(ids, attention_mask=real).last_hidden_state
        mean = (states * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        return self.labels(mean), self.tags(states)

    def arrays(self) -> dict[str, np.ndarray]:
        """Under the names that `host.understanding.classifier.network` reads."""
        found = {n: w for n, w in self.named_parameters() if n.startswith(("labels.", "tags."))}
        for name, adapter in self._adapters.items():
            found |= {f"{name}.down": adapter.down * _GAIN, f"{name}.up": adapter.up}
        return {name: weight.detach().numpy().astype(np.float16) for name, weight in found.items()}


def fit(
    epochs: Sequence[Sequence[TrainingSentence]],
    labels: list[str],
    tokenizer: SentenceTokenizer,
    dice: Random,
) -> TrainableClassifier:
    torch.manual_seed(0)
    model = TrainableClassifier(len(labels))
    model.train()
    weights = [weight for weight in model.parameters() if weight.requires_grad]
    heads = [*model.labels.parameters(), *model.tags.parameters()]
    adapters = [weight for weight in model.bert.parameters() if weight.requires_grad]
    groups = [{"params": adapters}, {"params": heads, "lr": _HEADS_RATE}]
    optimiser = torch.optim.AdamW(groups, _ADAPTERS_RATE, weight_decay=0.02, fused=True)
    steps = sum(-(-len(epoch) // _BATCH) for epoch in epochs)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * steps), (steps - step) / (0.95 * steps))
    )
    for number, epoch in enumerate(epochs, 1):
        losses = []
        for ids, wanted_labels, wanted_tags in _batches(epoch, labels, tokenizer, dice):
            with torch.autocast("cpu", torch.bfloat16):
                label_scores, tag_scores = model(ids)
            loss = nn.functional.cross_entropy(
                label_scores.float(), wanted_labels, label_smoothing=0.01
            ) + 3 * nn.functional.cross_entropy(tag_scores.float().transpose(1, 2), wanted_tags)
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights, 1.0)
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"pass {number} of {len(epochs)}: loss {np.mean(losses):.3f}", flush=True)
    return model


def _batches(
    epoch: Sequence[TrainingSentence], labels: list[str], tokenizer: SentenceTokenizer, dice: Random
) -> Iterator[tuple[torch.Tensor, torch.Tensor, torch.Tensor]]:
    """Sentences of about one length go together, so that little time is spent on padding."""
    rows = [(tokenizer.tokens(one.said, one.phase), one) for one in epoch]
    rows.sort(key=lambda row: len(row[0].ids) + 2 * dice.random())
    starts = range(0, len(rows), _BATCH)
    for start in dice.sample(starts, len(starts)):
        batch = rows[start : start + _BATCH]
        ids = np.zeros((len(batch), max(len(tokens.ids) for tokens, _ in batch)), np.int64)
        tags = np.full_like(ids, _UNTAGGED)
        for row, (tokens, sentence) in enumerate(batch):
            ids[row, : len(tokens.ids)] = tokens.ids
            tags[row, tokens.places] = [tag for _, tag in sentence.words]
        wanted = [labels.index(sentence.label) for _, sentence in batch]
        yield torch.from_numpy(ids), torch.tensor(wanted), torch.from_numpy(tags)
