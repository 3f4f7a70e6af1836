"""Exact discard analysis."""
