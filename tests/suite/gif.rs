//! Animations, read back by a decoder.

use hexboard::{Format, Options, parse};

use crate::support::image::{Image, is_near};
use crate::support::{Animation, BLUE, RED, assert_holds, png};

fn animation(source: &str) -> Animation {
    let picture = parse(source)
        .unwrap()
        .render(Format::Gif, &Options::new())
        .unwrap();
    Animation::decode(&picture.data)
}

/// The stones that a picture of a 3x3 board shows, row by row: `Ra1 Bb2`.
fn stones(picture: &Image) -> String {
    let mut found = Vec::new();
    for cell in ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"] {
        let probe = png(&format!("size=3 contents='S #00ff00:{cell}'"));
        assert_eq!((probe.width, probe.height), (picture.width, picture.height));
        // Beside the centre, where a stone has no label.
        let (x, y) = probe.centre_of([0, 255, 0]);
        let color = picture.at((x + 10.0, y));
        if is_near(color, RED) {
            found.push(format!("R{cell}"));
        } else if is_near(color, BLUE) {
            found.push(format!("B{cell}"));
        }
    }
    found.join(" ")
}

#[test]
fn a_game_has_a_frame_for_its_start_and_for_each_move() {
    let animation = animation("size=3 game='b1 swap c3 b2' delay=200");
    let shown: Vec<String> = animation.frames.iter().map(stones).collect();
    assert_eq!(shown, ["", "Rb1", "Ba2", "Ba2 Rc3", "Ba2 Bb2 Rc3"]);
    assert_eq!(animation.delays, [200, 200, 200, 200, 2500]);
}

#[test]
fn a_diagram_plays_its_numbered_stones_in_order() {
    let animation = animation("size=3 contents='R a1 3:c3 B 2:b2'");
    let shown: Vec<String> = animation.frames.iter().map(stones).collect();
    assert_eq!(shown, ["Ra1", "Ra1 Bb2", "Ra1 Bb2 Rc3"]);
    assert_eq!(animation.delays, [600, 600, 2500]);
}

#[test]
fn an_animation_is_refused_by_its_frames_and_by_the_area_that_they_draw() {
    let gif = |source: &str| parse(source).unwrap().render(Format::Gif, &Options::new());
    assert_holds(
        &gif(&format!("#3,{}", ":p".repeat(2000)))
            .unwrap_err()
            .to_string(),
        &["2001 frames", "2000"],
    );
    assert!(gif(&format!("#3,{}", ":p".repeat(1999))).is_ok());
    let far_apart: String = (1..=40)
        .map(|row| format!("a{row} an{} ", 41 - row))
        .collect();
    assert_holds(
        &gif(&format!("size=40 game='{far_apart}'"))
            .unwrap_err()
            .to_string(),
        &["Limits::max_pixels"],
    );
    assert!(gif(&format!("size=40 last-move=off game='{far_apart}'")).is_ok());
}
