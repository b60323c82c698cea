//! What holds for the review of any game.

use engine::{Config, Engine, Level, Limits, Method, Solution};
use gomoku_review::{Chances, Mark, MarkKind, Review};
use rules::{Action, Game, Rule, Variant};
use text::{Describe, Lang};

use crate::{GO_ON, losing_move};

fn engine() -> Engine {
    Engine::new(Config {
        threads: 1,
        memory: 2 << 20,
    })
}

fn is_won(game: &Game) -> bool {
    let solution = engine().solve(game, Method::Threats, Limits::nodes(30_000), &GO_ON);
    matches!(solution, Solution::Win(_))
}

fn check(review: &Review, mark: &Mark) {
    let mut game = review.game().clone();
    assert_eq!(game.actions()[mark.index], mark.action);
    game.rewind(mark.line.from);
    let mover = game.to_move();
    for &(point, color) in &mark.line.stones {
        assert_eq!((game.to_move(), game.foul_at(point)), (color, None));
        game.play(Action::Place(point)).unwrap();
    }
    let words = mark.describe(Lang::En);
    if mark.is_proved {
        assert_eq!(review.chances(mark.line.from), Some(Chances::Proved(mover)));
        assert!(game.rule() == Rule::Renju || game.outcome().unwrap().winner == Some(mover));
    } else {
        assert!(
            !words.contains("force") && !words.contains("won"),
            "{words}"
        );
        assert!(!mark.describe(Lang::Zh).contains("必胜"));
    }
    assert!(
        !mark.better.is_empty() && !mark.better.contains(&mark.action),
        "{words}"
    );
    for &better in mark
        .better
        .iter()
        .filter(|_| !words.contains("lost already"))
    {
        let mut game = review.game().clone();
        game.rewind(mark.index);
        game.play(better).unwrap();
        assert!(!is_won(&game), "{words}");
    }
}

#[test]
fn marks_of_weak_games_are_legal_proved_where_they_say_so_and_offer_moves_that_hold() {
    for (seed, (rule, lines)) in (0..).zip(Rule::OFFERED.into_iter().zip([20, 11, 15, 15])) {
        let mut game = Game::new(Variant::nearest(rule, lines));
        while let Some(action) = engine().choose(&game, Level::ALL[0], seed, &GO_ON) {
            game.play(action).unwrap();
        }
        let review = Review::completed(&game);
        review.marks().iter().for_each(|mark| check(&review, mark));

        let losing = losing_move(&review).unwrap();
        let winner = game.outcome().unwrap().winner.unwrap();
        assert_eq!(losing.color, !winner);
        for mark in review
            .marks()
            .iter()
            .filter(|mark| mark.index > losing.index)
        {
            assert_ne!(mark.kind, MarkKind::LosingMove);
        }
        let mut after = losing.index + 1..=game.actions().len();
        assert!(after.all(|actions| review.chances(actions).unwrap().of(winner) >= 0.99));
        for lang in Lang::ALL {
            let summary = review.summary().unwrap().describe(lang);
            assert!(summary.contains(&losing.number.to_string()), "{summary}");
        }
    }
}
