//! Inputs at each limit and small ones that could be costly, with memory capped at 1 GiB; and a large export.

use std::fs;
use std::path::Path;

use fastrand::Rng;
use hexboard::Cell;

use crate::measure::{Outcome, capped, medians, peak_megabytes, timed};
use crate::scenes::ELEVEN;

/// A name, a format, the largest number that is allowed, and the source for a number.
type Limit<'a> = (&'a str, &'a str, usize, &'a dyn Fn(usize) -> String);

fn render(folder: &Path, source: &str, format: &str) -> Outcome {
    fs::write(folder.join("input"), source).unwrap();
    capped(
        folder,
        &["render", "input", "--format", format, "-o", "output"],
    )
}

pub fn at_each_limit(_: &mut Rng, folder: &Path) {
    let board = |more: String| format!("size=128 {more}");
    let moves =
        |count: usize| (0..count as u32).map(|at| format!("{} ", Cell::new(at % 45, at / 45)));
    let nested = |depth: usize| {
        format!(
            "size=3 visible='{}a1{}'",
            "(".repeat(depth),
            ")".repeat(depth)
        )
    };
    let zigzag = |rows: usize| "a1--dx1 ".repeat(rows);
    let limits: [Limit<'_>; 9] = [
        ("side", "png", 128, &|side| {
            format!("size={side} contents='R 88888:all'")
        }),
        ("pixels", "png", 9271, &|width| {
            board(format!("width={width} contents='R 88:all'"))
        }),
        ("source", "svg", 1 << 20, &|bytes| {
            format!("size=9 contents='R {}'", &"a1 ".repeat(bytes)[..bytes - 20])
        }),
        ("work, in cells", "png", 1220, &|times| {
            board(format!("contents='R {}'", "all ".repeat(times)))
        }),
        ("work, in corners", "png", 52_040, &|times| {
            board(format!(
                "contents='R area({})'",
                "a1,dx1,a128,".repeat(times)
            ))
        }),
        ("work, in lines", "png", 39, &|rows| {
            board(format!("contents='R 8:all' lines='{}'", zigzag(rows)))
        }),
        ("nesting", "svg", 32, &nested),
        ("frames", "gif", 1999, &|count| {
            format!("size=5 game='a1 {}'", "pass ".repeat(count - 1))
        }),
        ("work, in frames", "gif", 1233, &|count| {
            format!(
                "size=45 last=off game='{}'",
                moves(count).collect::<String>()
            )
        }),
    ];
    println!("| limit | just inside, s | MB | just past, ms |\n|---|--:|--:|--:|");
    for (name, format, most, source) in limits {
        let [inside, past] = [most, most + 1].map(|number| render(folder, &source(number), format));
        assert!(
            !inside.refused && past.refused,
            "{name}: refused inside {}, past {}",
            inside.refused,
            past.refused
        );
        println!(
            "| {name} | {:.2} | {:.0} | {:.0} |",
            inside.seconds,
            inside.megabytes,
            past.seconds * 1e3
        );
    }

    const HALF: usize = 500_000;
    let filled = |part: &str| part.repeat(HALF / part.len());
    let costly = [
        (
            "unclosed tags",
            filled("<hexboard size=3 ") + &filled("<pre><!--"),
        ),
        (
            "warnings on one line",
            format!("size=3 contents='R {}'", filled("z99 ? ")),
        ),
        (
            "runs far off the board",
            format!("size=128 contents='R {}'", filled("a999999--zzzz1 ")),
        ),
        (
            "a long label",
            format!("size=3 contents='R {}:a1'", filled("W")),
        ),
        (
            "trailing semicolons",
            format!("size=3 alt={}{}", filled("a"), filled(";")),
        ),
        (
            "parentheses, then blanks",
            format!("hexworld.org/board/#5,a1 {}{}", filled("("), filled(" ")),
        ),
        ("tiny games", filled("(;;)x").repeat(2)),
        (
            "links with no game",
            filled("hexworld.org/ ") + &filled(" "),
        ),
    ];
    let capitals = |number: u32| {
        Cell::new(number, 0)
            .to_string()
            .replace('1', "[]")
            .to_uppercase()
    };
    let properties = format!(
        "(;SZ[3]{})",
        (1000..100_000).map(capitals).collect::<String>()
    );
    let costly = costly
        .into_iter()
        .map(|(name, source)| (name, source, "png"));
    println!();
    for (name, source, format) in costly.chain([("unknown properties", properties, "sgf")]) {
        let Outcome {
            seconds, megabytes, ..
        } = render(folder, &source, format);
        println!(
            "{name}, {} kB: {:.0} ms in {megabytes:.0} MB",
            source.len() / 1000,
            seconds * 1e3
        );
    }

    println!("\n| short source | bytes | s | MB |\n|---|--:|--:|--:|");
    for (name, format, source) in short_and_costly() {
        let outcome = render(folder, &source, format);
        assert!(!outcome.refused, "{name}");
        println!(
            "| {name} | {} | {:.2} | {:.0} |",
            source.len(),
            outcome.seconds,
            outcome.megabytes
        );
    }
}

