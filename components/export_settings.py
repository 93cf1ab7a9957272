"""The settings of the export. The Evaluator takes them too, so that it scores what is exported."""

from pydantic import Field

from models.spec import Settings


class ExportSettings(Settings):
    """How the SavedModel stores the network."""

    quantize: bool = Field(
        default=False, description="Store the large matrices in 8 bits, a quarter of the size."
    )
