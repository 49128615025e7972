"""Rebuilds the expert's data, and measures how well it plays: ``python -m tools.expert``."""
