"""A whole labeller: one encoder for the words, and for each scheme a head that tags them per predicate."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Self

import keras
import numpy as np
from keras import ops

from models.batch import Batch, Tensor
from models.calibration import Calibration
from models.composite import Composite
from models.convolution import WindowFeatures, WindowTagger
from models.limits import CANDIDATES, SPELLING_BYTES
from models.lstm import AlternatingLSTM
from models.outputs import CRFOutput, MultiLabelOutput
from models.piece_encoder import PieceEncoder
from models.predicate_features import PredicateFeatures
from models.predicate_finder import PredicateFinder
from models.spec import NetworkSpec, SchemeSizes, Sizes
from models.strands import in_strands
from models.two_pass_dnc import TwoPassDNC
from models.word_encoder import WordEncoder


def _lstm(spec: NetworkSpec) -> AlternatingLSTM:
    return AlternatingLSTM(spec.layers, spec.units, spec.skip, spec.dropout, spec.recurrent_dropout)


TAGGERS: dict[str, tuple[type[PredicateFeatures], Callable[[NetworkSpec], keras.Layer]]] = {
    "lstm": (PredicateFeatures, _lstm),
    "dnc": (PredicateFeatures, TwoPassDNC),
    "cnn": (WindowFeatures, WindowTagger),
}


@contextmanager
def precision(policy: str) -> Iterator[None]:
    """The layers that are made within it take this dtype policy."""
    before = keras.config.dtype_policy()
    keras.config.set_dtype_policy(policy)
    try:
        yield
    finally:
        keras.config.set_dtype_policy(before)


class SchemeHead(Composite):
    """Word vectors [S, T, D], their lengths and P predicates -> tags and confidences [P, lanes, T]."""

    def __init__(self, spec: NetworkSpec, sizes: SchemeSizes, **kwargs: Any):
        super().__init__(**kwargs)
        self.spec = spec
        features, tagger = TAGGERS[spec.tagger]
        self.features = features(spec, sizes)
        self.tagger = tagger(spec)
        self.roles = (
            CRFOutput(sizes, spec.units, spec.decoding == "viterbi")
            if spec.output == "crf"
            else MultiLabelOutput(sizes, spec.units, spec.miss_penalty)
        )
        self.calibration = Calibration()
        self.finder = PredicateFinder(spec, sizes) if spec.find_predicates else None

    def call(self, encoded: Tensor, lengths: Tensor, predicates: Batch) -> tuple[Tensor, Tensor]:
        tags, probabilities = self.roles(
            *self._read(encoded, lengths, predicates, False), predicates["senses"]
        )
        confidences = self.calibration(probabilities)
        if self.calibration.cutoff:  # without its B, a span's I tags stand for nothing
            tags = ops.where(ops.logical_and(tags % 2 == 1, confidences < self.calibration.cutoff), 0, tags)
        return tags, confidences

    def loss(
        self, encoded: Tensor, lengths: Tensor, predicates: Batch, training: bool, strands: int
    ) -> Tensor:
        rows = {name: predicates[name] for name in ("sentences", "starts", "ends", "senses", "tags")}
        loss = sum(
            self.roles.loss(*self._read(encoded, lengths, own, training), own["senses"], own["tags"])
            for own in in_strands(rows, strands)
        )
        if self.finder:
            loss += self.spec.predicate_loss_weight * self.finder.loss(encoded, predicates, training)
        return loss

    def _read(
        self, encoded: Tensor, lengths: Tensor, predicates: Batch, training: bool
    ) -> tuple[Tensor, Tensor]:
        # A predicate that ends at 0 is padding, and gets an empty sentence.
        lengths = ops.where(predicates["ends"] > 0, ops.take(lengths, predicates["sentences"], axis=0), 0)
        return self.tagger(self.features(encoded, lengths, predicates), lengths, training=training), lengths


@keras.saving.register_keras_serializable("rolecall")
class Network(keras.Model):
    """Takes the batches of `models.batch`. With a keras-hub `backbone`, that turns words into vectors;
    `markers` are then the ids of its start and end pieces."""

    def __init__(
        self,
        spec: NetworkSpec,
        sizes: Sizes,
        backbone: keras.Model | None = None,
        markers: tuple[int, int] = (0, 0),
        **kwargs: Any,
    ):
        super().__init__(**kwargs)
        self.spec = spec
        self.sizes = sizes
        self.markers = markers
        self.pretrained = backbone is not None
        self.encoder = PieceEncoder(spec, backbone, markers) if self.pretrained else WordEncoder(spec, sizes)
        self.heads = {scheme: SchemeHead(spec, own) for scheme, own in sorted(sizes.schemes.items())}
        self.built = True
        self(self._smallest_batch())  # the layers below take their shapes from it

    def call(self, batch: Batch) -> dict[str, Batch]:
        """For each scheme, the `tags` and `confidences` of the given predicates. A network that finds
        predicates adds `marks`, `mark_confidences`, `senses` and `sense_confidences`."""
        encoded = self.encoder(batch)
        results: dict[str, Batch] = {}
        for scheme, head in self.heads.items():
            own = results[scheme] = {}
            own["tags"], own["confidences"] = head(encoded, batch["lengths"], batch[scheme])
            if head.finder:
                own["marks"], own["mark_confidences"] = head.finder(encoded)
                own["senses"], own["sense_confidences"] = head.finder.choose(encoded, batch[scheme])
        return results

    def total_loss(self, batch: Batch, training: bool = False, strands: int = 1) -> Tensor:
        """Summed, not averaged, so that a predicate weighs the same in any batch."""
        encoded = self.encoder(batch, training=training)
        return sum(
            head.loss(encoded, batch["lengths"], batch[name], training, strands)
            for name, head in self.heads.items()
        )

    def bottom_variables(self) -> list[keras.Variable]:
        """From the embeddings to the first LSTM layer: Zhou and Xu train these faster (section 4.3.2)."""
        variables = list(self.encoder.trainable_variables)
        for head in self.heads.values():
            variables += head.features.trainable_variables
            if isinstance(head.tagger, AlternatingLSTM):
                variables.append(head.tagger.stack[0].kernel)
        return variables

    def calibrations(self) -> dict[str, Calibration]:
        """Those that can have a cutoff, by name."""
        found = {f"{scheme} arguments": head.calibration for scheme, head in self.heads.items()}
        return found | {
            f"{scheme} predicates": head.finder.mark_calibration
            for scheme, head in self.heads.items()
            if head.finder
        }

    def _smallest_batch(self) -> Batch:
        def ones(*shape: int) -> np.ndarray:
            return np.ones(shape, "int32")

        per_word = (
            "words",
            "vectors",
            "lemmas",
            "lemma_vectors",
            "pieces",
            "first_pieces",
            *self.sizes.columns,
        )
        predicate = {name: 0 * ones(1) for name in ("sentences", "starts", "senses")}
        predicate |= {"ends": ones(1), "candidates": 0 * ones(1, CANDIDATES)}
        return (
            {name: 0 * ones(1, 2) for name in per_word}
            | {"lengths": ones(1), "piece_counts": ones(1), "spelling": ones(1, 2, SPELLING_BYTES)}
            | dict.fromkeys(self.heads, predicate)
        )

    def in_precision(self, policy: str) -> Self:
        """A network of the same shape under another dtype policy, with weights that are still to be set."""
        config = self.get_config()
        if self.pretrained:
            config["backbone"]["config"]["dtype"] = None
        with precision(policy):
            return self.from_config(config)

    def get_config(self) -> dict[str, Any]:
        backbone = keras.saving.serialize_keras_object(self.encoder.backbone) if self.pretrained else None
        return {
            "spec": self.spec.model_dump(),
            "sizes": self.sizes.model_dump(),
            "backbone": backbone,
            "markers": tuple(self.markers),
            "cutoffs": {name: own.cutoff for name, own in self.calibrations().items()},
        }

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Self:
        config = keras.saving.deserialize_keras_object(dict(config))
        network = cls(
            NetworkSpec(**config["spec"]), Sizes(**config["sizes"]), config["backbone"], config["markers"]
        )
        for name, cutoff in config.get("cutoffs", {}).items():
            network.calibrations()[name].cutoff = cutoff
        return network
