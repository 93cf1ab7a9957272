"""`rolecall label`: over a model made of rules, and once over a real one."""

import gzip
import json
import os
import pty
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from components import formats
from components.corpora import starter
from components.errors import RolecallError
from models.limits import MAX_CHARACTERS
from pipeline import labeler
from pipeline.cli import app
from pipeline.labelling import answers

STAND_IN = Path(__file__).with_name("label_stand_in.py")
RuleModel = runpy.run_path(str(STAND_IN))["RuleModel"]
COMMAND = [sys.executable, STAND_IN, "label"]
ENVIRONMENT = {"PYTHONPATH": str(STAND_IN.parents[2]), "TERM": "xterm-256color", "LC_ALL": "C"}
LINES = ["  🙂 Zoë sold it. ", "", " \t", "a\x0bb\x0cc\x1cd\x85e\u2028f\u2029 sold\0", "# not a comment"]
CLEAN = "".join(f"{line}\n" for line in LINES).encode()
SOLD = ("sold", "sell.01", [("ARG0", "Mira"), ("ARG1", "it")])


@pytest.fixture
def label(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(labeler, "known_frames", lambda _: {})

    def run(*arguments, stdin=b"", model=None, refused=None):
        monkeypatch.setattr(labeler, "load_model", lambda _: model or RuleModel())
        result = CliRunner().invoke(app, ["label", *map(str, arguments)], input=stdin)
        if refused:
            assert isinstance(result.exception, RolecallError), result.exception
            assert re.search(refused, str(result.exception)), result.exception
        elif result.exception:
            raise result.exception
        return result

    return run


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def found(result):
    return [
        [(p["text"], p["sense"], [(a["role"], a["text"]) for a in p["arguments"]]) for p in r["predicates"]]
        for r in records(result)
    ]


def test_one_line_out_for_each_line_in(label):
    result = label(stdin=CLEAN)
    assert [record["text"] for record in records(result)] == LINES
    (predicate,) = records(result)[0]["predicates"]
    assert [(own["start"], own["end"]) for own in (predicate, *predicate["arguments"])] == [
        (8, 12),
        (4, 7),
        (13, 15),
    ]
    assert label(stdin=b"").stdout == label(stdin=b"\xef\xbb\xbf").stdout == ""


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("crlf.txt", CLEAN.replace(b"\n", b"\r\n")),
        ("cr.txt", CLEAN.replace(b"\n", b"\r")),
        ("bom.txt", b"\xef\xbb\xbf" + CLEAN),
        ("joined.txt", CLEAN.replace(b"\n", b"\n\xef\xbb\xbf", 1)),
        ("unended", CLEAN[:-1]),
        ("packed.TXT.GZ", gzip.compress(CLEAN, mtime=0)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_how_a_file_was_saved_does_not_matter(label, name, content):
    Path(name).write_bytes(content)
    assert label(name).stdout == label("-", stdin=CLEAN).stdout


@pytest.mark.parametrize(
    "line", ["1 The boat was sold in 1999 to a family from the coast.", "Take vitamin B-12", "Ela vendeu o"]
)
def test_prose_that_resembles_columns_is_text(label, line):
    Path("in.txt").write_text(line)
    assert [record["text"] for record in records(label("in.txt"))] == [line]


def test_files_keep_their_order(label):
    Path("z.txt").write_text("z")
    Path("a.txt").write_text("a")
    result = label("z.txt", "-", "a.txt", "z.txt", stdin=b"in")
    assert [record["text"] for record in records(result)] == ["z", "in", "a", "z"]


def test_blocks_are_large_but_bounded(label, monkeypatch):
    texts = ["word " * (number % 7) + str(number) for number in range(1000)]
    model = RuleModel()
    assert [r["text"] for r in records(label(stdin="\n".join(texts), model=model))] == texts
    assert len(model.sizes) < 8
    monkeypatch.setattr(answers, "BLOCK_CHARACTERS", 250)
    model = RuleModel()
    label(stdin=("x" * 100 + "\n") * 9, model=model)
    assert model.sizes == [3, 3, 3]


@pytest.mark.parametrize(
    ("line", "options", "message"),
    [
        (b"caf\xe9", [], "this is not UTF-8"),
        ("Mira".encode("utf-16-le"), [], "this is not UTF-8"),
        (b"x" * (MAX_CHARACTERS + 1), [], "over 1,000,000 characters"),
        (b"x " * 1001, ["--tokens"], "limit is 1,000"),
        (b"Mira [sold it", ["--tokens"], "not a whole mark"),
        (b"It [sold].", ["--tokens"], "not a whole mark"),
        (b"It [sold:sell.01]", ["--tokens", "--scheme", "framenet"], "roleset"),
    ],
    ids=["latin-1", "utf-16", "characters", "words", "unclosed", "attached", "roleset"],
)
def test_a_bad_line_is_refused_and_the_others_are_labelled(label, line, options, message):
    Path("in.txt").write_bytes(b"one\n\n" + line + b"\nMira sold it\n")
    result = label("in.txt", *options, refused="^1 of 4 inputs were refused")
    assert re.fullmatch(f"error: in.txt:3: .*{message}.*\n", result.stderr)
    assert [len(own) for own in found(result)] == [0, 0, 0, 1]
    assert [record.get("exhaustive", True) for record in records(result)] == [True, True, False, True]
    reason = result.stderr.removeprefix("error: ").strip()
    assert [record.get("error") for record in records(result)] == [None, None, reason, None]


def test_the_limit_counts_characters_and_spares_the_next_line(label):
    result = label(stdin=b"\xff\n" + ("é" * MAX_CHARACTERS + "\r\n").encode(), refused="^1 of 2")
    assert [len(record["text"]) for record in records(result)] == [0, MAX_CHARACTERS]


def test_a_sentence_over_the_limit_keeps_its_rows(label):
    Path("in.bio").write_text("a O\n" * 1000 + "sold B-V\n\nMira O\nsold B-V\n")
    Path("out.conll").write_text(label("in.bio", "--format", "conll", refused="^1 of 2").stdout)
    assert [(len(s.tokens), len(s.predicates)) for s in formats.read(Path("out.conll"))] == [
        (1001, 0),
        (2, 1),
    ]


def test_predicates_are_found_in_plain_conllu(label):
    rows = [f"{n}\t{word}" + "\t_" * 8 + "\n" for n, word in enumerate(["Mira", "sold", "it"], 1)]
    Path("ud.conllu").write_text("".join(rows))
    result = label("ud.conllu")
    assert found(result) == [[SOLD]]
    assert "exhaustive" not in records(result)[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["good.txt", "absent.txt"], "absent.txt: no such file"),
        (["good.txt", "wide.txt"], "wide.txt:1: this is not UTF-8"),
        (["plain.gz"], "not a whole gzip file"),
        (["heads.txt"], "CoNLL-2009"),
        (["alone.props"], "labels but no words"),
        (["Mira sold it."], "put --text before"),
        (["--text", "Mira", "sold"], "quote it all"),
        (["--text", "caf\udce9"], "--text: this is not UTF-8"),
    ],
)
def test_input_is_checked_before_the_model_loads(label, monkeypatch, arguments, message):
    Path("good.txt").write_text("fine")
    Path("wide.txt").write_text("fine", encoding="utf-16")
    Path("plain.gz").write_text("fine")
    Path("heads.txt").write_text("1 Go go go VB VB _ _ 0 0 ROOT ROOT Y go.01 _\n")
    Path("alone.props").write_text("- (A0*)\nsell (V*)\n")
    monkeypatch.setattr(labeler.Labeler, "load", None)
    label(*arguments, refused=message)


