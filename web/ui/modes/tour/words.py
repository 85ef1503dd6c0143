"""A tour in words."""

from __future__ import annotations

from naval_war.bots import CHARACTERS
from naval_war.formats.narration import counted, listed

from .engagement import beaten
from .route import Kind, Stop, Surprise, set_piece, track
from .tour import ENGAGEMENTS, Reward, Tour

KINDS = {
    Kind.DUEL: "Duel",
    Kind.HUNT: "Hunt",
    Kind.RAID: "Raid",
    Kind.BREAKOUT: "Breakout",
    Kind.ALLIED: "Joint action",
    Kind.SET_PIECE: "Last battle",
}
SURPRISES = {
    Surprise.NONE: "",
    Surprise.MINES: "You start in a minefield, unless it would sink a ship.",
    Surprise.SMOKE: "The commander starts under smoke.",
    Surprise.CRIPPLED: "Their strongest ship is already damaged.",
    Surprise.AMBUSH: "The commander starts with heavy salvos.",
    Surprise.KAMIKAZE: "House rule: kamikaze strikes.",
}
_REWARDS = {Reward.SHIP: "a ship", Reward.REFIT: "a refit", Reward.REPAIRS: "full repairs"}


def rewards(stop: Stop) -> str:
    return listed([_REWARDS[reward] for reward in stop.rewards])


def memory(tour: Tour, commander: str) -> str:
    """What a rival has against the player, if they have met on this tour."""
    if defeats := beaten(tour, commander):
        return f"Remembers {defeats[-1].waters.name}, and is back a rank higher."
    met = [stop for stop in track(tour) if stop.commander == commander]
    return f"Beat you at {met[-1].waters.name}." if met else ""


def outcome(tour: Tour) -> str:
    if tour.is_won:
        return f"You beat {set_piece(tour.seed).name.replace('The', 'the')}"
    if len(tour.reports) == ENGAGEMENTS:
        return "The last battle was lost"
    return "The tour was given up" if tour.abandoned else "The fleet was lost"


def chapters(tour: Tour) -> list[tuple[Stop, bool, str]]:
    """Each engagement, whether it was won, and what happened there."""
    told = []
    for stop, report in zip(track(tour), tour.reports, strict=False):
        rival = CHARACTERS[stop.commander].name
        lost = [one.ship.name for one in tour.ships if one.lost_in == stop.step + 1]
        sunk = [ship.name for ship in report.sunk]
        sentences = (
            f"Beat {rival}." if report.won else f"Lost to {rival}.",
            f"Sank {listed(sunk)}." * bool(sunk),
            f"Your {listed(lost)} went down." * bool(lost),
        )
        told.append((stop, report.won, " ".join(filter(None, sentences))))
    return told


def figures(tour: Tour) -> str:
    won = f"{tour.victories} of {counted(len(tour.reports), 'engagement')} won"
    return f"Grade {tour.grade} · {won} · {counted(tour.points, 'point')} sunk"


def to_share(tour: Tour) -> tuple[str, str]:
    """A message, and the query of its link."""
    marks = "".join("★" if report.won else "☆" for report in tour.reports)
    lines = [f"Naval War, tour {tour.seed}: {marks}", figures(tour)]
    if (best := max(tour.ships, key=lambda one: len(one.prizes), default=None)) and best.prizes:
        lines.append(f"{best.ship.name} sank {counted(len(best.prizes), 'ship')}.")
    return "\n".join(lines), f"?tour={tour.seed}" + f"&grade={tour.grade}" * (tour.grade > 1)
