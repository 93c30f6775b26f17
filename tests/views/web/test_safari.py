"""No Safari can be run here, so the page is kept clear of what Safari 16.0 lacks."""

import re
from pathlib import Path

import host

TOO_NEW = {
    "css": r"\dr?(?:lh|cap)\b|color-mix\(|light-dark\(|text-wrap|&|@(?:property|scope|starting)"
    r"|\((?:width|height) *[<>]",
    "js": r"\(\?<[=!]|\bstatic *\{|groupBy|withResolvers|fromAsync|checkVisibility|Popover"
    r"|adoptedStyleSheets|AbortSignal\.any|URL\.(?:canParse|parse)",
    "html": r"popover|importmap|<search",
}


def test_the_page_uses_nothing_that_came_after_safari_16():
    for kind, pattern in TOO_NEW.items():
        files = Path(host.__file__).parent.rglob(f"*.{kind}")
        found = {file: re.findall(pattern, file.read_text(encoding="utf-8")) for file in files}
        assert found
        assert {file: uses for file, uses in found.items() if uses} == {}
