"""`pi-companion tokens`: what each NFC tag stands for."""

import argparse
from contextlib import suppress

from pi_companion.cli import places
from pi_companion.devices.uid import is_random, parse_uid, read_written_uid
from pi_companion.errors import UserError, did_you_mean
from pi_companion.games.registry import GAMES
from pi_companion.storage.journal import Journal
from pi_companion.storage.stores import Token


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    add = actions.add_parser("add", help="make a tag stand for a record line")
    add.add_argument("uid", metavar="UID", help="in hex, or as a USB reader types it")
    add.add_argument("line", metavar="LINE", nargs="+", help='such as "take fuel"')
    remove = actions.add_parser("remove", help="forget a tag")
    remove.add_argument("uid", metavar="UID")
    remove.add_argument("--game", type=str.lower, choices=GAMES, help="only in this game")
    for action, function in (
        (add, _add),
        (actions.add_parser("list", help="list the tags"), _list),
        (remove, _remove),
    ):
        places.add_data_dir(action)
        action.set_defaults(action=function)


def run(args: argparse.Namespace) -> int:
    open_journal = Journal.reading if args.action is _list else Journal
    with open_journal(places.data_dir(args)) as journal:
        args.action(journal, args)
    return 0


def _games_with(line: str) -> list[str]:
    return [name for name, game in GAMES.items() if game.read_token(line)]


def _add(journal: Journal, args: argparse.Namespace) -> None:
    (uids, doubt), line = read_written_uid(args.uid), " ".join(" ".join(args.line).lower().split())
    if is_random(uids[0]):
        raise UserError(
            f"{uids[0]} is a phone's random UID, which changes at every tap. Use a sticker or a card."
        )
    games = _games_with(line) if line.isprintable() else []
    if not games:
        known = [str(token) for game in GAMES.values() for token in game.tokens]
        raise UserError(f'"{line[:60]}" is not a line of any game.{did_you_mean(line[:60], known)}')
    if doubt:
        print(doubt)
    for uid in uids:
        _enrol(journal, uid, line, games)


def _enrol(journal: Journal, uid: str, line: str, games: list[str]) -> None:
    before = journal.tokens.lines_of(uid)
    journal.tokens.add(Token(uid, game, line) for game in games)
    for game in games:
        instead = f', no longer "{before[game]}"' if before.get(game, line) != line else ""
        print(f'{uid} is "{line}" in {GAMES[game].words.title}{instead}.')


def _list(journal: Journal, args: argparse.Namespace) -> None:
    tokens = journal.tokens.all()
    for token in tokens:
        print(f"{token.uid:20}  {token.game:6}  {token.line}")
    if not tokens:
        print('No tokens yet. Hold the box\'s knob and choose Tokens, or use "pi-companion tokens add".')


def _remove(journal: Journal, args: argparse.Namespace) -> None:
    uids = list(read_written_uid(args.uid).uids)
    with suppress(UserError):  # "tokens list" shows hex, even where it looks like a decimal number.
        uids.append(parse_uid(args.uid))
    forgotten = [uid for uid in uids if journal.tokens.remove(uid, args.game)]
    if not forgotten:
        where = " in that game" if args.game else ""
        raise UserError(f'{uids[0]} is not enrolled{where}. See "pi-companion tokens list".')
    print(f"Forgot {' and '.join(forgotten)}.")
