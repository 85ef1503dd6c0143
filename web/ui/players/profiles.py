"""The people who play on this device. All that they earn is filed under their ids."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, reduce
from itertools import chain, count
from typing import Annotated, NamedTuple, TypeVar

from naval_war import schema
from naval_war.files import jsonfile
from naval_war.formats.players import Player
from ui.core.second_person import YOU
from ui.storage.bucket import Bucket
from ui.storage.progress import Document, Progress, by_key

from .emblems import EMBLEMS
from .names import look_alike, name_key, tidy_name
from .old_names import ID, id_for, is_id
from .seating import GUEST, people_among, told_apart

T = TypeVar("T")

Id = Annotated[str, schema.matching(ID)]


class Identity(NamedTuple):
    """What is stored for an id. Of two, the one `changed` later has the name and the emblem."""

    changed: Annotated[int, schema.number(0, 1 << 48)] = 0
    name: Annotated[str, tidy_name] = ""
    emblem: str = ""
    played: bool = False
    same_as: frozenset[Id] = frozenset()  # A merge moves nothing: it only says this.


def _merged(one: Identity, other: Identity) -> Identity:
    later = max(one, other, key=lambda identity: identity[:3])
    return later._replace(played=one.played or other.played, same_as=one.same_as | other.same_as)


PLAYERS: Document[dict[str, Identity]] = Document(
    "players", dict[Id, Identity], by_key(_merged), is_earned=False
)


class Profile(NamedTuple):
    id: str
    ids: frozenset[str]  # with those of the profiles that were merged into it
    name: str  # empty until one is given
    label: str  # what the page calls it, which is like no other's
    emblem: str
    played: bool


class Local(NamedTuple):
    """What only this device knows."""

    salt: Annotated[str, schema.matching("[0-9a-f]{16}")]  # for the ids of its old names
    current: str = ""
    arrivals: tuple[str, ...] = ()  # ids, in the order that they came
    migrated: bool = False
    version: int = 1


class Profiles:
    def __init__(self, progress: Progress, bucket: Bucket, now: Callable[[], str]) -> None:
        self._progress = progress
        self._bucket = bucket
        self._now = now
        self._unstored = Local(os.urandom(8).hex())  # A first visit writes nothing.
        self._source: object = None
        self._all: list[Profile] = []

    # Who there is

    def all(self) -> list[Profile]:
        """Never empty. It is the same list for as long as nothing changes."""
        identities = self._progress.read(PLAYERS)
        if (source := (identities, self._bucket.get(""))) != self._source:
            self._source = source
            self._all = _profiles(identities or {self.old_id(""): Identity()}, self.local)
        return self._all

    def stored(self) -> list[Profile]:
        return self.all() if self._progress.read(PLAYERS) else []

    @property
    def current(self) -> Profile:
        return self.find(self.local.current) or self.all()[0]

    def find(self, key: str | None) -> Profile | None:
        """By id, or by the name that a release without profiles filed things under."""
        if not key:
            return None
        wanted = key if is_id(key) else self.old_id(key)
        return next((profile for profile in self.all() if wanted in profile.ids), None)

    def called(self, name: str) -> Profile | None:
        return next((one for one in self.all() if name_key(one.name) == name_key(name)), None)

    def namesakes(self, earlier: Sequence[Profile]) -> list[tuple[str, str]]:
        """The id of each profile that has come since, with that of an earlier one of its name."""
        old = [one for one in self.all() if any(one.ids & known.ids for known in earlier)]
        named = {name_key(one.name): one.id for one in (*old[::-1], self.current) if one in old}
        new = (one for one in self.all() if one not in old)
        return [(one.id, named[name_key(one.name)]) for one in new if name_key(one.name) in named]

    def old_id(self, name: str) -> str:
        return id_for(name, self.local.salt)

    @property
    def local(self) -> Local:
        return _read_local(self._bucket.get("") or "") or self._unstored

    # Who sits at a game

    def owner(self, player: Player) -> Profile | None:
        """Whom a person's game counts for. A guest's counts for nobody."""
        key = player.name if player.profile is None else player.profile
        return None if player.bot else self.find(key)

    def seated(self, players: Sequence[Player]) -> list[Player]:
        """Under the names that they have today."""
        owners = map(self.owner, players)
        return told_apart(
            [
                self.player(owner) if owner else player
                for player, owner in zip(players, owners, strict=True)
            ]
        )

    def player(self, profile: Profile | None = None) -> Player:
        """For a seat. By default it is the current player."""
        profile = profile or self.current
        return Player(profile.label if profile.name else YOU, profile=profile.id)

    def with_current(self, players: Sequence[Player]) -> list[Player]:
        """The current player takes the first seat that is for a person."""
        first = people_among(players)[:1]
        return told_apart([self.player() if [n] == first else p for n, p in enumerate(players)])

    def at_seats(self, players: Sequence[Player], here: Sequence[int]) -> list[Player]:
        """For a game across devices. The first seat `here` is the current player's, as a rule."""
        owners = {
            seat: None if _is_default(players[seat].name) else self.called(players[seat].name)
            for seat in here
        }
        if self.current not in owners.values():
            owners |= {seat: self.current for seat in here[:1] if not owners[seat]}
        return [
            player if player.bot else replace(player, profile=own.id if own else GUEST)
            for player, own in zip(players, map(owners.get, range(len(players))), strict=True)
        ]

    def offer_name(self, name: str) -> None:
        """The current player has given one elsewhere, as at a room's door."""
        if not self.current.name and tidy_name(name) and not self.called(name):
            self.change(self.current, name)

    def take_name(self, player: Player) -> None:
        """A name has been typed for a seat."""
        if (owner := self.owner(player)) and player.name != self.player(owner).name:
            self.change(owner, "" if _is_default(player.name) else player.name)

    def note_played(self, profile: Profile) -> None:
        if not profile.played:
            self._write(profile.id, Identity(played=True))

    # What they have earned

    def earned(self, document: Document[dict[str, T]], profile: Profile | None = None) -> T | None:
        """By default, the current player's."""
        profile = profile or self.current
        parts = [
            {"": value}
            for key, value in self._progress.read(document).items()
            if (key if is_id(key) else self.old_id(key)) in profile.ids
        ]
        return reduce(document.merge, parts)[""] if parts else None

    def earn(self, document: Document[dict[str, T]], value: T, profile: Profile | None) -> None:
        """A guest is None, and earns nothing."""
        if profile:
            self.store(profile)
            self._progress.add(document, {profile.id: value})

    # Changes

    def switch(self, profile_id: str) -> None:
        self.keep(self.local._replace(current=profile_id))

    def add(self, name: str, profile_id: str = "") -> Profile:
        profile_id = profile_id or f"@{os.urandom(12).hex()}"
        if not self.stored() and not self.local.current:
            self.store(self.current)  # Whoever was playing stays.
        worn = {profile.emblem for profile in self.stored()}
        emblem = next((emblem for emblem in EMBLEMS if emblem not in worn), "")
        self._write(profile_id, Identity(0, tidy_name(name), emblem))
        return next(profile for profile in self.all() if profile_id in profile.ids)

    def change(self, profile: Profile, name: str, emblem: str = "") -> None:
        self._write(profile.id, Identity(self._later(), tidy_name(name), emblem or profile.emblem))

    def merge(self, profile: Profile, into: Profile) -> None:
        name, same = into.name or profile.name, frozenset([profile.id])
        self._write(into.id, Identity(self._later(), name, into.emblem, same_as=same))

    def start_afresh(self, *, migrated: bool) -> None:
        """Nothing was found to migrate. That is stored only with the first thing that is earned."""
        self._unstored = self._unstored._replace(migrated=migrated)

    def store(self, profile: Profile) -> None:
        self._write(profile.id, Identity())

    def keep(self, local: Local) -> None:
        if (text := jsonfile.compact(schema.write(local))) != self._bucket.get(""):
            self._bucket.replace("", text)

    def note_arrivals(self, *new: str) -> None:
        """Of two profiles with one name, the one that came later gets the number."""
        local = self.local
        known = [one for profile in self.stored() for one in sorted(profile.ids)]
        self.keep(local._replace(arrivals=tuple(dict.fromkeys([*local.arrivals, *new, *known]))))

    def _later(self) -> int:
        """Later than any change that is known, whatever the clocks say."""
        known = [identity.changed + 1 for identity in self._progress.read(PLAYERS).values()]
        return max(int(datetime.fromisoformat(self._now()).timestamp()), 0, *known)

    def _write(self, profile_id: str, identity: Identity) -> None:
        self.note_arrivals(profile_id)
        self._progress.add(PLAYERS, {profile_id: identity})


