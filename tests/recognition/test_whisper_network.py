import shutil

import numpy as np
import pytest

from host import models
from host.audio.sound import RATE
from host.errors import HostError
from host.models import runtime
from host.models.conversion import damaged_converted
from host.recognition.whisper.beam_search import search
from host.recognition.whisper.network import ADAPTERS, ROOT, Network, PrefixTree, converted, log_mel
from host.synthesis import Voice

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def network():
    return Network(models.require("whisper-base"))


@pytest.fixture(scope="module")
def speech():
    voice = Voice("standard")
    yield voice.render("The window is open.").at(RATE)
    voice.close()


@pytest.fixture(scope="module")
def original():
    return models.fetch_original("whisper-base")


@pytest.fixture
def fresh_model(original, tmp_path):
    for file in original.iterdir():
        if file.is_file():
            shutil.copy(file, tmp_path)
    return tmp_path


def difference(one, other):
    """The share of the probability that two distributions place differently."""
    return np.abs(one - other).sum() / 2


def test_a_short_window_hears_as_the_full_one_does_and_knows_when_to_stop(network, speech):
    def after_the_sentence(samples):
        tree = PrefixTree(network, network.encode(log_mel(samples)))
        return tree.extend([(ROOT, network.start("") + network.tokens(" The window is open"))])[1][
            0
        ]

    short = after_the_sentence(np.pad(speech, (0, RATE // 5)))
    full = after_the_sentence(np.pad(speech, (0, 30 * RATE - len(speech))))
    assert short.argmax() == network.token("<|endoftext|>")
    assert difference(short, full) < 0.1


def test_branches_of_a_tree_do_not_see_each_other(network, speech):
    encoded, start = network.encode(log_mel(speech)), network.start("")
    the, other = network.tokens(" The"), network.tokens(" Seven purple")
    _, [alone], _ = PrefixTree(network, encoded).extend([(ROOT, start + the)])
    tree = PrefixTree(network, encoded)
    [stem], _, _ = tree.extend([(ROOT, start)])
    _, [rival, branched], _ = tree.extend([(stem, other), (stem, the)])
    assert difference(alone, branched) < 0.1 < difference(alone, rival)


def test_the_adapters_are_merged_into_the_model_of_their_name_alone(network, speech, fresh_model):
    adapted, stock = (search(one, speech, "")[0] for one in (network, Network(fresh_model)))
    assert (adapted.text, len(adapted.judgements)) == (" The window is open", 3)
    assert (stock.text, len(stock.judgements)) == (" The window is open.", 0)


def test_new_adapters_are_converted_afresh(fresh_model, monkeypatch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapters")
    shutil.copy(ADAPTERS / "whisper-base.npz", folder / f"{fresh_model.name}.npz")
    stock = converted(fresh_model)
    monkeypatch.setattr("host.recognition.whisper.network.ADAPTERS", folder)
    assert [converted(fresh_model)] == list(fresh_model.glob("onnx-*")) != [stock]


def test_a_damaged_conversion_is_made_again(fresh_model):
    Network(fresh_model)
    [weights] = fresh_model.glob("*/decoder.data")
    whole = weights.read_bytes()
    weights.write_bytes(whole[:1000] + bytes(4096) + whole[5096:])
    assert damaged_converted(fresh_model) == [f"{weights.parent.name}/decoder.data"]
    Network(fresh_model)
    assert weights.read_bytes() == whole


def test_a_processor_that_needs_the_careful_products_hears_the_same(network, speech, monkeypatch):
    monkeypatch.setattr(runtime, "_products_overflow", lambda: True)

    def first_scores(one):
        tree = PrefixTree(one, one.encode(log_mel(np.pad(speech, (0, 30 * RATE - len(speech))))))
        return tree.extend([(ROOT, one.start(""))])[1][0]

    careful = Network(models.require("whisper-base"))
    assert difference(first_scores(careful), first_scores(network)) < 0.1


def test_damaged_weights_are_named_and_leave_nothing_behind(fresh_model):
    (fresh_model / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(HostError, match="is damaged"):
        Network(fresh_model)
    assert not [each for each in fresh_model.iterdir() if each.is_dir()]
