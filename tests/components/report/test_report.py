"""The report's numbers against the official scorers and worked examples, and its page as a reader gets it."""

import json
import random
import shutil
from collections import Counter
from dataclasses import replace

import lxml.html
import matplotlib
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import formats, scoring
from components.annotations import Argument, Frame, Predicate, Sentence, Span, lay_out
from components.evaluation import Evaluation
from components.measuring import Measurement
from components.report import render_report, worst
from components.report.analysis import analyse
from components.report.slices import seen_predicates
from components.scoring.counts import Counts
from components.stages import example_validator
from components.statistics import SplitStatistics, Statistics

FRAMES = {"Motion": Frame("Motion", ("Theme", "Path", "Time"), frozenset({"Theme", "Path"}))}
ROLES = {"propbank": ["ARG0", "A0", "ARG1", "ARGM-TMP"], "framenet": ["Theme", "Path", "Time"]}


def sentence(*arguments, head=0, words=20 * "w", sense="go.01", **fields):
    """One predicate; an argument is (role, start, end) and perhaps a confidence."""
    own = tuple(Argument(role, (Span(start, end),), *rest) for role, start, end, *rest in arguments)
    predicate = Predicate(head, (Span(head, head + 1),), sense, sense.partition(".")[0], own)
    return Sentence(*lay_out(words), (predicate,), **fields)


def without_arguments(gold):
    return [replace(s, predicates=tuple(replace(p, arguments=()) for p in s.predicates)) for s in gold]


def measured(gold, predicted):
    return Measurement(scoring.score(gold, predicted, FRAMES), {"calibration_error": 0.0}, predicted)


def analysis_of(gold, predicted, rival=None, train=(), train_roles=None):
    rival = rival and measured(gold, rival)
    own = {"dev": measured(gold, predicted)}
    return analyse({"dev": gold}, own, rival, FRAMES, train_roles or {}, seen_predicates(train))


def page_of(gold, predicted, rival=None, test=None, findings=(), refusal=None, left_out=None):
    scheme = gold[0].scheme
    splits = {"dev": (gold, predicted)} | ({"test": test} if test else {})
    corpus = SplitStatistics(lengths=Counter(len(own.tokens) for own in gold))
    return render_report(
        Evaluation(scores={}, refusal=refusal),
        {scheme: {split: pair[0] for split, pair in splits.items()}},
        {scheme: {split: measured(*pair) for split, pair in splits.items()}},
        {scheme: measured(gold, rival)} if rival else {},
        gold,
        FRAMES,
        [{"number": 1, "loss": 2.0, "dev_f1": 0.0, "seconds": 6.0}],
        Statistics(
            schemes={scheme: {"train": corpus, "dev": corpus}}, left_out=left_out or {}, shared_texts={}
        ),
        findings,
    )


def damaged(gold, seed):
    chance = random.Random(seed)

    def damage(argument):
        start, end = argument.spans[0]
        shorter = replace(argument, spans=(Span(start, max(start + 1, end - 1)),))
        return chance.choice([[argument]] * 3 + [[], [shorter], [replace(argument, role="ARG1")]])

    def predicate(own):
        return replace(own, arguments=tuple(new for old in own.arguments for new in damage(old)))

    return [replace(own, predicates=tuple(map(predicate, own.predicates))) for own in gold]


def check_sums(gold, predicted, rival):
    analysis = analysis_of(gold, predicted, rival, gold[:1], {"ARG0": 50, "Theme": 5})
    ours, theirs = (scoring.score(gold, own, FRAMES) for own in (predicted, rival))
    for dimension in analysis.dimensions:
        assert sum((own.counts for own in dimension.slices), Counts()) == ours.overall
        assert sum((own.rival for own in dimension.slices), Counts()) == theirs.overall
    assert {row.role: row.counts for row in analysis.totals["dev"].roles}.keys() <= {
        argument.role for own in gold + predicted for p in own.predicates for argument in p.arguments
    }
    assert Counter(row.counts for row in analysis.totals["dev"].roles) == Counter(ours.labels.values())
    assert analysis.comparison.difference == pytest.approx(ours.overall.f1 - theirs.overall.f1)
    whole, kinds = ours.variants.get("exact", ours.overall), analysis.kinds
    near = kinds["wrong label"] + kinds["wrong boundary"]
    assert Counts(kinds["correct"], near + kinds["spurious"], near + kinds["missed"]) == whole
    _, rows, rare = analysis.confusion
    assert sum(map(sum, rows[:-1])) + rare == whole.correct + whole.missed
    assert sum(sum(row[:-1]) for row in rows) + rare == whole.correct + whole.excess
    return analysis


