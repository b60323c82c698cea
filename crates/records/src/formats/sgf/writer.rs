//! From a record to SGF.

use rules::{Action, Color, Game, Point, Size};

use super::{RESIGN, about, letter_of, syntax::property};
use crate::{NodeId, Record};

pub fn write(record: &Record) -> String {
    let game = record.game();
    let size = game.size();
    let version = env!("CARGO_PKG_VERSION");
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]AP[Gomoku:{version}]SZ[{size}]");
    sgf += &about::write(record, &game);
    sgf += &setup(&game);
    // The depths at which the variations that are still open begin.
    let mut variations = Vec::new();
    for (id, depth) in record.nodes() {
        if let Some(parent) = record.parent(id) {
            while variations.pop_if(|&mut start| start >= depth).is_some() {
                sgf.push(')');
            }
            if parent == record.played() || record.children(parent).nth(1).is_some() {
                variations.push(depth);
                sgf += "\n(";
            } else if depth % 12 == 1 {
                sgf.push('\n');
            }
            sgf += &node(record, &game, id, depth);
        }
        if !record.comment(id).is_empty() {
            sgf += &property("C", record.comment(id));
        }
        if id == record.played() && record.children(id).next().is_some() {
            // An empty first variation keeps the branches from becoming part of the game.
            sgf += "(;)";
        }
    }
    sgf + &")".repeat(variations.len()) + ")\n"
}

fn setup(game: &Game) -> String {
    let setup = game.setup();
    let mut sgf = String::new();
    for color in Color::ALL {
        let stones = setup.stones.iter().filter(|stone| stone.1 == color);
        let values: String = stones
            .map(|&(point, _)| value(point, game.size()))
            .collect();
        if !values.is_empty() {
            sgf += &format!("A{}{values}", letter_of(color));
        }
    }
    if !sgf.is_empty() || setup.to_move != Color::Black {
        sgf += &property("PL", letter_of(setup.to_move));
    }
    sgf
}

fn node(record: &Record, game: &Game, id: NodeId, depth: usize) -> String {
    let first = game.setup().to_move;
    let mover = letter_of(if depth % 2 == 1 { first } else { !first });
    match record.action(id) {
        Some(Action::Place(point)) => format!(";{mover}{}", value(point, game.size())),
        Some(Action::Pass) => format!(";{mover}[]"),
        Some(Action::Resign(seat)) if id != record.played() || !record.comment(id).is_empty() => {
            format!(";{}", property(RESIGN, letter_of(game.color_of(seat))))
        }
        _ => ";".into(),
    }
}

fn value(point: Point, size: Size) -> String {
    let [column, row] = [point.x, size.row_from_top(point)].map(|index| char::from(b'a' + index));
    format!("[{column}{row}]")
}
