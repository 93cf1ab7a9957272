"""Finds a release of FrameNet, or fetches it through NLTK, and splits it as Das and Smith do."""

import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from components.corpora.download import cached, unpack
from components.corpora.files import CorpusFiles
from components.errors import RolecallError, bad_input, import_extra

_LICENCES = {"1.5": "for non-commercial use only", "1.7": "CC BY 3.0"}
_DEV = {
    "ANC": "110CYL072",
    "KBEval": "MIT",
    "LUCorpus-v0.3": "20000415_apw_eng-NEW ENRON-pearson-email-25jul02",
    "Miscellaneous": "Hijack",
    "NTI": "NorthKorea_NuclearOverview WMDNews_062606",
    "PropBank": "TicketSplitting",
}
_TEST = {
    "ANC": "110CYL067 110CYL069 112C-L013 IntroHongKong StephanopoulosCrimes WhereToHongKong",
    "KBEval": "atm Brandeis cycorp parc Stanford utd-icsi",
    "LUCorpus-v0.3": "20000410_nyt-NEW AFGP-2002-602187-Trans enron-thread-159550 IZ-060316-01-Trans-1 "
    "SNO-525 sw2025-ms98-a-trans.ascii-1-NEW",
    "Miscellaneous": "Hound-Ch14 SadatAssassination",
    "NTI": "NorthKorea_Introduction Syria_NuclearOverview",
    "PropBank": "AetnaLifeAndCasualty",
}
# The two releases keep this one training document under different names.
_LANDMARKS = {"1.5": "C-4__C-4Text.xml", "1.7": "Miscellaneous__C-4Text.xml"}


def locate(release: str, sources: Sequence[Path]) -> CorpusFiles:
    """The files of release "1.5" or "1.7": from `sources`, NLTK's data path or NLTK's downloader."""
    if release not in _LICENCES:
        raise RolecallError(f"FrameNet {release} is not a known release. Use {' or '.join(_LICENCES)}.")
    root = _among(sources, release) or _through_nltk(release)
    dev, test = _documents(root, _DEV), _documents(root, _TEST)
    frames = _xml_in(root / "frame")
    if not frames:
        raise bad_input(root, None, "has no frame/*.xml", "Give the whole release")
    return CorpusFiles(
        train=tuple(path for path in _xml_in(root / "fulltext") if path not in dev + test),
        dev=dev,
        test=test,
        exemplars=_xml_in(root / "lu"),
        frames=frames,
        credit=f"FrameNet {release}, labelled by the FrameNet project at the International Computer Science "
        f"Institute, Berkeley (Baker, Fillmore and Lowe 1998); {_LICENCES[release]}",
    )


def _among(sources: Iterable[Path], release: str) -> Path | None:
    """The release's folder in these folders and archives; None if they hold no FrameNet at all."""
    found: dict[Path, str] = {}
    for source in sources:
        if not source.exists():
            raise bad_input(source, None, "no such file or folder", "Check the path given to --source")
        folder = source if source.is_dir() else unpack(source)
        if folder.name in ("frame", "fulltext", "lu"):
            folder = folder.parent
        for depth in range(3):  # as deep as corpora/framenet_v17/fulltext
            for fulltext in sorted(folder.glob("[!._]*/" * depth + "fulltext")):
                found[fulltext.parent] = _release_of(fulltext.parent)
    for wanted in (release, ""):
        if roots := [root for root, number in found.items() if number == wanted]:
            return roots[0]
    for root, other in found.items():
        remedy = f"Give release {release}" + (f", or use --corpus framenet-{other}" * (other in _LICENCES))
        raise bad_input(root, None, f"is FrameNet {other}, not {release}", remedy)
    return None


def _release_of(root: Path) -> str:
    """The number in a release's README or, without one, what its documents suggest; else empty."""
    readme = root / "README.txt"
    if readme.is_file() and (match := re.search(rb"Release (\d\.\d)", readme.read_bytes())):
        return match[1].decode()
    return next((release for release, name in _LANDMARKS.items() if (root / "fulltext" / name).exists()), "")


def _through_nltk(release: str) -> Path:
    package = "framenet_v" + release.replace(".", "")
    remedy = f"give a folder or archive of FrameNet {release} with --source"
    try:
        nltk = import_extra("nltk", "nltk")
    except RolecallError as error:
        raise RolecallError(f"{error}\nOr {remedy}.") from error
    for home in nltk.data.path:
        for path in (Path(home, "corpora", package), Path(home, "corpora", f"{package}.zip")):
            if os.path.exists(path) and (root := _among([path], release)):  # noqa: PTH110 (may be unreadable)
                return root

    def fetch(folder: Path) -> None:
        print(f"Downloading FrameNet {release} ({_LICENCES[release]})", file=sys.stderr)
        folder.chmod(0o755)  # NLTK refuses a folder that others can write to
        try:
            nltk.download(package, str(folder), quiet=True, raise_on_error=True)
        except (OSError, ValueError) as error:
            problem = f"NLTK could not download {package} ({error})"
            raise RolecallError(f"{problem}. Check the network, or {remedy}.") from error

    return cached(f"nltk/{package}", fetch) / "corpora" / package


def _documents(root: Path, split: dict[str, str]) -> tuple[Path, ...]:
    names = sorted(f"{corpus}__{name}.xml" for corpus, names in split.items() for name in names.split())
    paths = tuple(root / "fulltext" / name for name in names)
    for path in paths:
        if not path.is_file():
            remedy = "Give the whole release, or give a corpus of your own with --train, --dev and --test"
            raise bad_input(path, None, "this document of the standard split is missing", remedy)
    return paths


def _xml_in(folder: Path) -> tuple[Path, ...]:
    return tuple(sorted(folder.glob("[!.]*.xml")))  # archives made on a Mac hold ._name.xml too
