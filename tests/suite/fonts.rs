//! A theme's own font.

use hexboard::{Format, Options, Theme};

use crate::support::{Folder, Image, Service, warning_codes};

const BOARD: &str = "size=1 coords=none edges=none scale=5";
const THEME: &str = "cell = 'white'\nfont = 'block.ttf'";

fn big_endian(words: &[i32]) -> Vec<u8> {
    let bytes = words.iter().map(|word| (*word as u16).to_be_bytes());
    bytes.flatten().collect()
}

/// A TrueType font in which `H` and `囲` are one solid block, 700 units high.
fn block_font(width: i32) -> Vec<u8> {
    let mut block = big_endian(&[1, 0, 0, width, 700, 3, 0]);
    // Four points on the outline: their flags, their steps across, and their steps up.
    block.extend([1; 4]);
    block.extend(big_endian(&[0, 0, width, 0, 0, 700, 0, -700]));
    let mut characters = big_endian(&[0, 1, 3, 10, 0, 12, 12, 0, 0, 40, 0, 0, 0, 2]);
    for code in ['H' as i32, '囲' as i32] {
        characters.extend(big_endian(&[0, code, 0, code, 0, 1]));
    }
    let mut header = [0; 27];
    let units_per_em = 9;
    header[units_per_em] = 1000;
    let horizontal_header = [[0; 17].as_slice(), &[2]].concat();
    let tables = [
        (b"cmap", characters),
        (b"glyf", block.clone()),
        (b"head", big_endian(&header)),
        (b"hhea", big_endian(&horizontal_header)),
        (b"hmtx", big_endian(&[0, 0, width + 100, 0])),
        (b"loca", big_endian(&[0, 0, block.len() as i32 / 2])),
        (b"maxp", big_endian(&[0, 0x5000, 2])),
    ];
    let mut font = big_endian(&[1, 0, tables.len() as i32, 0, 0, 0]);
    let mut offset = font.len() + 16 * tables.len();
    for (name, table) in &tables {
        font.extend(*name);
        font.extend(big_endian(&[0, 0, 0, offset as i32, 0, table.len() as i32]));
        offset += table.len();
    }
    font.extend(tables.into_iter().flat_map(|(_, table)| table));
    font
}

fn in_block_font(width: i32) -> Options {
    Options::new().with_theme(Theme::default().with_font(&block_font(width)).unwrap())
}

fn draw(label: &str, format: Format, options: &Options) -> Vec<u8> {
    let diagram = hexboard::parse(&format!("{BOARD} contents='E {label}:a1'")).unwrap();
    diagram.render(format, options).unwrap().data
}

#[test]
fn each_font_draws_its_own_glyphs_and_the_built_in_one_the_rest() {
    let black = |options: &Options, label| {
        let image = Image::decode(&draw(label, Format::Png, options));
        image.crop(50, 70, 130, 120).find([0; 3]).len() as f64
    };
    // A capital is 69 pixels high.
    for width in [350, 700, 350] {
        let expected = 69.0 * 69.0 * f64::from(width) / 700.0;
        let found = black(&in_block_font(width), "H");
        assert!(
            (found / expected - 1.0).abs() < 0.05,
            "{found} for {expected}"
        );
    }
    assert_eq!(black(&in_block_font(350), "7"), black(&Options::new(), "7"));
    for format in [Format::Svg, Format::Pdf, Format::Gif] {
        let [plain, narrow, wide] = [Options::new(), in_block_font(350), in_block_font(700)]
            .map(|options| draw("H", format, &options));
        assert!(plain != narrow && narrow != wide, "{format:?}");
    }
}

#[test]
fn only_what_both_fonts_lack_is_warned_of() {
    let source = "size=2 contents='E 囲:a1 碁:b1'";
    let plain = hexboard::parse(source).unwrap();
    assert_eq!(warning_codes(&plain), "missing-glyph missing-glyph");
    let warnings = plain.to_svg(&in_block_font(350)).unwrap().warnings;
    assert!(matches!(&warnings[..], [only] if only.message().contains('碁')));
}

#[test]
fn the_library_opens_no_file() {
    let error = Theme::from_toml(THEME).unwrap_err();
    assert_eq!(error.line(), Some(2));
    assert!(error.hint().unwrap().contains("with_font"));
}

#[test]
fn a_damaged_font_is_refused_or_drawn_without_a_panic() {
    let whole = block_font(350);
    for place in 0..whole.len() {
        assert!(Theme::default().with_font(&whole[..place]).is_err());
        for byte in [0, 0x7f, 0xff] {
            let mut damaged = whole.clone();
            damaged[place] = byte;
            if let Ok(theme) = Theme::default().with_font(&damaged) {
                let options = Options::new().with_theme(theme);
                hexboard::to_svg("size=1 contents='E [H_囲]:a1'", &options).unwrap();
            }
        }
    }
}

fn folder_with(font: &[u8]) -> Folder {
    Folder::new()
        .with("looks/own.toml", THEME)
        .with("looks/block.ttf", font)
}

#[test]
fn a_bad_font_is_an_error_at_its_line_of_the_theme() {
    let args = ["render", "size=1", "--theme", "looks/own.toml"];
    for (folder, words) in [
        (
            Folder::new().with("looks/own.toml", THEME),
            &*crate::support::native("looks/block.ttf: no such file"),
        ),
        (folder_with(b"wOF2"), "not a TTF or OTF font"),
        (folder_with(&block_font(350)[..150]), "cut short"),
        (folder_with(&block_font(30_000)), "`H` is damaged"),
        (folder_with(&vec![0; 33 << 20]), "over the limit"),
    ] {
        folder.hexboard(&args).fails(1, &[words, "own.toml:2:9"]);
    }
}

#[test]
fn a_font_is_found_beside_its_theme_and_never_overwritten() {
    let font = block_font(350);
    let folder = folder_with(&font);
    let args = [
        "render",
        "size=1 contents=E 囲:a1",
        "--theme",
        "looks/own.toml",
        "--format",
        "svg",
    ];
    assert_eq!(folder.hexboard(&args).succeeds().stderr, "");
    let run = folder.hexboard(&[&args[..], &["-o", "looks/block.ttf"]].concat());
    assert!(
        run.status != 0 && run.stderr.contains("choose another output"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.bytes("looks/block.ttf"), font);
}

#[test]
fn etags_follow_the_font() {
    let [narrow, wide, narrow_again] = [350, 700, 350].map(|width| {
        let folder = folder_with(&block_font(width));
        let service = Service::start_in(&folder, &["--theme-file", "looks/own.toml"]);
        let reply = service.get("/board.svg?size=1&contents=E+H:a1&theme=own");
        reply.header("etag").to_owned()
    });
    assert_ne!(narrow, wide);
    assert_eq!(narrow, narrow_again);
}
