//! Choosing opponents, a rule and a size; or opponents alone, to play on from a position.

use bevy::prelude::*;
use engine::Level;
use rules::Game;
use text::{Describe, tr};

use super::{
    Screen,
    frame::{Page, Ui, add_view},
    variant_picker::VariantPicker,
};
use crate::{
    Step,
    board::{Request, Shown},
    store::{Lineup, Opponent, Settings, Side},
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::NewGame, view);
    app.init_resource::<Draft>().add_systems(
        Update,
        show.run_if(in_state(Screen::NewGame)).in_set(Step::Show),
    );
}

/// What is chosen so far. Nothing else changes until the game starts.
#[derive(Resource, Default)]
struct Draft {
    lineup: Lineup,
    position: Option<Game>,
    /// Where Cancel leads.
    back: Screen,
}

impl Draft {
    fn game(&self) -> Game {
        (self.position.clone()).unwrap_or_else(|| Game::new(self.lineup.variant))
    }
}

/// Opens the screen with the last game's choices, or with another opponent.
pub fn opening(opponent: Option<Opponent>) -> Deed {
    let prepare = Deed::new(move |world| {
        let mut lineup = world.resource::<Settings>().lineup;
        lineup.opponent = opponent.unwrap_or(lineup.opponent);
        let (position, back) = (None, **world.resource::<State<Screen>>());
        world.insert_resource(Draft {
            lineup,
            position,
            back,
        });
    });
    prepare.and(Screen::NewGame.open())
}

/// Opens the screen to play on from the position that the board shows.
pub fn playing_on() -> Deed {
    opening(None).and(Deed::new(|world| {
        let game = world.resource::<Shown>().game.clone();
        let mut draft = world.resource_mut::<Draft>();
        draft.lineup.side = game.to_move().into();
        draft.position = Some(game);
    }))
}

fn start(world: &mut World) {
    let draft = world.resource::<Draft>();
    let (lineup, game) = (draft.lineup, draft.game());
    world.resource_mut::<Settings>().lineup = lineup;
    world.write_message(Request::Start(Box::new(game), lineup.seat()));
}

fn show(draft: Res<Draft>, mut shown: ResMut<Shown>) {
    shown.set_if_neq(Shown::of(draft.game()));
}

fn change(change: impl Fn(&mut Lineup) + Send + Sync + 'static) -> Deed {
    Deed::edit(move |draft: &mut Draft| change(&mut draft.lineup))
}

fn view(ui: Ui, draft: Res<Draft>) -> Page {
    let lineup = draft.lineup;
    let opponents = [
        (Opponent::Person, "opponent-person"),
        (Opponent::Computer, "opponent-computer"),
        (Opponent::Watch, "opponent-watch"),
    ];
    let opponents = choices(opponents.map(|(opponent, id)| {
        choice(
            ui.tr(id),
            lineup.opponent == opponent,
            change(move |l| l.opponent = opponent),
        )
    }));
    let details = match lineup.opponent {
        Opponent::Person => None,
        Opponent::Computer => Some([
            level(&ui, "level", lineup, |l| &mut l.level),
            sides(&ui, lineup),
        ]),
        Opponent::Watch => Some([
            level(&ui, "level-black", lineup, |l| &mut l.level),
            level(&ui, "level-white", lineup, |l| &mut l.white_level),
        ]),
    };
    let picker = VariantPicker {
        ui: &ui,
        variant: lineup.variant,
        choose: |variant| change(move |lineup| lineup.variant = variant),
    };
    let variant = draft.position.is_none().then(|| {
        (column(10.0).child(section(ui.tr("rule")).child(picker.explained_rules())))
            .child(entry(ui.tr("size"), picker.sizes()))
    });
    let title = if draft.position.is_some() {
        "play-on"
    } else {
        "new-game"
    };
    let form = (column(10.0).padding(0.0, 4.0))
        .child(column(8.0).children([heading(ui.tr(title), 18.0), opponents]))
        .child(details.map(|details| column(10.0).children(details)))
        .child(variant);
    let answers = [
        button(ui.tr("cancel"), draft.back.open()),
        primary(ui.tr("start"), Deed::new(start).and(Screen::Play.open())),
    ];
    Page {
        below: vec![
            Some(ui.scrolls.area("new-game", form)),
            Some(buttons(8.0, answers.map(Some))),
        ],
        ..default()
    }
}

fn level(ui: &Ui, title: &str, mut lineup: Lineup, slot: fn(&mut Lineup) -> &mut Level) -> Element {
    let (lang, level) = (ui.lang(), *slot(&mut lineup));
    let step = |icon, id, number| {
        let other = Level::new(number);
        let deed = change(move |lineup| *slot(lineup) = other.unwrap_or(level));
        icon_button(icon, ui.tr(id), deed).enabled(other.is_some())
    };
    let (number, seconds) = (level.number(), level.time_limit().as_secs_f32());
    let about = ui.tr(&format!("level-{number}-about"));
    (section(ui.tr(title)))
        .child(stepper(
            tr!(
                lang,
                "level-and-name",
                number = number,
                name = level.describe(lang)
            ),
            step("icon-minus", "level-weaker", number - 1),
            step("icon-plus", "level-stronger", number + 1),
        ))
        .child(caption(tr!(
            lang,
            "level-and-time",
            about = about,
            seconds = seconds.to_string()
        )))
}

fn sides(ui: &Ui, lineup: Lineup) -> Element {
    let sides = [
        (Side::Black, "color-black"),
        (Side::White, "color-white"),
        (Side::Random, "side-random"),
    ];
    entry(
        ui.tr("side"),
        choices(sides.map(|(side, id)| {
            choice(
                ui.tr(id),
                lineup.side == side,
                change(move |lineup| lineup.side = side),
            )
        })),
    )
}
