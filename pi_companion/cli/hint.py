"""`pi-companion hint`: what to play next."""

import argparse
import sys

from pi_companion.cli import places
from pi_companion.cli.replay import for_each_record, refereed
from pi_companion.errors import UserError
from pi_companion.games.moves import Stay
from pi_companion.players.advice import winning_move
from pi_companion.players.choosing import BEST_LEVEL, choose_at_table
from pi_companion.referee.cast import LEVELS
from pi_companion.referee.record import Record
from pi_companion.referee.referee import Referee


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", type=str.lower, choices=LEVELS, default=BEST_LEVEL, help=f"default: {BEST_LEVEL}"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="the same seed gives the same hint")
    parser.add_argument("records", nargs="+", metavar="RECORD")
    places.add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    def show(record: Record, source: str) -> None:
        referee = refereed(record, source)
        print(f"{source}: {_hint(referee, source, args.level, args.seed)}", flush=True)
        if caveat := _caveat(referee):
            print(f"{source}: {caveat}", file=sys.stderr)

    return for_each_record(args, show)


def _hint(referee: Referee, source: str, level: str, seed: int) -> str:
    if not referee.setup.board:
        raise UserError(
            f"{source}: This game has no map, so I cannot tell where the pieces stand. "
            'Give a record with a "board" line.'
        )
    if referee.last and isinstance(referee.last.move, Stay):
        return "pass"
    winning = winning_move(referee) if level == BEST_LEVEL else None
    return str(winning or choose_at_table(referee, level, seed) or "pass")


def _caveat(referee: Referee) -> str:
    if referee.over:
        return "The game is over, so there is nothing more to play."
    if referee.asking and not referee.chooser:
        return "That is only a guess. The next line is no choice: write what the table really found."
    return ""
