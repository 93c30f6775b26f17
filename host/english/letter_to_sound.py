"""Letter-to-sound rules, for the names and new words that no dictionary has."""

import re
from itertools import groupby

_SILENT_E = r"(?=[^aeiouwxy]e[sd]?$)"
# The first rule that matches at a position wins. After a bar comes the reading in names from
# other languages, whose vowels are mostly as in Italian and whose X and Q are as in pinyin.
_RULES = {
    r"^kn|^gn": "N",
    r"^wr": "R",
    r"^ps": "S",
    r"^xi(?=[aeou])": "Z IY|SH",
    r"^x": "Z|SH",
    r"^q(?=i)": "K|CH",
    r"[ts]ion": "SH AH N",
    r"ture$": "CH ER",
    r"ous$": "AH S",
    r"eigh": "EY",
    r"igh": "AY",
    r"[ao]ugh": "AO",
    r"t?ch(?!r)": "CH",
    r"sch": "S K|SH",
    r"sh|sz": "SH",
    r"zh": "ZH|JH",
    r"th": "TH",
    r"ph": "F",
    r"wh": "W",
    r"[bm]h": "V",
    r"g[gh]": "G",
    r"c[hk]|kh": "K",
    r"ng(?![aeiou])": "NG",
    r"n(?=k)": "NG",
    r"qu": "K W",
    r"dg": "JH",
    r"c(?=[eiy])": "S",
    r"g(?=[eiy])": "JH|G",
    r"mb$": "M",
    r"(?<=[^aeiou])le$": "AH L",
    r"(?<=[bdglmnrv])s$": "Z",
    r"(?<=[aeiou])h(?![aeiouy])": "",
    r"e[ea]|ie|ey$|aoi": "IY",
    r"oo|[ei]u|ew|ue$": "UW",
    r"a[iy]": "EY|AY",
    r"e[iy]": "EY",
    r"o[iy]": "OY",
    r"oa|oe$|ow$": "OW",
    r"ou": "AW|UW",
    r"ow|ao": "AW",
    r"a[uw]": "AO|AW",
    r"ar(?![aeiouyr])": "AA R",
    r"or(?![aeiouyr])": "AO R",
    r"[eiu]r(?![aeiouyr])": "ER",
    rf"a{_SILENT_E}": "EY|AA",
    rf"e{_SILENT_E}": "IY|EH",
    rf"[iy]{_SILENT_E}": "AY|IY",
    rf"o{_SILENT_E}": "OW",
    rf"u{_SILENT_E}": "UW",
    r"(?<=^.)e$": "IY|EY",
    r"e$": "|EY",
    r"ah?$": "AH",
    r"[iy]$|i(?=[aeou])": "IY",
    r"oh?$": "OW",
    r"u$": "UW",
    r"y(?=[aeiou])": "Y",
    r"a": "AE|AA",
    r"e": "EH",
    r"[iy]": "IH|IY",
    r"o": "AA|OW",
    r"u": "AH|UW",
    r"[cq]": "K",
    r"h": "HH",
    r"j": "JH",
    r"x": "K S",
}
_READINGS = [readings.split("|") for readings in _RULES.values()]
_GRAPHEME = re.compile("|".join(f"({rule})" for rule in _RULES) + "|[a-z]")


def guesses(word: str) -> tuple[tuple[str, ...], ...]:
    """The English reading of a lower-case word, then the other likely one if it differs."""
    graphemes = [
        _READINGS[found.lastindex - 1] if found.lastindex else [found[0].upper()]
        for found in _GRAPHEME.finditer(word)
    ]
    readings = (" ".join(ways[which] for ways in graphemes).split() for which in (0, -1))
    # A doubled letter is one sound.
    return tuple(dict.fromkeys(tuple(sound for sound, _ in groupby(r)) for r in readings if r))
