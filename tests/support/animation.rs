//! A decoded GIF.

use super::image::Image;

pub struct Animation {
    /// The whole canvas after each frame, as a viewer shows it.
    pub frames: Vec<Image>,
    /// How long each frame stays, in milliseconds.
    pub delays: Vec<u32>,
}

impl Animation {
    pub fn decode(bytes: &[u8]) -> Self {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        options.check_frame_consistency(true);
        let mut decoder = options.read_info(bytes).unwrap();

        let width = usize::from(decoder.width());
        let height = usize::from(decoder.height());
        let mut canvas = Image {
            width,
            height,
            pixels: vec![[0; 4]; width * height],
        };
        let mut frames = Vec::new();
        let mut delays = Vec::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert_eq!(
                frame.dispose,
                gif::DisposalMethod::Keep,
                "only opaque GIFs are decoded here"
            );
            paint(frame, &mut canvas);
            frames.push(canvas.clone());
            // The file counts in hundredths of a second.
            delays.push(u32::from(frame.delay) * 10);
        }
        Self { frames, delays }
    }
}

fn paint(frame: &gif::Frame, canvas: &mut Image) {
    let (pixels, _) = frame.buffer.as_chunks::<4>();
    for (index, pixel @ [.., alpha]) in pixels.iter().enumerate() {
        let x = usize::from(frame.left) + index % usize::from(frame.width);
        let y = usize::from(frame.top) + index / usize::from(frame.width);
        if *alpha > 0 {
            canvas.pixels[y * canvas.width + x] = *pixel;
        }
    }
}
