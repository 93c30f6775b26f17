"""The large model's conversion, on a tiny T5 with random weights, and the use of its opinion."""

import json
import re

import numpy as np
import pytest
from safetensors.numpy import save_file
from tokenizers import Tokenizer, pre_tokenizers
from tokenizers.models import WordLevel

from host import models
from host.errors import HostError
from host.packs.pack import Category
from host.referee import Referee
from host.referee import large_model as large
from tests.support.scripted_table import ScriptedTable

WORDS = ["<pad>", "yes", "no", "?", "is", "an", "apple", "a", "fruit", "cat"]
WIDTH, HEADS, WIDE, BLOCKS = 64, 4, 128, 2


def random_weights():
    chance = np.random.default_rng(0)
    shapes = {"shared": (len(WORDS), WIDTH), "lm_head": (len(WORDS), WIDTH)}
    shapes["encoder.block.0.layer.0.SelfAttention.relative_attention_bias"] = (32, HEADS)
    for side, attentions in (("encoder", ["Self"]), ("decoder", ["Self", "EncDec"])):
        shapes[f"{side}.final_layer_norm"] = (WIDTH,)
        for block in range(BLOCKS):
            layer = f"{side}.block.{block}.layer"
            for at, kind in enumerate(attentions):
                shapes |= {f"{layer}.{at}.{kind}Attention.{n}": (WIDTH, WIDTH) for n in "qkvo"}
            dense = f"{layer}.{len(attentions)}.DenseReluDense"
            shapes |= {f"{dense}.wi_0": (WIDE, WIDTH), f"{dense}.wi_1": (WIDE, WIDTH)}
            shapes[f"{dense}.wo"] = (WIDTH, WIDE)
            shapes |= {f"{layer}.{at}.layer_norm": (WIDTH,) for at in range(len(attentions) + 1)}
    weights = {}
    for name, shape in shapes.items():
        is_table = name == "shared" or name.endswith("bias")
        centre, spread = (1, 0.1) if len(shape) == 1 else (0, 1 if is_table else 0.08)
        weights[f"{name}.weight"] = chance.normal(centre, spread, shape).astype(np.float32)
    return weights


