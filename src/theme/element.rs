//! A description of UI. Screens describe themselves anew in each frame, and
//! [`patch`](super::patch) makes the entities match.

use std::{
    hash::{BuildHasher, Hash},
    sync::Arc,
};

use bevy::{ecs::component::Mutable, platform::hash::FixedHasher, prelude::*};
use rules::Point;

use super::{fonts::Face, palette};

/// A box with what is drawn in it, what it does, and the boxes inside it.
#[derive(Default)]
pub struct Element {
    /// Tells it from its siblings from one frame to the next; by default, its place among them.
    pub key: Option<u64>,
    pub node: Node,
    pub paint: Paint,
    pub content: Content,
    pub control: Option<Control>,
    pub deed: Option<Deed>,
    pub children: Vec<Option<Element>>,
}

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Paint {
    pub fill: Color,
    pub edge: Color,
}

impl Default for Paint {
    fn default() -> Self {
        let (fill, edge) = (Color::NONE, Color::NONE);
        Self { fill, edge }
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Words(Words),
    Sprite(&'static str, Color),
    Image(Handle<Image>),
    /// Scrolls its children; the name is its key in [`Scrolls`](super::scroll::Scrolls).
    Scroll(&'static str),
    /// Keeps the pointer from whatever is behind it.
    Cover,
    /// A cover that also keeps the keyboard and screen readers inside it.
    Modal,
}

#[derive(Clone, PartialEq)]
pub struct Words {
    pub text: String,
    pub face: Face,
    pub size: f32,
    pub color: Color,
    pub justify: Justify,
    pub linebreak: LineBreak,
    pub spacing: f32,
}

/// What an element is to the pointer, the keyboard and screen readers.
#[derive(Component, Clone, PartialEq)]
pub struct Control {
    pub role: Role,
    pub label: String,
    /// The text in a field.
    pub value: String,
    pub selected: bool,
    pub disabled: bool,
    /// The point on the board that it is about.
    pub point: Option<Point>,
    /// Whether Enter in this field uses the next control.
    pub submits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button,
    /// One of very many buttons, which Tab passes over because other keys reach them.
    Item,
    /// An unseen button for screen readers, which the pointer and Tab both pass over.
    Spot,
    Tab,
    Radio,
    Switch,
    Field {
        multiline: bool,
    },
    Board,
    /// The pointer chooses a place along it, and it leaves the arrow keys to the screen.
    Graph,
    Heading,
    Text,
}

impl Control {
    pub fn takes_input(&self) -> bool {
        !self.disabled && !matches!(self.role, Role::Heading | Role::Text)
    }

    pub fn is_field(&self) -> bool {
        matches!(self.role, Role::Field { .. })
    }
}

/// What using a control does. A field's deed is given the new text.
#[derive(Component, Clone)]
pub struct Deed(Arc<Effect>);

type Effect = dyn Fn(&mut World, &str) + Send + Sync;

impl Deed {
    pub fn new(effect: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::with_text(move |world, _| effect(world))
    }

    pub fn with_text(effect: impl Fn(&mut World, &str) + Send + Sync + 'static) -> Self {
        Self(Arc::new(effect))
    }

    pub fn send(message: impl Message + Clone) -> Self {
        Self::new(move |world| {
            world.write_message(message.clone());
        })
    }

    pub fn edit<R: Resource<Mutability = Mutable>>(
        change: impl Fn(&mut R) + Send + Sync + 'static,
    ) -> Self {
        Self::new(move |world| change(&mut world.resource_mut()))
    }

    /// The deed of a field whose text is kept in a resource.
    pub fn write<R: Resource<Mutability = Mutable>>(slot: fn(&mut R) -> &mut String) -> Self {
        Self::with_text(move |world, text| text.clone_into(slot(&mut world.resource_mut())))
    }

    /// This deed, and then another.
    pub fn and(self, next: Self) -> Self {
        Self::with_text(move |world, text| {
            self.0(world, text);
            next.0(world, text);
        })
    }

    pub fn queue(&self, commands: &mut Commands, text: String) {
        let effect = self.0.clone();
        commands.queue(move |world: &mut World| effect(world, &text));
    }
}

impl Element {
    pub fn child(mut self, child: impl Into<Option<Self>>) -> Self {
        self.children.push(child.into());
        self
    }

    pub fn children<C: Into<Option<Self>>>(mut self, all: impl IntoIterator<Item = C>) -> Self {
        self.children.extend(all.into_iter().map(Into::into));
        self
    }

    pub fn key(mut self, key: impl Hash) -> Self {
        self.key = Some(FixedHasher.hash_one(key));
        self
    }

    pub fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Takes an equal share of the free space in its row or column.
    pub fn grow(self) -> Self {
        self.style(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis) = (1.0, 1.0, px(0));
            node.min_width = px(0);
        })
    }

    pub fn width(self, width: f32) -> Self {
        self.style(|node| node.width = px(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.style(|node| node.height = px(height))
    }

    pub fn padding(self, x: f32, y: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

    pub fn centered(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center);
        })
    }

    pub fn clipped(self) -> Self {
        self.style(|node| node.overflow = Overflow::clip())
    }

    /// Leaves the flow, for a region measured from the parent's top left.
    pub fn placed(self, region: Rect) -> Self {
        let element = self.width(region.width()).height(region.height());
        element.style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top) = (px(region.min.x), px(region.min.y));
        })
    }

    pub fn fill(mut self, fill: Color, radius: f32) -> Self {
        self.paint.fill = fill;
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub fn edge(mut self, edge: Color) -> Self {
        self.paint.edge = edge;
        self.style(|node| node.border = UiRect::all(px(1)))
    }

    pub fn content(mut self, content: Content) -> Self {
        self.content = content;
        self
    }

    pub fn role(mut self, role: Role, label: impl Into<String>) -> Self {
        self.control = Some(Control {
            role,
            label: label.into(),
            value: String::new(),
            selected: false,
            disabled: false,
            point: None,
            submits: false,
        });
        self
    }

    pub fn does(mut self, deed: Deed) -> Self {
        self.deed = Some(deed);
        self
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.control.iter_mut().for_each(|c| c.selected = selected);
        self
    }

    /// Gives screen readers a fuller name than the words on show.
    pub fn named(mut self, label: String) -> Self {
        (self.control.iter_mut()).for_each(|c| c.label.clone_from(&label));
        self
    }

    pub fn about(mut self, point: Option<Point>) -> Self {
        self.control.iter_mut().for_each(|c| c.point = point);
        self
    }

    /// Greys a control out unless it can be used.
    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.control.iter_mut().for_each(|c| c.disabled = true);
            self.tint(palette::FAINT);
            if self.paint.fill == palette::GOLD {
                self.paint.fill = palette::BUTTON;
            }
        }
        self
    }

    fn tint(&mut self, tint: Color) {
        if let Content::Words(Words { color, .. }) | Content::Sprite(_, color) = &mut self.content {
            *color = tint;
        }
        self.children
            .iter_mut()
            .flatten()
            .for_each(|c| c.tint(tint));
    }

    /// Changes how its own words are set.
    pub fn words(mut self, change: impl FnOnce(&mut Words)) -> Self {
        if let Content::Words(words) = &mut self.content {
            change(words);
        }
        self
    }
}
