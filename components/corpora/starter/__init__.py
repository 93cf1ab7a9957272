"""The two toy corpora that ship in the package, so that the pipeline runs without a download."""

from pathlib import Path

from components.corpora.files import CorpusFiles

_HERE = Path(__file__).parent
_CREDIT = "Rolecall's starter corpus: a model-written, model-labelled toy (Apache-2.0)."
_FRAME_CREDIT = (
    "Frame, element and lexical-unit names and core types are from FrameNet 1.7, "
    "by the FrameNet project at the International Computer Science Institute (CC BY 3.0)."
)


def propbank() -> CorpusFiles:
    """320 sentences with PropBank roles."""
    return CorpusFiles(
        train=(_HERE / "train.jsonl",),
        dev=(_HERE / "dev.jsonl",),
        test=(_HERE / "test.jsonl",),
        credit=_CREDIT,
    )


def framenet() -> CorpusFiles:
    """130 sentences over 12 frames, laid out like a FrameNet release."""
    release = _HERE / "framenet"
    return CorpusFiles(
        train=(release / "fulltext/train.xml",),
        dev=(release / "fulltext/dev.xml",),
        test=(release / "fulltext/test.xml",),
        frames=tuple(sorted(release.glob("frame/*.xml"))),
        credit=f"{_CREDIT} {_FRAME_CREDIT}",
    )
