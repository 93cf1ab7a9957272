"""The page at `/`: a text box, and that text's roles in each scheme of the model."""

import jinja2

from components import inference
from components.annotations import SCHEME_NAMES
from components.rendering.html import STYLE, sentence_html
from pipeline.server.versions import Version

EXAMPLE = "Mira sold the boat to her neighbour in May. He said that he wants to sail it to Norway."
MAX_PAGE_CHARACTERS = 20_000
# The page has no script and no outside asset, and the browser is told to allow none.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'"

_TEMPLATES = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)


def render_page(name: str, version: Version, address: str, text: str) -> str:
    """`address` is the model's own, for the examples of calls."""
    model, text = version.model, text.replace("\r\n", "\n")  # as browsers count it
    readable = [scheme for scheme in inference.schemes_of(model) if inference.reads_text(model, scheme)]
    results = {
        SCHEME_NAMES[scheme]: sentence_html(inference.label_texts(model, [text], scheme)[0])
        for scheme in readable
        if text.strip() and len(text) <= MAX_PAGE_CHARACTERS
    }
    return _TEMPLATES.get_template("page.html").render(
        name=name,
        version=version.number,
        address=address,
        reads_text=bool(readable),
        text=text,
        limit=MAX_PAGE_CHARACTERS,
        results=results,
        style=STYLE,
    )
