"""From what `rolecall inspect` is given to the tagger's activity for each predicate."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from components.annotations import Sentence, lay_out
from components.errors import RolecallError
from components.inspection.activity import Activity
from components.inspection.parses import Parses, with_parse
from pipeline.labelling.answers import Answerer
from pipeline.labelling.requests import Answers, Request, read_requests
from pipeline.omissions import print_omissions

if TYPE_CHECKING:  # it imports TensorFlow, which the command does quietly
    from components.inspection.probe import Probe

BLOCK = 1024  # sentences


def file_requests(paths: Iterable[Path | None], tokens: bool) -> Iterator[Request]:
    for path in paths:
        omissions: Counter[str] = Counter()
        yield from filter(None, read_requests(path, tokens, omissions))
        print_omissions(path, omissions)


def activities(
    requests: Iterable[Request], answer: Answerer, probe: "Probe", parses: Parses
) -> Iterator[Activity]:
    """The served model labels first, since the tagger must be told its predicate and frame."""
    answers = answer(own for request in requests for own in _tokenised(request, probe))
    sentences = _labelled(tqdm(answers, unit=" sentences", delay=2, leave=False, disable=None))
    while block := list(islice(sentences, BLOCK)):
        yield from probe([with_parse(sentence, parses) for sentence in block])


def _tokenised(request: Request, probe: "Probe") -> list[Request]:
    if request.given != "text":
        return [request]
    sentences = (Sentence(*lay_out(words)) for words in probe.sentences(request.sentence.text))
    return [Request("tokens", sentence, request.place) for sentence in sentences]


def _labelled(answers: Answers) -> Iterator[Sentence]:
    """Those that have predicates. A refusal ends the run, or the means would be of something else."""
    schemes = set()
    for request, sentence in answers:
        if request.error:
            raise RolecallError(request.error)
        if sentence.predicates:
            schemes.add(sentence.scheme)
            if len(schemes) > 1:
                raise request.refusal("PropBank and FrameNet have a tagger each", "Inspect each alone")
            yield sentence
