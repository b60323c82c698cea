//! From SGF's items to records.

use std::collections::BTreeMap;

use rules::{Action, Color, Point, Setup, Size, Variant};

use super::{
    CHOICE, DRAW, OPENING, about, color_of, name_of,
    syntax::{Item, Property, Scanner},
};
use crate::{
    Fault, Opened, Place, ReadError, Warning,
    assume::{Evidence, Request},
    builder::Builder,
    defeat::Defeat,
    error::excerpt,
    formats::{encoding, rule_name::rule_named, square_size},
    limits,
};

/// Five in a row is 4. Programs also write 1, which is Go, and 5.
const GAME_NUMBERS: [&str; 4] = ["4", "1", "5", ""];

/// Reads a collection. A game that cannot be read is a warning if another can.
pub fn read(text: &str, request: Request) -> Result<Vec<Opened>, ReadError> {
    let labels_are_sound = !encoding::is_damaged(text);
    let (mut scanner, mut games, mut errors) = (Scanner::new(text), Vec::new(), Vec::new());
    while let Some((items, ending)) = scanner.next_game() {
        if games.len() == limits::GAMES {
            return Err(ReadError::TooManyGames);
        }
        let tree = GameTree {
            text,
            items: &items,
            labels_are_sound,
        };
        let has_stones = tree
            .properties()
            .any(|found| found.is_move() || found.is_setup());
        let game = match ending {
            Err(error @ (ReadError::TooDeep { .. } | ReadError::TooManyNodes)) => {
                return Err(error);
            }
            Err(error) if !has_stones => Err(error),
            Err(error) => tree.open(request).inspect(|_| errors.push(error)),
            Ok(()) => tree.open(request),
        };
        match game {
            Ok(game) => games.push(game),
            Err(error) => errors.push(error),
        }
        if errors.len() > limits::BROKEN_GAMES {
            return Err(errors.swap_remove(0));
        }
    }
    let Some(first) = games.first_mut() else {
        return Err(errors.into_iter().next().unwrap_or(ReadError::Empty));
    };
    first
        .warnings
        .extend(errors.into_iter().map(Warning::Broken));
    Ok(games)
}

struct GameTree<'a> {
    text: &'a str,
    items: &'a [Item<'a>],
    /// Where a file has lost characters, the short labels that are left are other characters.
    labels_are_sound: bool,
}

impl<'a> GameTree<'a> {
    fn properties(&self) -> impl Iterator<Item = &'a Property<'a>> {
        self.items.iter().filter_map(Item::property)
    }

    fn open(&self, request: Request) -> Result<Opened, ReadError> {
        let mut firsts = BTreeMap::new();
        for property in self.properties() {
            firsts.entry(&*property.name).or_insert(property);
        }
        let find = |name: &str| firsts.get(name).copied();
        let settled = request.settle(self.evidence(find)?);
        let starts_play = |item: &Item| {
            matches!(item, Item::Open) || item.property().is_some_and(Property::is_move)
        };
        let start = self.items.iter().skip(1).position(starts_play);
        let prelude = &self.items[..start.map_or(self.items.len(), |index| index + 1)];
        let (mut setup, strays) = setup_in(prelude, settled.variant);
        let first_move = self.properties().find(|found| found.is_move());
        let turn = (first_move.and_then(|first| color_of(&first.name)))
            .or_else(|| color_of(&find("PL")?.text()));
        setup.to_move = turn.unwrap_or(setup.to_move);

        let opening = find(OPENING).map(|name| name.raw.trim());
        let mut builder = settled.start_opening(setup, opening);
        for stray in strays {
            builder.warn(Warning::SetupStone(Fault::NoPoint(excerpt(stray))));
        }
        self.play(&mut builder, prelude.len());
        about::read(&mut builder, find);
        Ok(builder.finish())
    }

    fn evidence(
        &self,
        find: impl Fn(&str) -> Option<&'a Property<'a>>,
    ) -> Result<Evidence, ReadError> {
        let quote = |found: &Property| (Place::of(found.raw, self.text), excerpt(found.raw));
        if let Some(game) = find("GM").filter(|game| !GAME_NUMBERS.contains(&game.raw.trim())) {
            let (at, found) = quote(game);
            return Err(ReadError::OtherGame { at, found });
        }
        let size = find("SZ").map(|size| {
            let (width, height) = size.raw.split_once(':').unwrap_or((size.raw, size.raw));
            square_size(width, height).ok_or_else(|| {
                let (at, found) = quote(size);
                ReadError::BadSize { at, found }
            })
        });
        let size = size.transpose()?;
        let is_pass =
            |found: &Property| found.is_move() && is_pass(found.raw, size.unwrap_or_default());
        let stones = self
            .properties()
            .filter(|found| found.is_move() || found.is_setup());
        let cells = stones
            .filter(|found| !is_pass(found))
            .flat_map(|found| found.raw.split(':'));
        let reaches = cells
            .filter_map(cell)
            .map(|(column, row)| column.max(row) + 1);
        Ok(Evidence {
            rule: (["RU", OPENING].into_iter()).find_map(|name| rule_named(&find(name)?.text())),
            size,
            suggests_renju: self.properties().any(is_pass),
            reach: reaches
                .filter(|&reach| reach <= Size::MAX.lines())
                .max()
                .unwrap_or(0),
        })
    }

