"""The application: it takes what the browser reports, passes each command on, and paints."""

from __future__ import annotations

from ui.core.command import Command, Dialog
from ui.core.common_commands import Close, ExportGame, GoBack, GoHome, Resume
from ui.core.html import join
from ui.core.page import Page, Stage
from ui.core.platform import Platform
from ui.core.screen import NO_TAP, Callout, Handler, Screen, Subject, Tap
from ui.core.second_person import addressed
from ui.core.sound.mix import Mix
from ui.players.library import Library
from ui.settings import commands as settings
from ui.storage.exporting import File
from ui.table.screen import TableScreen

from .dialogs import SharedDialogs
from .navigator import Navigator
from .profiles.editor import ProfileEditor


class App:
    def __init__(self, platform: Platform, library: Library) -> None:
        self.platform = platform
        self.library = library
        self.navigator = Navigator(platform, library, self.render)
        self.screens = self.navigator.screens
        self._dialogs = SharedDialogs(self.navigator, self.navigator.modes)
        self._editor = ProfileEditor(self.navigator, self.navigator.modes)
        self._acting = False
        library.follow(self.stored_data_changed)

    @property
    def screen(self) -> Screen:
        return self.screens.top

    @property
    def is_busy(self) -> bool:
        """Whether the table is acting out moves, so that a tap would skip."""
        top = self.screen
        return isinstance(top, TableScreen) and not top.dialog and top.display.stage is Stage.BUSY

    def render(self) -> None:
        if self._acting:
            return
        page, dialog = self.screen.page(), self.screen.dialog
        page.regions["overlay"] = self._handler(dialog).draw_dialog(dialog) if dialog else join()
        page.regions.setdefault("announcer", join())
        for screen in self.screens.behind:
            screen.amend(page)
        settings = self.library.settings
        volume = 0 if settings.muted else min(max(settings.volume, 0), 100) / 100
        page.mix = Mix(volume, settings.sea and page.awake, settings.vibrate)
        self.platform.paint(addressed(page))

    def picture(self, game_id: str) -> Page | None:
        """What to show of this game while Python next loads, if it is on the table."""
        table, match = self.screens.table, self.screens.match
        is_first = table is [*self.screens.behind, self.screen][0]
        if table and match and is_first and self.library.current == game_id:
            return addressed(table.picture())
        return None

    def act(self, command: Command, tap: Tap = NO_TAP) -> None:
        """However much a command changes, the page is drawn once, at its end."""
        self._acting = True
        try:
            if self.screen.admits(command, tap):
                self._carry_out(command, tap)
        finally:
            self._acting = False
        self.render()

    def _carry_out(self, command: Command, tap: Tap) -> None:
        screen = self.screen
        screen.callout = None
        match command:
            case Dialog():
                screen.show_dialog(command)
            case Close():
                screen.show_dialog(screen.dialog and screen.dialog.closes_to())
            case GoHome():
                self.navigator.go_home()
            case GoBack():
                self.screens.pop()
            case Resume(address):
                self.navigator.open(address)
            case ExportGame():
                if match := self.screens.match:
                    file = self.library.export_game(match.saved)
                    self.platform.download(file.name, file.text)
            case _ if isinstance(command, settings.SettingChange):
                self._change_setting(command)
            case _:
                self._handler(command).act(command, tap)

    def _handler(self, command: Command) -> Handler:
        slots = self.screen.slots if isinstance(self.screen, TableScreen) else []
        handlers = (*slots, *self.navigator.modes, self._dialogs, self._editor)
        return next((handler for handler in handlers if handler.handles(command)), self.screen)

    def inspect(self, anchor: str, subject: Subject | None) -> None:
        """Enlarge a card or ship, or with no subject stop doing so."""
        screen = self.screen
        enlarged = screen.callout and not isinstance(screen.callout.content, str)
        callout = Callout(anchor, subject) if subject and not screen.dialog else None
        if callout or enlarged:
            screen.callout = callout
            self.render()

    def put_callout_away(self) -> None:
        self.screen.callout = None
        self.render()

    def import_file(self, data: bytes) -> None:
        self.navigator.go_home()
        self.navigator.home.saves.import_file(data)

    def stored_data_changed(self) -> None:
        """Another tab has written to storage, or a write of this one's has had its answer."""
        self.library.refresh()
        if (match := self.screens.match) and self.library.changed_elsewhere(match.saved):
            return self.navigator.overtaken()
        if self.screen is self.navigator.home:
            self.navigator.home.refresh()
        return self.render()

    def hidden(self) -> None:
        if table := self.screens.table:
            table.controller.conceal()
            self.render()

    def rescue(self) -> File | None:
        """Save the game after an exception, and return it for a bug report."""
        if (match := self.screens.match) is None:
            return None
        match.close()
        return self.library.export_game(match.saved)

    def _change_setting(self, change: settings.SettingChange) -> None:
        settings.apply(change, self.library.settings)
        self.library.save_settings()
        if table := self.screens.table:
            if isinstance(change, settings.SetPace):
                table.display.feed.forget_pace()
            if settings.changes_the_question(change):
                table.controller.ask_afresh()
