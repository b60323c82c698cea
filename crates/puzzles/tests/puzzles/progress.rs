//! Streaks, one's own puzzles, and joining two copies.

use gomoku_puzzles::{Added, OWN_LIMIT, Own, Progress, Set};
use jiff::{Timestamp, civil::date};

use crate::SHIPPED;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn own(index: usize) -> Own {
    Own {
        puzzle: SHIPPED.puzzles[index].clone(),
        game: "0190b5a0-0000-7000-8000-000000000000".parse().unwrap(),
        at: index,
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut progress = Progress::default();
    for day in [date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)] {
        progress.solve(Set::Daily(day), SHIPPED.daily(day).unwrap());
    }
    assert_eq!(
        [1, 2, 3].map(|day| progress.streak(date(2027, 1, day))),
        [2, 2, 0]
    );
}

#[test]
fn own_puzzles_come_once_stay_removed_and_are_never_pushed_out() {
    let mut progress = Progress::default();
    (0..OWN_LIMIT).for_each(|index| assert_eq!(progress.add(own(index), NOW), Added::New));
    assert_eq!(progress.add(own(0), NOW), Added::Known);
    assert_eq!(progress.add(own(OWN_LIMIT), NOW), Added::NoRoom);
    progress.remove(own(0).puzzle.id, NOW);
    assert_eq!(progress.add(own(0), NOW), Added::Known);
    assert_eq!(progress.add(own(OWN_LIMIT), NOW), Added::New);
    assert_eq!(
        progress.own(),
        Vec::from_iter(&Vec::from_iter((1..=OWN_LIMIT).map(own)))
    );
}

#[test]
fn two_copies_join_to_the_same_in_either_order_and_lose_nothing() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (mut copies, mut solved) = ([(); 2].map(|()| Progress::default()), Vec::new());
    for _ in 0..300 {
        let (copy, own) = (&mut copies[rng.usize(..2)], own(rng.usize(..40)));
        let now = Timestamp::from_second(rng.i64(0..5)).unwrap();
        match rng.u8(..4) {
            0 => {
                copy.solve(Set::Own, &own.puzzle);
                solved.push(own.puzzle);
            }
            1 => copy.remove(own.puzzle.id, now),
            _ => copy.put_back(own, now),
        }
        let [mut first, mut second] = copies.clone();
        first.join(&copies[1]);
        second.join(&copies[0]);
        assert_eq!(first, second);
        assert!(
            solved
                .iter()
                .all(|puzzle| first.is_solved(Set::Own, puzzle))
        );
    }
    let text = serde_json::to_string(&copies[0]).unwrap();
    assert_eq!(serde_json::from_str::<Progress>(&text).unwrap(), copies[0]);
}

#[test]
fn a_removal_outlasts_an_older_copy_even_if_the_clock_went_back() {
    let mut progress = Progress::default();
    progress.add(own(0), Timestamp::from_second(100).unwrap());
    let older = progress.clone();
    progress.remove(own(0).puzzle.id, NOW);
    progress.join(&older);
    assert!(progress.own().is_empty());
}
