"""What importing a game costs in a new process, attrs included, beside attrs alone."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from benchmarks._race import verdict

ROUNDS = 21


def rows() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, whatever this shell has turned off.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def milliseconds(module: str) -> float:
            program = (
                f"from time import process_time as t; s = t(); import {module}; print(t() - s)"
            )
            return 1e3 * float(
                subprocess.check_output([sys.executable, "-c", program], env=environment)
            )

        for module in ("cardrules.cribbage", "cardrules.bridge"):
            times = [(milliseconds(module), milliseconds("attrs")) for _ in range(1 + ROUNDS)][1:]
            ours, peer = (statistics.median(side) for side in zip(*times, strict=True))
            outcome = verdict(ours <= 2 * peer, "2")
            both = f"{ours:.0f} ms; attrs: {peer:.0f} ms"
            yield f"import {module}: {both}; {ours / peer:.2f} times; {outcome}"
