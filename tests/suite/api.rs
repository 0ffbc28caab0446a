//! A program that uses all of the public API, with its types spelt out. What it uses is promised:
//! add to it, but change nothing that is here.

use std::error::Error;

use hexboard::{
    Board, Cell, Diagnostic, Diagram, Format, Label, Limits, Options, Picture, Player, Result,
    Shade, Side, Spot, Syntax, Theme,
};

fn is_shareable<T: Clone + std::fmt::Debug + Send + Sync + 'static>() {}
fn is_a_value<T: Copy + Eq + std::hash::Hash + std::fmt::Debug>() {}

#[test]
fn boards() -> Result<()> {
    let cell: Cell = "c2".parse()?;
    let (col, row): (u32, u32) = (cell.col(), cell.row());
    assert!(Cell::new(col, row) == cell && Cell::new(9, 0) < cell && cell.to_string() == "c2");

    let mut board: Board = Board::new(2, 3)?;
    let spot: &mut Spot = board.get_mut(cell)?;
    (spot.stone, spot.label, spot.shade) = (
        Some(Player::Red.opponent()),
        Some("*".parse::<Label>()?),
        Some("red".parse::<Shade>()?),
    );
    spot.hidden = false;
    board.set_edges(Side::ALL);
    board.set_coords([Side::Top, Side::Right, Side::Bottom, Side::Left]);

    let found: Option<&Spot> = board.get(cell);
    assert_eq!(
        found.map(|spot| (spot.stone, spot.label.unwrap().to_string())),
        Some((Some(Player::Blue), "*".into()))
    );
    let filled: Vec<(Cell, &Spot)> = board
        .cells()
        .filter(|(_, spot)| **spot != Spot::default())
        .collect();
    assert!(
        filled.len() == 1
            && (board.rows(), board.cols()) == (2_u32, 3_u32)
            && board.edges().eq(board.coords())
    );
    assert_eq!(Diagram::from(board.clone()).board(), &board);

    use Shade::{Blue, Cyan, Gray, Green, Orange, Purple, Red, Rgb, Yellow};
    let names = [
        Gray,
        Red,
        Blue,
        Green,
        Yellow,
        Orange,
        Purple,
        Cyan,
        Rgb([1, 2, 255]),
    ]
    .map(|shade| shade.to_string());
    assert_eq!(
        names.join(" "),
        "gray red blue green yellow orange purple cyan #0102ff"
    );
    Ok(())
}

#[test]
fn reading_and_drawing() -> Result<()> {
    let mut limits = Limits::default();
    (limits.max_side, limits.max_pixels, limits.max_source) = (20_u32, 1_000_000_u64, 1000_usize);
    let options: Options = Options::new()
        .with("scale", 2)?
        .with_default("size", "2")?
        .with_limits(limits);
    let options = options
        .with_theme(Theme::default())
        .with_theme(Theme::from_toml("extends = 'dark'")?);

    let source = "<hexboard size=2 id=a caption=b alt=c contents='R z1'/>";
    let diagram: Diagram = hexboard::parse_with(source, &options)?;
    let (id, caption, alt): (Option<&str>, Option<&str>, String) =
        (diagram.id(), diagram.caption(), diagram.alt());
    assert_eq!((id, caption, &*alt), (Some("a"), Some("b"), "c"));

    let svg: Picture<String> = hexboard::parse(source)?.to_svg(&options)?;
    let png: Picture<Vec<u8>> = diagram.to_png(&Options::default())?;
    assert!(
        svg.data == hexboard::to_svg(source, &options)?.data
            && png.data == hexboard::to_png(source, &options)?.data
    );
    let (width, height, warnings): (u32, u32, Vec<Diagnostic>) =
        (svg.width, svg.height, svg.warnings);
    assert!(width > height && warnings == diagram.warnings());

    for format in [
        Format::Svg,
        Format::Png,
        Format::Pdf,
        Format::Gif,
        Format::Json,
        Format::Tag,
    ] {
        assert!(
            format.extension().parse::<Format>()? == format && format.media_type().contains('/')
        );
        assert!(!diagram.render(format, &options)?.data.is_empty());
    }
    let syntaxes = [
        Syntax::default(),
        Syntax::Unknown,
        Syntax::Markdown,
        Syntax::Wikitext,
        Syntax::Html,
        Syntax::Latex,
    ];
    assert_eq!(
        syntaxes.map(|syntax| hexboard::parse_all(source, syntax, &options).len()),
        [1, 1, 1, 1, 1, 0]
    );
    Ok(())
}

#[test]
fn diagnostics_and_traits() {
    let error: Diagnostic = hexboard::parse("size=x").unwrap_err();
    let (line, column, page): (Option<usize>, Option<usize>, Option<&str>) =
        (error.line(), error.column(), error.page());
    assert_eq!(
        (error.is_error(), error.code(), line, column, page),
        (true, "bad-value", Some(1), Some(6), None)
    );
    let (message, hint, related): (&str, Option<&str>, &[Diagnostic]) =
        (error.message(), error.hint(), error.related());
    assert!(error.report().contains(message) && hint.is_some() && related.is_empty());
    assert!(
        Box::<dyn Error + Send + Sync>::from(error.clone())
            .to_string()
            .contains(message)
    );

    is_shareable::<(
        Board,
        Diagram,
        Diagnostic,
        Limits,
        Options,
        Picture<String>,
        Spot,
        Syntax,
        Theme,
    )>();
    is_a_value::<(Cell, Format, Label, Player, Shade, Side)>();
}
