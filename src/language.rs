//! The language in use: the one asked for at launch, else the setting, else the system's.

use bevy::{prelude::*, window::PrimaryWindow};
use text::{Lang, tr};

use crate::{Options, Step, platform::Platform, store::Settings};

pub fn plugin(app: &mut App) {
    app.insert_resource(Language(Lang::of_system()))
        .add_systems(
            Update,
            (choose.run_if(resource_changed::<Settings>), name_window)
                .chain()
                .in_set(Step::HitTest),
        );
}

#[derive(Resource, Clone, Copy, Deref, PartialEq)]
pub struct Language(Lang);

fn choose(options: Res<Options>, settings: Res<Settings>, mut language: ResMut<Language>) {
    let chosen = options.lang.or(settings.lang);
    language.set_if_neq(Language(chosen.unwrap_or_else(Lang::of_system)));
}

fn name_window(
    language: Res<Language>,
    platform: Res<Platform>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    if language.is_changed() {
        window.title = tr!(language, "window-title");
        platform.set_language(language.tag(), &window.title);
    }
}
