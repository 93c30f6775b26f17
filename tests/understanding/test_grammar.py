import re
import shutil

import pytest

from host.errors import HostError
from host.policy.thresholds import THRESHOLDS
from host.system import paths
from host.understanding import Context
from host.understanding.active_grammar import active_grammar
from host.understanding.grammar import Grammar, shipped
from host.understanding.parsing import meaning_of

HANGMAN = """
version: 1
phases:
  guess: {expects: letter}
slots:
  game:
    choices: {hangman: [hangman, hang man]}
intents:
  guess:
    - in: [guess]
      say: ["(is there|<i_will> try) [a|an] {letter}"]
"""


def with_game(tmp_path, text):
    shutil.copytree(paths.shipped("grammars") / "en" / "hear", tmp_path, dirs_exist_ok=True)
    (tmp_path / "hangman.yaml").write_text(text, encoding="utf-8")
    return Grammar(tmp_path)


def test_a_new_game_is_one_file(tmp_path):
    grammar = with_game(tmp_path, HANGMAN)

    def meant(text, context):
        [intent] = meaning_of(text, context, False, active_grammar(grammar, context))
        return (intent.name, intent.value) if intent.chance >= THRESHOLDS.guess else ("none", None)

    assert meant("Um, I'll try an E.", Context("hangman", "guess")) == ("guess", "E")
    assert meant("whose turn is it", Context("hangman", "guess")) == ("whose_turn", None)
    assert meant("cover E", Context("hangman", "guess")) == ("none", None)
    assert meant("let's play hang man", Context(None, "setup")) == ("choose_game", "hangman")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version: 1", "version: 2", "not of version 1"),
        ("in: [guess]", "in: [guess", "not valid YAML"),
        ("in: [guess]", "during: [guess]", "during"),
        ("in: [guess]", "in: [gess]", "no phase gess"),
        ("<i_will>", "<i_shall>", "no rule <i_shall>"),
        ("{letter}", "{leter}", "no slot {leter}"),
        ("[a|an]", "[a|an", "brackets"),
        ("intents:", "rules: {again: once more}\nintents:", "<again>"),
    ],
)
def test_a_fault_is_named_with_its_file(tmp_path, old, new, cause):
    with pytest.raises(HostError, match=rf"\.yaml .*{re.escape(cause)}"):
        with_game(tmp_path, HANGMAN.replace(old, new))


def test_templates_use_whole_lower_case_words():
    """Templates are looked up by their words, so "letter[s]" would never be found."""
    joined = re.compile(r"[\w\])>}][\[(<{]|[\])>}]\w|[A-Z]")
    assert [text for group in shipped().groups for text in group.say if joined.search(text)] == []