    /// Plays every node. The set-up in the first `prelude` items is on the board already.
    fn play(&self, builder: &mut Builder, prelude: usize) {
        let (mut forks, mut index) = (Vec::new(), 0);
        let is_same_node = |_: &Item, next: &Item| next.property().is_some();
        for node in self.items.chunk_by(is_same_node) {
            match node[0] {
                Item::Open => forks.push(builder.depth()),
                Item::Close => builder.branch_at(forks.pop().unwrap_or(0)),
                Item::Node | Item::Property(_) => {}
            }
            let properties = node.iter().filter_map(Item::property);
            for property in properties.clone() {
                if property.is_setup() && index >= prelude {
                    builder.cut(quoted(property), Fault::LateSetup);
                } else {
                    act(builder, property);
                }
            }
            self.comment(builder, properties);
            index += node.len();
        }
    }

    /// A node's name, its comment and its labels on points all become its comment.
    fn comment(&self, builder: &mut Builder, node: impl Iterator<Item = &'a Property<'a>>) {
        let size = builder.game().size();
        let mut labels = Vec::new();
        for property in node {
            match &*property.name {
                "C" | "N" => builder.comment(&property.text()),
                "LB" if self.labels_are_sound || property.raw.is_ascii() => {
                    let line = property.line();
                    labels.extend(line.split_once(':').and_then(|(place, label)| {
                        Some(format!("{}: {label}", point(place, size)?))
                    }));
                }
                _ => {}
            }
        }
        builder.comment(&labels.join(", "));
    }
}

/// Takes the action that a property stands for, if any.
fn act(builder: &mut Builder, property: &Property) {
    let name = &*property.name;
    if let Some(color) = color_of(name) {
        play_move(builder, property, color);
    } else if name == CHOICE {
        builder.choose(property.raw);
    } else if name == DRAW {
        builder.play(Action::Draw);
    } else if let Some(defeat) = (Defeat::ALL.into_iter()).find(|&defeat| name_of(defeat) == name)
        && let Some(loser) = color_of(property.raw.trim())
    {
        builder.concede(defeat, loser);
    }
}

fn play_move(builder: &mut Builder, property: &Property, color: Color) {
    let game = builder.game();
    let action = (is_pass(property.raw, game.size()).then_some(Action::Pass))
        .or_else(|| point(property.raw, game.size()).map(Action::Place));
    match action {
        None => builder.cut(quoted(property), Fault::NoPoint(excerpt(property.raw))),
        Some(action) if game.outcome().is_none() && color != game.to_move() => {
            builder.cut(action.to_string(), Fault::OutOfTurn(game.to_move()));
        }
        Some(action) => builder.play(action),
    }
}

/// The set-up, and the values that name no point. White moves first when a stone behind.
fn setup_in<'a>(prelude: &[Item<'a>], variant: Variant) -> (Setup, Vec<&'a str>) {
    let (mut setup, mut strays) = (Setup::from(variant), Vec::new());
    let mut board = rules::Board::new(variant.size());
    for property in prelude
        .iter()
        .filter_map(Item::property)
        .filter(|found| found.is_setup())
    {
        let stone = color_of(&property.name[1..]);
        let corners = property
            .raw
            .split_once(':')
            .unwrap_or((property.raw, property.raw));
        match [corners.0, corners.1].map(|corner| point(corner, variant.size())) {
            [Some(a), Some(b)] => {
                for x in a.x.min(b.x)..=a.x.max(b.x) {
                    for y in a.y.min(b.y)..=a.y.max(b.y) {
                        board.set(Point::new(x, y), stone);
                    }
                }
            }
            _ if property.raw.trim().is_empty() => {}
            _ => strays.push(property.raw),
        }
    }
    setup.stones = board.stones().collect();
    let blacks = setup
        .stones
        .iter()
        .filter(|stone| stone.1 == Color::Black)
        .count();
    if 2 * blacks == setup.stones.len() + 1 {
        setup.to_move = Color::White;
    }
    (setup, strays)
}

fn quoted(property: &Property) -> String {
    format!("{}[{}]", property.name, excerpt(property.raw))
}

/// Older files write a pass as `tt`, on boards where that is no point.
fn is_pass(value: &str, size: Size) -> bool {
    let value = value.trim();
    value.is_empty() || (value.eq_ignore_ascii_case("tt") && size.lines() <= 19)
}

/// The column and row from the top left. Capitals would lie beyond every board, so they are
/// taken as small letters.
fn cell(value: &str) -> Option<(u8, u8)> {
    let index = |letter: u8| {
        letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_lowercase() - b'a')
    };
    let &[column, row] = value.trim().as_bytes() else {
        return None;
    };
    Some((index(column)?, index(row)?))
}

fn point(value: &str, size: Size) -> Option<Point> {
    let (column, row) = cell(value)?;
    size.point_from_top(column.into(), row.into())
}
