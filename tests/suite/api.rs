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
fn words() -> Result<()> {
    let options: Options = Options::new().with_word("red", "Rot")?;
    let diagram = hexboard::parse_with("size=2 caption={turn}", &options)?;
    assert_eq!(diagram.caption(), Some("Rot"));
    Ok(())
}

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
fn watching() {
    use hexboard::{Audience, Usage};
    use std::ops::ControlFlow;

    let mut limits = Limits::default();
    (limits.max_side, limits.audience) = (2, Audience::Web);
    let refusal = hexboard::parse_with("size=3", &Options::new().with_limits(limits)).unwrap_err();
    assert!(refusal.hint().unwrap().starts_with("ask for less"));

    let (sender, counts) = std::sync::mpsc::channel();
    let watcher = move |usage: Usage| {
        sender.send(usage).unwrap();
        ControlFlow::Continue(())
    };
    let source = "size=3 contents='R all'";
    let diagram = hexboard::watched(watcher, || hexboard::parse(source));
    assert!(diagram.is_ok() && Format::Svg.is_text());
    let usage = counts.iter().last().unwrap();
    assert_eq!((usage.source_bytes, usage.cells), (source.len() as u64, 9));
    assert!(usage.steps >= 9);
    assert_eq!((usage.frames, usage.pixels), (0, 0));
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
        Format::Text,
        Format::Html,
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

#[test]
fn typed_options() -> Result<()> {
    use hexboard::{Colors, Orientation};
    let named: [Orientation; 3] = [Orientation::FLAT, Orientation::DIAMOND, Orientation::FLAT2];
    assert_eq!(named.map(Some), [10_u8, 9, 8].map(Orientation::from_hour));
    assert_eq!(Orientation::from_hour(13), None);
    assert_eq!(Orientation::default().negative().to_string(), "negative-10");

    use Colors::{
        BlackWhite, BlueRed, HorizontalVertical, RedBlue, VerticalHorizontal, WhiteBlack,
    };
    let colors = [
        RedBlue,
        BlueRed,
        BlackWhite,
        WhiteBlack,
        VerticalHorizontal,
        HorizontalVertical,
    ];
    assert_eq!(
        colors.map(|colors| colors.to_string()).join(" "),
        "red-blue blue-red black-white white-black v-h h-v"
    );

    let options: Options = Options::new()
        .with_orientation(Orientation::DIAMOND)
        .with_colors(BlackWhite)
        .with_background(None)
        .with_background(Some([1_u8, 2, 3]))
        .with_scale(1.5_f64)?;
    let by_name = "size=2 orientation=diamond colors=black-white background=#010203 scale=1.5";
    assert_eq!(
        hexboard::to_svg("size=2", &options)?.data,
        hexboard::to_svg(by_name, &Options::new())?.data
    );
    assert_eq!(
        hexboard::to_svg("size=2", &options.with_width(321_u32)?)?.width,
        321
    );
    assert!(Options::new().with_scale(f64::NAN).is_err() && Options::new().with_width(0).is_err());
    is_a_value::<(Colors, Orientation)>();
    Ok(())
}

#[test]
fn games() -> Result<()> {
    use hexboard::{Action, Details, Game, Move, Swap};
    let diagram =
        hexboard::parse("(;SZ[3]PB[a]PW[b]RE[c]EV[d]DT[e]GC[f];B[b1]C[g];W[swap-pieces];B[])")?;
    let game: &Game = diagram.game().unwrap();
    let moves: &[Move] = game.moves();
    let actions: Vec<Action> = moves.iter().map(|played| played.action).collect();
    assert_eq!(
        actions,
        [
            Action::Stone("b1".parse()?),
            Action::Swap(Swap::Pieces),
            Action::Pass
        ]
    );
    let first: (Player, u32, Option<String>) =
        (moves[0].player, moves[0].number, moves[0].comment.clone());
    assert_eq!(first, (Player::Red, 1, Some("g".into())));

    let Details {
        red,
        blue,
        result,
        event,
        date,
        comment,
        ..
    } = game.details().clone();
    let details: [Option<String>; 6] = [red, blue, result, event, date, comment];
    assert_eq!(details.map(Option::unwrap).concat(), "abcdef");
    let position: Board = game.position(2_usize);
    assert_eq!(
        position.get("a2".parse()?).unwrap().stone,
        Some(Player::Blue)
    );

    assert_ne!(Swap::Sides, Swap::InPlace);
    is_shareable::<(Details, Game, Move)>();
    is_a_value::<(Action, Swap)>();
    Ok(())
}

#[test]
fn lines_neighbors_and_layouts() -> Result<()> {
    use hexboard::{Layout, Line};
    let diagram = hexboard::parse("size=3 arrows=red:a1--b2")?;
    let lines: &[Line] = diagram.board().lines();
    let Line {
        cells,
        color,
        has_head,
        ..
    } = lines[0].clone();
    let line: (Vec<Cell>, Option<Shade>, bool) = (cells, color, has_head);
    let centre = Cell::new(1, 1);
    assert_eq!(
        line,
        (vec![Cell::new(0, 0), centre], Some(Shade::Red), true)
    );

    let names = |cell: Cell| {
        cell.neighbors()
            .map(|cell: Cell| cell.to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(names(centre), ["c2", "b3", "a3", "a2", "b1", "c1"]);
    assert_eq!(names(Cell::new(0, 0)), ["b1", "a2"]);

    let layout: Layout = diagram.layout(Format::Png, &Options::new())?;
    let (x, y): (f64, f64) = layout.center(centre).unwrap();
    let hit: Option<Cell> = layout.cell_at(x, y);
    assert_eq!(hit, Some(centre));
    is_shareable::<(Layout, Line)>();
    Ok(())
}

#[test]
fn documents_and_links() -> Result<()> {
    use std::collections::BTreeMap;
    use std::ops::Range;

    use hexboard::{Diagrams, Images, Rewritten};
    let page = "é <hexboard size=x/> <hexboard size=2/>";
    let options = Options::new().with_file_name("page.md");
    let diagrams: Diagrams = hexboard::parse_all(page, Syntax::Markdown, &options);
    let found: Vec<(Range<usize>, Result<Diagram>)> = diagrams.with_spans().collect();
    assert_eq!(&page[found[0].0.clone()], "<hexboard size=x/>");
    let error = found[0].1.clone().unwrap_err();
    let (file, span): (Option<&str>, Option<Range<usize>>) = (error.file(), error.span());
    assert_eq!((file, &page[span.unwrap()]), (Some("page.md"), "x"));

    let format = Format::Png;
    for (images, start, file_count) in [
        (Images::Inline, "<svg", 0),
        (
            Images::Files {
                format,
                url: String::from("pictures/"),
            },
            "src=\"pictures/hex-",
            1,
        ),
        (
            Images::Links {
                format,
                base: String::from("/hex"),
            },
            "src=\"/hex/d/",
            0,
        ),
        (Images::Data { format }, "src=\"data:image/png;base64,", 0),
    ] {
        let Rewritten {
            text,
            files,
            warnings,
            ..
        } = hexboard::rewrite(page, Syntax::Markdown, &images, &options)?;
        let (text, files, warnings): (String, BTreeMap<String, Vec<u8>>, Vec<Diagnostic>) =
            (text, files, warnings);
        assert!(text.starts_with("é ") && text.contains(start), "{text}");
        assert_eq!((files.len(), warnings.len()), (file_count, 1));
    }
    let strict = options.with("strict", "on")?;
    assert!(hexboard::rewrite(page, Syntax::Markdown, &Images::default(), &strict).is_err());

    let diagram = found[1].1.clone()?;
    let link: String = diagram.link("https://hex.example.org", format);
    assert_eq!(hexboard::parse(&link)?.board(), diagram.board());
    is_shareable::<(Images, Rewritten)>();
    Ok(())
}

#[test]
fn a_panic_can_be_caught_round_any_call() {
    fn survives_a_panic<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    survives_a_panic::<(Board, Diagnostic, Diagram, Options, Theme)>();
    assert!(std::panic::catch_unwind(|| hexboard::parse("size=2")).is_ok());
}

#[test]
fn figures_for_a_plugin() -> Result<()> {
    use std::collections::BTreeMap;
    use std::ops::Range;

    use hexboard::{Figure, Figures, Images, PageFigure};
    let images = Images::Files {
        format: Format::Svg,
        url: String::from("pictures/"),
    };
    let mut figures: Figures = Figures::new(&images, &Options::new());
    let attributes: &[(&str, &str)] = &[("id", "a"), ("caption", "b"), ("float", "left")];
    let drawn: PageFigure = figures.draw("size=2 alt=c contents='R z1'", attributes);
    let problems: &[Diagnostic] = drawn.problems();
    assert_eq!(problems.len(), 1);

    let figure: Result<&Figure, &Diagnostic> = drawn.figure();
    let figure = figure.map_err(Diagnostic::clone)?;
    let (width, height): (u32, u32) = (figure.width, figure.height);
    let (id, caption, alt): (&Option<String>, &Option<String>, &String) =
        (&figure.id, &figure.caption, &figure.alt);
    let (float, has_steps): (Option<&'static str>, bool) = (figure.float(), figure.has_steps());
    assert!(width > height);
    assert_eq!((id, caption), (&Some("a".into()), &Some("b".into())));
    assert_eq!((alt.as_str(), float, has_steps), ("c", Some("left"), false));

    let file: Option<&str> = figure.file();
    let file = file.unwrap();
    let files: BTreeMap<String, Vec<u8>> = figures.take_files();
    assert!(files[file].starts_with(b"<svg") && figures.take_files().is_empty());
    let forms: [String; 4] = [
        drawn.block_html(),
        drawn.inline_html(),
        drawn.picture_html(),
        drawn.stretched_picture_html(),
    ];
    for html in forms {
        assert!(html.contains(&format!("src=\"pictures/{file}\"")), "{html}");
    }

    let tag = "<hexboard extends=a/>";
    let found: Vec<(Option<Range<usize>>, PageFigure)> = figures.draw_all(tag, Syntax::Html);
    assert_eq!(found[0].0, Some(0..tag.len()));
    assert!(found[0].1.figure().is_ok());
    let script: String = figures.script();
    assert!(script.starts_with("<script"));
    Ok(())
}

#[test]
#[cfg(feature = "files")]
fn settings_and_encodings() -> Result<()> {
    use std::path::{Path, PathBuf};

    use hexboard::{Images, Settings};
    let folder = tempfile::tempdir().unwrap();
    let (folder, file) = (folder.path(), folder.path().join("hexboard.toml"));
    std::fs::write(&file, "size = 2\nimage-dir = 'pictures'").unwrap();

    let mut settings: Settings = Settings::nearest(folder)?;
    let (files, image_dir): (&[PathBuf], Option<&Path>) = (settings.files(), settings.image_dir());
    assert!(files.len() == 1 && files[0].ends_with("hexboard.toml"));
    assert!(image_dir.unwrap().ends_with("pictures"));

    settings.set("images", "files", folder)?;
    settings.insist("width", "321", folder)?;
    let options: &Options = settings.options();
    assert_eq!(hexboard::to_svg("width=100", options)?.width, 321);
    let images: Images = settings.images(Some(Format::Png), "here/")?;
    let (format, url) = (Format::Png, String::from("here/"));
    assert_eq!(images, Images::Files { format, url });
    assert_eq!(Settings::default().images(None, "")?, Images::Inline);

    let read = |_: &Path| -> std::io::Result<Vec<u8>> { Ok(b"size = 3".to_vec()) };
    let mut without_a_disk: Settings = Settings::reading_with(read).clone();
    without_a_disk.add_file(&file)?;
    let diagram = hexboard::parse_with("contents='R a1'", without_a_disk.options())?;
    assert_eq!(diagram.board().rows(), 3);

    let text: String = hexboard::decode(vec![0xff, 0xfe, 0xe9, 0x00]);
    assert_eq!(text, "é");
    Ok(())
}

#[test]
fn shapes_values_dashes_and_fonts() -> Result<()> {
    use hexboard::BoardShape;

    let from_a_table: Options = Options::new().with_values_file("rates.csv", "a,b\n1,2\n3,4")?;
    assert_eq!(hexboard::parse_with("", &from_a_table)?.board().rows(), 2);
    let shapes = [BoardShape::Rhombus, BoardShape::Y, BoardShape::Hexagon];
    assert_eq!(
        shapes.map(|shape| shape.to_string()),
        ["rhombus", "y", "hexagon"]
    );
    assert_eq!(BoardShape::default(), BoardShape::Rhombus);
    is_a_value::<BoardShape>();

    let mut board: Board = Board::with_shape(BoardShape::Y, 3_u32)?;
    let shape: BoardShape = board.shape();
    let corner = Cell::new(0, 0);
    board.set_value(corner, 0.5_f64)?;
    let value: Option<f64> = board.value(corner);
    assert_eq!((shape, value), (BoardShape::Y, Some(0.5)));

    let diagram = hexboard::parse("size=3 lines=dashed:b2--top")?;
    let line = &diagram.board().lines()[0];
    let (is_dashed, side): (bool, Option<Side>) = (line.is_dashed, line.side);
    assert_eq!((is_dashed, side), (true, Some(Side::Top)));

    let font: &[u8] = include_bytes!("../../fonts/Inter-Bold-subset.otf");
    let theme: Theme = Theme::default().with_font(font)?;
    assert!(theme.with_font(b"no font").is_err());
    Ok(())
}
