"""Speed and strength, measured beside the peers: ``python -m benchmarks [NAME ...]``."""
