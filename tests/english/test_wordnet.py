from host.english import wordnet
from host.english.sorted_lines import SortedLines


def test_sorted_lines_finds_each_key_and_nothing_between():
    keys = ["a", "ab", "b", "ba", "zz"]
    lines = SortedLines("\r\n".join(f"{key} {key.upper()}" for key in keys).encode())
    assert [lines.get(key) for key in keys] == [key.upper() for key in keys]
    assert [lines.get(key) for key in ("", "0", "aa", "z", "zzz")] == [None] * 5


def test_wordnet_is_read_rightly():
    dog = wordnet.senses("dog", "n")[0]
    assert (dog.topic, dog.words[1]) == ("animal", "domestic dog")
    assert wordnet.senses("mammal", "n")[0].key in wordnet.ancestors(dog)
