//! What goes with a puzzle's board: the task, how the attempt stands, and the rest of its set.

use bevy::prelude::*;
use puzzles::{Help, Miss, Set, Stage};
use rules::Rule;
use text::{Describe, tr};

use super::{
    own,
    solving::{Order, Solving},
    stock::Sets,
};
use crate::{
    board::{Aim, Pointing, Shown},
    screens::{
        Review, Screen,
        frame::{Page, Ui, add_view},
    },
    store::Library,
    theme::{
        art,
        element::{Deed, Element, Role},
        fonts::Face,
        layout::TARGET,
        palette::*,
        widgets::*,
    },
};

pub const AREA: &str = "puzzle";
const CHIP_GAP: f32 = 4.0;

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Puzzle, view);
}

fn view(
    ui: Ui,
    (solving, sets, library): (Res<Solving>, Sets, Res<Library>),
    (shown, aim): (Res<Shown>, Res<Aim>),
) -> Page {
    let marks = sets.marks(solving.set);
    let puzzle = solving.attempt.puzzle();
    let rule = puzzle.position.rule();
    let about = match solving.set {
        Set::Lesson(lesson) => {
            let size = if ui.layout.compact { 13.0 } else { 14.0 };
            let words = paragraph(lesson.explanation(ui.lang()), size, CREAM);
            Some(card(column(0.0)).padding(13.0, 10.0).child(words))
        }
        _ => (Rule::OFFERED.contains(&rule)).then(|| caption(ui.tr(&format!("rule-{rule}-about")))),
    };
    let own = (sets.progress.own_with(puzzle.id)).filter(|_| solving.set == Set::Own);
    let own = own.map(|own| {
        let game = (library.get(own.game)).map(|_| {
            button(
                ui.tr("puzzle-open-game"),
                Review::opening(own.game, Some(own.at)),
            )
        });
        let remove = own::removal(own, ui.lang()).and(Order::Go(solving.index).deed());
        buttons(
            ui.gap(),
            [game, Some(button(ui.tr("puzzle-remove"), remove))],
        )
    });
    let has_keys = ui.layout.is_spacious() && !ui.is_touched();
    let inside = column(ui.gap() + 2.0)
        .child(status(&ui, &solving, aimed(&ui, &shown, *aim)))
        .child(about)
        .child(own)
        .child((marks.len() > 1).then(|| numbers(&ui, &solving, &marks)));
    Page {
        below: vec![
            Some(title(&ui, &solving, marks.len())),
            Some(ui.scrolls.area(AREA, inside)),
            has_keys.then(|| caption(ui.tr("puzzle-keys"))),
            Some(actions(&ui, &solving, &marks)),
        ],
        ..default()
    }
}

/// The way back, the set, and what kind of puzzle this is.
fn title(ui: &Ui, solving: &Solving, count: usize) -> Element {
    let (lang, puzzle) = (ui.lang(), solving.attempt.puzzle());
    let name = solving.set.describe(lang);
    let is_over = matches!(solving.attempt.stage(), Stage::Solved | Stage::Revealed);
    // The theme would give the idea away.
    let kind = match solving.set {
        Set::Lesson(lesson) => Some(tr!(lang, "puzzle-lesson", number = lesson.number())),
        Set::Theme(_) => Some(puzzle.grade().describe(lang)),
        _ if is_over => Some(puzzle.theme.describe(lang)),
        Set::Grade(_) => None,
        Set::Daily(_) | Set::Own | Set::All => Some(puzzle.grade().describe(lang)),
    };
    let facts = [puzzle.position.rule().describe(lang)]
        .into_iter()
        .chain(kind);
    let facts = Vec::from_iter(facts).join(" · ");
    let words = (column(1.0).grow().clipped())
        .role(Role::Heading, format!("{name} · {facts}"))
        .child(label(name, Face::Strong, 15.0, CREAM))
        .child(label(facts, Face::Text, 12.0, MUTED));
    let place = (count > 1).then(|| format!("{} / {count}", solving.index + 1));
    let back = icon_button("icon-back", ui.tr("puzzle-back"), Screen::Puzzles.open());
    row(10.0)
        .children([back.fill(BUTTON, 10.0).edge(EDGE), words])
        .child(place.map(|place| label(place, Face::Text, 13.0, MUTED)))
}

/// What to say of the point under a finger or the pointer.
fn aimed(ui: &Ui, shown: &Shown, aim: Aim) -> Option<String> {
    let (point, pointing) = aim.filter(|_| shown.in_hand.is_some())?;
    let is_preview = pointing == Pointing::Finger && shown.game.board().is_vacant(point);
    let again = || tr!(ui.lang(), "status-tap-again", point = point.to_string());
    (shown.why_forbidden(point, ui.lang())).or_else(|| is_preview.then(again))
}

