"""Setting up a game, taking one up again, and naming its players."""

from collections.abc import Iterable, Mapping
from typing import Any

from aiohttp import web

from pi_companion.boards.files import shown_title
from pi_companion.errors import UserError
from pi_companion.games.game import AnyGame
from pi_companion.games.registry import GAMES
from pi_companion.games.rules import Setup
from pi_companion.games.words import NO_SUCH_SEATS
from pi_companion.history.records import board_texts, offered_board
from pi_companion.languages import N_
from pi_companion.referee.cast import LEVELS, Cast, clean_name
from pi_companion.seats import MAX_NAME, SEATS
from pi_companion.session import commands
from pi_companion.show.catalogue import Catalogue
from pi_companion.storage.journal import Journal
from pi_companion.textfile import parse_toml
from pi_companion.web.request_body import field, mapping, read_json
from pi_companion.web.site import SITE, json_response
from pi_companion.web.views import Json

routes = web.RouteTableDef()


def game_in(asked: Mapping[str, Any]) -> AnyGame:
    name = field(asked, "game", str)
    if name not in GAMES:
        raise UserError(N_("There is no such game. Choose from: {games}.", games=", ".join(GAMES)))
    return GAMES[name]


def house_rules_in(asked: Mapping[str, Any], game: AnyGame) -> dict[str, bool]:
    house = mapping(asked, "house", bool)
    if house.keys() - game.rules.house.keys():
        raise UserError(N_("This game has no such house rule. Reload the page, and try again."))
    return house


def _on_offer(journal: Journal, game: AnyGame, known: commands.Preferences) -> Json:
    catalogue = Catalogue(game)
    titles = {board.name: board.title for board in journal.boards.all()}
    boards = [
        {"name": name, "ours": name not in titles, "title": titles.get(name) or _title(text, name)}
        for name, text in board_texts(journal, game.name).items()
    ]
    house = [
        {
            "rule": rule,
            "usual": game.rules.house[rule],
            "title": catalogue.title(holds()),
            "text": catalogue.text(holds()),
        }
        for rule, (holds, _) in game.words.house.items()
    ]
    on_tokens = known.token_characters.get(game.name, {}).values()
    return {
        "name": game.name,
        "title": game.words.title,
        "takesMap": game.boards is not None,
        "hasComputer": game.player is not None,
        "boards": boards,
        "house": house,
        "characters": list(dict.fromkeys([*on_tokens, *game.tabletop.characters])),
        "lastCharacters": dict(known.characters.get(game.name, {})),
    }


def _title(text: str, name: str) -> str:
    return shown_title(str(parse_toml(text, name).get("name", name)))


@routes.get("/api/setup")
async def offer(request: web.Request) -> web.Response:
    site = request.app[SITE]
    known = site.session.snapshot.preferences
    games = await site.stored(lambda journal: [_on_offer(journal, game, known) for game in GAMES.values()])
    return json_response({"games": games, "lastNames": dict(known.names), "longestName": MAX_NAME})


def _seats(game: AnyGame, asked: Mapping[str, Any]) -> tuple[str, ...]:
    seats = tuple(field(asked, "seats", list))
    if any(seat not in SEATS for seat in seats) or not 2 <= len(seats) == len(set(seats)):
        raise UserError(N_("A game has 2 to 4 players. Choose each seat once, in playing order."))
    if not game.rules.allows_seats(seats):
        raise UserError(Catalogue(game).text(NO_SUCH_SEATS()))
    return seats


def _computers(game: AnyGame, seats: tuple[str, ...], asked: Mapping[str, Any]) -> dict[str, str]:
    computers = {
        seat: level for seat, level in mapping(asked, "computers", str).items() if seat in seats and level
    }
    if computers and not game.player:
        raise UserError(N_("The box cannot play this game. Give every seat to a person."))
    if set(computers.values()) - set(LEVELS):
        raise UserError(N_("There is no such level. Choose from: {levels}.", levels=", ".join(LEVELS)))
    if len(computers) == len(seats):
        raise UserError(N_("The box cannot play every seat. Give one to a person."))
    return computers


@routes.post("/api/setup")
async def start(request: web.Request) -> web.Response:
    site, asked = request.app[SITE], await read_json(request)
    game, name = game_in(asked), field(asked, "board", str)
    seats, house = _seats(game, asked), house_rules_in(asked, game)
    cast = Cast(_by_seat(asked, "names"), _by_seat(asked, "characters"), _computers(game, seats, asked))
    _refuse_twins(cast, seats)
    board = await site.stored(lambda journal: offered_board(journal, game.name, name)) if name else None
    command = commands.StartGame(Setup(game.name, seats, board, house), cast, asked.get("guided") is True)
    return await site.act(command, field(asked, "mark", str) if "mark" in asked else None)


@routes.post(r"/api/games/{id:[0-9]{1,15}}/resume")
async def resume(request: web.Request) -> web.Response:
    mark = field(await read_json(request), "mark", str)
    return await request.app[SITE].act(commands.TakeUp(int(request.match_info["id"])), mark)


@routes.delete(r"/api/games/{id:[0-9]{1,15}}")
async def remove(request: web.Request) -> web.Response:
    return await request.app[SITE].act(commands.RemoveGame(int(request.match_info["id"])))


@routes.post("/api/players")
async def rename(request: web.Request) -> web.Response:
    asked = await read_json(request)
    command = commands.Rename(
        field(asked, "game", str), _by_seat(asked, "names"), _by_seat(asked, "characters")
    )
    if game := request.app[SITE].session.snapshot.game:
        cast = Cast({**game.cast.names, **command.names}, {**game.cast.characters, **command.characters})
        _refuse_twins(cast, game.referee.setup.seats)
    return await request.app[SITE].act(command)


def _refuse_twins(cast: Cast, seats: tuple[str, ...]) -> None:
    """The history knows a player by name, and a token by its character, whatever the letter case."""
    if name := _repeated(map(Catalogue(names=cast.names).name, seats)):
        raise UserError(N_('Two players are called "{name}". Give each a name of their own.', name=name))
    if character := _repeated(cast.of(seats).characters.values()):
        raise UserError(
            N_(
                'Two players have the character "{character}". Give each a different one.',
                character=character,
            )
        )


def _repeated(labels: Iterable[str]) -> str | None:
    seen: dict[str, str] = {}
    for label in labels:
        if label.casefold() in seen:
            return seen[label.casefold()]
        seen[label.casefold()] = label
    return None


def _by_seat(asked: Mapping[str, Any], key: str) -> dict[str, str]:
    words = mapping(asked, key, str)
    return {seat: clean_name(words[seat]) for seat in SEATS if seat in words}
