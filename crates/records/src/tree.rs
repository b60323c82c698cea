//! A tree of actions that knows no rules. It is flat, so that no depth can overflow the stack.

use std::iter::successors;

use rules::Action;

/// A position in a record. It stays valid while other nodes come and go, but not across storing
/// and loading. One that was removed has no parent, children, action or comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The set-up, before any action.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The parent and the action that leads here from it.
    origin: Option<(NodeId, Action)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    comment: String,
}

/// Slots are never reused, so an old id cannot come to mean another node.
#[derive(Clone, Debug)]
pub(crate) struct Tree(Vec<Node>);

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Node::default()])
    }
}

impl Tree {
    pub fn contains(&self, id: NodeId) -> bool {
        id == NodeId::ROOT || self.parent(id).is_some()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.get(id)?.origin?.0)
    }

    pub fn action(&self, id: NodeId) -> Option<Action> {
        Some(self.get(id)?.origin?.1)
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.get(id)?.first_child
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&id| self.get(id)?.next_sibling)
    }

    pub fn child_by(&self, id: NodeId, action: Action) -> Option<NodeId> {
        (self.children(id)).find(|&child| self.action(child) == Some(action))
    }

    /// The node, its parent and so on, ending with the root.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The node and all below it in pre-order, each with its depth below the first.
    pub fn walk(&self, from: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some((from, 0)), |&(id, depth)| {
            let below = self.first_child(id).map(|child| (child, depth + 1));
            below.or_else(|| {
                (self.ancestry(id).zip((1..=depth).rev()))
                    .find_map(|(id, depth)| Some((self.get(id)?.next_sibling?, depth)))
            })
        })
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.get(id).map_or("", |node| &node.comment)
    }

    pub fn comment_mut(&mut self, id: NodeId) -> Option<&mut String> {
        self.contains(id).then(|| &mut self.slot(id).comment)
    }

    /// Finds the child that an action leads to, or adds it as the last.
    pub fn grow(&mut self, parent: NodeId, action: Action) -> NodeId {
        self.child_by(parent, action).unwrap_or_else(|| {
            let id = NodeId(self.0.len() as u32);
            self.0.push(Node {
                origin: Some((parent, action)),
                ..Node::default()
            });
            *self.link_to(parent, None) = Some(id);
            id
        })
    }

    /// Makes a node the first among its siblings.
    pub fn promote(&mut self, id: NodeId) {
        if let Some(parent) = self.unlink(id) {
            self.slot(id).next_sibling = self.slot(parent).first_child.replace(id);
        }
    }

    /// Removes a node other than the root, and all below it.
    pub fn remove(&mut self, id: NodeId) {
        if self.unlink(id).is_some() {
            for (id, _) in self.walk(id).collect::<Vec<_>>() {
                *self.slot(id) = Node::default();
            }
        }
    }

    /// Takes a node out of its parent's children, and gives the parent.
    fn unlink(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        *self.link_to(parent, Some(id)) = self.slot(id).next_sibling;
        Some(parent)
    }

    /// The link that points at one of a node's children, or past the last.
    fn link_to(&mut self, parent: NodeId, child: Option<NodeId>) -> &mut Option<NodeId> {
        let elder = (self.children(parent).take_while(|&id| Some(id) != child)).last();
        match elder {
            Some(elder) => &mut self.slot(elder).next_sibling,
            None => &mut self.slot(parent).first_child,
        }
    }

    fn get(&self, id: NodeId) -> Option<&Node> {
        self.0.get(id.0 as usize)
    }

    fn slot(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id.0 as usize]
    }
}
