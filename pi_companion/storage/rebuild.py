"""Builds a new database from the newest sound copy of each item.

Checking, mending, upgrading, backing up and restoring all read a database in this one way.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pi_companion.languages import N_
from pi_companion.storage.copies import Copy, newest_sound
from pi_companion.storage.database import Database
from pi_companion.storage.items import SETTING, Item, Items

#: Where formats 1 and 2 kept the paired phones. No new database gets it.
OLD_PHONES = Item(SETTING, "phones")
_MOST_NAMED = 20


def check(path: Path, most_items: int | None = None) -> Iterator[None]:
    """Raises Damaged at the first fault. It pauses after each item."""
    with Copy(path, most_items=most_items) as copy:
        if copy.faults:
            raise copy.faults[0]
        for item in copy.checksums.keys() - {OLD_PHONES}:
            copy.read(item)
            yield


@dataclass
class Findings:
    #: The items that came from the backup, and those of them that may lack their latest change.
    from_backup: list[Item] = field(default_factory=list)
    older: list[Item] = field(default_factory=list)
    #: The items that have no sound copy.
    lost: list[Item] = field(default_factory=list)
    #: Only the backup could say what there was, or not even that could.
    went_back: bool = False
    incomplete: bool = False
    #: The automatic backup was of another history, and so was not read.
    other_backup: bool = False

    def sentences(self) -> list[str]:
        """A sentence for each thing that was lost or taken from the backup."""
        lost = N_("Damaged beyond mending, and left out: {items}.", items=_listed(self.lost))
        older = N_("Taken from a backup that may lack the latest change: {items}.", items=_listed(self.older))
        went_back = N_("The automatic backup was used. Anything saved since its last change may be missing.")
        incomplete = N_("No copy could be read whole, so games, boards, tokens or settings may be missing.")
        other = N_("The automatic backup was of other saves, so it was set aside.")
        found = {incomplete: self.incomplete, went_back: self.went_back, other: self.other_backup}
        found |= {lost: bool(self.lost), older: bool(self.older)}
        return [sentence for sentence, holds in found.items() if holds]


def _listed(items: Sequence[Item]) -> str:
    more = f", +{len(items) - _MOST_NAMED}" if len(items) > _MOST_NAMED else ""
    return ", ".join(map(str, items[:_MOST_NAMED])) + more


def rebuild(copies: Sequence[Copy], target: Database) -> Findings:
    """The first copy is the database itself, and any other is its backup."""
    own, findings = copies[0], Findings(incomplete=not any(copy.listed_all for copy in copies))
    items = {item for copy in copies for item in copy.checksums} - {OLD_PHONES}
    with target.writing():
        for item in sorted(items, key=str):
            if copy := newest_sound(copies, item):
                entry, value, attachment = copy.read(item)
                if value is not None:
                    Items(target).put(item, value, attachment, entry.rank)
                if copy is not own:
                    findings.from_backup.append(item)
                    differs = own.checksums.get(item) not in (None, copy.checksums.get(item))
                    if differs and not newest_sound([own], item):
                        findings.older.append(item)
            elif _was_an_item(copies, item):
                findings.lost.append(item)
    findings.went_back = bool(findings.from_backup) and not own.listed_all
    return findings


def _was_an_item(copies: Sequence[Copy], item: Item) -> bool:
    """If it is in only one of two whole lists, and the other list has its checksum, its name is garbled."""
    if len(copies) == 1:
        return True
    holder, other = sorted(copies, key=lambda copy: item not in copy.checksums)
    is_garbled = holder.checksums[item] is None or holder.checksums[item] in other.checksums.values()
    return item in other.checksums or not (other.listed_all and is_garbled)
