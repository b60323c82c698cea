//! The engine's best moves and its tools' findings, in the panel and on the board.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};
use engine::{Candidate, Method, Score, Solution, Survey, spell};
use review::{Chances, Line};
use rules::{Color as StoneColor, Game, Point};
use text::{Describe, tr};

use super::{
    analysis::{Analysis, Finding, THINKING_TIME, Tool},
    branches::Branch,
};
use crate::{
    board::{Aim, Shown, Tag},
    screens::frame::Ui,
    theme::{
        art,
        element::{Control, Deed, Element, Role},
        fonts::Face,
        input::Pointer,
        layout::TARGET,
        palette::*,
        widgets::*,
    },
};

/// Beyond so many stones, a main line says little and fills the board.
const LINE_LENGTH: usize = 12;
const TOOLS: [(Tool, &str); 4] = [
    (Tool::Solve(Method::Fours), "tool-vcf"),
    (Tool::Solve(Method::Threats), "tool-vct"),
    (Tool::Defences, "tool-defences"),
    (Tool::Balance, "tool-balance"),
];

/// The analysis, and which of its moves is being pointed at.
#[derive(SystemParam)]
pub struct Pointed<'w, 's> {
    analysis: Res<'w, Analysis>,
    aim: Res<'w, Aim>,
    pointer: Res<'w, Pointer>,
    focus: Res<'w, InputFocus>,
    controls: Query<'w, 's, &'static Control>,
}

impl Pointed<'_, '_> {
    fn candidate(&self) -> Option<&Candidate> {
        let about = |control: Option<Entity>| self.controls.get(control?).ok()?.point;
        let points = [
            about(self.pointer.hovered),
            self.aim.map(|(point, _)| point),
            about(self.focus.get()),
            self.analysis.tapped,
        ];
        let point = points.into_iter().flatten().next()?;
        (self.analysis.candidates().iter()).find(|one| one.action.target() == Some(point))
    }

    pub fn draw(&self, board: &mut Shown) {
        let (from, mover) = (board.game.actions().len(), board.game.to_move());
        if let Some((_, finding)) = &self.analysis.tool {
            return finding.iter().for_each(|finding| draw(finding, board));
        }
        let pointed = self.candidate();
        board.line = pointed.map_or(Vec::new(), |one| {
            Line::new(from, mover, main_line(one)).stones
        });
        let ranked = self.analysis.candidates().iter().enumerate();
        let ranked = ranked.filter(|&(_, one)| pointed.is_none_or(|pointed| pointed == one));
        board.tags.extend(ranked.filter_map(|(rank, one)| {
            let words = percent_of(mover, one.score).to_string();
            Some(Tag {
                is_best: rank == 0,
                ..Tag::new(one.action.target()?, words, rank_color(rank))
            })
        }));
    }

    pub fn view(&self, ui: &Ui, game: &Game) -> Element {
        if let Some(outcome) = game.outcome() {
            let words = tr!(
                ui.lang(),
                "analysis-over",
                result = outcome.describe(ui.lang())
            );
            return note(words);
        }
        let analysis = &*self.analysis;
        let in_use = analysis.tool.as_ref().map(|&(tool, _)| tool);
        let tools = TOOLS.map(|(tool, id)| {
            let toggle = Deed::edit(move |analysis: &mut Analysis| analysis.toggle(tool));
            let (name, about) = (ui.tr(id), ui.tr(&format!("{id}-about")));
            let button = toggle_button(name.clone(), in_use == Some(tool), toggle);
            // The solvers know nothing of what an opening rules out.
            let fits = tool == Tool::Balance || game.step().is_none();
            Some(button.named(format!("{name}: {about}")).enabled(fits))
        });
        let below = match &analysis.tool {
            Some((tool, finding)) => tool_card(ui, *tool, finding.as_ref()),
            None => self.best_moves(ui, game.to_move()),
        };
        column(ui.gap()).children([buttons(6.0, tools), below])
    }

    fn best_moves(&self, ui: &Ui, mover: StoneColor) -> Element {
        let analysis = &*self.analysis;
        let pointed = self.candidate();
        let moves = analysis.candidates().iter().enumerate().map(|(rank, one)| {
            let is_pointed = pointed == Some(one);
            move_row(ui, one, (rank, percent_of(mover, one.score)), is_pointed)
        });
        let rest = analysis.is_resting().then(|| {
            let seconds = THINKING_TIME.as_secs();
            let words = caption(tr!(ui.lang(), "analysis-resting", seconds = seconds));
            let more = link(ui.tr("analysis-more"), GOLD, Deed::edit(Analysis::think_on));
            (row(0.0).children([words.grow(), more])).style(|node| node.padding.left = px(8))
        });
        (card(column(0.0)).padding(4.0, 4.0))
            .child(status(ui, mover, analysis))
            .child(column(0.0).children(moves))
            .child(rest)
    }
}

fn main_line(candidate: &Candidate) -> &[Point] {
    &candidate.line[..candidate.line.len().min(LINE_LENGTH)]
}

