"""A game's tree, and the options and formats that go with it."""

import hexboard
import pytest
from hexboard import Fork, Move

TREE = 'size=5 moves="{Start.} c3 b4 (d2? c4 (b4!?)) c4! {The only move.}"'


def actions(game):
    return [move.action for move in game.moves]


def test_a_tree_is_walked_by_its_forks():
    game = hexboard.parse(TREE).game
    assert game.moves[2] == Move("red", "c4", 3, "The only move.", "!")
    assert game.details.comment == "Start."
    assert game.forks == [Fork(1, [Move("blue", "b4", 2, None, None), Move("blue", "d2", 2, None, "?")], 1)]

    side_line = game.with_variation([2, 2])
    assert actions(side_line) == ["c3", "d2", "b4"]
    assert [(fork.moves_before, fork.chosen) for fork in side_line.forks] == [(1, 2), (2, 2)]
    assert [side_line.position(moves)["d2"].stone for moves in (1, 2, 99)] == [None, "blue", "blue"]
    assert actions(game) == actions(game.with_variation([9])) == ["c3", "b4", "c4"]


def test_a_record_has_its_details_and_its_swap():
    game = hexboard.parse("(;GM[11]SZ[3]PB[A]PW[B]RE[B+]EV[Cup]DT[2020];B[a2];W[swap-sides])").game
    assert game.details == hexboard.Details("A", "B", "B+", "Cup", "2020", None)
    assert actions(game) == ["a2", "swap-sides"]
    assert hexboard.parse(size=3).game is None


def test_numbers_below_the_first_are_errors():
    game = hexboard.parse(TREE).game
    with pytest.raises(hexboard.Error, match="from 1"):
        game.with_variation([0])
    with pytest.raises(hexboard.Error, match="start"):
        game.position(-1)


@pytest.mark.parametrize(
    ("name", "value", "text"),
    [("span", (1, 2), "1-2"), ("variation", [2, 2], "2.2"), ("turn", True, "on"), ("bare", True, "on")],
)
def test_an_option_takes_pythons_own_values(name, value, text):
    picture = hexboard.to_svg(TREE, **{name: value})
    assert picture == hexboard.to_svg(f"{TREE} {name}={text}") != hexboard.to_svg(TREE)
