"""Categories that the referee has no list for, and that its cross-encoder never learned from."""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from host import models
from host.english import labels
from host.models.adapters import _open
from host.packs.pack import Category
from host.referee.categories.topics import topic_of
from host.referee.cross_encoder import CrossEncoder, installed_cross_encoder
from training.referee import pairs, sets

UNSEEN = sets.table(Path(sets.__file__).parent, "bluffs.tsv")


def test_new_categories_keep_to_the_errors_allowed(referee):
    rows, seen = Counter(), Counter()
    for row in UNSEEN:
        kind = "right" if row["truth"] == "yes" else row["kind"]
        rows[kind] += 1
        seen[kind, referee.member(row["answer"], Category(row["category"])).verdict] += 1
    assert seen["right", "no"] <= 0.02 * rows["right"]
    assert seen["right", "yes"] >= 0.54 * rows["right"]
    assert seen["cheat", "yes"] <= 0.07 * rows["cheat"]
    assert seen["cheat", "no"] >= 0.2 * rows["cheat"]


def test_a_refusal_by_the_cross_encoder_can_be_contested(referee):
    verdict = referee.member("sock", Category("a fizzy drink"))
    assert (verdict.verdict, verdict.is_a_guess) == ("no", True)


def test_the_categories_that_measure_it_have_no_list_and_do_not_tune_it():
    measured = {labels.key(row["category"]): row["category"] for row in UNSEEN}
    assert [label for label in measured.values() if topic_of(Category(label)).members] == []
    assert measured.keys().isdisjoint(labels.key(row.first) for row in sets.invented(tuning=True))


@pytest.mark.slow
def test_it_learns_from_no_category_that_tunes_or_measures_it():
    learned = {labels.key(row.first) for row in pairs.drawn(Random(0))}
    assert learned.isdisjoint(map(labels.key, sets.unseen_labels()))


def test_it_loads_with_nowhere_to_write(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    usual = installed_cross_encoder()
    monkeypatch.setattr("host.models.adapters._open", _open.__wrapped__)
    cramped = CrossEncoder(models.require("minilm"))
    assert cramped.odds("fruit", "apple") == pytest.approx(usual.odds("fruit", "apple"))
