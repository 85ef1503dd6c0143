"""Trains the captain and the admiral: `python -m tools.train`."""
