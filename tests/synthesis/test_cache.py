import numpy as np

from host.synthesis.cache import SpeechCache


def test_the_sentence_unused_for_longest_makes_room():
    cache, sentence = SpeechCache(max_bytes=1000), np.ones(100, np.float32)
    cache.put("stock phrase", sentence)
    for number in range(50):
        cache.put(number, sentence)
        assert cache.get("stock phrase") is sentence
    assert [number for number in range(50) if cache.get(number) is not None] == [49]