@st.composite
def three_labellings(draw):
    scheme = draw(st.sampled_from(list(ROLES)))
    span = st.builds(lambda start, size: Span(start, start + size), st.integers(0, 5), st.integers(1, 2))
    pieces = st.lists(span, min_size=1, max_size=2, unique=True).map(sorted).map(tuple)
    arguments = st.lists(st.builds(Argument, st.sampled_from(ROLES[scheme]), pieces), max_size=4).map(tuple)
    heads = draw(st.lists(st.sets(st.integers(0, 6), max_size=2).map(sorted), min_size=1, max_size=2))

    def labelled(own):
        predicates = tuple(Predicate(n, (Span(n, n + 1),), "Motion", "", draw(arguments)) for n in own)
        return Sentence(*lay_out("abcdefg"), predicates, scheme)

    return [[labelled(own) for own in heads] for _ in range(3)]


@given(three_labellings())
def test_slices_and_mistakes_add_up_to_the_official_scores(labellings):
    check_sums(*labellings)


def test_they_add_up_on_the_web_treebank(shared):
    gold = list(formats.read(shared / "data/propbank-ewt/dev.conll.gz"))[::4]
    analysis = check_sums(gold, damaged(gold, 1), damaged(gold, 2))
    sources = [own.name for own in analysis.dimensions[-1].slices]
    assert sources == ["answers", "email", "newsgroup", "reviews", "weblog"]
    assert all(own.interval.low < own.counts.f1 < own.interval.high for own in analysis.dimensions[-1].slices)


def test_each_argument_falls_in_its_own_slice():
    gold = [
        sentence(("A0", 0, 2), ("A1", 6, 8), ("AM-TMP", 8, 10), head=5, words=10 * "w"),
        sentence(("A0", 16, 18), sense="fly.01"),
    ]
    predicted = [sentence(("ARG0", 0, 2), ("ARG1", 4, 8), head=5, words=10 * "w"), gold[1]]
    train = [sentence(sense="go.02"), sentence(sense="fly.01", scheme="framenet")]
    analysis = analysis_of(gold, predicted, None, train, {"ARG0": 9, "A0": 1, "ARG1": 9})
    right, missed = Counts(1), Counts(missed=1)
    assert [{own.name: own.counts for own in dimension.slices} for dimension in analysis.dimensions] == [
        {"1–10": Counts(1, 1, 2), "11–20": right},
        {"overlaps": Counts(excess=1), "0": missed, "1–2": missed, "3–6": right, "15+": right},
        {"0": missed, "1–9": Counts(0, 1, 1), "10–99": Counts(2)},
        {"seen": Counts(1, 1, 2), "unseen": right},
    ]
    assert not any(own.interval for dimension in analysis.dimensions for own in dimension.slices)
    assert [row[:2] for row in analysis.totals["dev"].roles] == [("A0", 10), ("A1", 9), ("AM-TMP", 0)]


def test_kinds_confusions_and_calibration():
    gold = sentence(("A", 1, 2), ("B", 2, 4), ("C", 5, 8), ("D", 9, 10))
    predicted = sentence(("A", 1, 2, 1.0), ("A", 2, 4, 0.9), ("C", 6, 8, 0.25), ("D", 10, 11, 0.21))
    analysis = analysis_of([gold], [predicted])
    assert analysis.kinds_by_role == {
        "A": {"correct": 1},
        "B": {"wrong label": 1},
        "C": {"wrong boundary": 1},
        "D": {"missed": 1, "spurious": 1},
    }
    rows = ["".join(map(str, row)) for row in analysis.confusion.rows]
    assert rows == ["100000", "100000", "000001", "000001", "000000", "001100"]
    assert analysis.levels == [(20, 30, 2, 23, 0), (90, 100, 2, 95, 50)]


def test_every_role_keeps_an_example_when_room_runs_out(monkeypatch):
    monkeypatch.setattr(worst, "MAX_CHARACTERS", 1000)
    gold = [sentence(("RARE", 1, 2)), *[sentence(("A", 1, 2), ("A", 3, 4))] * 40]
    examples = analysis_of(gold, without_arguments(gold)).examples
    assert [(example.number, example.mistakes) for example in examples] == [(2, 2), (3, 2), (4, 2), (1, 1)]


@pytest.mark.parametrize(("head", "first", "end"), [(0, 0, 11), (50, 44, 61), (95, 89, 100)])
def test_gold_and_model_show_the_same_words(head, first, end):
    words = [f"w{number}" for number in range(100)]
    gold, guess = (sentence(("A", head + 1, head + size), head=head, words=words) for size in (2, 5))
    lines = lxml.html.fromstring(page_of([gold], [guess])).find_class("rc-words")
    shown = ["…"] * (first > 0) + words[first:end] + ["…"] * (end < 100)
    assert [line.text_content().replace("A", "") for line in lines] == [" ".join(shown)] * 2
    assert [line.findtext("mark") for line in lines] == [
        words[head + 1],
        " ".join(words[head + 1 : head + 5]),
    ]


