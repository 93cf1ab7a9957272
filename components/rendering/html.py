"""Sentences as HTML: a line for each predicate, with its arguments highlighted. All text is escaped."""

from collections.abc import Iterable, Iterator
from html import escape

from components.annotations import Predicate, Sentence
from components.rendering.highlights import HUES, Highlight, highlights, hue, name, percent, printable
from components.rendering.sentences import split_sentences

# Translucent tints under the page's own text colour suit any theme, which a notebook does not announce.
STYLE = """\
.rc-text { margin: .6em 0; padding-left: .8em; border-left: 3px solid #8885; }
.rc-line { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1em; padding: .15em 0;
  font: 15px/2.1 system-ui, sans-serif; text-align: start; overflow-wrap: anywhere; }
.rc-sense { flex: 0 0 13em; line-height: 1.4; }
.rc-words { flex: 1 1 20em; min-width: 0; }
.rc-line small { font-size: .75em; font-weight: 400; opacity: .8; }
.rc-line mark { color: inherit; padding: .2em .35em; border-radius: .3em;
  background: hsl(var(--rc-hue) 85% 55% / .25); box-shadow: inset 0 -2px hsl(var(--rc-hue) 70% 50%);
  print-color-adjust: exact; }
.rc-role { margin-inline-start: .5em; font-size: .72em; font-weight: 600; white-space: nowrap;
  unicode-bidi: isolate; -webkit-user-select: none; user-select: none; }
.rc-role small { font-size: 1em; }
.rc-target { padding: 0 .25em; border: 1.5px solid; border-radius: .3em; }
""" + "".join(f".rc-hue{degrees} {{ --rc-hue: {degrees}; }}\n" for degrees in HUES)

_HEAD = f"""\
<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Rolecall</title>
<style>
body {{ max-width: 72em; margin: 2em auto; padding: 0 1em; }}
{STYLE}</style>
"""


def to_html(sentence: Sentence) -> str:
    """A fragment that brings its own styles, for notebooks."""
    return f"<style>{STYLE}</style>{sentence_html(sentence)}"


def page(sentences: Iterable[Sentence]) -> Iterator[str]:
    """A whole page in pieces. It needs no end tags, so it is valid wherever the stream stops."""
    yield _HEAD
    yield from (sentence_html(sentence) + "\n" for sentence in sentences)


def sentence_html(sentence: Sentence) -> str:
    """Every predicate's line, for a page that has `STYLE`. Empty for a blank text."""
    lines = []
    for own in split_sentences(sentence):
        lines += [predicate_html(own, predicate) for predicate in own.predicates]
        if own.text.strip() and not own.predicates:
            lines.append(_line("<small>no predicates</small>", [own.text]))
    return f'<div class="rc-text">{"".join(lines)}</div>' if lines else ""


def predicate_html(sentence: Sentence, predicate: Predicate) -> str:
    """One predicate's line, for a page that has `STYLE`."""
    sense = f"<b>{_text(name(sentence, predicate))}</b>{_confidence(predicate.confidence)}"
    return _line(sense, highlights(sentence, predicate))


def _line(sense: str, parts: Iterable[str | Highlight]) -> str:
    # Without the last two classes, notebooks typeset what stands between two dollar signs.
    return (
        f'<div class="rc-line tex2jax_ignore mathjax_ignore"><span class="rc-sense">{sense}</span> '
        f'<span class="rc-words" dir="auto">{"".join(map(_part, parts))}</span></div>'
    )


def _part(part: str | Highlight) -> str:
    if isinstance(part, str):
        return _text(part)
    inner = "".join(map(_part, part.parts))
    if not part.role:
        return f'<b class="rc-target">{inner}</b>'
    label = f'<span class="rc-role" dir="ltr">{_text(part.role)}{_confidence(part.confidence)}</span>'
    return f'<mark class="rc-hue{hue(part.role)}">{inner}{label}</mark>'


def _confidence(confidence: float | None) -> str:
    return "" if confidence is None else f" <small>{percent(confidence)}</small>"


def _text(text: str) -> str:
    return escape(printable(text))
