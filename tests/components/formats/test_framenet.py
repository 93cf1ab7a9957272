"""Reading and writing FrameNet XML, and its frame files."""

import gzip
import io
import re
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.annotations import Argument, Frame, Predicate, Sentence, Span, Token, lay_out
from components.errors import RolecallError
from components.formats import framenet_xml
from components.formats.framenet import read, write
from components.formats.framenet_frames import (
    find_frames,
    frame_files,
    frames_of,
    load_frames,
    read_frames,
    save_frames,
)

TEXT = "Mira sold the old boat to Tom ."


def label(name, words, text=TEXT):
    start = text.index(words)
    return f'<label name="{name}" start="{start}" end="{start + len(words) - 1}"/>'


def annotation(target="sold", frame="Commerce_sell", status="MANUAL", more="", text=TEXT, **elements):
    labels = "".join(label(role, p, text) for role, pieces in elements.items() for p in pieces.split("|"))
    targets = "".join(label("Target", piece, text) for piece in target.split("|") if piece)
    return (
        f'\n<annotationSet frameName="{frame}" luName="sell.v" status="{status}">'
        f'<layer name="Target">{targets}</layer><layer rank="1" name="FE">{labels}</layer>{more}'
        "</annotationSet>"
    )


def tagging(layer, tags, text=TEXT, shift=0):
    words = zip(re.finditer(r"\S+", text), tags.split(), strict=True)
    labels = (
        f'<label name="{t}" start="{w.start() + shift}" end="{w.end() - 1 + shift}"/>' for w, t in words
    )
    return f'<annotationSet status="UNANN"><layer name="{layer}">{"".join(labels)}</layer></annotationSet>'


def document(*sets, text=TEXT):
    body = f'<sentence ID="7"><text>{text}</text>{"".join(sets)}</sentence>'
    return f'<fullTextAnnotation xmlns="{framenet_xml.NAMESPACE}">\n{body}\n</fullTextAnnotation>\n'


SALE = document(
    tagging("PENN", "NP VVD dt jj nn to NP sent"), annotation(Goods="the old boat", Seller="Mira")
)


@pytest.fixture
def load(tmp_path):
    def load(content, **options):
        path = tmp_path / "sale.xml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        omissions = Counter()
        return list(read(path, omissions, **options)), omissions

    return load


def roles(sentence, index=0):
    arguments = sentence.predicates[index].arguments
    return {a.role: [sentence.text[slice(*sentence.offsets(span))] for span in a.spans] for a in arguments}


def test_full_text(load):
    _, tokens = lay_out(TEXT.split())
    tags = ["NNP", "VBD", "DT", "JJ", "NN", "TO", "NNP", "."]
    tokens = tuple(replace(token, pos=tag) for token, tag in zip(tokens, tags, strict=True))
    arguments = (Argument("Seller", (Span(0, 1),)), Argument("Goods", (Span(2, 5),)))
    predicate = Predicate(1, (Span(1, 2),), "Commerce_sell", "sell.v", arguments)
    assert load(SALE) == ([Sentence(TEXT, tokens, (predicate,), "framenet", "sale", "7")], {})


def test_exemplars_take_frame_and_unit_from_their_file_and_get_penn_tags(load):
    bare = annotation(Seller="Mira").replace('frameName="Commerce_sell" luName="sell.v"', "")
    tags = tagging("BNC", "NP0 VVD-VVN AT0 __UNDEF__ NN1 PRP NP0 PUN")
    (sentence,), _ = load(
        '<lexUnit name="vend.v" frame="Vending"><subCorpus>'
        f"<sentence><text>{TEXT}</text>{tags}{bare}</sentence></subCorpus></lexUnit>"
    )
    assert [(p.sense, p.lemma) for p in sentence.predicates] == [("Vending", "vend.v")]
    assert [token.pos for token in sentence.tokens] == ["NNP", "VBD", "DT", "", "NN", "IN", "NNP", "."]
    assert not sentence.exhaustive


