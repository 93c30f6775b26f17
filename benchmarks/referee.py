"""How much the referee decides, how often it is right, and how fast, beside two simpler methods.

    python -m benchmarks.referee FOLDER [--timing]

FOLDER holds eval-verdicts.tsv, eval-pairs.tsv and eval-people.tsv. Yes and no rows count
equally, and only rows that the fit never saw are scored.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement
from pathlib import Path

import psutil

from host.cli.judge import judge
from host.english import labels, lexicon
from host.english.text import letters_of
from host.games.noggin.examples import answers
from host.games.noggin.judging import ANSWER_WORDS
from host.packs.pack import Category
from host.referee import Referee, links
from host.referee.categories import taxonomy, verdicts
from host.referee.categories.topics import topic_of
from host.referee.encoder import SentenceEncoder, installed_encoder
from training.referee import sets
from training.referee.sets import LabelledRow

DECK_LETTERS = "ABCDEFGHIJKLMNOPRSTUWY"
REFEREE = Referee()

Method = Callable[[LabelledRow], str]


def category(row: LabelledRow) -> str:
    request = {"game": "nonchalant", "category": row.first, "answer": row.second}
    return judge(REFEREE, request).verdict


def call(action: str, answer: str) -> str:
    words = answer.split()
    letters = letters_of(words[0])[0] + letters_of(words[-1])[0]
    request = {"game": "noggin", "action": action, "letters": letters, "answer": answer}
    return judge(REFEREE, request).verdict


def association(row: LabelledRow) -> str:
    return call("association", f"{row.first} {row.second}")


def disassociation(row: LabelledRow) -> str:
    return call("disassociation", f"{row.first} {row.second}")


def report(name: str, rows: Sequence[LabelledRow], method: Method) -> None:
    score(name, [(row.truth, method(row)) for row in rows])


def score(name: str, outcomes: Sequence[tuple[bool, str]]) -> None:
    counts, totals = Counter(outcomes), Counter(truth for truth, _ in outcomes)
    share = {outcome: count / totals[outcome[0]] for outcome, count in counts.items()}
    wrong_yes, wrong_no = share.get((False, "yes"), 0), share.get((True, "no"), 0)
    right = share.get((True, "yes"), 0) + share.get((False, "no"), 0)
    decided = right + wrong_yes + wrong_no
    figures = (decided / 2, right / decided, wrong_yes, wrong_no)
    print(f"| {name} | {len(outcomes)} | {' | '.join(f'{one:.1%}' for one in figures)} |")


def shares(name: str, verdicts: Iterable[str]) -> None:
    counts = Counter(verdicts)
    parts = (f"{one} {counts[one] / counts.total():.1%}" for one in ("yes", "unsure", "no"))
    print(f"{name} ({counts.total()}): {', '.join(parts)}")


def heading(title: str) -> None:
    print(f"\n| {title} | Rows | Decided | Right, of decided | Wrong yes | Wrong no |")
    print("| --- " * 6 + "|")


def by_cosine(tuning: Sequence[LabelledRow], encoder: SentenceEncoder) -> Method:
    """MiniLM alone, with a band of doubt set for 3% of wrong yeses and of wrong noes."""

    def cosine(row: LabelledRow) -> float:
        return float(encoder.vector(row.first) @ encoder.vector(row.second))

    low = statistics.quantiles([cosine(row) for row in tuning if row.truth], n=100)[2]
    high = statistics.quantiles([cosine(row) for row in tuning if not row.truth], n=100)[96]
    return lambda row: "yes" if cosine(row) > high else "no" if cosine(row) < low else "unsure"


def category_by_wordnet(row: LabelledRow) -> str:
    term, label = lexicon.plain(row.second), labels.phrase(row.first)
    kind = label if lexicon.nouns(label) else labels.head(label)
    if taxonomy.is_kind_of(term, label) or taxonomy.is_kind_of(term, kind):
        return "yes"
    return "no" if lexicon.meanings(term) else "unsure"


def link_by_wordnet(row: LabelledRow) -> str:
    found = links.evidence_for(lexicon.plain(row.first), lexicon.plain(row.second), None)
    return "yes" if found["wordnet neighbour"] or found["kind"] else "no"


def measure_categories(folder: Path, encoder: SentenceEncoder) -> None:
    rows = sets.categories(folder, tuning=False)
    topics = {row.first: topic_of(Category(row.first)) for row in rows}
    bare = {
        name: replace(topic, members=(), complete=False, unstudied=True)
        for name, topic in topics.items()
    }
    heading(f"Categories ({len(topics)} labels)")
    report("WordNet alone", rows, category_by_wordnet)
    report("MiniLM alone", rows, by_cosine(sets.categories(folder, tuning=True), encoder))
    report("The referee", rows, category)
    unlisted = [row for row in rows if not topics[row.first].members]
    count = len({row.first for row in unlisted})
    report(f"The referee, on the {count} labels that have no list", unlisted, category)
    report(
        "The referee, with each label's own list hidden",
        rows,
        lambda row: verdicts.on_member(row.second, bare[row.first], encoder).verdict,
    )
    report(
        "The referee without MiniLM",
        rows,
        lambda row: verdicts.on_member(row.second, topics[row.first], None).verdict,
    )
    for name, is_open in (("kinds", False), ('"something ..."', True)):
        lists = [
            one for one in sets.left_out_members(False) if labels.is_open(one[0].label) == is_open
        ]
        for hidden in (False, True):
            outcomes = [
                (row.truth, verdicts.on_member(row.second, known, encoder).verdict)
                for topic, left_out in lists
                for known in [replace(topic, members=()) if hidden else topic]
                for row in left_out
            ]
            score(
                f"Our lists of {name}, {'list hidden' if hidden else 'members left out'}", outcomes
            )
    strangers = (row for name in topics for row in sets.strangers(name, 10))
    shares("\nRandom dictionary words as answers", map(category, strangers))


def measure_pairs(folder: Path, encoder: SentenceEncoder) -> None:
    rows = sets.pairs(folder, tuning=False)
    heading("Pairs")
    report("WordNet alone", rows, link_by_wordnet)
    report("MiniLM alone", rows, by_cosine(sets.pairs(folder, tuning=True), encoder))
    report("The referee, Association", rows, association)
    report(
        "The referee, Disassociation", [replace(r, truth=not r.truth) for r in rows], disassociation
    )
    report(
        "The referee without MiniLM", rows, lambda row: links.linked(row.first, row.second, None)
    )
    print("\nDisassociation's verdicts on:")
    free = sets.free_associations(tuning=False)
    shares("free associations", map(disassociation, free))
    for source in sorted({row.source for row in free}):
        shares(f"  {source}", (disassociation(row) for row in free if row.source == source))
    shares("two random things", map(disassociation, sets.random_pairs(300, tuning=False)))


def measure_people(folder: Path) -> None:
    rows = sets.table(folder, "eval-people.tsv")
    groups = {
        "the 500 best known": [row for row in rows if row["rank"] and int(row["rank"]) <= 500],
        "all famous people": [row for row in rows if row["famous"] == "yes"],
        "made-up names": [row for row in rows if row["famous"] == "no"],
    }
    print("\nInitials' verdicts on:")
    for name, group in groups.items():
        shares(name, (call("initials", row["name"]) for row in group))


def timed(
    name: str, work: Callable[..., object], inputs: Iterable[tuple[object, ...]]
) -> list[object]:
    results, times = [], []
    for arguments in inputs:
        start = time.perf_counter()
        results.append(work(*arguments))
        times.append(1000 * (time.perf_counter() - start))
    slow = statistics.quantiles(times, n=20)[-1]
    figures = (statistics.median(times), slow, max(times))
    print(f"| {name} | {len(times)} | {' | '.join(f'{one:.1f}' for one in figures)} |")
    return results


def measure_time(folder: Path) -> None:
    """Run before anything else, so that no verdict comes from a cache."""
    process = psutil.Process()
    memory, start = process.memory_info().rss, time.perf_counter()
    REFEREE.warm()
    print(f"Loading: {time.perf_counter() - start:.1f} s")
    rows, pairs = sets.categories(folder, tuning=False), sets.pairs(folder, tuning=False)
    firsts = {row.first: row for row in sets.categories(folder, tuning=True) if not row.truth}
    names = sets.table(folder, "eval-people.tsv")[::5]
    print("\n| Milliseconds | Calls | Median | 95th percentile | Most |\n" + "| --- " * 5 + "|")
    timed("Category", category, [(row,) for row in rows])
    timed("Category never met before, answer on no list", category, [(r,) for r in firsts.values()])
    timed("Association", association, [(row,) for row in pairs])
    free = sets.free_associations(tuning=False)[::2]
    timed("Describe", call, [("describe", f"{row.first} {row.second}") for row in free])
    timed("Initials", call, [("initials", row["name"]) for row in names])
    prompts = list(map("".join, combinations_with_replacement(DECK_LETTERS, 2)))
    found = {
        action: timed(f"Answers for {action}", answers, [(REFEREE, action, p) for p in prompts])
        for action in ANSWER_WORDS
    }
    print(f"\nMemory: {(process.memory_info().rss - memory) / 1e6:.0f} MB more than before loading")
    covered = (f"{action} {sum(map(bool, calls))}" for action, calls in found.items())
    print(f"Of {len(prompts)} letter pairs, those with an answer: {', '.join(covered)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--timing", action="store_true", help="measure time and memory instead")
    arguments = parser.parse_args()
    if arguments.timing:
        measure_time(arguments.folder)
    elif encoder := installed_encoder():
        measure_categories(arguments.folder, encoder)
        measure_pairs(arguments.folder, encoder)
        measure_people(arguments.folder)
    else:
        parser.error("MiniLM is missing: run wordhost models fetch minilm")


if __name__ == "__main__":
    main()
