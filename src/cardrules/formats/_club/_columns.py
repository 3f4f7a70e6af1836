"""What the columns of a spreadsheet of results are called, and what each turns out to hold."""

import re
from collections.abc import Sequence

from cardrules import ParseError
from cardrules._core.spelling import fold
from cardrules.bridge import Record, Result, Side
from cardrules.formats._club._spreadsheet import Header, known_as
from cardrules.formats._club._travellers import Cells

_SIDES = {"NS": ("ns", "north-south", "南北"), "EW": ("ew", "east-west", "東西")}
_OF_A_SIDE = {
    "PairId": "pair|pair id|pairs|ペア",
    "TeamId": "team|team id|チーム",
    "Names": "names|name|players|名前|氏名",
    "Score": "score|得点|点数|スコア",
    "points": "points|pts|点",
}
# A name in lower case is settled by what its column holds.
NAMES = known_as(
    {
        "Board": "board|bd|brd|board id|deal|hand|ボード|ボードno|ハンド",
        "Contract": "contract|cont|con|ctr|bid|final contract|コントラクト|契約",
        "Declarer": "declarer|by|dec|decl|played by|ディクレアラー|ディクレアラ|宣言者",
        "Result": "tricks|trks|tks|tricks taken|tricks made|taken|トリック|トリック数|獲得トリック",
        "result": "result|res|outcome|+/-|結果",
        "made": "made|メイク",
        "score": "score|得点|点数|スコア",
        "points": "points|pts|点",
        "plus": "+|plus|プラス",
        "Doubled": "doubled|dbl|dbld|double|x|ダブル",
        "Room": "room|ルーム",
        "minus": "-|minus|マイナス",
        "Lead": "lead|opening lead|ld|リード|オープニングリード",
        "Vulnerable": "vulnerable|vulnerability|vul|vuln|バル|バルネラビリティ",
        "Dealer": "dealer|dlr|ディーラー",
        "Section": "section|sec|セクション",
        "Session": "session|セッション",
        "Round": "round|rnd|rd|ラウンド",
        "Table": "table|tbl|テーブル",
        **{f"side_{side}": "|".join(words) for side, words in _SIDES.items()},
        **{
            f"{column}_{side}": "|".join(
                f"{a} {b}|{b} {a}" for a in words for b in nouns.split("|")
            )
            for side, words in _SIDES.items()
            for column, nouns in _OF_A_SIDE.items()
        },
    }
)
_TRICKS = re.compile(r"=|[-+]?(?:1[0-3]|[0-9])")


def settle_columns(header: Header, rows: Sequence[list[str]]) -> list[str]:
    columns: list[str] = []
    for place, (text, name) in enumerate(zip(header.texts, header.columns, strict=True)):
        values = (
            [fold(row[place][:40]) for row in rows if place < len(row) and row[place]]
            if name[:1].islower()
            else []
        )
        column = _settled(name, values, len(rows)) if name[:1].islower() else name
        if column is None:
            raise _ambiguous(header, text, name.partition("_")[0])
        if column in columns:
            raise ParseError(
                "two_columns_alike",
                line=header.line,
                word=header.texts[columns.index(column)],
                other=text,
            )
        # A column that we do not know is kept, under a name that no check will take for its own.
        columns.append(column or f"Column{place + 1}_{re.sub('[^A-Za-z0-9]', '', text[:40])}")
    return columns


def _settled(name: str, values: list[str], rows: int) -> str | None:
    """The column that it is; empty if it is none of ours, and ``None`` if it could be two."""
    kind, _, side = name.partition("_")
    numbers = [int(each) for each in values if re.fullmatch("[-+]?[0-9]{1,9}", each)]
    scores = sum(number % 10 == 0 and abs(number) >= 20 for number in numbers)
    is_score, is_small = (
        2 * scores > len(numbers),
        2 * sum(map(bool, map(_TRICKS.fullmatch, values))) > len(values),
    )
    if kind == "side":
        return None if is_score else f"PairId_{side}"
    if kind == "minus":
        return "Score_EW" if min(numbers, default=0) >= 0 or max(numbers) <= 0 else None
    if kind in ("score", "plus"):
        return "Score_NS"
    if kind == "points":  # or else they are matchpoints
        return f"Score_{side or Side.NS}" if is_score else ""
    if kind == "made":  # Americans count it from the seventh trick
        return "Result" if any(number > 7 for number in numbers) or not values else None
    return "Score_NS" if is_score and not is_small else "Result"


def _ambiguous(header: Header, text: str, kind: str) -> ParseError:
    return ParseError("ambiguous_column", line=header.line, word=text, kind=kind)


def settle_tricks(rows: list[Cells], header: Header, columns: list[str]) -> None:
    """A small number may be a total, a count over the book, or +1 with its plus dropped."""
    said = [(fold(cells["Result"][:20]), cells) for cells in rows if "Result" in cells]
    small = [(text, cells) for text, cells in said if re.fullmatch("[0-6]", text)]
    if not small:
        return
    place, texts = columns.index("Result"), [text for text, _ in said]
    has_totals = any(re.fullmatch("[89]|1[0-3]", text) for text in texts)
    has_signs = any(re.fullmatch("=|[-+][0-9]+", text) for text in texts)
    can_be_checked = header.columns[place] == "Result" and "Score_NS" in columns
    if not has_signs and (has_totals or can_be_checked):
        return
    is_below_the_bid = any(text < cells.get("Contract", "")[:1] for text, cells in small)
    if has_totals or not has_signs or not ("=" in texts or is_below_the_bid):
        raise _ambiguous(header, header.texts[place], "made")
    for text, cells in small:
        cells["Result"] = "=" if text == "0" else f"+{text}"


def require_one_view(records: list[Record], header: Header, columns: list[str]) -> None:
    """One column of scores is North-South's, unless most of East-West's contracts say otherwise."""
    if (
        "Score_NS" not in columns
        or "Score_EW" in columns
        or header.columns[columns.index("Score_NS")] == "Score_NS"
    ):
        return
    reversed_rows = [
        row.score * row.result.net(Side.NS, record.vulnerability) < 0
        for record in records
        for row in record.traveller
        if row.score and record.vulnerability and isinstance(row.result, Result)
        if row.result.declarer.side is Side.EW
    ]
    if sum(reversed_rows) > max(1, len(reversed_rows) / 2):
        raise _ambiguous(header, header.texts[columns.index("Score_NS")], "score")
