import json
import os
import pickle
import sys
import threading
import warnings
from pathlib import Path

import hexboard
import numpy
import pandas
import pytest

TAG = '<hexboard size="6x5" contents="R 1:c3 B 2:d4 S area(a1,a3,c1)"/>'


@pytest.mark.parametrize(
    "format", ["svg", "png", "pdf", "gif", "html", "json", "tag", "text", "sgf", "hexworld"]
)
@pytest.mark.filterwarnings("ignore::hexboard.DiagramWarning")
def test_each_format_has_the_programs_bytes(program, format):
    expected = program("render", TAG, f"--format={format}", "--orientation=diamond")
    assert hexboard.render(TAG, format, orientation="diamond") == expected
    assert hexboard.parse(TAG, orientation="diamond").render(format) == expected
    assert hexboard.parse(TAG).render(format, orientation="diamond") == expected


@pytest.mark.skipif("WIKI_CORPUS" not in os.environ, reason="needs a corpus")
@pytest.mark.filterwarnings("ignore::hexboard.DiagramWarning")
def test_a_corpus_has_the_programs_bytes(program):
    cases = [json.loads(line) for line in Path(os.environ["WIKI_CORPUS"]).read_text().splitlines()]
    sources = [case["input"] for case in cases if "expect" in case]
    assert sources
    for source in sources:
        assert hexboard.to_svg(source).encode() == program("render", "--format=svg", source=source)
        assert hexboard.to_png(source) == program("render", "--format=png", source=source)


@pytest.mark.parametrize(
    ("options", "attributes"),
    [
        ({"size": (2, 3)}, "size=2x3"),
        ({"size": numpy.zeros((2, 3)).shape, "scale": numpy.float32(0.5)}, "size=2x3 scale=0.5"),
        ({"size": numpy.int64(3), "edges": ["top", "left"], "theme": None}, "size=3 edges='top left'"),
        ({"game": "(;GM[1]SZ[3];B[b2])", "any_game": True}, "game='(;GM[1]SZ[3];B[b2])' any-game=on"),
        ({"values": [[1, 2], [None, 4]], "legend": False}, "values='1 2 / _ 4' legend=off"),
        ({"values": numpy.array([[1e-7, numpy.nan]]), "range": (-1, 1)}, "values='1e-7 _' range=-1..1"),
        ({"values": numpy.ma.masked_less([[1, 2], [3, 4]], 2)}, "values='_ 2 / 3 4'"),
        ({"values": numpy.array([[0.53, 0.1]], numpy.float32)}, "values='0.53 0.1'"),
        ({"values": numpy.eye(2, dtype=bool)}, "values='1 0 / 0 1'"),
        ({"values": pandas.DataFrame({"a": [1, 3], "b": [2, 4]})}, "values='1 2 / 3 4'"),
        ({"size": 2, "values": {"a1": "53%", "b2": "7%", "a2": None}}, "size=2 values='a1:53% b2:7%'"),
    ],
)
def test_pythons_values_are_options(options, attributes):
    assert hexboard.to_png(**options) == hexboard.to_png(attributes)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (numpy.zeros(9), "reshape"),
        (numpy.zeros((3, 3, 1)), "reshape"),
        (numpy.zeros((2, 3)), "2x3"),
        (5, "reshape"),
    ],
)
def test_values_that_do_not_fit_are_refused(values, words):
    with pytest.raises(hexboard.Error, match=words):
        hexboard.to_svg(size=3, values=values)


GRID = [[0.5, 0.25, 1.5], [0.75, None, 2.5]]
CELLS = {"a1": 0.5, "b1": 0.25, "c1": 1.5, "a2": 0.75, "c2": 2.5}


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,c\n1,0.5,0.25,1.5\n2,0.75,,2.5\n",
        ",0,1,2\n0,0.5,0.25,1.5\n1,0.75,,2.5\n",
        "row,A,B,C\n1,0.5,0.25,1.5\n2,0.75,,2.5\n",
        "cell,p\na1,0.5\nb1,0.25\nc1,1.5\na2,0.75\nc2,2.5\n",
        "col,row,value\n0,0,0.5\n1,0,0.25\n2,0,1.5\n0,1,0.75\n2,1,2.5\n",
    ],
)
def test_a_pandas_table_is_read_as_its_file_is(text):
    file = Path("values.csv")
    file.write_text(text)
    expected = hexboard.to_svg(size=(2, 3), values=GRID)
    for values in [file, text, pandas.read_csv(file), pandas.read_csv(file, index_col=0)]:
        assert hexboard.to_svg(size=(2, 3), values=values) == expected


def test_tables_and_printed_arrays_give_their_values():
    array = numpy.array(GRID, float)
    table = pandas.DataFrame(array)
    expected = hexboard.to_svg(values=GRID, contents="R b2")
    for values in [table, str(array), repr(array), repr(array.astype("float32")), str(GRID)]:
        assert hexboard.to_svg(values=values, contents="R b2", strict=True) == expected
    assert hexboard.to_svg(size=(2, 3), values=pandas.Series(CELLS), contents="R b2") == expected


@pytest.mark.parametrize(
    ("values", "words"),
    [
        (pandas.DataFrame(GRID, columns=["b", "a", "c"]), "where column a should"),
        (pandas.DataFrame(GRID, index=[2, 1]), "where row 1 should"),
        (pandas.DataFrame(GRID, columns=[0, 2, 3]), "where column 1 should"),
        (pandas.Series([0.5, 0.25]), "reshape"),
        (str(numpy.zeros((40, 40))), "in place of some values"),
    ],
    ids=range(5),
)
def test_values_that_would_be_misplaced_are_refused(values, words):
    with pytest.raises(hexboard.Error, match=words):
        hexboard.to_svg(values=values)


