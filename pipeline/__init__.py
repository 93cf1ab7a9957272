"""Configuration, the stage graph, the command line and `Labeler`."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipeline.labeler import Labeler

__all__ = ["Labeler"]


def __getattr__(name: str) -> Any:
    """Imports `Labeler` on first use, so that commands which need no model start quickly."""
    if name == "Labeler":
        from pipeline.labeler import Labeler

        return Labeler
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
