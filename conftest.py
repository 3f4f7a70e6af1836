from importlib.util import find_spec

# Doctests are collected by importing each module, and these need an extra.
_NEEDS = {"src/cardrules/envs": "pettingzoo", "src/cardrules/bridge/solver/_dds.py": "endplay"}
collect_ignore = [path for path, library in _NEEDS.items() if not find_spec(library)]
