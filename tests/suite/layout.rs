//! Cell centres and hit testing, against the pixels.

use hexboard::{Format, Options, parse};

use crate::support::image::{distance, is_near};
use crate::support::{Image, RED, orientations};

#[test]
fn a_layout_agrees_with_the_picture_in_every_orientation() {
    const SHADE: [u8; 3] = [0x10, 0xc0, 0x20];
    for (orientation, ..) in orientations() {
        for zoom in ["scale=1", "width=333"] {
            let source = format!(
                "size=4x5 visible=-a1--e1 edges=none contents='R d3 S #10c020:b4' orientation={orientation} {zoom}"
            );
            let diagram = parse(&source).unwrap();
            let image = Image::decode(&diagram.to_png(&Options::new()).unwrap().data);
            let layout = diagram.layout(Format::Png, &Options::new()).unwrap();
            let stone = layout.center("d3".parse().unwrap()).unwrap();
            assert!(distance(stone, image.centre_of(RED)) < 0.5, "{source}");
            assert_eq!(layout.center("a1".parse().unwrap()), None);

            let shaded = "b4".parse().ok();
            for (index, [red, green, blue, alpha]) in
                image.pixels.iter().copied().enumerate().step_by(7)
            {
                let hit = layout.cell_at(
                    (index % image.width) as f64 + 0.5,
                    (index / image.width) as f64 + 0.5,
                );
                assert!(alpha > 0 || hit.is_none(), "{source}");
                assert!(
                    !is_near([red, green, blue], SHADE) || hit == shaded,
                    "{source}"
                );
            }
        }
    }
}