@pytest.mark.parametrize(
    "resave",
    [
        lambda xml: xml.replace("\n", "\r\n"),
        lambda xml: xml.encode("utf-8-sig"),
        lambda xml: xml.encode("utf-16"),
        lambda xml: re.sub(' xmlns=".*?"', "", xml),
        lambda xml: re.sub("<(/?)", r"<\1fn:", xml).replace("xmlns", "xmlns:fn"),
        lambda xml: xml.replace("<label", "<!-- checked --><label").replace("old boat", "old <!-- x -->boat"),
        lambda xml: xml.replace(TEXT, f"<![CDATA[{TEXT}]]>"),
        lambda xml: xml.replace('"FE"', '"fe"').replace('"Target"', '"target"').replace('="5"', '=" 5 "'),
        lambda xml: '<!DOCTYPE d [<!ENTITY m "Mira">]>' + xml.replace("Mira", "&m;"),
    ],
)
def test_other_ways_to_save_the_same_file(load, resave):
    assert load(resave(SALE)) == load(SALE)


def test_gzip(load, tmp_path):
    path = tmp_path / "sale.xml.gz"
    path.write_bytes(gzip.compress(SALE.encode()))
    assert list(read(path)) == load(SALE)[0]


def test_duplicate_sets_merge_but_another_frame_stays_apart(load):
    (sentence,), omissions = load(
        document(
            annotation(Seller="Mira", Goods="the old"),
            annotation(Seller="Mira", Goods="old boat", Buyer="to Tom"),
            annotation(frame="Giving", Donor="Mira"),
        )
    )
    assert roles(sentence) == {"Seller": ["Mira"], "Goods": ["the old boat"], "Buyer": ["to Tom"]}
    assert roles(sentence, 1) == {"Donor": ["Mira"]}
    assert omissions == {"duplicate sets merged": 1}


def test_pieces_and_overlaps_are_kept(load):
    (sentence,), omissions = load(document(annotation("to|sold", Goods="old boat|the", Act="sold the")))
    assert (sentence.predicates[0].head, sentence.predicates[0].spans) == (1, (Span(1, 2), Span(5, 6)))
    assert roles(sentence) == {"Act": ["sold the"], "Goods": ["the", "old boat"]}
    assert not omissions


def test_whatever_is_left_out_or_repaired_is_counted(load):
    more = (
        '<layer name="FE"><label name="Money" itype="INI"/></layer>'
        f'<layer name="FE" rank="2">{label("Vessel", "boat")}</layer>'
    )
    stray = '<layer name="Target"><label name="Target" start="90" end="93"/>'
    (sentence,), omissions = load(
        document(
            tagging("PENN", "NP VVD dt jj nn to NP sent", shift=1),
            annotation(Seller="Mira ", Buyer="Tom", Goods="bo", more=more),
            annotation("boat", "Test35"),
            annotation("", "Vehicle"),
            annotation("Tom", "People", "UNANN").replace('<layer name="Target">', stray),
        )
    )
    assert roles(sentence) == {"Seller": ["Mira"], "Goods": ["bo"], "Buyer": ["Tom"]}
    assert [predicate.sense for predicate in sentence.predicates] == ["Commerce_sell", "People"]
    assert [(token.text, token.pos) for token in sentence.tokens[3:6]] == [
        ("old", "JJ"),
        ("bo", "NN"),
        ("at", "NN"),
    ]
    assert omissions == {
        "null instantiations left out": 1,
        "labels of second or lower rank left out": 1,
        "labels trimmed of spaces": 1,
        "labels off token boundaries kept by splitting the token": 1,
        "sets of the frame Test35 left out": 1,
        "sets without a target left out": 1,
        "pieces of targets beyond the text left out": 1,
        "UNANN sets kept": 1,
        "tag layers with shifted offsets realigned": 1,
    }


