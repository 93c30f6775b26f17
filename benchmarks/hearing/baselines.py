"""Two simple recognizers to measure against. Each gives the policy one reading, as certain."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from host import models, understanding
from host.audio.sound import RATE, Samples
from host.policy import Evidence
from host.recognition.whisper.network import ROOT, Network, PrefixTree, log_mel
from host.understanding.meaning import Context

_MOST_TOKENS = 24


class StockWhisper:
    """The same 8-bit model and runtime, with no adapters, prompt or beam, and all 30 seconds."""

    def __init__(self) -> None:
        # Under another name, the model is converted as it was published.
        self._folder = tempfile.TemporaryDirectory()
        converted = shutil.ignore_patterns("onnx-*")
        copy = Path(self._folder.name) / "stock"
        self._network = Network(
            shutil.copytree(models.fetch_original("whisper-base"), copy, ignore=converted)
        )

    def hear(self, samples: Samples, context: Context) -> Evidence:
        network = self._network
        window = np.pad(samples, (0, 30 * RATE))[: 30 * RATE]
        tree = PrefixTree(network, network.encode(log_mel(window)))
        end = network.token("<|endoftext|>")
        tokens: list[int] = []
        [node], [scores], _ = tree.extend([(ROOT, network.start(""))])
        while (token := int(scores[: end + 1].argmax())) != end and len(tokens) < _MOST_TOKENS:
            tokens.append(token)
            [node], [scores], _ = tree.extend([(node, [token])])
        return Evidence.of_text(network.tokenizer.decode(tokens).strip(), context, spoken=True)


class Sphinx:
    """PocketSphinx: a grammar of the closed sets, and its language model for free words."""

    def __init__(self, commands: Iterable[str]) -> None:
        import pocketsphinx

        self._decoder = decoder = pocketsphinx.Decoder(samprate=RATE, loglevel="FATAL")
        self._free = decoder.current_search()
        turn = understanding.phrases(Context("nonchalant", "turn"))
        letters = [each for each in turn if len(each.removeprefix("cover ").split()) == 1]
        moves = [
            p for p in letters if understanding.understand(p, Context("nonchalant", "turn")).value
        ]
        for name, sentences in (("letter", moves), ("command", sorted(set(commands)))):
            known = [each for each in sentences if all(map(decoder.lookup_word, each.split()))]
            rule = f"#JSGF V1.0; grammar {name}; public <said> = {' | '.join(known)};"
            decoder.add_jsgf_string(name, rule)

    def hear(self, samples: Samples, context: Context) -> Evidence:
        decoder, expected = self._decoder, understanding.expects(context)
        decoder.activate_search(self._free if expected == "word" else expected)
        decoder.start_utt()
        decoder.process_raw((samples.clip(-1, 1) * 32767).astype("<i2").tobytes(), full_utt=True)
        decoder.end_utt()
        return Evidence.of_text(decoder.hyp().hypstr if decoder.hyp() else "", context, spoken=True)
