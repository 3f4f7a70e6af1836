"""Builds the page that runs the library in a browser. It needs pip, and npm to fetch Pyodide.

``python tools/build_page.py`` builds it into ``build/page``; with ``--serve`` it then serves it.
"""

import argparse
import base64
import functools
import hashlib
import http.server
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYODIDE = "314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
LARGE = ("pyodide.asm.wasm", "python_stdlib.zip")
SMALL = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
NOTICE = f"""Pyodide {PYODIDE}, unchanged, under the Mozilla Public License 2.0.
Its source is at https://github.com/pyodide/pyodide. It includes CPython, under the PSF License.
"""


def fetch_pyodide(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command = [shutil.which("npm") or "npm", "pack", "--silent", f"pyodide@{PYODIDE}"]
        subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=300)
        (archive,) = Path(scratch).iterdir()
        if hashlib.sha512(archive.read_bytes()).digest() != base64.b64decode(PYODIDE_SHA512):
            raise OSError(f"{archive.name} is not the file that was expected")
        folder.mkdir(parents=True, exist_ok=True)
        with tarfile.open(archive) as package:
            for name in LARGE + SMALL:
                (folder / name).write_bytes(package.extractfile(f"package/{name}").read())
    (folder / "NOTICE.txt").write_text(NOTICE)


def build(folder: Path) -> None:
    fetch_pyodide(folder / "pyodide")
    for old in folder.glob("*.whl"):
        old.unlink()
    wheel = [sys.executable, "-m", "pip", "wheel", "--quiet", "--wheel-dir", folder, ROOT]
    subprocess.run(wheel, check=True, capture_output=True)
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "docs" / "page", folder, dirs_exist_ok=True, ignore=ignored)
    large = [*folder.glob("*.whl"), *(folder / "pyodide" / name for name in LARGE)]
    sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in large}
    (folder / "files.json").write_text(json.dumps(sizes))


class Handler(http.server.SimpleHTTPRequestHandler):
    extensions_map = dict.fromkeys((".js", ".mjs"), "text/javascript") | {
        ".wasm": "application/wasm"
    }

    def log_message(self, *_: object) -> None:
        """Say nothing."""


def server(folder: Path, port: int) -> http.server.HTTPServer:
    return http.server.ThreadingHTTPServer(
        ("127.0.0.1", port), functools.partial(Handler, directory=folder)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the page that runs the library.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "build" / "page")
    parser.add_argument("--serve", nargs="?", type=int, const=8000, metavar="PORT")
    options = parser.parse_args()
    try:
        build(options.folder)
    except (OSError, subprocess.SubprocessError) as error:
        sys.exit(f"The page needs pip and npm, and their registries: {error}")
    if options.serve:
        print(f"Open http://127.0.0.1:{options.serve}/ and press Ctrl-C to stop.", flush=True)
        server(options.folder, options.serve).serve_forever()


if __name__ == "__main__":
    main()
