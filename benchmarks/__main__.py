import argparse
import importlib
import pkgutil
import platform
import subprocess
import sys

import benchmarks


def main() -> None:
    found = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    names = [name for name in found if not name.startswith("_")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(names)}")
    chosen = parser.parse_args().names or names
    if unknown := set(chosen) - set(names):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if len(chosen) > 1:
        for name in chosen:  # a process each, or one's memory and caches would count for the next
            subprocess.run([sys.executable, "-m", "benchmarks", name], check=True)
        return
    print(f"== {chosen[0]}: Python {platform.python_version()} on {platform.machine()}", flush=True)
    for row in importlib.import_module(f"benchmarks.{chosen[0]}").rows():
        print(row, flush=True)


if __name__ == "__main__":
    main()