def test_typed_tokens(label):
    typed = [
        "Mira\t[sold]  it .",
        "Mira sold it",
        "",
        "We [gave up: Quitting] [ there ] [10:30]",
        "Mira [lent:lend.01] it",
    ]
    result = label("--tokens", stdin="\n".join(typed))
    assert records(result)[0]["text"] == "Mira sold it ."
    assert found(result) == [
        [SOLD],
        [SOLD],
        [],
        [
            ("gave up", "Quitting", [("Seller", "We"), ("Goods", "[")]),
            ("10:30", "Selling", [("Seller", "]")]),
        ],
        [("lent", "lend.01", SOLD[2])],
    ]


def test_a_record_says_how_much_is_given(label):
    Path("in.jsonl").write_text(
        '{"id": 7, "text": "Mira sold it!", "document": "d"}\n\n'
        '{"tokens": ["Mira", "sold", "it!"]}\n'
        '{"tokens": ["Mira", "sold", "it"], "predicates": []}\n'
        '{"text": "Mira sold it", "predicates": [{"text": "it", '
        '"arguments": [{"role": "X", "text": "Mira"}]}]}\n'
        '{"text": "cut off\n'
        r'{"predicates": [], "\u001b[2J": 1, "\u001b[2J": 2}'
    )
    result = label("in.jsonl", refused="^2 of 6")
    assert re.search('in.jsonl:6: this line is not JSON.*\n.*:7: "\ufffd.2J" is given twice', result.stderr)
    assert found(result) == [
        [SOLD],
        [("sold", "sell.01", [("ARG0", "Mira"), ("ARG1", "it!")])],
        [],
        [("it", "sell.01", [("ARG0", "sold")])],
        [],
        [],
    ]
    assert records(result)[0]["document"] == "d"
    Path("in.jsonl").write_text('{"id": 7, "text": "Hello"}')
    assert label("in.jsonl").stderr == 'in.jsonl: unknown field "id" left out (1)\n'


