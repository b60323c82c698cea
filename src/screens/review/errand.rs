//! The engine's work for the open tab, one job at a time.

use bevy::prelude::*;
use host::Lane;
use text::tr;
use worker::{Answer, Job};

use super::{Phase, Study, Tab, analysis::Analysis};
use crate::{
    language::Language,
    platform::{Answers, Platform, Sight, Ticket},
    screens::{Notice, Screen},
    store::KeptReview,
    theme::element::Deed,
};

pub fn plugin(app: &mut App) {
    let forgive = |mut errand: ResMut<Errand>| errand.has_failed = false;
    app.init_resource::<Errand>()
        .add_systems(OnEnter(Screen::Review), forgive)
        .add_systems(Update, (count_time, hear).chain().in_set(Phase::Hear))
        .add_systems(Update, ask.in_set(Phase::Follow));
}

#[derive(Resource, Default)]
pub struct Errand {
    running: Option<(Ticket, Job)>,
    /// Nothing more is asked until the person says so.
    pub has_failed: bool,
}

impl Errand {
    pub fn retry() -> Deed {
        Deed::edit(|errand: &mut Self| errand.has_failed = false)
    }
}

fn review_job(kept: &KeptReview) -> Option<Job> {
    let review = kept.get()?;
    review.game().moves().next()?;
    review.next_task().map(Job::Review)
}

fn count_time(errand: Res<Errand>, sight: Res<Sight>, mut analysis: ResMut<Analysis>) {
    if let Some((_, Job::Analyse { .. })) = errand.running {
        analysis.spend(sight.delta);
    }
}

/// An answer counts only if its job is still the one that would be asked.
fn hear(
    mut answers: Answers,
    mut errand: ResMut<Errand>,
    (mut kept, mut analysis): (ResMut<KeptReview>, ResMut<Analysis>),
    (platform, language): (Res<Platform>, Res<Language>),
    mut commands: Commands,
) {
    for (ticket, answer) in answers.read() {
        let job = errand.running.take_if(|(running, _)| *running == ticket);
        match (job.map(|(_, job)| job), answer) {
            (None, _) => {}
            (job, Ok(Answer::Review(report))) if job == review_job(&kept) => {
                kept.absorb(report.clone(), &platform);
            }
            (job, Ok(answer)) if job == analysis.next_job() => {
                let news = analysis.take(answer.clone(), **language);
                news.map(|news| commands.write_message(news));
            }
            (_, Ok(_)) => {}
            (_, Err(cause)) => {
                errand.has_failed = true;
                commands.write_message(Notice::brief(tr!(language, "study-failed", cause = cause)));
            }
        }
    }
}

fn ask(
    study: If<Study>,
    (screen, sight, platform): (Res<State<Screen>>, Res<Sight>, Res<Platform>),
    mut analysis: ResMut<Analysis>,
    mut errand: ResMut<Errand>,
) {
    analysis.turn_to(&study.replayed.game);
    let wanted = match **screen == Screen::Review && !errand.has_failed {
        true if study.is_on(Tab::Review) => review_job(&study.kept),
        true if study.is_on(Tab::Analysis) && !sight.is_hidden => analysis.next_job(),
        _ => None,
    };
    match &errand.running {
        Some((_, job)) if Some(job) == wanted.as_ref() => return,
        // A slice is soon over, and to stop it a page would have to start its worker afresh.
        Some((_, Job::Review(_) | Job::Analyse { .. })) => return,
        Some(_) => platform.stop(Lane::Study),
        None => {}
    }
    errand.running = wanted.map(|job| (platform.ask(Lane::Study, job.clone()), job));
}
