"""`Labeler`: text or tokens in, who did what to whom out."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, Self, overload

from components import inference
from components.annotations import Predicate, Scheme, Sentence, Span, lay_out
from components.errors import RolecallError
from pipeline.loading import known_frames, load_model
from pipeline.parse import Parse

# A stream is read in blocks that grow, so that the first results come soon and the rest come fast.
FIRST_BLOCK, LARGEST_BLOCK = 16, 2048


class Labeler:
    """Labels in one scheme with one model. Results keep the order of the input."""

    def __init__(self, model: inference.Model, scheme: Scheme | None = None, frames: Collection[str] = ()):
        self.model = model
        self.frames = frames  # those that the model knows; empty where it cannot be asked
        self.scheme = scheme or inference.schemes_of(model)[0]
        inference.check_scheme(model, self.scheme)

    @classmethod
    def load(cls, model: str | Path | None = None, scheme: Scheme | None = None) -> Self:
        """The bundled model, a published model's folder, or a TF Serving address. PropBank if it has both."""
        return cls(load_model(model), scheme, known_frames(model))

    @overload
    def __call__(self, text: str) -> Parse: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(self, text: Iterable[str]) -> Iterator[Parse]: ...
    def __call__(self, text: str | Iterable[str]) -> Parse | Iterator[Parse]:
        """Parse one text, or stream the parses of many. A text may hold any number of sentences."""
        return self.label_texts([text])[0] if isinstance(text, str) else _stream(text, self.label_texts)

    def label_texts(self, texts: Sequence[str]) -> list[Parse]:
        """Parse these texts together."""
        texts = list(texts)  # a pandas column would be indexed by its labels
        for text in texts:
            if not isinstance(text, str):
                raise RolecallError(f"Labeler takes strings, not {type(text).__name__}: {text!r:.60}.")
        return list(map(Parse, inference.label_texts(self.model, texts, self.scheme)))

    def label_tokens(
        self,
        words: Sequence[str],
        predicates: Sequence[int] | None = None,
        senses: Sequence[str] | None = None,
    ) -> Parse:
        """Parse one tokenised sentence. `predicates` count words from 0; without them, the model finds them.

        `senses` are their frames, which a FrameNet model needs unless it chooses frames itself.
        """
        if isinstance(words, str):
            raise RolecallError("label_tokens takes a list of words. For raw text, call the labeller itself.")
        positions = [] if predicates is None else list(map(int, predicates))
        if outside := [position for position in positions if not 0 <= position < len(words)]:
            raise RolecallError(f"There is no word {outside[0]} among these {len(words)}. Count from 0.")
        if senses is not None and len(senses) != len(positions):
            raise RolecallError(
                f"There are {len(positions)} predicates but {len(senses)} senses. Give one each."
            )
        for sense in senses if senses is not None and self.scheme == "framenet" and self.frames else ():
            if sense and sense not in self.frames:
                raise RolecallError(f"This model does not know the frame {sense!r}. Its `frames` lists them.")
        marked = zip(positions, [""] * len(positions) if senses is None else senses, strict=True)
        given = tuple(Predicate(place, (Span(place, place + 1),), sense) for place, sense in marked)
        sentence = Sentence(*lay_out(words), given, self.scheme)
        return Parse(inference.label_tokens(self.model, [sentence], self.scheme, find=predicates is None)[0])

    def label_sentences(self, sentences: Iterable[Sentence], find: bool = False) -> Iterator[Parse]:
        """Stream new arguments for the marked predicates of tokenised sentences, as the readers give them.

        With `find`, the model finds the predicates too.
        """
        return _stream(
            sentences, lambda block: map(Parse, inference.label_tokens(self.model, block, self.scheme, find))
        )


def next_block(size: int) -> int:
    return min(8 * size, LARGEST_BLOCK)


def _stream(items: Iterable[Any], label: Callable[[Sequence[Any]], Iterable[Parse]]) -> Iterator[Parse]:
    items, size = iter(items), FIRST_BLOCK
    while block := list(islice(items, size)):
        parses = deque(label(block))
        while parses:  # each is let go at once, before the garbage collector takes it for lasting
            yield parses.popleft()
        size = next_block(size)
