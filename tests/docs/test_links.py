"""The manual's links, and the files that it names, lead somewhere."""

import re
from pathlib import Path

import pytest

from pipeline.stages import STAGES

ROOT = Path(__file__).parents[2]
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *DOCS]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each link into the repository: its file and its anchor."""
    targets = re.findall(r"\]\((?!https?://)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / name).resolve() if name else page, anchor) for name, anchor in targets]


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []
    named = re.findall(r"`((?:airflow_dags|components|models|pipeline|tests)/[\w./-]*)`", prose(page))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS) - {file for file, _ in links(ROOT / "README.md")} == set()


def test_the_diagram_has_every_stage():
    diagram = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("```")[1]
    assert set(re.findall(r"[A-Z]\w+", diagram)) == {stage.name for stage in STAGES} | {"Scorer"}
