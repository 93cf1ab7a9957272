"""The page, in Chromium where it is installed."""

import shutil

import pytest
import requests

from pipeline import Labeler
from pipeline.server.page import EXAMPLE, MAX_PAGE_CHARACTERS

MARKUP = '\n</textarea><script>document.title="x"</script> Zoë sold <img src=x> &amp; {{ 7 * 7 }} + 100%.'


@pytest.fixture
def tab():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the playwright package")
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("needs chromium on PATH")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, timeout=120_000)
        yield browser.new_page()
        browser.close()


def test_typing_text_and_markup_in_a_browser(tab, served):
    fetched, complaints = [], []
    tab.on("request", lambda request: fetched.append(request.url))
    tab.on("console", lambda message: complaints.append(message.text))

    def label(text):
        tab.get_by_label("Text to label").fill(text)
        with tab.expect_navigation():
            tab.get_by_role("button", name="Label").click()
        assert tab.get_by_label("Text to label").input_value() == text

    tab.goto(served.root)
    assert tab.get_by_label("Text to label").input_value() == EXAMPLE
    label(text := "The farmer sold the boat.")
    for scheme in ("PropBank", "FrameNet"):
        (predicate,) = Labeler(served.model, scheme.lower())(text).predicates
        section = tab.get_by_role("region", name=scheme)
        assert section.locator(".rc-sense").inner_text() == f"{predicate.sense} {predicate.confidence:.0%}"
        expected = [f"{a.text}{a.role} {a.confidence:.0%}" for a in predicate.arguments]
        assert section.locator("mark").all_text_contents() == expected != []

    label(MARKUP)
    assert tab.locator("script, img").count() == 0
    tab.locator(".rc-role").evaluate_all("labels => labels.forEach(label => label.remove())")
    shown = tab.get_by_role("region", name="PropBank").text_content()
    assert all(piece in shown for piece in ("<script>", "<img src=x>", "&amp;", "{{ 7 * 7 }}"))
    assert (set(fetched), complaints) == ({f"{served.root}/"}, [])


def test_a_blank_or_too_long_text_is_not_labelled(served):
    assert "<section" not in requests.get(served.root, {"text": " "}).text
    page = requests.post(served.root, {"text": "a" * (MAX_PAGE_CHARACTERS + 1)}).text
    assert "<section" not in page
    assert "20,001 characters" in page


def test_a_model_that_cannot_read_text_says_what_to_do(echoing):
    page = requests.get(echoing.root).text
    assert "<textarea" not in page
    assert "does not read raw text" in page
    assert f'Labeler.load("{echoing.url}")' in page