fn percent_of(mover: StoneColor, score: Score) -> u8 {
    Chances::estimate(mover, score.chances()).percent(mover)
}

fn rank_color(rank: usize) -> Color {
    if rank == 0 { ADVICE } else { RUNNER_UP }
}

fn draw(finding: &Finding, board: &mut Shown) {
    let from = board.game.actions().len();
    let win = |color, solution: &Solution| match solution {
        Solution::Win(line) => Line::new(from, color, line).stones,
        Solution::NoWin | Solution::Unfinished => Vec::new(),
    };
    match finding {
        Finding::Solved(solved) => board.line = win(solved.color, &solved.solution),
        Finding::Defences(defences) => {
            board.line = win(defences.attacker, &defences.threat);
            (board.tags).extend(defences.points.iter().copied().map(Tag::approving));
        }
        Finding::Balance(balance) => {
            let point = balance.candidate.iter().flat_map(|one| one.action.target());
            (board.tags).extend(point.map(|point| Tag::new(point, "=", ADVICE)));
        }
    }
}

/// Whose chances the moves give, and how far the search has come.
fn status(ui: &Ui, mover: StoneColor, analysis: &Analysis) -> Element {
    let (lang, color) = (ui.lang(), mover.describe(ui.lang()));
    let whose = match &analysis.survey {
        // An opening asks for something other than a point.
        Some(Survey {
            score, candidates, ..
        }) if candidates.is_empty() => Chances::estimate(mover, score.chances()).describe(lang),
        _ => tr!(lang, "analysis-chances", color = color),
    };
    let is_thinking = analysis.is_open() && !analysis.is_resting();
    let depth = match &analysis.survey {
        Some(survey) => {
            let goes_on = if is_thinking { "…" } else { "" };
            tr!(lang, "analysis-depth", depth = survey.depth) + goes_on
        }
        None => ui.tr("status-thinking"),
    };
    let one_line = |words: Element| words.words(|words| words.linebreak = LineBreak::NoWrap);
    row(6.0).height(28.0).padding(8.0, 0.0).children([
        picture(art::stone(mover, 0), 16.0, Color::WHITE),
        row(0.0).grow().clipped().child(one_line(caption(whose))),
        one_line(paragraph(
            depth,
            13.0,
            if is_thinking { GOLD } else { MUTED },
        )),
    ])
}

/// Pointing at it shows its line, and a click plays it. A finger does the two in turn.
fn move_row(ui: &Ui, one: &Candidate, (rank, percent): (usize, u8), is_pointed: bool) -> Element {
    let (action, point) = (one.action, one.action.target());
    let deed = Deed::new(move |world| {
        if world.resource::<Pointer>().touched && !is_pointed {
            world.resource_mut::<Analysis>().tapped = point;
            world.insert_resource(Aim(None));
        } else {
            world.write_message(Branch(action));
        }
    });
    let first = point.map(|point| point.to_string());
    let (first, rest) = (
        first.unwrap_or_default(),
        main_line(one).get(1..).unwrap_or_default(),
    );
    let name = tr!(
        ui.lang(),
        "analysis-move",
        point = &first,
        percent = percent,
        line = spell(rest)
    );
    let chances = (row(0.0).width(44.0).height(24.0).centered())
        .fill(rank_color(rank), 12.0)
        .child(label(
            format!("{percent}%"),
            Face::Strong,
            13.0,
            Color::WHITE,
        ));
    // Points that do not fit wrap out of sight, so that none is cut in half.
    let line = (rest.iter()).map(|point| label(point.to_string(), Face::Text, 13.0, MUTED));
    let line = flow(5.0).grow().height(17.0).clipped().children(line);
    (row(10.0).height(TARGET).padding(8.0, 0.0))
        .fill(if is_pointed { CHOSEN } else { Color::NONE }, 8.0)
        .role(Role::Button, name)
        .about(point)
        .does(deed)
        .child(chances)
        .child(label(first, Face::Strong, 15.0, CREAM).style(|node| node.min_width = px(30)))
        .child(line)
}

fn tool_card(ui: &Ui, tool: Tool, finding: Option<&Finding>) -> Element {
    let (_, id) = TOOLS
        .iter()
        .find(|(one, _)| *one == tool)
        .expect("each tool is listed");
    let put_down = Deed::edit(move |analysis: &mut Analysis| analysis.toggle(tool));
    let title = row(0.0).children([
        heading(ui.tr(&format!("{id}-about")), 14.0).grow(),
        icon_button("icon-close", ui.tr("analysis-back"), put_down),
    ]);
    let words = match finding {
        Some(finding) => paragraph(finding.describe(ui.lang()), 14.0, CREAM),
        None => paragraph(ui.tr("analysis-looking"), 14.0, GOLD),
    };
    card(column(0.0))
        .style(|node| node.padding = UiRect::new(px(12), px(0), px(0), px(11)))
        .children([title, words.style(|node| node.margin.right = px(12))])
}
