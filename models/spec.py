"""What a network is and how it trains, as validated values. Importing this does not load Keras."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt


def _centred(width: int) -> int:
    if width % 2 == 0:
        raise ValueError("a context is centred on its word, so it must be odd")
    return width


Rate = Annotated[float, Field(ge=0, lt=1)]
Context = Annotated[PositiveInt, AfterValidator(_centred)]


class Settings(BaseModel):
    """Immutable, and strict about names so that a misspelt key is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class MemorySpec(Settings):
    """The DNC's memory and its two passes."""

    slots: NonNegativeInt = Field(default=16, description="Rows of memory; 0 switches the memory off.")
    slot_size: PositiveInt = Field(default=32, description="Width of a row.")
    read_heads: PositiveInt = Field(default=2, description="Rows that are read at each word.")
    layer_norm: bool = Field(default=False, description="Normalise the interface vector.")
    bypass_dropout: Rate = Field(default=0.0, description="Dropout on the way from controller to output.")
    masked_lookup: bool = Field(default=False, description="Compare keys with a chosen part of each row.")
    erase_freed: bool = Field(default=False, description="Erase a row when it is freed.")
    links: Literal["plain", "sharpened", "none"] = Field(default="plain", description="Temporal links.")
    first_pass: Literal["forward", "backward", "none"] = Field(
        default="forward", description="The order in which the sentence is read before it is labelled."
    )
    keep_first_pass: bool = Field(
        default=False, description="The second pass sees what the first put out at the same word."
    )


class ConvolutionSpec(Settings):
    """The first hidden layer of the convolutional tagger."""

    argument_context: Context = Field(default=11, description="Words around each word, itself included.")
    word_units: PositiveInt = Field(default=32, description="Width over the word, and over the predicate.")
    context_units: PositiveInt = Field(default=128, description="Width over each of their contexts.")


class NetworkSpec(Settings):
    """Words to vectors, then predicate features, a tagger and an output layer."""

    word_size: NonNegativeInt = Field(
        default=32, description="Width of the word embedding learnt from scratch."
    )
    tune_vectors: bool = Field(default=False, description="Train the pretrained word vectors too.")
    spelling_size: NonNegativeInt = Field(
        default=0, description="Filters of the convolution over each word's bytes."
    )
    word_dropout: Rate = Field(default=0.0, description="Share of words that training treats as unknown.")
    sentence_layers: NonNegativeInt = Field(
        default=0, description="Alternating LSTM layers that run once per sentence, under the tagger."
    )
    frozen_layers: NonNegativeInt = Field(
        default=0, description="Lowest layers of a pretrained encoder that training leaves as they are."
    )
    predicate_context: Context = Field(default=5, description="Words around the predicate, itself included.")
    region_mark: bool = Field(default=True, description="Mark the words of that context.")
    position_size: NonNegativeInt = Field(
        default=0, description="Width of the distance-to-predicate embedding."
    )
    frame_size: PositiveInt = Field(default=64, description="Width of the frame embedding (FrameNet).")
    project: bool = Field(default=False, description="Project the features to `units` before the tagger.")
    tagger: Literal["lstm", "dnc", "cnn"] = Field(
        default="lstm", description="What runs over the words per predicate."
    )
    layers: PositiveInt = Field(default=8, description="Depth of the LSTM stack or of the DNC's controller.")
    units: PositiveInt = Field(
        default=128, description="Width of each of those layers, or of the CNN's second."
    )
    skip: bool = Field(default=False, description="Skip links around each alternating LSTM layer.")
    dropout: Rate = Field(default=0.0, description="Dropout between layers.")
    input_dropout: Rate = Field(default=0.0, description="Dropout on the word vectors.")
    recurrent_dropout: Rate = Field(
        default=0.0, description="Dropout from step to step in the alternating LSTM."
    )
    memory: MemorySpec = MemorySpec()
    convolution: ConvolutionSpec = ConvolutionSpec()
    output: Literal["crf", "multilabel"] = Field(
        default="crf", description="BIO tags, or a sigmoid for each role."
    )
    miss_penalty: PositiveFloat = Field(
        default=13.0, description="Weight of a false negative (`multilabel`)."
    )
    find_predicates: bool = Field(
        default=False, description="Also find predicates and senses, to label raw text."
    )
    predicate_loss_weight: PositiveFloat = Field(default=0.5, description="Weight of those two losses.")
    decoding: Literal["viterbi", "confident"] = Field(
        default="viterbi",
        description="The CRF's best path, or the answers that are likely enough to add to F1.",
    )

    @property
    def bears_bfloat16(self) -> bool:
        """A DNC's addressing compares sums that bfloat16 cannot tell apart."""
        return self.tagger != "dnc"


class TrainingSpec(Settings):
    """The optimiser, its schedule and when to stop."""

    optimizer: Literal["adam", "sgd"] = Field(
        default="adam", description="`adam` decays weights as AdamW does."
    )
    learning_rate: PositiveFloat = Field(default=1e-3, description="The rate, or its peak under a schedule.")
    bottom_learning_rate: PositiveFloat | None = Field(
        default=None, description="Another rate for the embeddings and the first LSTM layer's input weights."
    )
    encoder_learning_rate: PositiveFloat = Field(
        default=1e-4, description="The rate of a pretrained encoder."
    )
    schedule: Literal["constant", "cosine"] = Field(
        default="cosine", description="`cosine` warms up, then decays."
    )
    weight_decay: float = Field(default=0.0, ge=0, description="L2 decay per unit of learning rate.")
    clip_norm: PositiveFloat | None = Field(default=5.0, description="Limit on the gradient's norm.")
    epochs: PositiveInt = Field(default=20, description="Most passes over the training data.")
    patience: PositiveInt = Field(
        default=6, description="Stop after this many epochs without a better dev F1."
    )
    batch_tokens: PositiveInt = Field(default=400, description="Words in a batch, counted once per sentence.")
    exemplar_turns: PositiveInt = Field(
        default=1, description="Each epoch takes one in this many exemplars and taught sentences."
    )
    precision: Literal["auto", "float32", "mixed_bfloat16", "mixed_float16"] = Field(
        default="auto", description="`auto` is mixed precision where the GPU or CPU has it."
    )
    seed: NonNegativeInt = Field(
        default=1, description="Seeds the weights, the dropout and the order of batches."
    )


class SchemeSizes(Settings):
    """How many roles and senses a scheme has in the training data; both counts include id 0, unknown."""

    roles: int
    senses: int
    # The most roles that one frame allows. 0 where every predicate may take every role.
    roles_per_frame: int = 0


class Sizes(Settings):
    """What the data decides about a network's shape."""

    words: int
    schemes: dict[str, SchemeSizes]
    vectors: tuple[int, int] | None = None  # rows and width of the pretrained table
    lemmas: int = 0
    columns: dict[str, int] = {}  # syntax features, and how many values each takes
