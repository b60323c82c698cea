//! The engine, which thinks off the frame: the computer's moves, and hints for a person.

use std::time::Duration;

use bevy::prelude::*;
use engine::{Hint, Level};
use host::Lane;
use rules::Action;
use table::PositionId;
use text::{Describe, tr};
use worker::{Answer, Job};

use crate::{
    Announcement, Step,
    board::{Request, Sitting},
    language::Language,
    platform::{Answers, Platform, Ticket, Wake},
    screens::{Notice, Screen},
    theme::element::Deed,
};

/// A reply that came at once would feel like a machine's, so it waits this many milliseconds.
const NATURAL_PAUSE: std::ops::Range<u64> = 350..650;

pub fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_message::<AskForHint>()
        .add_systems(Update, (hear, reply).chain().in_set(Step::Seats))
        .add_systems(Update, ask.after(Step::Turn).before(Step::Show));
}

#[derive(Message, Clone)]
pub struct AskForHint;

/// What the engine was asked about the position on the table, and how far it has got.
#[derive(Resource, Default)]
pub struct Advice(Option<(PositionId, Thought)>);

enum Thought {
    SeekingMove { ticket: Ticket, due: Duration },
    Move { action: Action, due: Duration },
    SeekingHint(Ticket),
    Hint(Hint),
    Failed,
}

impl Advice {
    pub fn hint(&self) -> Option<&Hint> {
        match &self.0 {
            Some((_, Thought::Hint(hint))) => Some(hint),
            _ => None,
        }
    }

    pub fn is_seeking_hint(&self) -> bool {
        matches!(self.0, Some((_, Thought::SeekingHint(_))))
    }
}

impl Thought {
    fn ticket(&self) -> Option<Ticket> {
        match self {
            Self::SeekingMove { ticket, .. } | Self::SeekingHint(ticket) => Some(*ticket),
            _ => None,
        }
    }
}

fn ask(
    mut hints: MessageReader<AskForHint>,
    (sitting, screen): (Res<Sitting>, Res<State<Screen>>),
    (platform, time): (Res<Platform>, Res<Time<Real>>),
    mut advice: ResMut<Advice>,
) {
    let table = &sitting.table;
    let is_wanted = **screen == Screen::Play && !sitting.paused;
    let stale = advice
        .0
        .take_if(|(position, _)| !is_wanted || *position != table.position());
    if stale.is_some_and(|(_, thought)| thought.ticket().is_some()) {
        platform.stop(Lane::Engine);
    }
    let wants_hint =
        hints.read().count() > 0 && table.person_to_act().is_some() && !sitting.is_online();
    if !is_wanted || advice.0.is_some() {
        return;
    }
    let game = || table.game().clone();
    let thought = match table
        .question()
        .and_then(|question| Level::new(question.level))
    {
        Some(level) => {
            let (game, seed) = (game(), fastrand::u64(..));
            let time_left = (game.to_act()).and_then(|seat| table.clocks().left(&game, seat));
            let pause = Duration::from_millis(fastrand::u64(NATURAL_PAUSE));
            let pause = if game.continues_turn() {
                pause / 3
            } else {
                pause
            };
            Thought::SeekingMove {
                ticket: platform.ask(
                    Lane::Engine,
                    Job::Move {
                        game,
                        level,
                        seed,
                        time_left,
                    },
                ),
                due: time.elapsed() + pause.min(level.thinking_time(time_left)),
            }
        }
        None if wants_hint => Thought::SeekingHint(platform.ask(Lane::Engine, Job::Hint(game()))),
        None => return,
    };
    advice.0 = Some((table.position(), thought));
}

fn hear(
    mut commands: Commands,
    mut answers: Answers,
    mut advice: ResMut<Advice>,
    language: Res<Language>,
) {
    for (ticket, answer) in answers.read() {
        let Some((_, thought)) = advice
            .0
            .as_mut()
            .filter(|(_, t)| t.ticket() == Some(ticket))
        else {
            continue;
        };
        *thought = match (answer, &*thought) {
            (Ok(&Answer::Move(Some(action))), &Thought::SeekingMove { due, .. }) => {
                Thought::Move { action, due }
            }
            (Ok(Answer::Hint(Some(hint))), _) => {
                commands.write_message(Announcement(hint.describe(**language)));
                Thought::Hint(*hint)
            }
            (answer, _) => {
                let words = tr!(
                    language,
                    "engine-failed",
                    cause = answer.err().unwrap_or_default()
                );
                let retry = Deed::edit(|advice: &mut Advice| advice.0 = None);
                commands.write_message(
                    Notice::offering(words, tr!(language, "retry"), retry).staying(),
                );
                Thought::Failed
            }
        };
    }
}

fn reply(
    (advice, screen, time): (Res<Advice>, Res<State<Screen>>, Res<Time<Real>>),
    mut requests: MessageWriter<Request>,
    mut wake: ResMut<Wake>,
) {
    match advice.0 {
        Some((_, Thought::Move { due, .. })) if due > time.elapsed() => wake.at(due),
        Some((position, Thought::Move { action, .. })) if **screen == Screen::Play => {
            requests.write(Request::Answer(position, action));
        }
        _ => {}
    }
}
