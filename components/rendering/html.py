"""Sentences as HTML."""

from html import escape

from components.annotations import Sentence


def to_html(sentence: Sentence) -> str:
    return escape(sentence.text)
