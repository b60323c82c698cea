//! Losing away from the board. A game names the seat that lost, and files name its colour.

use rules::{Action, Color, Game};

#[derive(Clone, Copy)]
pub(crate) enum Defeat {
    Resigned,
    TimedOut,
    Forfeited,
}

impl Defeat {
    pub const ALL: [Self; 3] = [Self::Resigned, Self::TimedOut, Self::Forfeited];

    /// The one that ended a game, and the loser's colour.
    pub fn of(game: &Game) -> Option<(Self, Color)> {
        let (defeat, seat) = match *game.actions().last()? {
            Action::Resign(seat) => (Self::Resigned, seat),
            Action::Timeout(seat) => (Self::TimedOut, seat),
            Action::Forfeit(seat) => (Self::Forfeited, seat),
            _ => return None,
        };
        Some((defeat, game.color_of(seat)))
    }

    /// The action by which whoever now holds `loser` loses.
    pub fn action(self, game: &Game, loser: Color) -> Action {
        let seat = game.seat_of(loser);
        match self {
            Self::Resigned => Action::Resign(seat),
            Self::TimedOut => Action::Timeout(seat),
            Self::Forfeited => Action::Forfeit(seat),
        }
    }
}
