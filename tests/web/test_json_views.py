import json
from dataclasses import replace
from pathlib import Path

import pytest

from pi_companion.boards import files
from pi_companion.cli.lookup import read_record
from pi_companion.games.moves import Throw
from pi_companion.games.registry import BOARD_RULES
from pi_companion.games.rules import Setup
from pi_companion.referee.cast import Cast
from pi_companion.referee.referee import Referee
from pi_companion.session.snapshot import CurrentGame, Snapshot
from pi_companion.show.catalogue import Catalogue
from pi_companion.web import views
from pi_companion.web.site import as_json
from tests.support.records import after, as_lines
from tests.support.screen import gallery

RECORDS = sorted((Path(__file__).parents[1] / "examples").glob("*.game"))


def entries(choices):
    return [entry for choice in choices for entry in (choice, *entries(choice["steps"]))]


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_every_position_is_described_with_real_pictures_and_only_legal_choices(path, tmp_path):
    record = read_record(str(path), tmp_path)
    referee = Referee.start(record.setup)
    for line in record.lines:
        referee = after(referee, line.text)
        game = json.loads(as_json(views.on_the_table(Snapshot("", "", CurrentGame(referee, Cast())))))
        for said in filter(None, (game["prompt"], *game["earlier"])):
            assert "knob" not in (said["onPage"] or said)["text"]
        choices = entries(game["choices"])
        offered = {choice["line"] for choice in choices} - {""}
        assert offered <= set(as_lines(referee.reports()))
        assert offered >= {line for line in as_lines(referee.reports()) if line.startswith(("move", "giant"))}
        facts = [fact for player in game["players"] for fact in player["facts"]]
        pictures = {said["picture"] for said in (*choices, *facts, *game["supply"], *game["earlier"])}
        own = {f"{referee.game.name}.{name}" for name in gallery(referee.game.name).figures}
        assert pictures | {marker["picture"] for marker in game["markers"]} <= own | gallery().pictures.keys()
        if referee.last and isinstance(referee.last.move, Throw):
            assert (game["last"]["seat"], game["last"]["line"]) == (
                referee.last.events[0].seat,
                str(referee.last.move),
            )


def test_the_page_has_every_move_in_the_boxs_words():
    board = replace(files.load_board(files.shipped()["giants-garden"], BOARD_RULES), names_printed=False)
    referee = after(Referee.start(Setup("giants", ("red", "green"), board)), "roll 6", "roll 1", "roll 5")
    catalogue = Catalogue(referee.game, referee.state)

    def speech(choices):
        return {choice["line"]: choice["speech"] for choice in choices if choice["line"]}

    whole = json.loads(as_json(views.on_the_table(Snapshot("", "", CurrentGame(referee, Cast())))))["choices"]
    on_the_box = {
        str(move): catalogue.announcement(referee.game.tabletop.label(referee.phase, referee.state, move))
        for move in referee.reports()
    }
    assert speech(entries(whole)) == on_the_box
