"""Imports run one way, and the rules are pure."""

import ast
import subprocess
import sys

import pytest

from support import ROOT

SOURCE = ROOT / "src" / "cardrules"
LAYERS = {
    "core": 0,
    "cribbage": 1,
    "bridge": 1,
    "formats": 2,
    "bots": 2,
    "quiz": 2,
    "render": 3,
    "cli": 4,
    "__main__": 5,
}
MODULES = sorted(path.relative_to(SOURCE) for path in SOURCE.rglob("*.py"))


def part(name):
    return name if name in LAYERS else "core"


def imports(module):
    for node in ast.walk(ast.parse((SOURCE / module).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_run_one_way():
    upward = set()
    for module in MODULES:
        own = part(module.parts[0].removesuffix(".py"))
        for package, *rest in imports(module):
            if package != "cardrules":
                assert package in sys.stdlib_module_names or package == "attrs", module
            elif (other := part(rest[0] if rest else "")) != own and LAYERS[other] >= LAYERS[own]:
                upward.add((module.as_posix(), other))
    assert upward == {("_core/display.py", "render")}


def test_the_rules_are_pure():
    for module in MODULES:
        if part(module.parts[0]) in ("cribbage", "bridge"):
            assert not {name[0] for name in imports(module)} & {
                "os",
                "io",
                "pathlib",
                "time",
                "datetime",
            }, module


def test_bots_use_the_public_api_alone():
    for module in MODULES:
        if module.parts[0] == "bots" and module.stem.endswith("_bot"):
            for name in imports(module):
                assert name[:2] == ["cardrules", "bots"] or not any(
                    p.startswith("_") for p in name[1:]
                ), module


@pytest.mark.parametrize(
    ("name", "absent"),
    [
        ("cardrules", "cribbage bridge render"),
        ("cardrules.cribbage", "bridge render formats"),
        ("cardrules.bridge", "cribbage render formats"),
    ],
)
def test_an_import_loads_nothing_above_it(name, absent):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"import sys, {name}; print(*sys.modules)"], text=True
    ).split()
    assert not {f"cardrules.{each}" for each in absent.split()} & set(loaded)