def plain_t5(weights, tokens):
    """The network as its paper gives it, in full precision."""

    def norm(x, name):
        return x / np.sqrt((x**2).mean(-1, keepdims=True) + 1e-6) * weights[f"{name}.weight"]

    def times(x, name):
        return x @ weights[f"{name}.weight"].T

    def attend(x, to, name, bias=0):
        q, k, v = (
            times(y, f"{name}.{n}").reshape(len(y), HEADS, -1).swapaxes(0, 1)
            for y, n in ((x, "q"), (to, "k"), (to, "v"))
        )
        scores = np.exp(q @ k.swapaxes(1, 2) + bias)
        mixed = scores / scores.sum(-1, keepdims=True) @ v
        return times(mixed.swapaxes(0, 1).reshape(len(x), -1), f"{name}.o")

    def feed(x, layer):
        y, dense = norm(x, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        g = times(y, f"{dense}.wi_0")
        gate = g / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (g + 0.044715 * g**3)))
        return x + times(gate * times(y, f"{dense}.wi_1"), f"{dense}.wo")

    def bucket(offset):
        far = abs(offset)
        near = far if far < 8 else min(15, 8 + int(np.log2(far / 8) * 2 + 1e-9))
        return near + 16 * (offset > 0)

    table = weights["encoder.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
    places = range(len(tokens))
    bias = table[[[bucket(to - at) for to in places] for at in places]].transpose(2, 0, 1)
    x, reply = weights["shared.weight"][tokens], weights["shared.weight"][[0]]
    for layer in (f"encoder.block.{block}.layer" for block in range(BLOCKS)):
        y = norm(x, f"{layer}.0.layer_norm")
        x = feed(x + attend(y, y, f"{layer}.0.SelfAttention", bias), f"{layer}.1")
    x = norm(x, "encoder.final_layer_norm")
    for layer in (f"decoder.block.{block}.layer" for block in range(BLOCKS)):
        y = norm(reply, f"{layer}.0.layer_norm")
        reply = reply + attend(y, y, f"{layer}.0.SelfAttention")
        y = norm(reply, f"{layer}.1.layer_norm")
        reply = feed(reply + attend(y, x, f"{layer}.1.EncDecAttention"), f"{layer}.2")
    logits = times(norm(reply, "decoder.final_layer_norm"), "lm_head")[0]
    return logits[1] - logits[2]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / large.LARGE_MODEL
    folder.mkdir()
    config = {"num_heads": HEADS, "num_layers": BLOCKS, "num_decoder_layers": BLOCKS}
    (folder / "config.json").write_text(json.dumps(config | {"decoder_start_token_id": 0}))
    tokenizer = Tokenizer(WordLevel({word: at for at, word in enumerate(WORDS)}, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.save(str(folder / "tokenizer.json"))
    save_file(random_weights(), folder / "model.safetensors")
    locate = models.locate
    monkeypatch.setattr(models, "locate", lambda n: folder if n == folder.name else locate(n))
    monkeypatch.setattr(models, "damaged", lambda name: [])
    return folder


def test_the_converted_graph_answers_as_the_network_does(folder):
    model, chance = large.installed_large_model(), np.random.default_rng(1)
    questions = [chance.integers(1, len(WORDS), length) for length in range(1, 60, 4)]
    expected = [plain_t5(random_weights(), tokens) for tokens in questions]
    found = [model.odds(" ".join(WORDS[token] for token in tokens)) for tokens in questions]
    assert np.std(expected) > 0.2
    assert found == pytest.approx(expected, abs=0.06)


def test_a_converted_file_that_is_damaged_is_made_again(folder):
    large.prepare()
    [tokens] = folder.glob("*/tokens.npy")
    sound = np.load(tokens)
    np.save(tokens, np.full_like(sound, np.nan))
    assert large.installed_large_model()
    assert (np.load(tokens) == sound).all()


def test_a_damaged_download_is_not_converted(folder, monkeypatch):
    monkeypatch.setattr(models, "damaged", lambda name: ["model.safetensors"])
    with pytest.raises(HostError, match="models fetch referee-large"):
        large.prepare()


class Oracle:
    def __init__(self, odds):
        self.answer, self.asked = odds, []

    def odds(self, question):
        self.asked.append(re.match(r"Question: Name (.*)\.\nAnswer: (.*)\n", question).groups())
        return self.answer


@pytest.fixture
def advised(monkeypatch):
    def referee(odds):
        oracle = Oracle(odds)
        monkeypatch.setattr("host.referee.referee.installed_large_model", lambda: oracle)
        return Referee(), oracle

    return referee


@pytest.mark.parametrize(("odds", "ruling"), [(9, "yes"), (-12, "no")])
@pytest.mark.parametrize(
    ("ask", "question"),
    [
        (lambda r: r.member("lantern", Category("an attic find")), ("an attic find", "lantern")),
        (lambda r: r.member("wheel", Category("Squeaky things")), ("squeaky things", "wheel")),
        (lambda r: r.member("cream", Category("a sixties band")), ("a sixties band", "Cream")),
        (lambda r: r.describes("anchor", "sunken"), ("a word that describes anchor", "sunken")),
    ],
)
def test_its_opinion_decides_as_a_guess(advised, odds, ruling, ask, question):
    referee, oracle = advised(odds)
    verdict = ask(referee)
    assert (verdict.leaning, verdict.is_a_guess, oracle.asked) == (ruling, True, [question])


def test_it_settles_a_doubtful_link(advised):
    assert Referee().linked("pirate", "beard").verdict == "unsure"
    referee, _ = advised(9)
    verdicts = [referee.linked("pirate", "beard"), referee.unlinked("pirate", "beard")]
    assert [(one.verdict, one.guessed) for one in verdicts] == [("yes", True), ("no", True)]


def test_it_is_not_asked_what_is_known_or_what_it_cannot_know(advised):
    referee, oracle = advised(9)
    assert referee.member("aquarium", Category("a fish")).verdict == "no"
    assert referee.member("blorp", Category("an attic find")).verdict == "unsure"
    assert referee.member("dog", Category("a word that rhymes with cat")).verdict == "no"
    assert referee.well_known("Angela Mackie").verdict == "unsure"
    assert oracle.asked == []


def test_it_is_mentioned_once_to_a_table_with_its_own_categories(tmp_path, monkeypatch):
    monkeypatch.setattr(models, "locate", lambda name: None)
    pack = tmp_path / "ours.txt"
    pack.write_text("a Welsh town\n")
    offer = "a download of 3 gigabytes"
    assert offer not in ScriptedTable("nonchalant").said
    table = ScriptedTable("nonchalant", pack=str(pack))
    assert offer in table.said
    table.home.records.book.taught = list(table.session.evening.announcer.taught)
    assert offer not in table.type("new game", "yes")
