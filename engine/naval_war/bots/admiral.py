"""The strongest player: it weighs the captain's terms, and a network corrects the result."""

from __future__ import annotations

from functools import cache

from . import weights
from .base import Thought
from .board import Board, Option
from .captain import Captain, Judge, weigh
from .details import Details, find_details
from .network import Network
from .situation import Situation, find_situation
from .survey import Survey
from .terms import find_terms


@cache
def _network() -> Network:
    return Network(weights.load("admiral"))


class Admiral(Captain):
    def _judge(self, board: Board, survey: Survey) -> Thought[Judge]:
        worth = weights.load("admiral")["terms"]
        yield
        network = _network()
        yield
        situation = Situation()
        find_situation(board, survey, situation)
        shared = network.feed(vars(situation), network.bias)

        def judge(option: Option) -> float:
            details = Details()
            find_terms(board, survey, option, details)
            value = weigh(details, worth)
            find_details(board, survey, option, details)
            return value + network.output(network.feed(vars(details), shared))

        return judge
