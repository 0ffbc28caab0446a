#import "@local/hexboard:0.2.0": hexboard, hexboard-fences, hexref

#set document(title: "Bridges and ladders")
#set page(paper: "a4", columns: 2)
#set text(size: 10pt)

// A package cannot open the paper's files, so it is given a function that does.
#let open = name => read(name, encoding: none)
#let hexboard = hexboard.with(settings: (file: "hexboard.toml"), read: open)
#show: hexboard-fences.with(file: "hexboard.toml", read: open)

= Shapes

@bridge joins two stones, and @intrusion shows why. A small diagram
#hexboard("size=1 coords=none edges=none contents='B *:a1'", float: "inline", cell: 4mm)
can stand in a sentence.

#figure(
  hexboard(`size=2x2 coords=none edges=none contents="R a1 b2 E *:(b1 a2)"`, id: "start"),
  caption: [A _bridge_, with $2^1$ ways to join.],
) <bridge>

#hexboard("moves='B b1 a2'", extends: "start", caption: [Red *answers*.]) <intrusion>

Blue intrudes with #hexref(1), and Red answers with #hexref(2). Blue could as well start at #hexref("a2", of: "start"),
but a later #hexref("B 3") finds no gap.

A fence is drawn too. With a caption it is a figure, and its id is its label, as with @ziggurat.

```hexboard
size=3x4 coords=none edges=bottom visible="area(c1,a3,d3,d1)" contents="R c1"
id=ziggurat caption="The ziggurat: *not* #markup"
```

```hexboard
extends=ziggurat moves="B b3 d2" float=right
```

= A puzzle

On paper a puzzle shows its opening position, so @answer stands beside @puzzle.

#let puzzle = "size=4 contents='R b2 B c2' moves='b3 a4 b4'"
#align(center)[
  #hexboard(puzzle, steps: "puzzle", cell: 5mm, float: "inline", id: "puzzle", caption: [Red to play and win.])
  #hexboard(puzzle, cell: 5mm, float: "inline", id: "answer", caption: [The answer.])
]

= Games

#figure(hexboard(read("game.sgf"), upto: 8), caption: [A game from a file.])

```hexboard
extends=final upto=7 moves="a:e3 e4" id=better caption="A better defence"
```

@better is the same game, by its name in the settings. A wide board can take the column's width:

#hexboard("size=19 contents='R j10'", width: 100%)

#hexboard(
  "",
  values: ((-0.4, -0.12, 0.25), (0.1, 0.84, none), (0.25, -0.12, -0.4)),
  range: (-1, 1),
  width: 60%,
  caption: [A heat map from an array.],
)
