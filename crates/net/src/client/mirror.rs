//! A client's copy of the room, the requests that are on their way, and the news of each change.

use std::{borrow::Cow, collections::VecDeque};

use rules::{Action, Game, Seat};
use uuid::Uuid;

use crate::{
    News, Player, Presence, Proposal, Refusal, Topic, View,
    protocol::{Change, HandOver, Request, Update, Welcome},
};

/// Few enough that sending them all after a reconnect is within a server's rate limit.
const MAX_PENDING: usize = 16;

#[derive(Debug)]
pub(super) struct Mirror {
    pub view: View,
    pub seat: Option<Seat>,
    pub hand_over: Option<HandOver>,
    /// Whether the host is known to have freed the person's seat.
    pub is_unseated: bool,
    /// Unanswered requests with their numbers, oldest first.
    pub pending: VecDeque<(u32, Request)>,
    /// The view's game with the pending actions: what the person sees and has been told.
    pub game: Game,
    game_id: Uuid,
    is_result_told: bool,
}

/// The part of a view whose differences are news, apart from the game.
struct Company {
    /// The revision of the last line of chat. The view's own can go back in a restart.
    last_said: u64,
    seat: Option<Seat>,
    players: [Option<Player>; 2],
    proposal: Option<Proposal>,
    moves_only: bool,
}

impl Mirror {
    pub fn new(welcome: Welcome, news: &mut VecDeque<News>) -> Self {
        let view = welcome.view;
        let mut mirror = Self {
            seat: welcome.seat,
            hand_over: welcome.hand_over,
            is_unseated: false,
            pending: VecDeque::new(),
            game: view.game.clone(),
            game_id: view.game_id,
            is_result_told: false,
            view,
        };
        news.extend([News::Seated(mirror.seat), arrival(&mirror.game)]);
        let before = Company {
            players: [None, None],
            proposal: None,
            moves_only: false,
            ..mirror.company()
        };
        mirror.tell(before, news);
        mirror
    }

    /// Catches up after a reconnect.
    pub fn welcome(&mut self, welcome: Welcome, news: &mut VecDeque<News>) {
        let before = self.company();
        if welcome.view.moves_only && !before.moves_only {
            news.push_back(News::PlainTerms);
        }
        (self.view, self.seat, self.hand_over) = (welcome.view, welcome.seat, welcome.hand_over);
        self.pending.retain(|&(number, _)| number > welcome.done);
        self.tell(before, news);
    }

    /// None if the update does not follow from what came before.
    pub fn update(&mut self, update: Update, news: &mut VecDeque<News>) -> Option<()> {
        match update.revision.saturating_sub(self.view.revision) {
            0 => return Some(()),
            1 => {}
            _ => return None,
        }
        let (before, actor) = (self.company(), self.view.game.to_act());
        self.view.apply(update.at, &update.change)?;
        self.is_unseated |= self.seat.is_some() && update.seat.is_none();
        self.seat = update.seat;
        self.pending.retain(|&(number, _)| number > update.done);
        let decliner = match update.change {
            Change::Declined(seat) => Some(seat),
            // Playing on is an answer too.
            Change::Acted(_) if self.view.game.outcome().is_none() => actor,
            _ => None,
        };
        if let (Some(seat), Some(open), None) = (decliner, before.proposal, self.view.proposal) {
            let kind = if open.by == seat {
                News::Withdrawn
            } else {
                News::Declined
            };
            news.extend(self.other(seat).map(|player| kind(player, open.topic)));
        }
        self.tell(before, news);
        Some(())
    }

    pub fn answer(&mut self, number: u32, refusal: Option<Refusal>, news: &mut VecDeque<News>) {
        if self.pending.iter().any(|&(pending, _)| pending == number) {
            self.pending.retain(|&(pending, _)| pending > number);
            self.is_unseated |= refusal == Some(Refusal::Unseated);
            news.extend(refusal.map(News::Refused));
            self.tell_game(news);
        }
    }

    /// Gives up on the pending requests.
    pub fn forget(&mut self, news: &mut VecDeque<News>) {
        self.pending.clear();
        self.hand_over = None;
        self.tell_game(news);
    }

    /// Makes a request for the room as it will be, and checks it as the room will.
    pub fn prepare(&self, make: impl FnOnce(&View) -> Option<Request>) -> Result<Request, Refusal> {
        let view = self.foreseen();
        let request = make(&view).ok_or(Refusal::Stale)?;
        view.check(self.seat, &request)?;
        // Or the next game could replace this one before its result was ever heard.
        if matches!(request, Request::Propose(_, Topic::Rematch)) && !self.is_result_told {
            return Err(Refusal::NotOver);
        }
        (self.pending.len() < MAX_PENDING)
            .then_some(request)
            .ok_or(Refusal::Backlog)
    }