/// The slowest that are known within the limits, and some that only look slow: a name, a format and a source.
pub fn short_and_costly() -> [(&'static str, &'static str, String); 9] {
    let color = |number: u32| format!("#{:06x}", number.wrapping_mul(10_368_889) % (1 << 24));
    let cell = |index: u32, side: u32| Cell::new(index % side, index / side);
    let shades: String = (0..361)
        .map(|at| format!("{}:{} ", color(at), cell(at, 19)))
        .collect();
    let stripes: String = (0..128)
        .map(|col| {
            format!(
                "{}:{}--{} ",
                color(col),
                Cell::new(col, 0),
                Cell::new(col, 127)
            )
        })
        .collect();
    let every_arrow: String = (0..36 * 36)
        .map(|number| number * 577 % (36 * 36))
        .filter(|pair| pair / 36 != pair % 36)
        .map(|pair| {
            format!(
                "{}:{}--{} ",
                color(pair),
                cell(pair / 36, 6),
                cell(pair % 36, 6)
            )
        })
        .collect();
    let game: String = (0..500)
        .map(|at| format!("{} ", cell(at * 101 % 576, 24)))
        .collect();
    let arrows = format!("size=6 width=8500 arrows='{every_arrow}'");
    let striped = format!("size=128 width=9269 contents='S {stripes} R WWWW:all'");
    let hatched = "size=128 width=9269 theme=print contents='S purple:all R WWWW:all'";
    [
        (
            "361 shades",
            "gif",
            format!("size=19 scale=2 contents='S {shades}'"),
        ),
        (
            "one arrow, 4,900 times",
            "png",
            format!("size=2 scale=50 arrows='{}'", "a1--b2 ".repeat(4900)),
        ),
        ("every arrow, in many colours", "png", arrows.clone()),
        ("the same as a GIF", "gif", arrows),
        ("128 shades under labels", "png", striped.clone()),
        ("the same as a GIF", "gif", striped),
        ("hatching under labels", "png", hatched.into()),
        ("the same as a GIF", "gif", hatched.into()),
        (
            "new numbers in every frame",
            "gif",
            format!("size=24 cell=9px numbers=last-100 numbers-from=88000 game='{game}'"),
        ),
    ]
}

/// `hexboard check` on a wiki's export, in which a page has 5 kB of prose and two diagrams.
pub fn export(random: &mut Rng, folder: &Path) {
    let prose = "The ''ladder'' runs along the [[second row]] &amp; escapes.\n".repeat(80);
    let mut page = |number: usize| {
        let tags = [(); 2]
            .map(|()| {
                ELEVEN
                    .markup(random, "")
                    .replace('<', "&lt;")
                    .replace('>', "&gt;")
            })
            .concat();
        format!(
            "<page><title>{number}</title><revision><text>{prose}{tags}</text></revision></page>\n"
        )
    };
    let names = [50, 500].map(|megabytes: usize| {
        let pages: String = (0..megabytes * 1_000_000 / page(0).len())
            .map(&mut page)
            .collect();
        let name = format!("{megabytes}.xml");
        fs::write(
            folder.join(&name),
            format!("<mediawiki>{pages}</mediawiki>"),
        )
        .unwrap();
        name
    });
    let [seconds, megabytes, time, memory] = medians(5, || {
        let [(small_peak, small_time), (large_peak, large_time)] = names
            .each_ref()
            .map(|name| timed(|| peak_megabytes(folder, &["check", name])));
        [
            large_time,
            large_peak,
            large_time / small_time,
            large_peak / small_peak,
        ]
    });
    println!(
        "an export of 500 MB: {seconds:.1} s in {megabytes:.0} MB; {time:.1}x the time and {memory:.1}x the memory of 50 MB"
    );
}
