"""The letters on the table, drawn five lines high for a terminal."""

from host.views.snapshot import State, large_letters

_GONE = " "
_SHEETS = {
    "ABCDEFGHI": """
        .###. ####. .#### ####. ##### ##### .#### #...# .###.
        #...# #...# #.... #...# #.... #.... #.... #...# ..#..
        ##### ####. #.... #...# ####. ####. #..## ##### ..#..
        #...# #...# #.... #...# #.... #.... #...# #...# ..#..
        #...# ####. .#### ####. ##### #.... .###. #...# .###.""",
    "JKLMNOPQR": """
        ....# #...# #.... #...# #...# .###. ####. .###. ####.
        ....# #..#. #.... ##.## ##..# #...# #...# #...# #...#
        ....# ###.. #.... #.#.# #.#.# #...# ####. #.#.# ####.
        #...# #..#. #.... #...# #..## #...# #.... #..#. #..#.
        .###. #...# ##### #...# #...# .###. #.... .##.# #...#""",
    "STUVWXYZ" + _GONE: """
        .#### ##### #...# #...# #...# #...# #...# ##### .....
        #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. .....
        .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. .....
        ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... .....
        ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### ..#..""",
}
_GLYPHS = {
    letter: [row.split()[place] for row in sheet.strip().splitlines()]
    for letters, sheet in _SHEETS.items()
    for place, letter in enumerate(letters)
}
_GAP = ".."
_GLYPH_WIDTH = 5 + len(_GAP)


def board(state: State, columns: int, ink: str) -> list[str]:
    """Lines to print; none when there are no letters to see."""
    letters = large_letters(state)
    if not letters:
        return []
    # Three to a card, so each letter keeps its place and its neighbours all game.
    across = next((count for count in (9, 6) if count * _GLYPH_WIDTH <= columns), 3)
    stretch = 2 if min(across, len(letters)) * _GLYPH_WIDTH * 2 <= columns else 1
    pixels = str.maketrans({"#": ink * stretch, ".": " " * stretch})
    lines = [""]
    for start in range(0, len(letters), across):
        glyphs = [_GLYPHS[letter] for letter in letters[start : start + across]]
        lines += [_GAP.join(row).translate(pixels).rstrip() for row in zip(*glyphs, strict=True)]
        lines.append("")
    return lines
