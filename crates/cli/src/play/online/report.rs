//! Tells the person a client's news, and keeps its games.

use std::{iter, path::PathBuf, time::Instant};

use net::{Client, Goal, News, Presence, Refusal, Status, Topic};
use records::Player;
use rules::{Action, Reason, Seat};
use text::{Describe, Lang, tr};

use super::args::Wish;
use crate::{
    console::Stop,
    play::{journal::Journal, scene::Scene, screen::Screen},
};

pub struct Report<'a> {
    pub screen: Screen<'a>,
    journal: Journal,
    /// Until the person has been told what the room plays.
    wish: Option<Wish>,
    /// Whether the game on the board has ended, and the journal has it.
    is_closed: bool,
    is_muted: bool,
}

impl<'a> Report<'a> {
    pub fn new(wish: Wish, journal: Journal, screen: Screen<'a>) -> Self {
        Self {
            screen,
            journal,
            wish: Some(wish),
            is_closed: false,
            is_muted: false,
        }
    }

    pub fn say(&self, what: &impl Describe) -> Result<(), Stop> {
        self.screen.say(&what.describe(self.screen.lang))
    }

    pub fn say_id(&self, id: &str) -> Result<(), Stop> {
        self.screen.say(&tr!(self.screen.lang, id))
    }

    pub fn mute(&mut self, is_muted: bool) -> Result<(), Stop> {
        self.is_muted = is_muted;
        self.say_id(if is_muted {
            "play-muted"
        } else {
            "play-unmuted"
        })
    }

    /// Names the person when it is their turn. There is none while the room is about to answer.
    pub fn prompt(&self, client: &Client) -> Result<(), Stop> {
        let is_at_rest = client.is_settled() || client.status() == &Status::Reconnecting;
        let Some(scene) = self.scene(client).filter(|_| is_at_rest) else {
            return Ok(());
        };
        let own = client.seat().filter(|_| scene.acts_here);
        self.screen
            .prompt(&own.map(|seat| scene.label(seat)).unwrap_or_default())
    }

    pub fn show_board(&self, client: &Client) -> Result<(), Stop> {
        let (Some(scene), Some(view)) = (self.scene(client), client.view()) else {
            return self.say(&Refusal::NotInRoom);
        };
        let (lang, count) = (scene.lang, view.watchers);
        let absent = (view.players.iter().flatten()).filter(|p| p.presence != Presence::Here);
        let company = absent.map(|player| News::Presence(player.clone(), false).describe(lang));
        let watchers = (count > 0).then(|| tr!(lang, "watchers", count = count));
        let lines = iter::once(scene.seating()).chain(company).chain(watchers);
        self.screen.show(&scene, lines.collect())
    }

    pub fn show_invite(&self, client: &Client) -> Result<(), Stop> {
        let lang = self.screen.lang;
        match (client.invite(), client.host_addresses()) {
            (Some(invite), _) => {
                self.screen.draw(&invite.qr_code().to_string())?;
                self.screen.say_all([
                    tr!(lang, "play-invite", link = invite.to_string()),
                    tr!(lang, "room-code-is", code = invite.code.to_string()),
                ])?;
                (self.screen).say_all(invite.is_local_only().then(|| tr!(lang, "invite-is-local")))
            }
            (None, []) => self.say_id("play-only-rooms"),
            (None, addresses) => self.say(&News::Hosting(addresses.to_vec())),
        }
    }

    pub fn save_as(&mut self, path: PathBuf, client: &Client) -> Result<(), Stop> {
        match self.scene(client) {
            Some(scene) => self.journal.save_as(path, &scene, &self.screen),
            None => self.say(&Refusal::NotInRoom),
        }
    }

    /// Prints the news, under the board if that has changed.
    pub fn tell(&mut self, client: &mut Client) -> Result<(), Stop> {
        // Someone who is about to be seated is not first shown the room as a spectator.
        if self.wish.is_some() && !client.is_settled() {
            return Ok(());
        }
        let news: Vec<_> = iter::from_fn(|| client.poll_news()).collect();
        let (client, lang) = (&*client, self.screen.lang);
        let Some(scene) = self.scene(client) else {
            let news = news.iter().filter(|news| self.is_wanted(news, client));
            return self.screen.say_all(news.map(|news| news.describe(lang)));
        };
        let has = |is_meant: fn(&News) -> bool| news.iter().any(is_meant);
        let is_new_game = has(|news| matches!(news, News::NewBoard | News::Resumed(_)));
        let has_moved = has(|news| matches!(news, News::Acted(_) | News::TakenBack(_)));
        let has_new_seat = has(|news| matches!(news, News::Seated(_)));

        let wish = self.wish.take();
        if let Some(wish) = &wish {
            self.welcome(wish, &scene)?;
        }
        let wanted = news.iter().filter(|news| self.is_wanted(news, client));
        let mut lines: Vec<_> = wanted
            .flat_map(|news| words(news, &scene, client))
            .collect();
        let is_full = client.view().is_some_and(|view| view.free_seat().is_none());
        if is_full && (has_new_seat || has(|news| matches!(news, News::Sat(_)))) {
            lines.push(scene.seating());
        }
        if is_new_game && std::mem::take(&mut self.is_closed) {
            self.journal.begin_next_game();
        }
        if is_new_game || has_moved {
            self.journal.keep(&scene, &self.screen)?;
        }
        if is_new_game || has_moved || has_new_seat {
            self.screen.show(&scene, lines)?;
        } else {
            self.screen.say_all(lines)?;
        }
        if wish.is_some() && matches!(client.goal(), Goal::Create { .. } | Goal::HostUdp { .. }) {
            self.show_invite(client)?;
        }
        if has(|news| matches!(news, News::Over(_))) {
            match self.conclude(&scene) {
                // The person can still save it elsewhere, and keeps their seat.
                Err(Stop::Failed(message)) => self.screen.say(&message)?,
                other => other?,
            }
            self.screen.say_all(rematch_hint(client, lang))?;
        }
        Ok(())
    }

