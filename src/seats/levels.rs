//! Suggests another level after a run of wins or losses.

use bevy::prelude::*;
use engine::Level;
use text::tr;

use crate::{
    Step,
    board::{Fortune, Happening, Request, Sitting},
    language::Language,
    screens::{Notice, Screen},
    store::{Opponent, Progress, Settings},
    theme::element::Deed,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, note_result.in_set(Step::View));
}

fn note_result(
    mut happenings: MessageReader<Happening>,
    (sitting, language): (Res<Sitting>, Res<Language>),
    mut progress: ResMut<Progress>,
    mut notices: MessageWriter<Notice>,
) {
    let computer = sitting
        .table
        .lone_person()
        .map(|seat| sitting.table.occupant(!seat));
    let level = computer.and_then(|computer| Level::new(computer.level()?));
    for happening in happenings.read() {
        match (happening, level, sitting.fortune()) {
            (Happening::Ended(_), Some(level), Some(fortune)) => {
                let won = (fortune != Fortune::Draw).then_some(fortune == Fortune::Win);
                progress.add_result(sitting.id, level, won);
            }
            // It waits for the new board, so that it never hides the result.
            (Happening::NewBoard, Some(_), _) if sitting.finished.is_some() => {
                if let Some((next, won)) = progress.suggestion() {
                    let words = tr!(language, if won { "run-of-wins" } else { "run-of-losses" });
                    let offer = tr!(language, "try-level", number = next.number());
                    notices.write(Notice::offering(words, offer, start_at(next)));
                }
            }
            _ => {}
        }
    }
}

fn start_at(level: Level) -> Deed {
    Deed::new(move |world| {
        let variant = world.resource::<Sitting>().game().variant();
        let lineup = &mut world.resource_mut::<Settings>().lineup;
        (lineup.level, lineup.opponent, lineup.variant) = (level, Opponent::Computer, variant);
        let table = lineup.empty_table();
        world.write_message(Request::Start(Box::new(table)));
    })
    .and(Screen::Play.open())
}