def test_what_was_left_out_is_a_table_beside_the_other_findings(tmp_path):
    gold, left_out = [sentence(("A", 1, 2))], {"dev": {"rare": 1}, "train": {"common": 2000, "rare": 3}}
    corpus = {"propbank": dict.fromkeys(left_out, SplitStatistics(arguments=1))}
    Statistics(schemes=corpus, left_out=left_out, shared_texts={"dev and test": 5}).save(tmp_path)
    example_validator.run(tmp_path, tmp_path)
    findings = json.loads((tmp_path / example_validator.FINDINGS_FILE).read_bytes())
    tree = lxml.html.fromstring(page_of(gold, gold, findings=findings, left_out=left_out))
    assert tree.xpath("//li/text()") == ["dev and test share the text of 5 sentences"]
    heading, *rows = ([cell.text for cell in row] for row in tree.xpath("//table[@class='reasons']/tr"))
    assert (heading[1:], rows) == (["train", "dev"], [["common", "2,000", None], ["rare", "3", "1"]])


def test_a_model_that_predicts_nothing_among_700_roles():
    gold = [
        sentence((f"Role_{n % 700}", 1, 3), words=["word"] * 30, sense="Motion", scheme="framenet")
        for n in range(2000)
    ]
    page = page_of(gold, without_arguments(gold))
    tree = lxml.html.fromstring(page)
    assert tree.xpath("//strong/text()") == ["0.00"]
    assert "predicted no arguments" in page
    assert len({*tree.xpath("//@data-roles")}) == 700
    assert len(page.encode()) < 3_000_000


def test_test_sentences_stay_out_and_equal_input_gives_equal_bytes():
    gold, test = [sentence(("A0", 1, 2))], [sentence(("A4", 1, 2), words=["held", "heldout"])]
    page = page_of(gold, gold, test=(test, without_arguments(test)))
    assert "A4" in page and "heldout" not in page and "no mistake on dev" in page
    with matplotlib.rc_context({"font.size": 30, "text.usetex": True}):  # as a user's own settings may
        assert page_of(gold, gold, test=(test, without_arguments(test))) == page


@pytest.mark.filterwarnings("error::UserWarning")
def test_corpus_text_stays_text_and_the_page_needs_nothing_else():
    markup = "'\"><xmp>&amp;{{7*7}}"
    gold = [
        sentence((markup, 1, 2), words=[markup] * 3, sense=markup, document=name)
        for name in (r"$\nosuch^$", "<xmp>文書")
    ]
    predicted = [sentence(("A" + markup, 1, 2), words=[markup] * 3, sense=markup)] * 2
    tree = lxml.html.fromstring(page_of(gold, predicted, gold, findings=[markup], refusal=markup))
    assert not tree.xpath("//xmp | //@src") and len(tree.xpath("//script")) == 1
    for place in ("li", "mark", "a[@class='role']", "p[@class='verdict refused']", "table[@class='matrix']"):
        assert markup in "".join(tree.xpath(f"//{place}//text()"))
    assert {r"$\nosuch^$", "<xmp>文書"} <= {*tree.xpath("//svg//text/text()")}
    assert {*tree.xpath("//@href")} <= {"data:,", *(f"#{name}" for name in tree.xpath("//@id"))}


def test_searching_and_sorting_in_a_browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    gold = [*[sentence(("ARG1", 1, 2))] * 5, sentence(("R-ARG1", 1, 2)), sentence(("ARG0", 1, 2))]
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        page.set_content(page_of(gold, [*without_arguments(gold[:-1]), gold[-1]]))
        shown = page.locator("article:visible .mistake")
        assert shown.count() == 3
        page.get_by_text("Show more").click()
        assert shown.count() == 6
        for typed, status in [("arg1", "3 of 5"), ("rg", "3 of 6"), ("ARG0", "No sentence")]:
            page.get_by_label("Role").fill(typed)
            assert page.inner_text("output").startswith(status)
        page.get_by_role("link", name="R-ARG1").click()
        assert shown.all_inner_texts() == ["missed: R-ARG1"]
        for first in ("ARG0", "ARG1"):
            page.get_by_role("button", name="F1").click()
            assert page.inner_text(".sortable tbody th") == first
        four = tuple(sentence(("A", 9, 10), head=head).predicates[0] for head in range(4))
        gold = [replace(gold[0], predicates=four)]
        page = page.context.browser.new_page()
        page.set_content(page_of(gold, without_arguments(gold)))
        assert page.locator(".failure:visible").count() == 2
        page.get_by_text("Show all 4 predicates").click()
        assert page.locator(".failure:visible").count() == 4