@pytest.mark.parametrize("name", ["gold.conll", "gold.jsonl.gz", "gold.props", "gold.txt"])
def test_annotated_files_keep_their_sentences_and_predicates(label, name):
    gold = list(formats.read(starter.propbank().dev[0]))
    formats.write(Path(name), gold, "unified" if name == "gold.txt" else None)
    Path("out.conll").write_text(label(name, "--format", "conll", model=RuleModel(finds=False)).stdout)
    output = list(formats.read(Path("out.conll")))
    assert [(s.words, [p.head for p in s.predicates]) for s in output] == [
        (s.words, [p.head for p in s.predicates]) for s in gold
    ]
    assert {a.role for s in output for p in s.predicates for a in p.arguments} == {"ARG0", "ARG1"}


def test_framenet_files_choose_their_scheme(label):
    (path,) = starter.framenet().dev
    result = label(path)
    senses = [[predicate.sense for predicate in sentence.predicates] for sentence in formats.read(path)]
    assert [[sense for _, sense, _ in own] for own in found(result)] == senses
    assert {record["scheme"] for record in records(result)} == {"framenet"}
    label(path, "--scheme", "propbank", refused="sentence 1: these are FrameNet's targets")


def test_an_unknown_frame_is_reported_once(label, monkeypatch, caplog):
    monkeypatch.setattr("pipeline.labeler.known_frames", lambda _: ["Commerce_sell"])
    assert len(records(label("--tokens", stdin="It [sold:commerce_sell]\n" * 2))) == 2
    assert caplog.messages == [
        "<stdin>:1: this model does not know the frame 'commerce_sell'. Is it Commerce_sell?"
    ]


@pytest.mark.parametrize("scheme", ["propbank", "framenet"])
@pytest.mark.parametrize("options", [[], ["--tokens"]])
def test_a_model_without_raw_text_gives_advice_that_works(label, scheme, options):
    model = RuleModel(finds=False, schemes=[scheme])
    refusal = label(*options, "--text", "Mira sold it", model=model, refused="does not read raw text")
    example = re.search('--tokens --text "(.*)"', str(refusal.exception))[1]
    marked, blank = found(label("--tokens", stdin=f"{example}\n\n", model=model))
    assert ([text for text, _, _ in marked], blank) == (["sold"], [])


def test_conll_has_a_block_for_each_sentence_of_raw_text(label):
    text = "Mira sold it. Fine! Ben sold that.\n\nEnd"
    Path("out.conll").write_text(label("--format", "conll", stdin=text).stdout)
    assert [(s.part, s.text, [p.head for p in s.predicates]) for s in formats.read(Path("out.conll"))] == [
        ("0", "Mira sold it .", [1]),
        ("0", "Fine !", []),
        ("0", "Ben sold that .", [1]),
        ("2", "End", []),
    ]
    assert label("--format", "conll", "--tokens", "--text", "Yes . No .").stdout.count("\n\n") == 1


def test_html_is_one_page(label):
    page = label("--format", "HTML", stdin="Mira sold it.\n<script>\nBen sold that.").stdout
    assert page.startswith("<!doctype html>")
    assert (page.count("<style>"), page.count("<mark"), page.count("<script>")) == (1, 4, 0)


def test_a_slow_pipe_gets_an_answer_for_each_line_and_may_close():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(COMMAND, env=ENVIRONMENT, bufsize=0, **pipes) as process:
        for text in "Zoë sold it.", "", "More":
            process.stdin.write(f"{text}\r\n".encode())
            assert json.loads(process.stdout.readline())["text"] == text
        process.stdout.close()
        process.stdin.write(b"Nobody reads this.\n")
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("options", [[], ["--format", "jsonl"], ["--format", "conll"]])
def test_a_terminal_gets_colours_but_no_controls_from_the_text(options):
    screen, terminal = pty.openpty()
    text = "Mira sold it \x1b]0;title\x07 \x9b2J \x08\x7f\u202e"
    subprocess.run([*COMMAND, *options, "--text", text], env=ENVIRONMENT, stdout=terminal, check=True)
    os.write(terminal, b"END\n")
    with open(screen, encoding="utf-8") as stream:  # noqa: PTH123 (a descriptor)
        shown = "".join(iter(stream.readline, "END\n"))
    os.close(terminal)
    plain = re.sub(r"\x1b\[[\d;]+m", "", shown)
    assert "ARG0" in plain and "title" in plain
    assert (plain != shown) == (not options)
    assert re.sub("[\t\n]", "", plain).isprintable()


def test_help_loads_nothing_heavy():
    check = "import sys, pipeline.cli; sys.exit(bool({'numpy', 'tensorflow'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], env=ENVIRONMENT).returncode == 0


def test_a_real_model_answers_without_noise(published):
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", "label", "--model", published]
    result = subprocess.run(
        command, input="The farmer sold the boat.\n\n", env=ENVIRONMENT, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert found(result) == [[("sold", "sell.01", [("ARG0", "The farmer"), ("ARG1", "the boat")])], []]
