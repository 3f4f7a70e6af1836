import importlib.util

# Its doctests need the extra.
collect_ignore = [] if importlib.util.find_spec("pettingzoo") else ["src/cardrules/envs"]
