//! GIFs, decoded by ImageMagick.

use crate::support::{Folder, Image, png};

/// Each frame as a viewer shows it, and its delay and size as the file holds them.
fn frames(source: &str) -> (Vec<Image>, Vec<[usize; 3]>) {
    let folder = Folder::new();
    folder
        .hexboard(&["render", source, "-o", "a.gif"])
        .succeeds();
    folder
        .run("convert", &["a.gif", "-coalesce", "PNG32:frames-%03d.png"])
        .succeeds();
    let stored = folder
        .run("identify", &["-format", "%T %w %h\\n", "a.gif"])
        .succeeds()
        .stdout;
    let numbers = |line: &str| {
        line.split(' ')
            .map(|number| number.parse().unwrap())
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    };
    (
        folder.list("")[1..]
            .iter()
            .map(|name| Image::open(folder.path(name)))
            .collect(),
        stored.lines().map(numbers).collect(),
    )
}

/// A frame is centred on the canvas, which may be larger.
#[track_caller]
fn assert_shows(frame: &Image, source: &str, tolerance: u8) {
    let still = png(source);
    let shown = frame.crop(
        (frame.width - still.width) / 2,
        (frame.height - still.height) / 2,
        still.width,
        still.height,
    );
    assert!(
        shown.difference(&still) <= tolerance,
        "{}: {source}",
        shown.difference(&still)
    );
}

#[test]
fn each_frame_shows_the_game_up_to_its_move() {
    for (game, moves, tolerance) in [
        ("game='5c1,b1:sc3:pd4b1a5'", 7, 24),
        ("game='6x3r9n,e1:sb2a6'", 4, 24),
        (
            "game='4,b1:Sc3d4' numbers=last-2 theme=print contents='S green:c3 E x:a4'",
            4,
            24,
        ),
        (
            "game='(;SZ[4]AB[a1];B[b2]TR[a1]SL[c3];W[c2]AE[a1];B[d4])'",
            3,
            24,
        ),
        // Off the pixel grid, a window's edges are smoothed a little differently from the whole picture's.
        ("game='4c1,b2c2d1' width=301 arrows=a2--c2", 3, 100),
    ] {
        let (frames, _) = frames(game);
        assert_eq!(frames.len(), moves + 1, "{game}");
        for (upto, frame) in frames.iter().enumerate() {
            assert_shows(
                frame,
                &format!("{game} upto={upto} background=white"),
                tolerance,
            );
        }
    }
}

#[test]
fn a_diagrams_numbered_stones_come_in_order_as_small_frames() {
    let (frames, stored) = frames("size=9 delay=200 contents='R a1 10:i9 B 2:(c3 d3) E 5:e5'");
    for (frame, contents) in frames
        .iter()
        .zip(["", "B 2:(c3 d3)", "B 2:(c3 d3) R 10:i9"])
    {
        assert_shows(
            frame,
            &format!("size=9 background=white contents='R a1 E 5:e5 {contents}'"),
            24,
        );
    }
    assert_eq!(
        stored.iter().map(|[delay, ..]| *delay).collect::<Vec<_>>(),
        [20, 20, 250]
    );
    assert!(stored[2][1] < 40 && stored[2][2] < 40);
}

#[test]
fn a_transparent_board_leaves_nothing_behind_when_it_turns() {
    let (frames, _) = frames("game='6x2c1,e1:s' background=transparent");
    let opaque = |image: &Image| image.pixels.iter().filter(|pixel| pixel[3] >= 128).count();
    assert!(opaque(&frames[2]).abs_diff(opaque(&png("game='6x2c1,e1:s'"))) < 200);
}
