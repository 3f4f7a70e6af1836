"""Reading and ranking a large event, and one of ten times the size."""

import resource
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from benchmarks._race import verdict
from cardrules import formats
from cardrules.bridge import club

BOARDS = 26
FIELDS = ("NS_PAIR_NUMBER", "EW_PAIR_NUMBER", "CONTRACT", "PLAYED_BY", "TRICKS")


def lines(kind: str, tables: int) -> Iterator[str]:
    rng = Random(1)
    yield "Board,NS,EW,Contract,By,Tricks" if kind == "csv" else "<USEBIO><EVENT>"
    for board in range(1, BOARDS + 1):
        yield "" if kind == "csv" else f"<BOARD><BOARD_NUMBER>{board}</BOARD_NUMBER>"
        for table in range(tables):
            contract = f"{rng.randint(1, 6)}{rng.choice('SHDCN')}"
            cells = (
                table,
                tables + (table + board) % tables,
                contract,
                rng.choice("NESW"),
                rng.randint(6, 12),
            )
            tagged = "".join(f"<{n}>{cell}</{n}>" for n, cell in zip(FIELDS, cells, strict=True))
            yield (
                ",".join(map(str, (board, *cells)))
                if kind == "csv"
                else f"<TRAVELLER_LINE>{tagged}</TRAVELLER_LINE>"
            )
        yield "" if kind == "csv" else "</BOARD>"
    yield "" if kind == "csv" else "</EVENT></USEBIO>"


def measure(kind: str, tables: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "event").write_text("\n".join(lines(kind, tables)))
        start = time.process_time()
        assert len(club.rank(formats.load(path)).rows) == 2 * tables
        seconds = time.process_time() - start
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    met = f"; {verdict(seconds <= 10, '10 s')}" if tables == 1000 else ""
    return f"{kind}, {tables:,} tables: {seconds:.1f} s, {megabytes:.0f} MB{met}"


def rows() -> Iterator[str]:
    for kind in ("csv", "usebio"):
        for tables in (1000, 10_000):
            with ProcessPoolExecutor(1) as alone:
                yield alone.submit(measure, kind, tables).result()
