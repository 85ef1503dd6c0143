"""Where PyScript starts the game."""

from ui.browser import start

start()
