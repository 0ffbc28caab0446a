use hexboard::{Board, Cell, Diagram, Format, Options, Player, Shade, Side, parse, parse_with};

use crate::support::{summary, svg};

#[test]
fn a_board_built_in_code_draws_like_its_markup() {
    let mut board = Board::new(2, 3).unwrap();
    board.set_edges([Side::Bottom]);
    board.set_coords([]);
    let spot = board.get_mut("c2".parse().unwrap()).unwrap();
    (spot.stone, spot.label, spot.shade) = (
        Some(Player::Blue),
        Some("7".parse().unwrap()),
        Some(Shade::Red),
    );
    board.get_mut(Cell::new(0, 0)).unwrap().hidden = true;
    assert!(board.get(Cell::new(3, 0)).is_none() && board.get_mut(Cell::new(0, 2)).is_err());

    let markup = "size=2x3 edges=bottom coords=none visible=-a1 contents='B 7:c2 S red:c2'";
    assert_eq!(parse(markup).unwrap().board(), &board);
    assert_eq!(
        Diagram::from(board).to_svg(&Options::new()).unwrap().data,
        svg(markup)
    );
}

#[test]
fn options_beat_the_tag_which_beats_defaults() {
    let options = Options::new()
        .with_default("colors", "v-h")
        .and_then(|options| options.with_default("width", 99));
    let options = options
        .and_then(|options| options.with("orientation", "Negative Flat II"))
        .unwrap();
    let drawn = parse("size=3 orientation=diamond scale=2")
        .unwrap()
        .to_svg(&options)
        .unwrap();
    assert_eq!(
        drawn.data,
        svg("size=3 orientation=negative-8 scale=2 colors=v-h")
    );
}

#[test]
fn options_that_shape_the_board_work_at_either_step() {
    let options = Options::new().with("size", 4).unwrap();
    assert_eq!(
        summary(parse_with("contents='R d4'", &options).unwrap().board()),
        "Rd4"
    );
    let drawn = parse("size=2 contents='R d4'")
        .unwrap()
        .to_svg(&options)
        .unwrap();
    assert!(drawn.warnings.is_empty() && drawn.data == svg("size=4 contents='R d4'"));
}

#[test]
fn json_lists_the_visible_cells() {
    let diagram =
        parse("size=1x3 colors=black-white visible=-c1 contents='R 12:a1 c1 S a1 x'").unwrap();
    let json =
        String::from_utf8(diagram.render(Format::Json, &Options::new()).unwrap().data).unwrap();
    let expected = r#"{"rows":1,"cols":3,"edges":["top","right","bottom","left"],"coords":["top","left"],"cells":[{"cell":"a1","stone":"red","label":"12","shade":"gray"},{"cell":"b1"}],"game":{"moves":1,"shown":1},"warnings":[{"severity":"warning","code":"unknown-word","message":"cannot read `x`","hint":"expected cells, as in `c3`, `a1--a3` or `area(a1,a3,c1)`","file":null,"page":null,"line":1,"column":67,"length":1}]}"#;
    assert_eq!(json, expected);
}
