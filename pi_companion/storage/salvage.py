"""Builds a sound database from the newest sound copy of each item."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from itertools import count, filterfalse
from pathlib import Path

from pi_companion.languages import N_
from pi_companion.storage import checks
from pi_companion.storage.connections import TooNew
from pi_companion.storage.database import Damaged, Database, Item, NotSaved
from pi_companion.storage.items import Content, Items, Seal
from pi_companion.storage.settings import PHONES
from pi_companion.storage.sources import Source


@dataclass
class Findings:
    #: The items that came from a backup, and those of them that lack their latest change.
    from_backup: list[Item] = field(default_factory=list)
    older: list[Item] = field(default_factory=list)
    #: The items that have no sound copy.
    lost: list[Item] = field(default_factory=list)

    def then(self, later: "Findings") -> "Findings":
        return Findings(
            self.from_backup + later.from_backup, self.older + later.older, self.lost + later.lost
        )

    def forgive(self, saved_again: Callable[[Item], bool]) -> None:
        self.older = list(filterfalse(saved_again, self.older))
        self.lost = list(filterfalse(saved_again, self.lost))

    def sentences(self) -> list[str]:
        """For the log, the page and the commands."""
        lost = N_("Damaged beyond mending, and left out: {items}.", items=_listed(self.lost))
        older = N_("Taken from a backup that may lack the latest change: {items}.", items=_listed(self.older))
        return [sentence for sentence, items in ((lost, self.lost), (older, self.older)) if items]


def _listed(items: Sequence[Item], most: int = 20) -> str:
    return ", ".join(map(str, items[:most])) + (f", +{len(items) - most}" if items[most:] else "")


class Salvage(ExitStack):
    """The first source is the database itself, and the others are its backups."""

    def __init__(self, suspect: Item | None = None, *, thorough: bool = False) -> None:
        """The suspect is replayed, though its seal matches. If `thorough`, so is each unsealed game."""
        super().__init__()
        self._suspect, self._thorough = suspect, thorough
        self.sources: list[Source] = []
        self._spares: list[Path] = []

    def add(self, path: Path, database: Database | None = None) -> Source:
        self.sources.append(source := self.enter_context(closing(Source(path, database))))
        return source

    def add_backups(self, paths: Sequence[Path]) -> None:
        """The newest first. Each is opened only if those before it fall short."""
        self._spares += paths

    def open_next_backup(self) -> bool:
        if not self._spares:
            return False
        with suppress(TooNew, NotSaved):
            self.add(self._spares.pop(0))
        return True

    def fill(self, target: Database) -> Findings:
        """A backup behind one that lists its items whole adds none, since the owner may have removed them."""
        while all(source.faults for source in self.sources) and self.open_next_backup():
            pass
        seals = [seal for source in self.sources for seal in source.seals.values()]
        revisions = count(max((seal.revision for seal in seals), default=0) + 1)
        findings, items = Findings(), Items(target)
        with target.writing():
            for item in sorted({*(seal.item for seal in seals), *self._unsealed()}, key=_in_order):
                if found := self._best(item, findings):
                    seal, content = found
                    items.copy_in(seal._replace(revision=seal.revision or next(revisions)), content)
        return findings

    def _unsealed(self) -> set[Item]:
        """With a whole backup to go by, a row without a seal is a garbled key, and no item."""
        backed = any(not source.faults for source in self.sources[1:])
        return set() if backed else self.sources[0].traces

    def _holders(self, item: Item) -> list[Source]:
        """The newest first. Seals from before there were revisions go by the order of their sources."""
        holders = [source for source in self.sources if item in source.seals]
        return sorted(holders, key=lambda source: _age(source.seals[item]), reverse=True)

    def _best(self, item: Item, findings: Findings) -> tuple[Seal, Content] | None:
        tried: list[Source] = []
        while (untried := [s for s in self._holders(item) if s not in tried]) or self.open_next_backup():
            if not untried:
                continue
            tried.append(source := untried[0])
            seal, newest = source.seals[item], tried[0].seals[item]
            older = (seal.head, seal.body) != (newest.head, newest.body)
            if older and (item == PHONES or seal.removed):  # Old pairings may let an unpaired phone in.
                break
            with suppress(Damaged):
                content = self._sound(source, seal)
                findings.from_backup += [item] if source is not self.sources[0] else []
                findings.older += [item] if older else []
                return seal, content
        findings.lost.append(item)
        return None

    def _sound(self, source: Source, seal: Seal) -> Content:
        if seal.removed:
            return Content()
        content, suspect = checks.sound_content(source.items, seal.item), seal.item == self._suspect
        if suspect or not seal.revision:
            checks.check_meaning(source.items, seal.item, content, replaying=suspect or self._thorough)
        return content


def _age(seal: Seal) -> tuple[int, int]:
    return seal.version if seal.revision else (0, 0)


def _in_order(item: Item) -> tuple[str, str]:
    return item.kind, f"{item.key:>20}"
