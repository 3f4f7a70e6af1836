"""Every picture in a real browser: the HTML on a phone, and the SVG at its own size."""

import html
import json
import os
import re
import shutil
import subprocess

import pytest

from cardrules import render

from support.gallery import gallery

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
]
PHONE, DESK = 328, 800  # a screen of 360 less its margins, and a notebook's column

MEASURE = """
const box = (element) => element.getBoundingClientRect();
const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
    && a.top > b.top - 1 && a.bottom < b.bottom + 1;
const collide = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.abs(a.top + a.bottom - b.top - b.bottom) < a.height;

function faults(section) {
    const picture = section.firstElementChild, found = new Set();
    const drawn = [...picture.querySelectorAll("div, img, text, path, rect")];
    if (drawn.filter((each) => box(each).width > 5 && box(each).height > 5).length < 2)
        found.add("empty");
    if (!within(box(picture), box(section))) found.add("too wide");
    for (const each of drawn) {
        const frame = each.closest("svg") ?? picture;
        if (!within(box(each), box(frame))) found.add("clipped");
        if (frame === picture && each.tagName === "DIV" && each.scrollWidth > each.clientWidth + 1)
            found.add("clipped");
    }
    const lines = [...picture.querySelectorAll("text")].map(box);
    if (lines.some((a, i) => lines.slice(0, i).some((b) => collide(a, b)))) found.add("overlap");
    return [...found];
}
const sections = [...document.querySelectorAll("section")];
document.body.textContent = JSON.stringify(
    Object.fromEntries(sections.map((each) => [each.title, faults(each)])));
"""

# Pictures with known faults, which show that the measuring can find them.
FAULTY = {
    "empty": "<div></div>",
    "too wide": '<div style="width:900px"><div>a</div><div>b</div></div>',
    "clipped": '<svg width="30"><text y="20">too long</text><text y="50">too long</text></svg>',
    "overlap": '<svg><text y="20">one line</text><text x="9" y="20">on another</text></svg>',
}


@pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")
def test_no_picture_is_clipped_or_empty(tmp_path):
    sections = {fault: (markup, PHONE) for fault, markup in FAULTY.items()}
    for name, thing in gallery().items():
        for lang in render.LANGUAGES:
            sections[f"{name} {lang} html"] = render.html(thing, lang=lang), PHONE
            sections[f"{name} {lang} svg"] = render.svg(thing, lang=lang), DESK
    body = "".join(
        f'<section title="{title}" style="width:{width}px">{markup}</section>'
        for title, (markup, width) in sections.items()
    )
    page = tmp_path / "gallery.html"
    page.write_text(f"<!doctype html><meta charset=utf-8>{body}<script>{MEASURE}</script>", "utf-8")
    command = [CHROMIUM, *FLAGS, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom"]
    dom = subprocess.run([*command, page.as_uri()], capture_output=True, check=True, timeout=120)
    found = json.loads(html.unescape(re.search("<body>(.*)</body>", dom.stdout.decode(), re.S)[1]))
    assert found.keys() == sections.keys()
    assert {title: faults for title, faults in found.items() if faults} == {
        fault: [fault] for fault in FAULTY
    }
