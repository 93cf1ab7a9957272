"""The settings of the export. The Evaluator takes them too, so that it scores what is exported."""

from pydantic import Field

from models.spec import Settings

BFLOAT16 = "_bfloat16"  # ends the name of a signature's faster twin


class ExportSettings(Settings):
    """How the SavedModel stores the network."""

    quantize: bool = Field(
        default=False, description="Store the large matrices in 8 bits, a quarter of the size."
    )
    bfloat16: bool = Field(
        default=True, description="Give each signature a twin that computes in bfloat16, but for a DNC."
    )
