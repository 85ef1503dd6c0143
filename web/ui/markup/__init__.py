"""State in, HTML out. Nothing here changes anything."""
