use engine::Level;
use gomoku_host::{Event, Lane};
use rules::{Game, Variant};
use tempfile::tempdir;
use worker::{Answer, Job};

use crate::{Window, assert_is};

/// A search that uses all of its time.
fn slow() -> Job {
    let actions = ["h8", "i9", "g9", "i7"].map(|point| point.parse().unwrap());
    let game = Game::replay(Variant::default().into(), actions).unwrap();
    Job::Move {
        game,
        level: Level::ALL[7],
        seed: 1,
        time_left: None,
    }
}

fn quick() -> Job {
    Job::Backup(Vec::new())
}

#[test]
fn a_lane_answers_in_order() {
    let folder = tempdir().unwrap();
    let window = Window::open(folder.path());
    window.start(Lane::Engine, 1, slow());
    window.start(Lane::Engine, 2, quick());
    assert_is!(
        window.next(),
        Event::Answered {
            ticket: 1,
            answer: Answer::Move(Some(_))
        }
    );
    assert_is!(
        window.next(),
        Event::Answered {
            ticket: 2,
            answer: Answer::Backup(_)
        }
    );
}

#[test]
fn stopping_abandons_running_and_queued_jobs_on_that_lane_only() {
    let folder = tempdir().unwrap();
    let window = Window::open(folder.path());
    // These would take far longer than `next` waits.
    (0..1000).for_each(|ticket| window.start(Lane::Engine, ticket, slow()));
    window.start(Lane::Files, 1000, quick());
    window.stop(Lane::Engine);
    assert_is!(window.next(), Event::Answered { ticket: 1000, .. });
    window.start(Lane::Engine, 1001, quick());
    assert_is!(window.next(), Event::Answered { ticket: 1001, .. });
}

#[test]
fn stopping_withdraws_an_answer_that_is_waiting() {
    let folder = tempdir().unwrap();
    let window = Window::open(folder.path());
    window.start(Lane::Engine, 1, quick());
    window.wakes.recv().unwrap();
    window.stop(Lane::Engine);
    assert_is!(window.poll(), None);
}
