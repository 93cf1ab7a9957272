"""The starter corpora read whole, keep their splits apart and agree with their inventories."""

import re
from collections import Counter

import pytest

from components.corpora import starter
from components.formats import read
from components.formats.framenet_frames import read_frames


def splits(files, omissions=None):
    return [
        [s for path in paths for s in read(path, omissions)] for paths in (files.train, files.dev, files.test)
    ]


def predicates(files):
    return [p for split in splits(files) for sentence in split for p in sentence.predicates]


@pytest.mark.parametrize(("scheme", "sizes"), [("propbank", [260, 30, 30]), ("framenet", [100, 15, 15])])
def test_reads_with_nothing_left_out(scheme, sizes):
    files, omissions = getattr(starter, scheme)(), Counter()
    parts = splits(files, omissions)
    assert [len(part) for part in parts] == sizes
    assert {sentence.scheme for part in parts for sentence in part} == {scheme}
    assert not omissions
    assert "model-labelled" in files.credit


@pytest.mark.parametrize("corpus", [starter.propbank, starter.framenet])
def test_splits_share_no_text_or_document(corpus):
    parts = splits(corpus())
    texts = [sentence.text.lower() for part in parts for sentence in part]
    documents = [name for part in parts for name in {sentence.document for sentence in part}]
    assert len(set(texts)) == len(texts)
    assert len(set(documents)) == len(documents)


def test_each_proposition_fits_one_tag_sequence():
    for predicate in predicates(starter.propbank()):
        spans = [*predicate.spans, *(span for a in predicate.arguments for span in a.spans)]
        covered = [index for span in spans for index in range(*span)]
        assert len(set(covered)) == len(covered)
        assert re.fullmatch(r"[a-z_]+\.(\d\d|LV)", predicate.sense)
        assert all(re.fullmatch(r"(R-)?ARG([0-4]|M-[A-Z]{3})", a.role) for a in predicate.arguments)


def test_each_element_and_lexical_unit_belongs_to_its_frame():
    files = starter.framenet()
    frames, targets = read_frames(files.frames), predicates(files)
    assert {target.sense for target in targets} == set(frames)
    for target in targets:
        assert target.lemma in frames[target.sense].lexical_units
        assert {argument.role for argument in target.arguments} <= set(frames[target.sense].elements)
