"""Puts the application's state together into one page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from naval_war import Card, Ship
from naval_war.rules import STANDARD

from .host import Page
from .markup import cards, dialogs, menu, replay, table
from .markup.chart import score_chart
from .markup.html import button, dialog, h, join
from .markup.lanes import Board
from .markup.rules import rules_dialog
from .markup.service import record_dialog
from .markup.summary import summary

if TYPE_CHECKING:
    from .app import App


def page(app: App) -> Page:
    if app.replay:
        shown = replay.page(app.replay)
    elif app.session:
        shown = table.page(app.session, summary_open=app.dialog == "summary")
    else:
        shown = menu.page(
            app.setup,
            app.shelf.games,
            app.shelf.damaged,
            notice=app.notice,
            offer_tutorial=not app.library.settings.tutorial_offered,
        )
    shown.regions["overlay"] = _dialog(app) or join()
    shown.regions.setdefault("announcer", join())
    if board := _board(app):
        shown.regions["callout"] = callout = _callout(app, board)
        shown.regions["announcer"] += h("p", callout.striptags()) if callout else ""
    return shown


def _board(app: App) -> Board | None:
    if app.replay:
        return replay.board(app.replay)
    session = app.session
    return Board(session.scene, session.saved.players, session.names) if session else None


def _callout(app: App, board: Board) -> Markup:
    if app.callout is None:
        return join()
    anchor, text, subject = app.callout
    kind, _, name = subject.partition(" ")
    rules = board.table.rules
    if kind == "card":
        return h("div.callout.zoom", cards.enlarged_card(Card.parse(name), rules), data_for=anchor)
    if kind == "ship" and (owner := board.table.owner(ship := Ship.parse(name))) is not None:
        damage = cards.Damage.on(board.table, ship, owner)
        return h("div.callout.zoom", cards.enlarged_ship(ship, damage, rules), data_for=anchor)
    return h("div.callout.reason", f"{text}.", data_for=anchor) if text else join()


def _dialog(app: App) -> Markup | None:
    name, _, argument = app.dialog.partition(" ")
    board, session = _board(app), None if app.replay else app.session
    match name:
        case "rules":
            rules, players = (board.table.rules, board.table.players) if board else (STANDARD, 4)
            return rules_dialog(rules, players, argument)
        case "record":
            return record_dialog(app.library.service_record(), argument)
        case "settings":
            return dialogs.settings_dialog(app.library.settings)
        case "keys":
            return dialogs.keys_dialog()
        case "delete" | "delete-damaged":
            return dialogs.delete_dialog(app.dialog)
        case "share":
            return dialogs.share_dialog(argument)
        case "notice":
            done = button("OK", "close", "primary", autofocus=True)
            return dialog("notice", "Please note", h("p.lead", argument), foot=done)
        case "seat" if board:
            return dialogs.seat_dialog(board, int(argument), session)
        case "discard" if board:
            return dialogs.discard_dialog(board)
        case "race" if app.replay:
            foot = button("Share deal", "share"), button("Rematch", "rematch", "primary")
            chart = score_chart(app.replay.ends, app.replay.names)
            return dialog("race", "The score race", chart, foot=app.replay.saved.game.over and foot)
        case "pause" if session:
            return dialogs.pause_dialog(session, app.library.settings)
        case "players" if session:
            return dialogs.players_dialog(session)
        case "log" if session:
            return dialogs.log_dialog(session)
        case "dice" if session:
            return dialogs.dice_dialog(session)
        case "summary" if session:
            return summary(session)
    return None