fn status(ui: &Ui, solving: &Solving, aimed: Option<String>) -> Element {
    let attempt = &solving.attempt;
    let stone = art::stone(attempt.color(), 0);
    let (sprite, fill, edge, ink) = match attempt.stage() {
        Stage::Solved => ("seal-win", CARD_ACTIVE, GOLD, GOLD),
        Stage::Open(..) => (stone, CARD_ACTIVE, GOLD, CREAM),
        Stage::Judging | Stage::Checking | Stage::Revealed | Stage::Missed(Miss::Unproved(_)) => {
            (stone, CARD, EDGE, CREAM)
        }
        Stage::Missed(_) => (stone, CARD, ALARM, ALARM),
    };
    let is_hint = matches!(attempt.stage(), Stage::Open(_, Help::Idea | Help::Point));
    let accent = if is_hint || aimed.is_some() {
        GOLD
    } else {
        MUTED
    };
    let comment = aimed.unwrap_or_else(|| solving.comment(ui.lang()));
    let (side, margin, size, least) = match ui.layout.compact {
        true => (26.0, 8.0, 12.0, 0.0),
        // Room for more lines, so that what is below seldom jumps.
        false if ui.layout.wide => (36.0, 13.0, 13.0, 96.0),
        false => (36.0, 13.0, 13.0, 76.0),
    };
    let words = (column(2.0).grow())
        .child(heading(attempt.headline(ui.lang()), size + 2.0).words(|words| words.color = ink))
        .child(paragraph(comment, size, accent));
    (row(margin)
        .padding(margin, margin * 0.75)
        .fill(fill, 12.0)
        .edge(edge))
    .style(|node| node.min_height = px(least))
    .children([picture(sprite, side, Color::WHITE), words])
}

/// A page of the set's puzzles by number, the solved ones ticked.
fn numbers(ui: &Ui, solving: &Solving, marks: &[bool]) -> Element {
    let columns = ((ui.layout.panel.width() + CHIP_GAP) / (TARGET + CHIP_GAP)) as usize;
    let columns = columns.max(3);
    let rows = if ui.layout.is_spacious() { 6 } else { 1 };
    // Where they do not all fit, the first and last cells turn the page.
    let (cells, count) = (columns * rows, marks.len());
    let length = if count > cells { cells - 2 } else { cells };
    let first = solving.browsed.min(count - 1) / length * length;
    let turn = |icon, id, to: Option<usize>| {
        let browse = Deed::edit(move |solving: &mut Solving| solving.browsed = to.unwrap_or(0));
        (count > cells).then(|| icon_button(icon, ui.tr(id), browse).enabled(to.is_some()))
    };
    let later = Some(first + length).filter(|&next| next < count);
    let number = |index| Some(chip(ui, index, *marks.get(index)?, index == solving.index));
    let all = (turn("icon-back", "puzzle-earlier", first.checked_sub(1)).into_iter())
        .chain((first..first + length).filter_map(number))
        .chain(turn("icon-forward", "puzzle-later", later));
    grid(CHIP_GAP, columns, all)
}

fn chip(ui: &Ui, index: usize, is_solved: bool, is_open: bool) -> Element {
    let number = index + 1;
    let (id, fill, ink) = match is_solved {
        true => ("puzzle-number-solved", CHOSEN, GOLD),
        false => ("puzzle-number", CARD, MUTED),
    };
    let (edge, ink) = if is_open {
        (CREAM, CREAM)
    } else {
        (Color::NONE, ink)
    };
    (row(0.0)
        .centered()
        .height(TARGET)
        .fill(fill, 9.0)
        .edge(edge))
    .role(Role::Item, tr!(ui.lang(), id, number = number))
    .selected(is_open)
    .does(Order::Go(index).deed())
    .child(label(number.to_string(), Face::Text, 14.0, ink))
    .child(is_solved.then(|| tick(11.0, Vec2::new(3.0, 1.0))))
}

fn actions(ui: &Ui, solving: &Solving, marks: &[bool]) -> Element {
    let attempt = &solving.attempt;
    let plain = |id, order: Order| Some(button(ui.tr(id), order.deed()));
    let gold = |id, order: Order| Some(primary(ui.tr(id), order.deed()));
    let next = match solving.set {
        Set::Lesson(_) if solving.index + 1 < marks.len() => "puzzle-next",
        Set::Lesson(lesson) => lesson.next().map_or("done", |_| "puzzle-next-lesson"),
        _ => solving
            .next_unsolved(marks)
            .map_or("done", |_| "puzzle-next"),
    };
    let (hint, solution) = (
        plain("hint", Order::Hint),
        plain("puzzle-solution", Order::Reveal),
    );
    let all = match attempt.stage() {
        Stage::Solved => vec![
            plain("puzzle-restart", Order::Retry),
            gold(next, Order::Next),
        ],
        Stage::Revealed => vec![plain(next, Order::Next), gold("retry", Order::Retry)],
        Stage::Missed(_) => vec![hint, solution, gold("retry", Order::Retry)],
        Stage::Open(..) if attempt.game().actions().is_empty() => {
            let skip = plain("puzzle-skip", Order::Next);
            vec![hint, solution, skip.filter(|_| next != "done")]
        }
        Stage::Open(..) => vec![hint, solution, plain("puzzle-restart", Order::Retry)],
        Stage::Judging | Stage::Checking => vec![hint, solution, plain("undo", Order::Retry)],
    };
    buttons(ui.gap().min(8.0), all)
}
