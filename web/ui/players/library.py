"""The device's storage, with its players and what they earn by their games."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from naval_war.files.savefile import Contents
from ui.core.scheduler import ProgressMeter
from ui.storage import SavedGame, importing
from ui.storage.bucket import Bucket
from ui.storage.games import ResultKeeper
from ui.storage.progress import Document, Earnings
from ui.storage.storage import Storage
from ui.storage.store import Database, Outcome, Store

from . import arrivals, migration, old_names
from .counting import people_here
from .ladder import LADDER, Ladder
from .profiles import PLAYERS, Profile, Profiles
from .seating import GUEST
from .stats import round_tallies
from .stats.keeper import StatsKeeper
from .stats.results import Stats


class Library(Storage):
    results: StatsKeeper
    profiles: Profiles

    def __init__(
        self, store: Store, now: Callable[[], str], database: Database | None = None
    ) -> None:
        super().__init__(store, now, database)
        self.ladder = Ladder(self.profiles)
        if not self.profiles.local.migrated:
            heads = (label.head for _, label in self._games.labels())
            migration.migrate(self, self.profiles, self.results.texts(), heads)

    def _keep_results(self, bucket: Bucket) -> ResultKeeper:
        self.profiles = Profiles(self.progress, self.bucket("device", separator=""), self.now)
        self.results = StatsKeeper(bucket, self.profiles)
        return self.results

    def stats(self) -> Stats:
        return self.results.stats()

    # Games

    async def load(self, game_id: str) -> SavedGame:
        saved = await super().load(game_id)
        self._seat_profiles(saved)
        return saved

    def save(self, saved: SavedGame, *, just_ended: bool = False) -> Outcome:
        if any(player.profile is None and not player.bot for player in saved.players):
            self._seat_profiles(saved)
        if just_ended:
            self.results.close_game(saved)
        round_tallies.keep_in_notes(saved)
        return super().save(saved)

    def _seat_profiles(self, saved: SavedGame) -> None:
        """Someone whom a game only names gets the profile of that name, or else a new one."""
        profiles, here = self.profiles, people_here(saved)
        for seat, player in enumerate(saved.players):
            owner = profiles.owner(player)
            if player.profile is None and seat in here:
                name = old_names.own_name(player.name)
                owner = owner or profiles.called(name) or profiles.add(name, profiles.old_id(name))
            if owner and seat in here:
                profiles.note_played(owner)
                saved.players[seat] = profiles.player(owner)
            elif player.profile is None and not player.bot:
                saved.players[seat] = replace(player, profile=GUEST)

    # Profiles

    def games_of(self, profile: Profile) -> list[str]:
        """The saved games in which no other player has a part."""
        return [
            entry.id
            for entry in self.listing(self.count())
            if set(map(self.profiles.owner, entry.players)) - {None} == {profile}
        ]

    async def delete_profile(self, profile: Profile, meter: ProgressMeter) -> None:
        await self.discard(self.games_of(profile), meter)
        self.results.forget(profile)
        self._drop(profile)

    def _drop(self, profile: Profile) -> None:
        def without(name: str, copy: dict[str, Any]) -> list[dict[str, Any]]:
            if not isinstance(data := copy.get("data"), dict):
                return [copy]
            kept = {key: value for key, value in data.items() if key not in profile.ids}
            return [copy | {"data": kept}] if kept else []

        heir = next((other for other in self.profiles.all() if other != profile), None)
        if self.profiles.current == profile:
            self.profiles.switch((heir or self.profiles.add("")).id)
        self.progress.rewrite(without)

    def is_blank(self, profile: Profile) -> bool:
        if profile.name or profile.played:
            return False
        earned = (
            copy.get("data")
            for name, copies in self.progress.export().items()
            for copy in copies * (name != PLAYERS.name)
        )
        return not any(isinstance(data, dict) and profile.ids & data.keys() for data in earned)

    # Files

    def _settings_to_export(self) -> dict[str, Any]:
        known = {"player": self.profiles.current.id, "salt": self.profiles.local.salt}
        if not self.profiles.stored():
            known = {"salt": "0" * 16}  # Nobody has begun.
        return super()._settings_to_export() | known

    async def _take_contents(
        self, contents: Contents, meter: ProgressMeter, earnings: Earnings
    ) -> importing.Imported:
        """On a device where nobody has begun, the file's player takes over."""
        profiles, before, earlier = self.profiles, self.profiles.current, self.profiles.all()
        playing, is_new = arrivals.give_profiles(contents, profiles), self.is_blank(before)
        documents: list[Document[Any]] = [PLAYERS, LADDER, *earnings.documents]
        imported = await super()._take_contents(
            contents, meter, earnings._replace(documents=documents)
        )
        known = frozenset().union(*(profile.ids for profile in earlier))
        if all(profile.ids & known for profile in profiles.all()):
            return imported
        profiles.store(before)  # Whoever was playing stays, even with nothing to their name.
        profiles.switch(before.id)
        if is_new and (heir := profiles.find(playing)) and not heir.ids & before.ids:
            profiles.switch(heir.id)
            self._drop(before)
        profiles.note_arrivals()
        return imported