def test_unannotated_sets_can_be_left_out(load):
    xml = document(annotation(), annotation("Tom", "People", "UNANN"))
    (sentence,), omissions = load(xml, unannotated=False)
    assert [predicate.sense for predicate in sentence.predicates] == ["Commerce_sell"]
    assert not sentence.exhaustive
    assert omissions == {"UNANN sets left out": 1}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Mira's aunt (a U.S. judge) didn't pay 1,200, \"ever.\"", None),
        ("Acme Co. 's boat did n't sink ... `` so what ? ''", "as it is"),
        ("मीरा ने नाव बेची", "as it is"),
    ],
)
def test_text_without_a_tag_layer(load, text, words):
    (sentence,), _ = load(document(text=text))
    expected = text if words else "Mira 's aunt ( a U.S. judge ) did n't pay 1,200 , \" ever . \""
    assert " ".join(sentence.words) == expected
    assert not sentence.exhaustive


def test_labels_divide_text_without_spaces(load):
    text = "米拉卖了船"
    (sentence,), _ = load(document(annotation("卖", text=text, Seller="米拉", Goods="船"), text=text))
    assert sentence.words == ("米拉", "卖", "了", "船")


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (SALE.replace("</text>", ""), "sale.xml:3: not well-formed"),
        ("", "not well-formed"),
        ("<html><p/></html>", "sale.xml:1: <html> holds no FrameNet"),
        (re.sub("<text>.*</text>", "", SALE), "sale.xml:2: <sentence> has no <text>"),
        (SALE.replace('frameName="Commerce_sell"', ""), "sale.xml:3: .* no frame"),
        (SALE.replace('name="Goods"', ""), "sale.xml:3: <label> has no name"),
        (SALE.replace('"Goods" start="10"', '"Goods" start="-1"'), "sale.xml:3: <label> has start='-1'"),
        (SALE.replace('"Goods" start="10"', '"Goods"'), "sale.xml:3: <label> has start=''"),
        (SALE.replace('"Goods" start="10"', '"Goods" start="30"'), "sale.xml:3: .* mark no words"),
        (SALE.replace(TEXT, "Mira sold it ."), "sale.xml:3: .* mark no words"),
        (re.sub(r'end="(\d+)"', lambda end: f'end="{int(end[1]) + 1}"', SALE), "sale.xml:3: most labels"),
        (SALE.replace(TEXT, f"\n  {TEXT}\n"), "sale.xml:5: most labels"),
    ],
)
def test_bad_files_are_named_with_their_line(load, xml, message):
    with pytest.raises(RolecallError, match=message):
        load(xml)


def test_outside_entities_are_not_read(load, tmp_path):
    (tmp_path / "name.txt").write_text("Mira")
    doctype = f'<!DOCTYPE d [<!ENTITY m SYSTEM "{(tmp_path / "name.txt").as_uri()}">]>'
    with pytest.raises(RolecallError, match="not well-formed"):
        load(doctype + SALE.replace("Mira", "&m;"))


def test_size_limit(load, monkeypatch):
    monkeypatch.setattr(framenet_xml, "MAX_BYTES", 100)
    with pytest.raises(RolecallError, match="over 100 bytes"):
        load(SALE)


@st.composite
def sentences(draw):
    text, tokens = "", []
    for word in draw(st.lists(st.text("aé<&\"'.卖😀", min_size=1, max_size=3), max_size=7)):
        text += draw(st.sampled_from(["", " ", "\t ", "\r\n"] if word[0] != "a" else [" "]))
        pos = draw(st.sampled_from(["", "NNP", "VBZ", "PRP", "PRP$", "-LRB-", "."]))
        tokens.append(Token(word, len(text), len(text) + len(word), pos=pos))
        text += word

    def pieces():
        cuts = sorted(draw(st.sets(st.integers(0, len(tokens)), min_size=2, max_size=4)))
        return tuple(map(Span, cuts, cuts[1:]))[:: draw(st.integers(1, 2))]

    predicates = []
    for frame in draw(st.lists(st.sampled_from(["Motion", "A&B"]), unique=True)) if tokens else ():
        names = draw(st.lists(st.sampled_from(["Path", "Theme", "<Goal>"]), unique=True))
        arguments = sorted((Argument(name, pieces()) for name in names), key=lambda a: a.spans[0])
        target = pieces()
        predicates.append(Predicate(target[0].start, target, frame, "go.v", tuple(arguments)))
    predicates.sort(key=lambda predicate: predicate.head)
    names = draw(st.sampled_from([("", ""), ('a "b"', "12")]))
    return Sentence(text, tuple(tokens), tuple(predicates), "framenet", *names, draw(st.booleans()))