    pub fn expect(&mut self, number: u32, request: Request, news: &mut VecDeque<News>) {
        self.pending.push_back((number, request));
        self.tell_game(news);
    }

    /// The view once the pending actions that still fit it are taken.
    fn foreseen(&self) -> Cow<'_, View> {
        let mut view = Cow::Borrowed(&self.view);
        for (_, request) in &self.pending {
            if let &Request::Act(_, action) = request
                && view.check(self.seat, request).is_ok()
            {
                view.to_mut().apply(self.view.at, &Change::Acted(action));
            }
        }
        view
    }

    fn company(&self) -> Company {
        Company {
            last_said: self.view.chat.back().map_or(0, |line| line.revision),
            seat: self.seat,
            players: self.view.players.clone(),
            proposal: self.view.proposal,
            moves_only: self.view.moves_only,
        }
    }

    /// The player in a seat that is not one's own.
    fn other(&self, seat: Seat) -> Option<Player> {
        (self.view.player(seat).filter(|_| Some(seat) != self.seat)).cloned()
    }

    fn tell(&mut self, before: Company, news: &mut VecDeque<News>) {
        if before.seat != self.seat {
            news.push_back(News::Seated(self.seat));
        }
        self.tell_players(&before, news);
        if self.view.moves_only && !before.moves_only {
            news.push_back(News::MovesOnly);
        }
        self.tell_game(news);
        if let Some(open) = self
            .view
            .proposal
            .filter(|&open| Some(open) != before.proposal)
        {
            news.extend(self.other(open.by).map(|by| News::Proposed(by, open.topic)));
        }
        let said = (self.view.chat.iter()).filter(|line| line.revision > before.last_said);
        news.extend(said.cloned().map(News::Chat));
    }

    fn tell_players(&self, before: &Company, news: &mut VecDeque<News>) {
        // A rematch moves players between seats, so they are matched as host and guest.
        let seat_of = |players: &[Option<Player>; 2], is_host| {
            Seat::ALL.into_iter().find_map(|seat| {
                let player = players[seat.index()].as_ref()?;
                (player.is_host == is_host).then(|| (seat, player.clone()))
            })
        };
        for is_host in [true, false] {
            let was = seat_of(&before.players, is_host);
            news.extend(match (was, seat_of(&self.view.players, is_host)) {
                (_, Some((seat, _))) if Some(seat) == self.seat => None,
                (None, Some((_, player))) => Some(News::Sat(player)),
                (Some((seat, player)), None) if Some(seat) != before.seat => {
                    Some(News::Unseated(player))
                }
                (Some((_, was)), Some((_, player))) if was.presence != player.presence => {
                    let may_forfeit = !player.presence.is_connected()
                        && player.presence != Presence::Left
                        && self.view.is_at_stake();
                    Some(News::Presence(player, may_forfeit))
                }
                _ => None,
            });
        }
    }

    fn tell_game(&mut self, news: &mut VecDeque<News>) {
        let game = self.foreseen().game.clone();
        let told = std::mem::replace(&mut self.game, game);
        if std::mem::replace(&mut self.game_id, self.view.game_id) != self.game_id {
            self.is_result_told = false;
            news.push_back(arrival(&self.game));
        } else {
            tell_difference(told.actions(), &self.game, news);
        }
        if let Some(outcome) = self.view.game.outcome()
            && !std::mem::replace(&mut self.is_result_told, true)
        {
            news.push_back(News::Over(outcome.clone()));
        }
    }
}

fn arrival(game: &Game) -> News {
    match game.actions() {
        [] => News::NewBoard,
        _ => News::Resumed(game.moves().count()),
    }
}

fn tell_difference(told: &[Action], game: &Game, news: &mut VecDeque<News>) {
    // A move that crosses one's resignation goes in before it, and takes nothing back.
    let told_ending = told.last().filter(|last| last.is_ending());
    let standing = told_ending.filter(|&ending| game.actions().last() == Some(ending));
    let told = &told[..told.len() - usize::from(standing.is_some())];
    let kept = (told.iter().zip(game.actions()))
        .take_while(|(a, b)| a == b)
        .count();
    if kept < told.len() {
        let moves = told[..kept].iter().filter(|action| action.is_move());
        news.push_back(News::TakenBack(moves.count()));
    }
    let new = (game.history().skip(kept)).filter(|taken| Some(&taken.action) != standing);
    news.extend(new.map(News::Acted));
}
