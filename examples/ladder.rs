//! Builds a ladder in code and prints it as SVG: `cargo run --example ladder > ladder.svg`.

use hexboard::{Board, Cell, Diagram, Options, Player, Side};

fn main() -> hexboard::Result<()> {
    let mut board = Board::new(3, 7)?;
    board.set_edges([Side::Bottom]);
    for turn in 0..10 {
        let spot = board.get_mut(Cell::new(turn / 2, 1 + turn % 2))?;
        spot.stone = Some(if turn % 2 == 0 {
            Player::Red
        } else {
            Player::Blue
        });
        spot.label = Some((turn + 1).to_string().parse()?);
    }
    let options = Options::new().with("colors", "black-white")?;
    println!("{}", Diagram::from(board).to_svg(&options)?.data);
    Ok(())
}
