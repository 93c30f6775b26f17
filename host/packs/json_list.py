"""JSON: a list of labels, or of objects that each have a label and its answers."""

import json
import re
from collections.abc import Sequence

from host.packs.ambiguity import Ambiguity, Chooser
from host.packs.pack import label_key
from host.packs.rows import LineError, Row, quoted, tidy

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_LABEL_KEYS = ("category", "label", "prompt", "topic", "question", "text", "name", "title")


def json_rows(lines: Sequence[str], choose: Chooser) -> list[Row]:
    try:
        content = json.loads("\n".join(lines), parse_int=str)
        strings = [(at, text) for at, line in enumerate(lines, 1) for text in _STRING.findall(line)]
        return _walk(content, {json.loads(text): at for at, text in reversed(strings)}, choose)
    except json.JSONDecodeError as error:
        raise LineError(error.lineno, f"the JSON is faulty at column {error.colno}") from error
    except RecursionError as error:
        raise LineError(1, "the JSON is nested too deeply") from error


def _walk(content: object, line_of: dict[object, int], choose: Chooser) -> list[Row]:
    def rows(value: object) -> list[Row]:
        if isinstance(value, list):
            return [row for item in value for row in inner(item)]
        if not isinstance(value, dict):
            return [] if value is None else [Row(line_of.get(value, 1), tidy(str(value)))]
        fields = {label_key(key): item for key, item in value.items()}
        if isinstance(fields.get("category"), list | dict):
            return rows(fields["category"])
        label = next((fields[key] for key in _LABEL_KEYS if isinstance(fields.get(key), str)), None)
        lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
        answers = fields.get("answer") or fields.get("example") or fields.get("word")
        if label is not None and (answers or not any(lists.values()) or "category" in fields):
            return [listing(label, answers)]
        return [row for key, item in (lists or value).items() for row in headed(label or key, item)]

    def inner(item: object) -> list[Row]:
        if isinstance(item, list) and item[1:] and isinstance(item[0], str):
            return headed(item[0], item[1] if isinstance(item[1], list) else item[1:], "paragraph")
        return rows(item)

    def headed(label: str, item: object, kind: str = "heading") -> list[Row]:
        beneath = rows(item)
        if not any(row.label for row in beneath):
            return [listing(label, None)]
        doubt = Ambiguity(kind, line_of.get(label, 1), label, beneath[0].label)
        way = "heading" if any(row.listed for row in beneath) else choose(doubt)
        if way == "answers":
            return [listing(label, item)]
        return beneath if way == "heading" else rows(label) + beneath

    def listing(label: str, answers: object) -> Row:
        if not isinstance(answers, str):
            answers = ", ".join(quoted(row.label) for row in rows(answers))
        return Row(line_of.get(label, 1), tidy(label), answers)

    return rows(content)
