//! A game's names and comments, and what its file left unsaid.

use bevy::prelude::*;
use records::Record;
use rules::{Color as StoneColor, Game};
use text::Describe;

use super::{Review, Study, place::editing};
use crate::{
    exchange::Reassume,
    screens::{
        dialog::{self, Subject},
        frame::Ui,
        games,
        variant_picker::VariantPicker,
    },
    store::Caption,
    theme::{
        element::{Deed, Element},
        palette::*,
        widgets::*,
    },
};

pub(super) fn view(ui: &Ui, study: &Study, record: &Record) -> Element {
    column(ui.gap())
        .child(about(ui, record, &study.replayed.played))
        .child(assumed(ui, record))
        .child(comment(ui, record, &study.place))
}

fn about(ui: &Ui, record: &Record, played: &Game) -> Element {
    let caption = Caption::of(record, played, ui.lang());
    let lines = games::caption_lines(caption).grow();
    let edit = link(ui.tr("edit"), GOLD, Subject::Names.open());
    (card(row(0.0)).children([lines, edit]))
        .style(|node| node.padding = UiRect::new(px(14), px(4), px(9), px(9)))
}

pub fn names(ui: &Ui, record: &Record, played: &Game) -> Element {
    let named =
        |name: String, value: &str, deed| section(name.clone()).child(field(name, value, 1, deed));
    let title = named(
        ui.tr("name-title"),
        &record.title,
        editing(|r, _, text| r.title = text.into()),
    );
    let players = StoneColor::ALL.map(|color| {
        let seat = played.seat_of(color).index();
        let rename = editing(move |record, _, text| record.players[seat].name = text.into());
        named(
            color.describe(ui.lang()),
            &record.players[seat].name,
            rename,
        )
    });
    let done = primary(ui.tr("done"), dialog::close());
    dialog::view(
        ui,
        ui.tr("names"),
        column(12.0).child(title).children(players).child(done),
    )
}

/// What the file left unsaid, with the other choices one click away.
fn assumed(ui: &Ui, record: &Record) -> Option<Element> {
    let (id, variant) = (record.id, record.setup().variant);
    let sentence = record.assumed.describe(variant, ui.lang())?;
    let choose = |variant| Deed::send(Reassume(id, variant));
    let picker = VariantPicker {
        ui,
        variant,
        choose,
    };
    let assumed = (column(6.0).child(caption(sentence)))
        .child(record.assumed.rule.then(|| picker.rules()))
        .child(record.assumed.size.then(|| picker.sizes()));
    Some(assumed)
}

fn comment(ui: &Ui, record: &Record, review: &Review) -> Element {
    let text = record.comment(review.node);
    // About this many bytes fill a line, in Latin letters or in Chinese.
    let lines: usize = text.split('\n').map(|line| line.len() / 36 + 1).sum();
    let set = editing(|record, review, text| record.set_comment(review.node, text.into()));
    field(ui.tr("comment"), text, lines.clamp(2, 40) as u8, set).key(review.node)
}
