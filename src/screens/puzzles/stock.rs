//! The collection, which the worker hands over at the first visit, and the sets that it is offered in.

use bevy::{ecs::system::SystemParam, prelude::*};
use host::{Lane, Shelf};
use puzzles::{Collection, Puzzle, Set};
use rules::Rule;
use worker::{Answer, Job};

use crate::{
    Step,
    platform::{Answers, Platform, Ticket},
    screens::Screen,
    store::{Kept, PuzzleProgress, Shelves},
    theme::element::Deed,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stock>()
        .add_systems(OnEnter(Screen::Puzzles), catch_up)
        .add_systems(
            Update,
            (fetch.run_if(in_state(Screen::Puzzles)), receive).in_set(Step::Seats),
        );
}

#[derive(Resource, Default)]
pub struct Stock {
    /// Empty until it has come.
    pub collection: Collection,
    pub delivery: Delivery,
    /// Narrows the grades and the themes.
    pub rule: Option<Rule>,
}

#[derive(Default, PartialEq)]
pub enum Delivery {
    #[default]
    Due,
    Awaited(Ticket),
    Failed(String),
    Done,
}

impl Stock {
    pub fn retry() -> Deed {
        Deed::edit(|stock: &mut Self| stock.delivery = Delivery::Due)
    }
}

/// The puzzles, with what has been solved of them.
#[derive(SystemParam)]
pub struct Sets<'w> {
    pub stock: Res<'w, Stock>,
    pub progress: Res<'w, PuzzleProgress>,
}

impl Sets<'_> {
    pub fn get(&self, set: Set) -> Vec<&Puzzle> {
        (self.stock.collection).set(set, self.stock.rule, &self.progress)
    }

    /// For each of a set's puzzles, whether it is solved.
    pub fn marks(&self, set: Set) -> Vec<bool> {
        let is_solved = |puzzle| self.progress.is_solved(set, puzzle);
        self.get(set).into_iter().map(is_solved).collect()
    }
}

/// Another window may have solved some, and one's own puzzles lead to their games.
fn catch_up(platform: Res<Platform>, progress: Res<PuzzleProgress>, mut shelves: Shelves) {
    platform.load(Shelf::Settings, PuzzleProgress::KEY);
    if !progress.own().is_empty() {
        shelves.refresh_games();
    }
}

fn fetch(mut stock: ResMut<Stock>, platform: Res<Platform>) {
    if stock.delivery == Delivery::Due {
        // The engine's lane is stopped on leaving the table, which is just now.
        stock.delivery = Delivery::Awaited(platform.ask(Lane::Files, Job::Puzzles));
    }
}

fn receive(mut answers: Answers, mut stock: ResMut<Stock>) {
    for (ticket, answer) in answers.read() {
        match answer {
            _ if stock.delivery != Delivery::Awaited(ticket) => {}
            Ok(Answer::Puzzles(collection)) => {
                (stock.collection, stock.delivery) = (collection.clone(), Delivery::Done);
            }
            other => stock.delivery = Delivery::Failed(other.err().unwrap_or_default().to_owned()),
        }
    }
}
