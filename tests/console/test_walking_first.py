"""With a map of A Bug's Life a child may walk first, and then tap what is there."""

MEADOW = "game bugs;board bugs-meadow;players red green;"
#: Red stands on A3. One step leads to a leaf on A2, a leaf on F1, or the plain A4.
AT_A_FORK = MEADOW + "fix red at A3;"


def since(table, record):
    table.switch_on(record)
    before = len(table.lines())
    return lambda: table.lines()[before:]


def test_a_new_leaf_settles_the_only_way_to_one_and_is_not_asked_for_again(table):
    played = since(table, MEADOW + "fix red at B3;roll 1")
    table.tap("leaf red2")
    assert played() == ["move B2", "leaf red2"]
    assert "Turn the leaf over" not in table.watch(8)


def test_a_new_leaf_narrows_the_list_to_the_ways_that_end_on_one(table):
    played = since(table, AT_A_FORK + "roll 1")
    table.tap("leaf green3")
    assert played() == []
    shown = set()
    for _ in range(4):
        shown.add(table.screen())
        table.turn(1)
    assert {text for text in shown if "?" in text} == {"Where? On A2?", "Where? On F1?"}
    table.choose("On F1?")
    assert played() == ["move F1", "leaf green3"]


def test_a_seat_settles_the_way_to_that_piece(table):
    played = since(table, AT_A_FORK + "fix green at A4;roll 1")
    table.tap("rob green")
    assert played() == ["move A4"]


def test_a_thing_at_the_end_of_no_way_changes_nothing(table):
    played = since(table, AT_A_FORK + "roll 1")
    table.tap("colony")
    assert played() == [] and "pick a way" not in table.watch(6)


def test_a_walk_that_was_told_is_shown_and_never_read_back(table):
    table.switch_on(MEADOW + "fix red at B3").press_die(1)
    table.choose("On B4?")
    assert table.screen() == "Red Walk 1 to B4." and "to B4" not in table.listen(10)
