//! Carrying out what people ask of a room.

use rules::{Action, Seat};
use uuid::Uuid;

use super::Room;
use crate::{
    Farewell, Pin, Presence, Proposal, Refusal, Topic,
    protocol::{Change, HandOver, Request, RoomTime, ToClient},
};

const PIN_LIFE: RoomTime = 10 * 60 * 1000;
const PIN_GUESSES: u8 = 5;
const UNSEATED_KEPT: usize = 32;

impl Room {
    pub(super) fn answer(&mut self, index: usize, number: u32, request: Request) {
        let visitor = &mut self.visitors[index];
        let (peer, seat) = (visitor.peer, visitor.seat);
        if number <= visitor.done {
            return;
        }
        visitor.done = number;
        if let Some(key) = seat.and_then(|seat| self.keys[seat.index()].as_mut()) {
            key.done = number;
        }
        let revision = self.view.revision;
        let result = (self.view.check(seat, &request)).and_then(|()| match seat {
            Some(seat) => {
                self.serve_player(index, seat, request);
                Ok(())
            }
            None => self.serve_watcher(index, request),
        });
        if self.view.revision == revision {
            self.send(peer, ToClient::Answer(number, result.err()));
        }
    }

    fn serve_player(&mut self, index: usize, seat: Seat, request: Request) {
        match (request, self.view.proposal) {
            (Request::Act(_, action), _) => self.publish(Change::Acted(action)),
            (Request::Propose(..) | Request::Accept(_), Some(open)) => self.agree(open),
            (Request::Propose(_, topic), None) => self.publish(Change::Proposed(seat, topic)),
            (Request::Decline(_), _) => self.publish(Change::Declined(seat)),
            (Request::Say(text), _) if !text.is_empty() => self.publish(Change::Said(seat, text)),
            (Request::Rename(name), _) => {
                self.visitors[index].name = name.clone();
                self.publish(Change::Renamed(seat, name));
            }
            (Request::FreeSeat, _) => self.unseat(!seat),
            (Request::AskPin, _) => {
                let (pin, until) = (Pin::random(), self.now + PIN_LIFE);
                let hand_over = HandOver { pin, until };
                if let Some(key) = &mut self.keys[seat.index()] {
                    key.hand_over = Some((hand_over, 0));
                }
                self.send(self.visitors[index].peer, ToClient::HandOver(hand_over));
            }
            (Request::Leave, _) => self.see_off(index, seat),
            (Request::Say(_) | Request::Accept(_) | Request::Sit | Request::Redeem(_), _) => {}
        }
    }

    fn serve_watcher(&mut self, index: usize, request: Request) -> Result<(), Refusal> {
        // Another tab may have sat down with the same secret, and nobody holds both seats.
        let secret = self.visitors[index].secret;
        let held = self.seat_held_by(secret);
        match request {
            Request::Sit => {
                let seat = held.map_or_else(|| self.free_seat_for(secret), Ok)?;
                self.seat(index, seat, Farewell::TakenOver);
            }
            Request::Redeem(pin) => {
                let seat = self.redeem(pin)?;
                if held == Some(!seat) {
                    return Err(Refusal::NotAllowed);
                }
                self.seat(index, seat, Farewell::HandedOver);
            }
            Request::Rename(name) => self.visitors[index].name = name,
            _ => {}
        }
        Ok(())
    }

    fn seat(&mut self, index: usize, seat: Seat, farewell: Farewell) {
        let visitor = &mut self.visitors[index];
        visitor.seat = Some(seat);
        let (peer, key, name) = (visitor.peer, visitor.key(), visitor.name.clone());
        self.dismiss(|old| old.seat == Some(seat) && old.peer != peer, farewell);
        self.give_seat(seat, key, name);
    }

    /// The seat that a code opens. A wrong guess counts against every code that is out.
    fn redeem(&mut self, pin: Pin) -> Result<Seat, Refusal> {
        let now = self.now;
        let is_valid = |seat: &Seat| {
            let open = (self.keys[seat.index()].as_ref()).and_then(|key| key.hand_over);
            open.is_some_and(|(open, _)| open.pin == pin && now < open.until)
        };
        if let Some(seat) = Seat::ALL.into_iter().find(is_valid) {
            return Ok(seat);
        }
        for key in self.keys.iter_mut().flatten() {
            let guessed = key.hand_over.map(|(open, guesses)| (open, guesses + 1));
            key.hand_over = guessed.filter(|&(_, guesses)| guesses < PIN_GUESSES);
        }
        Err(Refusal::WrongPin)
    }

    fn agree(&mut self, proposal: Proposal) {
        let change = match proposal.topic {
            Topic::Undo => self.view.undo_target(proposal.by).map(Change::Undone),
            Topic::Draw => Some(Change::Acted(Action::Draw)),
            Topic::Rematch => {
                self.keys.reverse();
                for visitor in &mut self.visitors {
                    visitor.seat = visitor.seat.map(|seat| !seat);
                }
                Some(Change::Rematch(Uuid::now_v7()))
            }
        };
        if let Some(change) = change {
            self.publish(change);
        }
    }

    fn unseat(&mut self, seat: Seat) {
        if self.unseated.len() >= UNSEATED_KEPT {
            self.unseated.pop_front();
        }
        let key = self.keys[seat.index()].as_ref();
        self.unseated.extend(key.map(|key| key.secret));
        self.free(seat);
    }

    fn free(&mut self, seat: Seat) {
        self.keys[seat.index()] = None;
        for visitor in &mut self.visitors {
            visitor.seat.take_if(|held| *held == seat);
        }
        self.publish(Change::Freed(seat));
    }

    /// Leaving forfeits a game under way. Before play, a guest's seat becomes free.
    fn see_off(&mut self, index: usize, seat: Seat) {
        let is_guest = self.view.player(seat).is_some_and(|player| !player.is_host);
        if is_guest && !self.view.has_play_begun() {
            return self.free(seat);
        }
        if self.view.is_at_stake() {
            self.publish(Change::Acted(Action::Forfeit(seat)));
        }
        if self.view.proposal.is_some() {
            self.publish(Change::Declined(seat));
        }
        self.visitors[index].presence = Presence::Left;
    }
}
