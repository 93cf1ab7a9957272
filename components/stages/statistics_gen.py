"""StatisticsGen: counts of lengths, roles, senses and unknown words in each split."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

from components import beam
from components.examples import SPLITS, SUMMARY_FILE, read_shard, shards, split_of
from components.overlap import text_key
from components.statistics import SplitStatistics, Statistics
from components.tagging import flatten


def run(output: Path, examples: Path, beam_options: Sequence[str]) -> None:
    counts = beam.count(shards(examples, "dev") + shards(examples, "test"), _count, beam_options, output)
    held = frozenset(key[2:] for key in counts)
    counts += beam.count(shards(examples, "train"), partial(_count_train, held=held), beam_options, output)
    tables: dict[tuple[str, str], Any] = defaultdict(lambda: defaultdict(dict))
    for (scheme, split, kind, value), number in sorted(counts.items()):
        tables[scheme, split][kind][value] = number
    words: dict[str, set[str]] = defaultdict(set)
    texts: dict[str, set[str]] = defaultdict(set)
    for (_, split), table in tables.items():
        words[split].update(table["words"])
        texts[split].update(table["texts"])
    schemes: dict[str, dict[str, SplitStatistics]] = defaultdict(dict)
    for (scheme, split), table in tables.items():
        schemes[scheme][split] = SplitStatistics(
            sentences=sum(table["lengths"].values()),
            tokens=sum(int(length) * number for length, number in table["lengths"].items()),
            predicates=sum(table["senses"].values()),
            arguments=sum(table["roles"].values()),
            unknown_tokens=sum(
                number for word, number in table["words"].items() if word not in words["train"]
            ),
            **{kind: table[kind] for kind in ("lengths", "roles", "senses", "untaggable")},
        )
    Statistics(
        schemes=schemes,
        left_out=json.loads((examples / SUMMARY_FILE).read_bytes())["left_out"],
        shared_texts={f"{a} and {b}": len(texts[a] & texts[b]) for a, b in combinations(SPLITS, 2)},
    ).save(output)


def _count_train(shard: Path, held: frozenset[beam.Key]) -> Counter[beam.Key]:
    """Words and texts grow with the corpus, and matter only where dev or test has them too."""
    counts = _count(shard).items()
    return Counter({key: n for key, n in counts if key[2] not in ("words", "texts") or key[2:] in held})


def _count(shard: Path) -> Counter[beam.Key]:
    counts: Counter[beam.Key] = Counter()
    for sentence in read_shard(shard):
        untaggable: Counter[str] = Counter()
        for predicate in sentence.predicates:
            flatten(predicate, sentence.scheme, untaggable)
        values = {
            "lengths": [str(len(sentence.tokens))],
            "texts": [hashlib.blake2b(text_key(sentence.text).encode(), digest_size=8).hexdigest()],
            "words": [word.lower() for word in sentence.words],
            "senses": [predicate.sense for predicate in sentence.predicates],
            "roles": [argument.role for predicate in sentence.predicates for argument in predicate.arguments],
            "untaggable": list(untaggable.elements()),
        }
        split = split_of(shard)
        counts.update((sentence.scheme, split, kind, value) for kind in values for value in values[kind])
    return counts
