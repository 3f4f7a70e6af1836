"""Drives the browser page in Chromium. It leaves pictures in the folder SCREENSHOTS, if set."""

import gzip
import os
import runpy
import shutil
import threading
from pathlib import Path

import pytest

from support import ROOT

pytestmark = pytest.mark.exhaustive
browsing = pytest.importorskip("playwright.sync_api")
expect = browsing.expect
EVENING = ROOT / "docs" / "guides" / "evening.csv"


def test_the_page(tmp_path):
    tool = runpy.run_path(str(ROOT / "tools" / "build_page.py"))
    tool["build"](tmp_path / "page")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) <= 8_000_000
    with tool["server"](tmp_path, 0) as server, browsing.sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/page/"
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--no-sandbox"]
        )
        context, requested = browser.new_context(viewport={"width": 360, "height": 740}), []
        context.on("request", lambda request: requested.append((request.method, request.url)))
        page = context.new_page()
        expect.set_options(timeout=120_000)
        for check in (
            a_link_is_answered,
            cribbage_by_tap_and_key,
            bridge_and_files,
            both_sizes_and_languages,
        ):
            check(page, address)
        assert {(method, url.startswith(address)) for method, url in requested} == {("GET", True)}
        (tmp_path / "page" / "answers.py").unlink()
        broken = browser.new_page()
        broken.goto(address)
        expect(broken.get_by_role("alert")).to_contain_text("could not be loaded")
        server.shutdown()


def a_link_is_answered(page, address):
    page.goto(f"{address}#task=cribbage&cards=3S+3H+4D+5C+6S&claim=10")
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator("#answer")).to_contain_text("14")
    expect(page.locator("progress")).to_be_hidden()
    page.goto(f"{address}#task=cribbage&cards=<img+src=x+id=planted>")
    expect(page.locator("#error")).to_contain_text("<img")
    assert page.locator("#planted").count() == 0


def cribbage_by_tap_and_key(page, _):
    page.get_by_role("button", name="Clear").click()
    for card in ("5 hearts", "5 diamonds", "5 spades", "J clubs"):
        page.get_by_role("button", name=card).click()
    for key in ["ArrowLeft"] * 6 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#answer")).to_contain_text("29 points")
    assert "cards=5H+5D+5S+JC+5C" in page.url
    page.get_by_label("The play", exact=True).check()
    page.locator("[name=cards]").fill("7 8 9")
    expect(page.locator("#answer")).to_contain_text("run of 3")
    page.get_by_label("Best discard").check()
    page.locator("[name=cards]").fill("5S 5H JD QC 2S 9H")
    expect(page.locator("#answer img[alt='2♠ 9♥']")).to_be_visible()


def bridge_and_files(page, _):
    page.get_by_label("Bridge", exact=True).check()
    page.get_by_label("Declarer is vulnerable").check()
    page.get_by_label("score to check").fill("420")
    expect(page.locator("#answer")).to_contain_text("scored as not vulnerable")
    page.get_by_label("A file", exact=True).check()
    page.get_by_label("Or paste").fill(EVENING.read_text().replace("Friday", "<b id=planted>"))
    expect(page.locator("#answer")).to_contain_text("<b id=planted> pairs")
    assert "Board" not in page.url
    page.locator("#chosen").set_input_files(EVENING)
    expect(page.locator("#answer")).to_contain_text("Friday pairs")
    unlabeled = (
        "[...document.querySelectorAll('input, select, textarea')].filter(e => !e.labels.length)"
    )
    assert page.evaluate(unlabeled) == []


def both_sizes_and_languages(page, address):
    for width in (360, 1100):
        page.set_viewport_size({"width": width, "height": 500})
        for lang in ("en", "ja"):
            for task in ("cribbage&cards=3S+3H+4D+5C+6S&claim=10", "bridge&claim=450", "file"):
                page.goto(f"{address}#lang={lang}&task={task}")
                expect(
                    page.locator(f"#answer[aria-busy=false] [lang={lang}]").first
                ).to_be_visible()
                assert page.evaluate("document.documentElement.scrollWidth") <= width
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(
                        path=Path(folder) / f"page-{width}-{lang}-{task[:4]}.png", full_page=True
                    )
