"""The menu as the site build puts it into index.html, to paint before Python is up."""

from .markup import menu
from .setup import Setup


def first_paint() -> str:
    return str(menu.frame(**menu.page(Setup()).regions))
