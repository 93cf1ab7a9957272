"""Tells when two sentences are the same text, so that dev and test never reach training."""

import re
import unicodedata

_ESCAPED_BRACKET = re.compile(r"-[lr][rsc]b-")
_NOT_SPELLING = re.compile(r"[\W_]+")


def text_key(text: str) -> str:
    """A sentence's letters and digits: the same in any case, spacing, punctuation and tokenisation."""
    text = unicodedata.normalize("NFKC", text).casefold()
    # Vowel signs are marks, which \W matches, and in many scripts they alone tell words apart.
    spelling = _NOT_SPELLING.sub(
        lambda run: "".join(c for c in run[0] if unicodedata.category(c).startswith("M")),
        _ESCAPED_BRACKET.sub("", text),
    )
    return spelling or "".join(text.split())
