//! Playing someone elsewhere: the way into a room and, once there, its invite and its seats.

mod lobby;
mod room;

use bevy::prelude::*;
use rules::Game;

use super::{
    Screen,
    frame::{Page, Ui, add_view},
    terms_form::Choices,
};
use crate::{
    Step,
    board::Shown,
    platform::Platform,
    seats::Remote,
    store::Settings,
    theme::{
        element::{Deed, Element},
        widgets::*,
    },
};

pub fn plugin(app: &mut App) {
    add_view(app, Screen::Online, view);
    app.init_resource::<Form>()
        .init_resource::<room::Qr>()
        .add_systems(OnEnter(Screen::Online), recall_choices)
        .add_systems(
            Update,
            (show, room::draw_qr)
                .run_if(in_state(Screen::Online))
                .in_set(Step::Show),
        );
}

/// What has been picked and typed on this screen.
#[derive(Resource, Default)]
struct Form {
    way: lobby::Way,
    invite: String,
    pin: String,
}

fn recall_choices(mut commands: Commands, settings: Res<Settings>) {
    commands.insert_resource(Choices::from(settings.online));
}

fn show(remote: Res<Remote>, chosen: Res<Choices>, mut shown: ResMut<Shown>) {
    let game = remote
        .client
        .as_ref()
        .and_then(|client| client.game().cloned());
    shown.set_if_neq(Shown::of(
        game.unwrap_or_else(|| Game::new(chosen.lineup.variant)),
    ));
}

fn view(
    ui: Ui,
    (remote, form, chosen): (Res<Remote>, Res<Form>, Res<Choices>),
    (platform, qr): (Res<Platform>, Res<room::Qr>),
) -> Page {
    let (inside, foot) = match (&remote.client, remote.in_room()) {
        (_, Some((client, view))) => room::parts(&ui, client, view, &form, &qr),
        (Some(client), None) => lobby::waiting(&ui, client),
        (None, None) => lobby::parts(&ui, &form, &chosen, &platform),
    };
    let trouble = remote.trouble.as_ref().map(warning);
    Page {
        below: vec![
            Some(ui.scrolls.area("online", inside.padding(0.0, 4.0))),
            trouble,
            Some(foot),
        ],
        dialog: super::play::leaving_dialog(&ui),
        ..default()
    }
}

/// The name that others see, which is remembered.
pub fn name_field(ui: &Ui) -> Element {
    let rename = Deed::with_text(|world, name| {
        world.resource_mut::<Settings>().name = name.chars().take(net::Name::MAX_CHARS).collect();
    });
    field(ui.tr("your-name"), &ui.settings.name, 1, rename)
}