@lru_cache(maxsize=1)
def _read_local(text: str) -> Local | None:
    with suppress(ValueError):
        stored: Local = schema.read(Local, jsonfile.parse(text))
        return stored
    return None


def _is_default(name: str) -> bool:
    return name == YOU or re.fullmatch("Player [1-9]", name) is not None


def _profiles(identities: dict[str, Identity], local: Local) -> list[Profile]:
    groups: list[frozenset[str]] = []
    for own, identity in identities.items():
        group = identity.same_as | {own}
        joined = group.union(*(other for other in groups if other & group))
        groups = [*(other for other in groups if not other & group), joined]

    def arrival(one: str) -> tuple[int, str]:
        return local.arrivals.index(one) if one in local.arrivals else len(local.arrivals), one

    profiles: list[Profile] = []
    for group in sorted(groups, key=lambda group: min(map(arrival, group))):
        members = [one for one in group if one in identities]
        _, name, emblem, played, _ = reduce(_merged, map(identities.__getitem__, members))
        is_current = local.current in group or not (profiles or local.current)
        label = name or (YOU if is_current else "Unnamed player")
        taken = [other.label for other in profiles]
        spellings = chain([label], (f"{label} {number}" for number in count(2)))
        label = next(one for one in spellings if not any(look_alike(one, it) for it in taken))
        emblem = emblem or list(EMBLEMS)[len(profiles) % len(EMBLEMS)]
        profiles.append(Profile(min(members, key=arrival), group, name, label, emblem, played))
    return profiles