    /// Keeps a game that is left unfinished. The room takes that for a forfeit, unheard.
    pub fn close(&mut self, client: &Client) -> Result<(), Stop> {
        let Some(scene) = self.scene(client).filter(|_| !self.is_closed) else {
            return Ok(());
        };
        let mut game = scene.game.clone();
        let leaver = client.seat().filter(|_| client.status() == &Status::InRoom);
        if let Some(seat) = leaver.filter(|_| game.is_under_way()) {
            // It is refused if the person's last action, still on its way, has ended the game.
            game.play(Action::Forfeit(seat)).ok();
        }
        let mut scene = Scene {
            game: &game,
            ..scene
        };
        scene.clocks.follow(&game);
        self.conclude(&scene)
    }

    fn conclude(&mut self, scene: &Scene) -> Result<(), Stop> {
        self.is_closed = true;
        self.screen.say_all(scene.verdict())?;
        self.journal.close(scene, &self.screen)
    }

    fn welcome(&self, wish: &Wish, scene: &Scene) -> Result<(), Stop> {
        self.screen.say_all(scene.terms())?;
        let played = (scene.game.variant(), scene.clocks.control());
        let has_other_terms =
            (wish.terms).is_some_and(|terms| (terms.variant, terms.time) != played);
        let has_other_seat = wish.seat.zip(scene.you).is_some_and(|(a, b)| a != b);
        if has_other_terms || has_other_seat {
            self.say_id("play-host-decides")?;
        }
        Ok(())
    }

    fn is_wanted(&self, news: &News, client: &Client) -> bool {
        match news {
            // These are told in their own place: with the invite, the verdict or the ending.
            News::Hosting(_) | News::Over(_) => false,
            News::Status(Status::Failed(_) | Status::TakenOver) => false,
            News::Presence(player, _) if player.presence == Presence::Left => {
                client.invite().is_some()
            }
            News::Seated(seat) => *seat == client.seat(),
            News::Chat(line) if self.is_muted => client.is_own(line),
            _ => true,
        }
    }

    fn scene<'c>(&self, client: &'c Client) -> Option<Scene<'c>> {
        let (view, game, lang) = (client.view()?, client.game()?, self.screen.lang);
        let players = Seat::ALL.map(|seat| view.player(seat));
        Some(Scene {
            game,
            clocks: client.clocks(Instant::now())?,
            players: players.map(|player| Player {
                name: player.map(|p| p.name.to_string()).unwrap_or_default(),
                level: None,
            }),
            nameless: players.map(|p| p.map_or(tr!(lang, "seat-free"), |p| p.describe(lang))),
            you: client.seat(),
            acts_here: client.seat().is_some() && client.seat() == game.to_act(),
            lang,
        })
    }
}

/// The news, and what can be typed about it.
fn words(news: &News, scene: &Scene, client: &Client) -> Vec<String> {
    let lang = scene.lang;
    let hint = match (news, client.seat()) {
        (News::Acted(taken), _) => return scene.announce(*taken),
        (News::Proposed(..), Some(_)) => Some(tr!(lang, "play-yes-or-no")),
        (News::Seated(_) | News::Unseated(_), None) if client.may_sit() => {
            Some(tr!(lang, "play-may-sit"))
        }
        (News::Pin(pin), _) => client.invite().map(|invite| {
            tr!(
                lang,
                "play-pin",
                link = invite.to_string(),
                pin = pin.to_string()
            )
        }),
        _ => None,
    };
    iter::once(news.describe(lang)).chain(hint).collect()
}

fn rematch_hint(client: &Client, lang: Lang) -> Option<String> {
    client.check_proposal(Topic::Rematch).ok()?;
    let has_anyone_left = client.game()?.outcome()?.reason == Reason::Forfeit;
    (!has_anyone_left).then(|| tr!(lang, "play-may-rematch"))
}
