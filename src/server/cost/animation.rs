//! Prices a GIF, by the cells that change from frame to frame.

use super::parts::{Amount, Parts};
use super::raster;
use crate::board::Board;
use crate::diagram::Diagram;
use crate::drawing::{Drawing, MOST_WINDOWS, Point, Rect};
use crate::game::Numbers;
use crate::output::SpritePlan;
use crate::source::Result;

/// Frames are compared for this many steps of work. Of any that remain, the worst is assumed.
const MOST_STEPS: u64 = 500_000;
/// A plain move changes its own cell, and takes a dot and a number from two others.
const WINDOWS_PER_MOVE: f64 = 3.0;
/// The side of the window round one changed cell, in cells.
const WINDOW: f64 = 1.5;

/// What the frames after the first come to, in whole canvases.
#[derive(Default)]
struct Changes {
    /// Within the frames' bounds.
    packed: f64,
    /// Within their windows.
    painted: f64,
    windows: f64,
}

pub(super) fn amount(diagram: &Diagram, parts: &Parts) -> Result<Amount> {
    let mut frames = diagram.frames()?.peekable();
    let last = raster::drawing_without_lines(diagram.board(), &diagram.settled.look, diagram)?;
    let mut pixels = last.canvas.pixels() as f64;
    // A swap can turn the board, and the canvas holds it both ways.
    if let Some(first) = frames
        .peek()
        .filter(|first| first.size() != diagram.board().size())
    {
        let first = raster::drawing_without_lines(first, &diagram.settled.look, diagram)?.canvas;
        pixels = f64::from(first.width.max(last.canvas.width))
            * f64::from(first.height.max(last.canvas.height));
    }
    let most_pixels = diagram.options.limits().max_pixels as f64;
    let pixels = pixels.min(most_pixels);

    let count = diagram.frame_count();
    let compared = count.min((MOST_STEPS / diagram.replay_work()).max(1) as usize);
    let mut changes = Changes::of(frames.take(compared), diagram.board(), &last);
    changes.add_unseen(count - compared, diagram, &last);
    // Drawing stops at either limit. Earlier frames can have fewer stones, and so cost less work.
    let most_work = diagram.options.limits().most_work() as f64;
    let most_repaints = 2.0 * most_work / last.painting_work().max(1) as f64;
    let packed = (1.0 + changes.packed).min(most_pixels / pixels);
    let painted = (1.0 + changes.painted.min(most_repaints)).min(packed);

    // `last` has no lines to plan by, so frames with lines are priced as if painted whole.
    let plan = SpritePlan::for_animation(&last).filter(|_| parts.stretches == 0.0);
    let (painting, per_window) = match plan {
        Some(plan) => {
            // Stones show without their later numbers and dots too.
            let sprites = plan.unpainted(&last) + count.min(plan.sprite_count()) / 2;
            let once = raster::by_sprites(&last, &plan, sprites);
            let foreground = raster::foreground(&last, &plan, parts);
            let foregrounds = Amount::new(foreground.nanoseconds * painted, foreground.bytes);
            let copying = Amount::new(2.0, 0.0) * (painted * pixels);
            let per_window = if plan.has_foreground { 100e3 } else { 30e3 };
            (once + foregrounds + copying, per_window)
        }
        None => {
            let once = raster::whole(&last, parts);
            (Amount::new(once.nanoseconds * painted, once.bytes), 200e3)
        }
    };
    let layout = raster::layout(&last, parts);
    let frames = count as f64;
    let outlines = raster::outline_pixels(&last, parts).min(pixels) * painted;
    let screen_and_changes = 2.0 * pixels;
    let excerpts = painted * (16.0 * parts.area + 96.0 * last.items.len() as f64);
    let file_twice = 2.0 * (packed * pixels / 32.0 + outlines);
    let held = screen_and_changes + excerpts + file_twice + 3.0 * layout.bytes;
    let per_frame = layout.nanoseconds / 2.0 + 2.0 * diagram.replay_work() as f64;
    Ok(painting
        + Amount::new(300e3, 3e6 + held)
        + Amount::new(per_frame, 1000.0) * frames
        + Amount::new(per_window, 4000.0 + 1000.0 * parts.line_length) * changes.windows
        + Amount::new(6.5, 0.0) * (packed * pixels)
        + Amount::new(15.0, 0.0) * outlines)
}

/// Of the canvas, for the windows round cells whose centres are `apart` so far.
fn share_of_canvas(apart: Point, drawing: &Drawing) -> f64 {
    let window = drawing.style.lattice.units(WINDOW);
    let canvas = drawing.canvas.view.size();
    let area = (f64::from(apart.x) + window) * (f64::from(apart.y) + window);
    (area / (f64::from(canvas.x) * f64::from(canvas.y))).min(1.0)
}

impl Changes {
    fn add_unseen(&mut self, frames: usize, diagram: &Diagram, drawing: &Drawing) {
        let numbering = diagram.settled.game.numbering();
        let is_renumbered =
            matches!(numbering.numbers, Numbers::Last(2..)) && numbering.first_shown_as.is_some();
        // A cell that was written can change twice: a mark comes and goes.
        let changed_cells = 2 * diagram.cells_written() as usize;
        let repainted = if is_renumbered {
            frames
        } else {
            frames.min(changed_cells / MOST_WINDOWS)
        };
        let windows = (frames - repainted) as f64 * WINDOWS_PER_MOVE;
        self.packed += frames as f64;
        self.painted += repainted as f64 + windows * share_of_canvas(Point::ORIGIN, drawing);
        self.windows += repainted as f64 + windows;
    }

    /// `drawing` is of `last`.
    fn of(mut frames: impl Iterator<Item = Board>, last: &Board, drawing: &Drawing) -> Self {
        let mut changes = Self::default();
        let Some(mut previous) = frames.next() else {
            return changes;
        };
        let centres: Vec<Point> = drawing.centres(last).collect();
        for board in frames {
            if board.size() != previous.size() || board.size() != last.size() {
                changes.packed += 1.0;
                changes.painted += 1.0;
                previous = board;
                continue;
            }
            let mut changed = Vec::new();
            for (((cell, new), (_, old)), centre) in
                board.cells().zip(previous.cells()).zip(&centres)
            {
                let has_dot = |board: &Board| board.last_move == Some(cell);
                if new != old || has_dot(&board) != has_dot(&previous) {
                    changed.push(*centre);
                }
            }
            previous = board;
            let Some(bounds) = Rect::holding(changed.iter().copied()) else {
                continue;
            };
            let share = share_of_canvas(bounds.size(), drawing);
            changes.packed += share;
            if changed.len() > MOST_WINDOWS {
                changes.painted += share;
                changes.windows += 1.0;
            } else {
                let windows = changed.len() as f64;
                changes.painted += share.min(windows * share_of_canvas(Point::ORIGIN, drawing));
                changes.windows += windows;
            }
        }
        changes
    }
}