@given(st.lists(sentences(), max_size=3))
def test_what_is_written_reads_back_equal(tmp_path_factory, written):
    path = tmp_path_factory.getbasetemp() / "written.xml"
    with path.open("w", encoding="utf-8") as stream:
        write(stream, written)
    assert list(read(path)) == written


def test_write_refuses_what_xml_cannot_hold():
    with pytest.raises(RolecallError, match="Sentence 1 holds a control character"):
        write(io.StringIO(), [Sentence(*lay_out(["a\x01"]))])
    with pytest.raises(RolecallError, match="PropBank"):
        write(io.StringIO(), [Sentence(*lay_out(["go"]), (Predicate(0, (Span(0, 1),), "go.01"),))])


SELLING = Frame("Selling", ("Seller", "Money", "Time"), frozenset({"Seller"}), ("sell.v",))
SELLING_XML = """<frame name="Selling"><FE name="Seller" coreType="Core"/>
<FE name="Money" coreType="Core-Unexpressed"/><FE name="Time" coreType="Peripheral"/>
<FEcoreSet><memberFE name="Seller"/></FEcoreSet><lexUnit name="sell.v"/></frame>"""


@pytest.fixture
def corpus(tmp_path):
    for name, content in {"frame/Selling.xml": SELLING_XML, "fulltext/sale.xml": SALE}.items():
        (tmp_path / "own" / name).parent.mkdir(parents=True)
        (tmp_path / "own" / name).write_text(content)
    return tmp_path / "own"


@pytest.mark.parametrize("name", ["frame/Selling.xml", "fulltext/sale.xml", "fulltext", ""])
def test_frames_are_found_among_and_beside_a_corpus(corpus, name):
    assert frame_files([corpus / name]) == [corpus / "frame/Selling.xml"]
    assert find_frames([corpus / name], None) == {"Selling": SELLING}


def test_a_frame_file_has_no_sentences(corpus):
    assert list(read(corpus / "frame/Selling.xml")) == []


def test_frames_named_explicitly(corpus, tmp_path):
    save_frames({"Selling": SELLING}, tmp_path / "frames.json")
    archive = shutil.make_archive(tmp_path / "release", "zip", corpus)
    for source in (corpus, corpus / "frame", tmp_path / "frames.json", tmp_path / archive):
        assert find_frames([], source) == {"Selling": SELLING}


def test_missing_and_bad_frames(corpus, tmp_path):
    path = corpus / "frame/Selling.xml"
    other = path.with_name("Other.xml")
    other.write_text(SELLING_XML.replace("Time", "Place"))
    with pytest.raises(RolecallError, match="defines the frame Selling differently"):
        read_frames([path, other])
    other.write_text(SELLING_XML.replace("Peripheral", "Minor"))
    with pytest.raises(RolecallError, match=r"Other.xml:2: the element Time has coreType='Minor'"):
        read_frames([other])
    other.write_text(SELLING_XML.replace("</FEcoreSet>", ""))
    with pytest.raises(RolecallError, match=r"Other.xml:3: not well-formed"):
        find_frames([corpus], None)
    path.unlink()
    other.unlink()
    assert find_frames([corpus], None) is None
    with pytest.raises(RolecallError, match="holds no frame definitions"):
        find_frames([], corpus)
    (tmp_path / "frames.json").write_text('[{"name": 1}]')
    with pytest.raises(RolecallError, match="not a list of frames"):
        load_frames(tmp_path / "frames.json")


def test_frames_of_annotations(load):
    seen = Frame("Commerce_sell", ("Goods", "Seller"), frozenset({"Goods", "Seller"}), ("sell.v",))
    assert frames_of(load(SALE)[0]) == {"Commerce_sell": seen}


def test_the_example_in_the_manual(load, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/framenet.md").read_text(encoding="utf-8")
    (sentence,), omissions = load(re.search("```xml(.*?)```", manual, re.DOTALL)[1])
    assert (roles(sentence), omissions) == ({"Seller": ["Mira"], "Goods": ["the boat"]}, {})
