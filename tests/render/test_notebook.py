"""Pictures where markup is not trusted: in real JupyterLab, and behind a strict sanitizer.

Set ``SCREENSHOTS`` to a folder to keep what JupyterLab showed.
"""

import html
import json
import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import time

import nh3
import pytest

from cardrules import render

from support.gallery import gallery

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

MEASURE = """() => [...document.querySelectorAll(".jp-OutputArea-output")].map((output) => ({
    images: [...output.querySelectorAll("img")].filter((each) => each.naturalWidth > 0).length,
    height: output.firstElementChild.getBoundingClientRect().height,
    ink: getComputedStyle(output.firstElementChild).color,
    paper: getComputedStyle(output.firstElementChild.firstElementChild).backgroundColor,
    is_trusted: output.innerHTML.includes("print-color-adjust"),
}))"""


def as_read_without_images(thing):
    cleaned = nh3.clean(render.html(thing))
    assert "data:" not in cleaned
    spoken = re.sub(r'<img alt="([^"]*)">', r"[\1]", cleaned)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", spoken)).split())


def test_where_images_are_dropped_their_cards_are_named():
    show = as_read_without_images(gallery()["show"])
    assert "[Hand: 3♠ 3♥ 4♦ 5♣; Starter: 6♠]" in show
    assert "[4♦ 5♣ 6♠] fifteen +2 2" in show
    assert "North holds Q♠ J♠ 6♠ K♥" in as_read_without_images(gallery()["deal"])


@pytest.fixture
def lab(tmp_path):
    """A JupyterLab of our own on the loopback, with the gallery as two notebooks."""
    pytest.importorskip("jupyterlab")
    for name in ("trusted", "untrusted"):
        outputs = [
            {
                "output_type": "display_data",
                "metadata": {},
                "data": {"text/html": render.html(thing)},
            }
            for thing in gallery().values()
        ]
        cell = {"cell_type": "code", "execution_count": 1, "id": name, "metadata": {}}
        cells = [
            {**cell, "id": f"{name}{n}", "source": "", "outputs": [each]}
            for n, each in enumerate(outputs)
        ]
        notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells}
        (tmp_path / f"{name}.ipynb").write_text(json.dumps(notebook))
    settings = {
        "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
        "apputils-extension/themes": {"adaptive-theme": True},
        "notebook-extension/tracker": {"windowingMode": "none", "autoStartDefaultKernel": True},
    }
    for name, values in settings.items():
        path = tmp_path / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_WORKSPACES_DIR")
    environment = {**os.environ, **{name: str(tmp_path / name) for name in folders}}
    environment["JUPYTERLAB_SETTINGS_DIR"] = str(tmp_path / "settings")
    sign = [sys.executable, "-m", "nbformat.sign", "trusted.ipynb"]
    subprocess.run(sign, cwd=tmp_path, env=environment, check=True)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token = secrets.token_hex()
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [f"--port={port}", "--port-retries=0", f"--IdentityProvider.token={token}"]
    command += ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment) as server:
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/doc/tree/{{}}.ipynb?token={token}"
        server.terminate()


@pytest.mark.exhaustive
@pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
def test_jupyterlab_shows_every_picture_whether_trusted_or_not(lab):
    playwright = pytest.importorskip("playwright.sync_api")
    images = [render.html(thing).count("<img") for thing in gallery().values()]
    heights = {}
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        for name in ("trusted", "untrusted"):
            for theme in ("light", "dark"):
                page = browser.new_page(color_scheme=theme, viewport={"width": 900, "height": 2400})
                page.goto(lab.format(name))
                shown = f"document.querySelectorAll('.cardrules').length == {len(images)}"
                page.wait_for_function(shown, timeout=120_000)
                page.wait_for_function("[...document.images].every((each) => each.complete)")
                found = page.evaluate(MEASURE)
                if folder := os.environ.get("SCREENSHOTS"):
                    page.screenshot(path=f"{folder}/{name}-{theme}.png")
                assert page.get_attribute("body", "data-jp-theme-light") == json.dumps(
                    theme == "light"
                )
                page.close()
                assert [each["images"] for each in found] == images
                looks = {(each["ink"], each["paper"], each["is_trusted"]) for each in found}
                assert looks == {("rgb(31, 36, 40)", "rgb(255, 253, 248)", name == "trusted")}
                heights[name, theme] = [each["height"] for each in found]
    for found in heights.values():
        assert found == pytest.approx(heights["trusted", "light"], rel=0.1)
