//! A game as the terminal tells of it, wherever it is played.

use records::{Player, Record};
use rules::{Clocks, Game, NamedOpening, Opening, Seat, TimeControl};
use text::{Describe, Lang, tr};

pub struct Scene<'a> {
    pub game: &'a Game,
    pub clocks: Clocks,
    /// By seat, as the record has them.
    pub players: [Player; 2],
    /// The seat of the one player who is at this terminal.
    pub you: Option<Seat>,
    /// Whether the seat to act is played from this terminal.
    pub acts_here: bool,
    /// Numbers the players who have no name.
    pub player_one: Seat,
    pub lang: Lang,
}

impl Scene<'_> {
    /// What is played, and how its opening goes.
    pub fn terms(&self) -> Vec<String> {
        let (lang, variant) = (self.lang, self.game.variant());
        let terms = match self.clocks.control() {
            TimeControl::Unlimited => variant.describe(lang),
            control => format!("{} · {}", variant.describe(lang), control.describe(lang)),
        };
        let opening = Some(variant.opening()).filter(|&opening| opening != Opening::Free);
        let about = opening.map(|opening| tr!(lang, &format!("opening-{opening}-about")));
        let welcome = tr!(lang, "play-welcome", variant = terms);
        [welcome].into_iter().chain(about).collect()
    }

    pub fn name(&self, seat: Seat) -> String {
        let (player, lang) = (&self.players[seat.index()], self.lang);
        let number = if seat == self.player_one { 1 } else { 2 };
        match player.level {
            _ if self.you == Some(seat) => tr!(lang, "play-you"),
            _ if !player.name.is_empty() => player.name.clone(),
            Some(_) => tr!(lang, "play-computer"),
            None if self.you.is_some() => tr!(lang, "play-opponent"),
            None => tr!(lang, "play-player", number = number),
        }
    }

    /// The name with the colour that the seat holds now.
    pub fn label(&self, seat: Seat) -> String {
        let (name, color) = (self.name(seat), self.game.color_of(seat));
        tr!(
            self.lang,
            "play-label",
            name = name,
            role = color.describe(self.lang)
        )
    }

    /// Who is meant by the colours, or by the seats that an opening speaks of.
    pub fn seating(&self) -> String {
        let [first, second] = Seat::ALL.map(|seat| {
            let role = text::seat_name(self.game, seat, self.lang);
            tr!(self.lang, "play-label", name = self.name(seat), role = role)
        });
        format!("{first} · {second}")
    }

    /// The announcements of all but the first `known` actions.
    pub fn news(&self, known: usize) -> Vec<String> {
        let (mut news, mut moves) = (Vec::new(), 0);
        for (index, taken) in self.game.history().enumerate() {
            moves += usize::from(taken.action.is_move());
            if index < known {
                continue;
            }
            news.push(taken.describe(self.lang));
            if taken.action.is_move() && moves == 3 {
                let named = NamedOpening::of(self.game).map(|named| named.describe(self.lang));
                news.extend(named.map(|name| tr!(self.lang, "play-named", name = name)));
            }
        }
        news
    }

    /// None without a time control.
    pub fn clock_faces(&self) -> Option<String> {
        let [first, second] = Seat::ALL.map(|seat| {
            let left = text::clock_face(self.clocks.left(self.game, seat)?);
            Some(format!("{} {left}", self.label(seat)))
        });
        Some(format!("{} · {}", first?, second?))
    }

    /// The result and whose it is, once there is one.
    pub fn verdict(&self) -> Vec<String> {
        let (lang, Some(outcome)) = (self.lang, self.game.outcome()) else {
            return Vec::new();
        };
        let (result, reason) = (outcome.describe(lang), outcome.reason.describe(lang));
        let credit = outcome.winner.map(|color| match self.game.seat_of(color) {
            seat if self.you == Some(seat) => tr!(lang, "play-you-won"),
            seat => tr!(lang, "play-won", name = self.name(seat)),
        });
        let result = tr!(lang, "cli-result", result = result, reason = reason);
        [result].into_iter().chain(credit).collect()
    }

    pub fn record(&self) -> Record {
        let mut record = Record::of_game(self.game);
        record.players = self.players.clone();
        record.clocks = self.clocks.clone();
        record
    }
}
