//! Makes Bevy UI entities match an [`Element`], touching only what differs from the last frame.

use std::mem::{Discriminant, discriminant};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{LetterSpacing, LineHeight},
};

use super::{
    art::Art,
    element::{Content, Control, Deed, Element, Paint, Role},
    palette::Contrast,
    scroll::Scroller,
    surface::{Cover, Modal},
};
use crate::platform::Wake;

pub fn plugin(app: &mut App) {
    app.init_resource::<Root>();
}

#[derive(Resource, Default)]
struct Root(Option<Mounted>);

/// An entity, with the description that it was last given.
struct Mounted {
    entity: Entity,
    identity: Identity,
    node: Option<Node>,
    paint: Option<Paint>,
    content: Option<(Content, Contrast)>,
    control: Option<Control>,
    children: Vec<Mounted>,
}

/// Elements that differ in any of this need different components, and so different entities.
type Identity = (u64, Discriminant<Content>, Option<Role>);

fn identity(element: &Element, place: usize) -> Identity {
    (
        element.key.unwrap_or(place as u64),
        discriminant(&element.content),
        element.control.as_ref().map(|control| control.role),
    )
}

#[derive(SystemParam)]
pub struct Patcher<'w, 's> {
    commands: Commands<'w, 's>,
    deeds: Query<'w, 's, &'static mut Deed>,
    art: Res<'w, Art>,
    wake: ResMut<'w, Wake>,
    root: ResMut<'w, Root>,
}

impl Patcher<'_, '_> {
    /// Shows an element as the whole UI.
    pub fn show(&mut self, element: Element) {
        let identity = identity(&element, 0);
        if let Some(old) = self.root.0.take_if(|root| root.identity != identity) {
            self.commands.entity(old.entity).despawn();
        }
        let mut root = self.root.0.take().unwrap_or_else(|| self.mount(identity));
        self.patch(&mut root, element);
        self.root.0 = Some(root);
    }

    fn mount(&mut self, identity: Identity) -> Mounted {
        Mounted {
            entity: self.commands.spawn_empty().id(),
            identity,
            node: None,
            paint: None,
            content: None,
            control: None,
            children: Vec::new(),
        }
    }

    fn patch(&mut self, mounted: &mut Mounted, element: Element) {
        let mut entity = self.commands.entity(mounted.entity);
        if let Some(node) = renew(&mut mounted.node, element.node) {
            entity.insert(node.clone());
            // What is measured in this frame can change the next description.
            self.wake.next_frame();
        }
        let [fill, edge] = [element.paint.fill, element.paint.edge].map(|c| self.art.color(c));
        if let Some(&paint) = renew(&mut mounted.paint, Paint { fill, edge }) {
            let (fill, edge) = (BackgroundColor(paint.fill), BorderColor::all(paint.edge));
            entity.insert((paint, fill, edge));
        }
        let content = (element.content, self.art.contrast);
        if let Some((content, _)) = renew(&mut mounted.content, content) {
            insert_content(&mut entity, content, &self.art);
            self.wake.next_frame();
        }
        if let Some(control) = (element.control).and_then(|new| renew(&mut mounted.control, new)) {
            entity.insert(control.clone());
        }
        match (element.deed, self.deeds.get_mut(mounted.entity)) {
            (Some(deed), Ok(mut old)) => *old = deed,
            (Some(deed), Err(_)) => {
                entity.insert(deed);
            }
            (None, _) => {}
        }
        self.patch_children(mounted, element.children);
    }

    fn patch_children(&mut self, parent: &mut Mounted, elements: Vec<Option<Element>>) {
        let mut old = std::mem::take(&mut parent.children);
        let mut reordered = false;
        for (place, element) in elements.into_iter().enumerate() {
            let Some(element) = element else { continue };
            let identity = identity(&element, place);
            let found = old.iter().position(|child| child.identity == identity);
            reordered |= found != Some(0);
            let mut child = match found {
                Some(index) => old.remove(index),
                None => self.mount(identity),
            };
            self.patch(&mut child, element);
            parent.children.push(child);
        }
        for gone in old {
            self.commands.entity(gone.entity).despawn();
            self.wake.next_frame();
        }
        if reordered {
            let children: Vec<_> = parent.children.iter().map(|child| child.entity).collect();
            self.commands
                .entity(parent.entity)
                .replace_children(&children);
        }
    }
}

/// Keeps a value, and gives it back if it is news.
fn renew<T: PartialEq>(kept: &mut Option<T>, new: T) -> Option<&T> {
    (kept.as_ref() != Some(&new)).then(|| &*kept.insert(new))
}

fn insert_content(entity: &mut EntityCommands, content: &Content, art: &Art) {
    match content {
        Content::Nothing => entity,
        Content::Words(words) => entity.insert((
            Text::new(&words.text),
            words.face.font(words.size),
            TextColor(art.color(words.color)),
            TextLayout::new(words.justify, words.linebreak),
            LineHeight::Px((words.size * 1.32).round()),
            LetterSpacing::Px(words.spacing),
        )),
        Content::Sprite(name, color) => entity.insert(
            (ImageNode::new(art.image(name)).with_color(art.color(*color)))
                .with_mode(NodeImageMode::Stretch),
        ),
        Content::Image(image) => entity.insert(ImageNode::new(image.clone())),
        Content::Scroll(name) => entity.insert(Scroller(name)),
        Content::Cover => entity.insert(Cover),
        Content::Modal => entity.insert((Cover, Modal)),
    };
}
