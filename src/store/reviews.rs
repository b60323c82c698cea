//! The review of the game that is open, kept under the game's key. It can always be made again, so
//! one that cannot be read is no trouble, and the last window to save it wins.

use bevy::prelude::*;
use host::{Event, Overwrite, Shelf};
use records::RecordId;
use review::{Report, Review};
use rules::Game;

use super::Library;
use crate::{
    Step,
    platform::{HostEvent, Platform},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeptReview>()
        .add_systems(Update, receive.in_set(Step::Receive));
}

#[derive(Resource, Default)]
pub struct KeptReview {
    id: Option<RecordId>,
    /// None until storage has answered.
    review: Option<Review>,
}

impl KeptReview {
    pub fn get(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn of(&self, id: RecordId) -> Option<&Review> {
        self.get().filter(|_| self.id == Some(id))
    }

    /// Turns to a game, or to what has become of the same one.
    pub fn open(&mut self, id: RecordId, played: &Game, platform: &Platform) {
        if self.id.replace(id) != Some(id) {
            self.review = None;
            platform.load(Shelf::Reviews, &id.to_string());
        } else if let Some(review) = &mut self.review {
            review.follow(played);
        }
    }

    pub fn absorb(&mut self, report: Report, platform: &Platform) {
        if let (Some(id), Some(review)) = (self.id, &mut self.review) {
            review.absorb(report);
            let text = review.to_stored();
            platform.save(Shelf::Reviews, &id.to_string(), text, Overwrite::Always);
        }
    }

    /// Removes the review of a game that is gone.
    pub(super) fn forget(&mut self, id: RecordId, platform: &Platform) {
        if self.id == Some(id) {
            *self = default();
        }
        // Storage removes only what this window has seen.
        platform.load(Shelf::Reviews, &id.to_string());
        platform.remove(Shelf::Reviews, &id.to_string());
    }
}

fn receive(
    mut events: MessageReader<HostEvent>,
    library: Res<Library>,
    mut kept: ResMut<KeptReview>,
) {
    for event in events.read() {
        if let Event::Loaded { shelf, key, text } = &**event
            && *shelf == Shelf::Reviews
            && kept.review.is_none()
            && let Some(id) = kept.id.filter(|id| id.to_string() == *key)
            && let Some(played) = library.get(id).map(|record| record.game())
        {
            let stored = text.iter().flatten().next();
            let stored = stored.and_then(|text| Review::from_stored(text).ok());
            let review = kept.review.insert(stored.unwrap_or(Review::new(&played)));
            review.follow(&played);
        }
    }
}
