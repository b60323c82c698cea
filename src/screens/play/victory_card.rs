//! The words and buttons on the victory card, whose paper and seal are sprites.

use bevy::prelude::*;
use text::{Describe, tr};

use crate::{
    board::{Countdown, Sitting, VictoryCard},
    screens::frame::Ui,
    theme::{
        element::{Content, Deed, Element},
        fonts::Face,
        palette::*,
        widgets::*,
    },
};

/// The progress bar stops short of the card's round corners.
const BAR_INSET: f32 = 12.0;

/// Each link is a message and what it does.
pub fn view(
    ui: &Ui,
    region: Rect,
    sitting: &Sitting,
    countdown: &Countdown,
    links: [Option<(&str, Deed)>; 2],
) -> Option<Element> {
    let (lang, outcome) = (ui.lang(), sitting.game().outcome()?);
    let is_roomy = region.height() > 110.0;
    let (reason, seconds) = (outcome.reason.describe(lang), countdown.seconds_left());
    let detail = match region.width() > 400.0 && !sitting.is_online() {
        true => tr!(
            lang,
            "victory-reason-and-wait",
            reason = reason,
            seconds = seconds
        ),
        false => reason,
    };
    let title = heading(outcome.describe(lang), if is_roomy { 30.0 } else { 23.0 })
        .words(|words| (words.face, words.color) = (Face::Title, PAPER_INK));
    let links =
        links.map(|offer| offer.map(|(id, deed)| link(ui.tr(id), PAPER_LINK, deed).key(id)));
    let links = row(0.0).style(|node| node.left = px(-10)).children(links);
    let detail = paragraph(detail, if is_roomy { 13.0 } else { 12.0 }, PAPER_MUTED)
        .words(|words| (words.face, words.linebreak) = (Face::Strong, LineBreak::NoWrap));
    let length = (region.width() - 2.0 * BAR_INSET) * countdown.share_left();
    let bar = Rect::new(
        BAR_INSET,
        region.height() - 4.0,
        BAR_INSET + length,
        region.height(),
    );
    let left = VictoryCard::seal_space(region) + 8.0;
    let card = (column(0.0).placed(region).content(Content::Cover))
        .style(|node| {
            node.padding = UiRect::new(px(left), px(0), px(8), px(0));
            node.justify_content = JustifyContent::Center;
        })
        .children([title, detail, links, row(0.0).placed(bar).fill(SEAL, 2.0)]);
    Some(card)
}