def test_a_bad_diagram_is_an_error_with_its_place():
    with pytest.raises(hexboard.Error) as raised:
        hexboard.to_svg('<hexboard\n  size="huge"/>')
    error = pickle.loads(pickle.dumps(raised.value))
    assert isinstance(error, ValueError)
    assert (error.line, error.column) == (2, 9)
    assert str(error) == f"<input>:2:9: {error.message} ({error.hint})"


@pytest.mark.parametrize(
    ("source", "options", "words"),
    [
        (TAG, {"colours": "v-h"}, "did you mean `colors`"),
        (TAG, {"images": "files"}, "no option `images`"),
        (TAG, {"theme": Path("mine.toml")}, "cannot read mine.toml"),
        ("size=3 theme=mine.toml", {"strict": True}, "not a valid"),
        ("size=200", {}, "max-side"),
        ("size=3 contents='R z8 z9'", {"strict": True}, "(?s)z8.*z9"),
        ("size=3 contents='R " + "(" * 100_000 + "'", {"strict": True}, "nest"),
        ("", {}, "no diagram"),
        ("\0\uffff", {}, "no diagram"),
    ],
    ids=range(9),
)
def test_bad_input_is_an_error(source, options, words):
    with pytest.raises(hexboard.Error, match=words):
        hexboard.to_svg(source, **options)
    assert hexboard.to_svg(TAG).startswith("<svg")


def test_a_slip_is_one_warning_at_the_callers_line():
    mistake = "size=3 contents='R b2 z9'"
    for draw in (hexboard.to_svg, lambda source: hexboard.parse(source).to_svg()):
        with pytest.warns(hexboard.DiagramWarning, match="`z9` is off the board") as told:
            draw(mistake)
        assert [(warning.filename, warning.message.column) for warning in told] == [(__file__, 23)]


def test_later_options_can_bring_warnings_of_their_own():
    with pytest.warns(hexboard.DiagramWarning, match="z9") as told:
        hexboard.parse("size=3").to_svg(contents="R z9")
    assert told[0].filename == __file__


def test_a_diagram_keeps_its_limits():
    assert hexboard.parse("size=1x200", max_side=200).to_svg(contents="R a1").startswith("<svg")


def test_a_path_is_read_and_a_string_never_is():
    game = Path("game.sgf")
    game.write_bytes("(;GM[11]SZ[3]PB[André];B[b2])".encode("utf-16"))
    assert hexboard.parse(game, caption="{red}").caption == "André"
    assert hexboard.to_svg(game.read_bytes()) == hexboard.to_svg(game)
    with pytest.raises(hexboard.Error):
        hexboard.parse("game.sgf")


def test_a_theme_can_be_a_file():
    Path("mine.toml").write_text("[red]\nstone = '#123456'\n")
    assert "#123456" in hexboard.to_svg(TAG, theme=Path("mine.toml"))


def test_a_diagram_is_saved_and_linked():
    diagram = hexboard.parse(TAG)
    diagram.save("board.png", scale=2)
    assert Path("board.png").read_bytes() == diagram.to_png(scale=2)
    assert hexboard.parse(diagram.link("https://hex.example.org")).board == diagram.board
    with pytest.raises(hexboard.Error, match="jpg"):
        diagram.save("board.jpg")
    assert not Path("board.jpg").exists()


def test_a_board_is_built_and_inspected():
    board = hexboard.Board(2, 3)
    board["b1"].stone = "red"
    board["b1"].label = 1
    board["c2"].shade = "green"
    board["a2"].value = 0.5
    board["b2"].value = 1
    source = "size=2x3 contents='R 1:b1 S green:c2' values='a2:0.5 b2:1'"
    assert hexboard.to_png(board, scale=2) == hexboard.to_png(source, scale=2)
    read = hexboard.parse(source).board
    assert [(cell, read[cell].label) for cell in read if read[cell].stone == "red"] == [("b1", "1")]
    assert list(hexboard.Board(2, shape="y")) == ["a1", "b1", "a2"]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: hexboard.Board(3)["d1"],
        lambda: hexboard.Board(100_000),
        lambda: hexboard.Board(3, 4, shape="y"),
        lambda: setattr(hexboard.Board(3)["a1"], "stone", "green"),
        lambda: setattr(hexboard.Board(3)["a1"], "value", numpy.inf),
    ],
)
def test_a_bad_board_is_an_error(mistake):
    with pytest.raises(hexboard.Error):
        mistake()


def test_text_stays_text():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        page = hexboard.render("size=2 moves=a1", "html", caption="<b>", alt='"><i>').decode()
    assert "<b>" not in page and "<i>" not in page


def test_other_threads_run_while_it_draws():
    is_drawing = False
    seen = []
    go = threading.Event()

    def look():
        go.wait()
        seen.append(is_drawing)

    usual_interval = sys.getswitchinterval()
    # Now the other thread runs only when this one lets go of the interpreter.
    sys.setswitchinterval(1000)
    try:
        other = threading.Thread(target=look)
        other.start()
        is_drawing = True
        go.set()
        for _ in range(1000):
            if not seen:
                hexboard.to_png("size=19")
        is_drawing = False
        other.join()
    finally:
        sys.setswitchinterval(usual_interval)
    assert seen == [True]
