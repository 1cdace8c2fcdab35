//! A tree of immutable snapshots: the time travel of every game.

mod builder;
mod changes;
mod note;
mod variations;

use crate::shared_vec::SharedVec;
pub use builder::TreeBuilder;
pub use note::Note;
use std::{
    cell::{Cell, OnceCell},
    num::NonZeroU64,
    rc::Rc,
};

/// One position of a game. Playing a move makes a new snapshot and leaves this one as it is.
pub trait Snapshot: Sized {
    type Move: Clone + PartialEq;
    type Refusal;

    fn play(&self, played: &Self::Move) -> Result<Self, Self::Refusal>;
}

/// Identifies a position in a history. Adding or deleting moves never changes an id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

impl NodeId {
    pub const START: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A book has millions of these, so a node in a plain line allocates nothing.
struct Node<S: Snapshot> {
    /// For a move that a [`TreeBuilder`] added, the position is computed on first use.
    position: OnceCell<Rc<S>>,
    /// The parent, and the move from there. The start has neither.
    origin: Option<(NodeId, S::Move)>,
    ply: u32,
    /// See [`History::line_hash`].
    line_hash: Cell<Option<NonZeroU64>>,
    /// The child that "forward" leads to: the one last visited.
    next: Option<NodeId>,
    /// All the children, if there are several.
    fork: Option<Rc<[NodeId]>>,
    note: Option<Rc<Note>>,
    /// A deleted node keeps its place, so that ids stay valid and the deletion can be undone.
    deleted: bool,
}

/// Every line played so far, and the position on show.
///
/// A clone is a few pointers, and editing it leaves the original untouched. The nodes lie in a flat
/// list, so that nothing recurses on the length of a game, dropping included.
///
/// ```
/// use takeback_rules::{history::{History, NodeId}, row::{Move, Position, Rules}};
/// let mut history = History::new(Position::new(Rules::TIC_TAC_TOE));
/// history.play(Move::Place("b2".parse()?))?;
/// history.jump(NodeId::START);
/// history.play(Move::Place("a1".parse()?))?;
/// assert_eq!(history.children(NodeId::START).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct History<S: Snapshot> {
    nodes: SharedVec<Node<S>>,
    shown: NodeId,
    move_count: usize,
}

impl<S: Snapshot> History<S> {
    pub fn new(start: S) -> Self {
        let root = Node::leaf(Some(start), None, 0);
        Self { nodes: SharedVec::filled(root, 1), shown: NodeId::START, move_count: 0 }
    }

    fn node(&self, id: NodeId) -> &Node<S> {
        &self.nodes[id.index()]
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    /// The position on show.
    pub fn position(&self) -> &S {
        self.position_at(self.shown)
    }

    pub fn position_at(&self, id: NodeId) -> &S {
        self.node(id).position.get().unwrap_or_else(|| self.compute_position(id))
    }

    /// The move that led to a position. The start has none.
    pub fn move_to(&self, id: NodeId) -> Option<&S::Move> {
        self.node(id).origin.as_ref().map(|(_, played)| played)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).origin.as_ref().map(|&(parent, _)| parent)
    }

    /// The continuations of a position, oldest first.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        self.node(id).children()
    }

    /// The child that "forward" leads to: the one last visited.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next
    }

    /// The number of moves from the start to a position.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply as usize
    }

    pub fn note(&self, id: NodeId) -> Option<&Note> {
        self.nodes.get(id.index())?.note.as_deref()
    }

    /// The notes of the positions that are not deleted, the oldest position first.
    pub fn notes(&self) -> impl Iterator<Item = (NodeId, &Note)> {
        // A parent is older than its children, so one pass finds all that follows a deleted move.
        let mut is_gone = Vec::with_capacity(self.id_limit());
        self.nodes.iter().zip(0..).filter_map(move |(node, index)| {
            let has_gone = node.deleted || node.origin.as_ref().is_some_and(|(parent, _)| is_gone[parent.index()]);
            is_gone.push(has_gone);
            Some((NodeId(index), node.note.as_deref().filter(|_| !has_gone)?))
        })
    }

    pub fn set_note(&mut self, id: NodeId, note: Rc<Note>) {
        self.nodes.get_mut(id.index()).note = Some(note);
    }

    pub fn edit_note(&mut self, id: NodeId, edit: impl FnOnce(&mut Note)) {
        edit(Rc::make_mut(self.nodes.get_mut(id.index()).note.get_or_insert_default()));
    }

    pub fn has_moves(&self) -> bool {
        self.next(NodeId::START).is_some()
    }

    /// The current line: from the start, through the shown position, to its end.
    pub fn line(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::START), |&id| self.next(id))
    }

    /// The last position of the current line.
    pub fn end(&self) -> NodeId {
        self.line().last().unwrap_or(NodeId::START)
    }

    /// The moves of the current line.
    pub fn moves(&self) -> impl Iterator<Item = &S::Move> {
        self.line().filter_map(|id| self.move_to(id))
    }

    /// Every position that is not deleted, each before its continuations, the oldest line first.
    pub fn preorder(&self) -> Vec<NodeId> {
        self.subtree(NodeId::START)
    }

    /// A position and all that follow it, in the order of [`History::preorder`].
    fn subtree(&self, root: NodeId) -> Vec<NodeId> {
        let mut order = Vec::new();
        let mut stack = vec![root];
        while let Some(id) = stack.pop() {
            order.push(id);
            stack.extend(self.children(id).iter().rev());
        }
        order
    }

    /// The number of moves in all branches.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The moves from the start to a position.
    pub fn moves_to(&self, id: NodeId) -> Vec<&S::Move> {
        let mut moves: Vec<_> = self.ancestry(id).filter_map(|id| self.move_to(id)).collect();
        moves.reverse();
        moves
    }

    /// Hashes the moves that lead to a position, by folding them with `step` from zero. Each node caches its hash, so
    /// a new move costs one step however long the line is. Every caller must therefore pass the same `step`.
    pub fn line_hash(&self, id: NodeId, step: impl Fn(u64, &S::Move) -> u64) -> u64 {
        let cached = |id| self.node(id).line_hash.get();
        let missing: Vec<NodeId> = self.ancestry(id).take_while(|&id| cached(id).is_none()).collect();
        let known = self.ancestry(id).nth(missing.len()).and_then(cached).map_or(0, NonZeroU64::get);
        missing.iter().rev().fold(known, |before, &id| {
            let hash = self.move_to(id).map_or(before, |played| step(before, played));
            self.node(id).line_hash.set(NonZeroU64::new(hash));
            hash
        })
    }

    /// Whether the current line goes on after the shown position.
    pub fn is_in_the_past(&self) -> bool {
        self.next(self.shown).is_some()
    }

    /// A number above the index of every node, for sizing a table by id.
    pub fn id_limit(&self) -> usize {
        self.nodes.len()
    }

    /// Plays a move from the shown position. A move that was played there before rejoins its branch.
    pub fn play(&mut self, played: S::Move) -> Result<NodeId, S::Refusal> {
        let child = self.add(self.shown, played)?;
        self.set_next(self.shown, child);
        self.shown = child;
        Ok(child)
    }

    /// Adds a move after any position, without going there.
    pub fn add(&mut self, parent: NodeId, played: S::Move) -> Result<NodeId, S::Refusal> {
        if let Some(known) = self.child_by(parent, &played) {
            return Ok(known);
        }
        let position = self.position_at(parent).play(&played)?;
        let child = self.push(parent, played, Some(position));
        self.attach(parent, child);
        Ok(child)
    }

    /// Adds a node, which its parent does not list yet.
    fn push(&mut self, parent: NodeId, played: S::Move, position: Option<S>) -> NodeId {
        self.nodes.push(Node::leaf(position, Some((parent, played)), self.node(parent).ply + 1));
        self.move_count += 1;
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// Shows a position, and makes the current line run through it. Later moves stay.
    pub fn jump(&mut self, to: NodeId) {
        if !self.contains(to) {
            return;
        }
        let mut child = to;
        while let Some(parent) = self.parent(child) {
            self.set_next(parent, child);
            child = parent;
        }
        self.shown = to;
    }

    pub fn contains(&self, id: NodeId) -> bool {
        id.index() < self.nodes.len() && self.ancestry(id).all(|id| !self.node(id).deleted)
    }

    /// Deletes a move and all that follows it, until [`History::restore`] brings them back.
    pub fn delete(&mut self, branch: NodeId) {
        let Some(parent) = self.contains(branch).then(|| self.parent(branch)).flatten() else { return };
        if self.ancestry(self.shown).any(|id| id == branch) {
            self.shown = parent;
        }
        self.move_count -= self.subtree(branch).len();
        self.nodes.get_mut(branch.index()).deleted = true;
        let others: Vec<NodeId> = self.children(parent).iter().copied().filter(|&child| child != branch).collect();
        self.nodes.get_mut(parent.index()).set_children(&others);
    }

    /// Undoes a deletion. Where the same moves were played again since, the two lines merge.
    pub fn restore(&mut self, branch: NodeId) {
        let is_deleted = self.nodes.get(branch.index()).is_some_and(|node| node.deleted);
        let Some((parent, played)) = is_deleted.then(|| self.node(branch).origin.clone()).flatten() else {
            return;
        };
        if self.contains(parent) && self.child_by(parent, &played).is_none() {
            self.nodes.get_mut(branch.index()).deleted = false;
            self.attach(parent, branch);
            self.move_count += self.subtree(branch).len();
        } else {
            self.merge_copy_of(branch);
        }
    }

    /// Plays a deleted branch again, from the start, since its ancestors may have been deleted too.
    fn merge_copy_of(&mut self, branch: NodeId) -> Option<()> {
        let path: Vec<S::Move> = self.moves_to(branch).into_iter().cloned().collect();
        let copy = path.into_iter().try_fold(NodeId::START, |parent, played| self.add(parent, played).ok())?;
        let mut stack = vec![(branch, copy)];
        while let Some((original, copy)) = stack.pop() {
            if let Some(note) = self.node(original).note.clone() {
                self.edit_note(copy, |known| known.merge(&note));
            }
            for child in self.children(original).to_vec() {
                let played = self.move_to(child)?.clone();
                stack.push((child, self.add(copy, played).ok()?));
            }
        }
        Some(())
    }

    /// The child that this move leads to, if the move was played there.
    pub fn child_by(&self, parent: NodeId, played: &S::Move) -> Option<NodeId> {
        self.children(parent).iter().copied().find(|&child| self.move_to(child) == Some(played))
    }

    /// Whether the two histories are clones with no edit or jump since. No nodes are compared.
    pub fn is_same(&self, other: &Self) -> bool {
        self.shown == other.shown && self.nodes.is_same(&other.nodes)
    }

    /// A position, then its ancestors back to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// Lists `child` among the children of `parent`, which stay in the order of their creation.
    fn attach(&mut self, parent: NodeId, child: NodeId) {
        let node = self.nodes.get_mut(parent.index());
        let (older, newer) = node.children().split_at(node.children().partition_point(|&other| other < child));
        node.set_children(&[older, &[child], newer].concat());
    }

    /// Makes "forward" from `parent` lead to `child`. An unchanged node is not copied.
    fn set_next(&mut self, parent: NodeId, child: NodeId) {
        if self.next(parent) != Some(child) {
            self.nodes.get_mut(parent.index()).next = Some(child);
        }
    }
}

impl<S: Snapshot> Node<S> {
    fn leaf(position: Option<S>, origin: Option<(NodeId, S::Move)>, ply: u32) -> Self {
        let position = position.map(Rc::new).map_or_else(OnceCell::new, OnceCell::from);
        Self { position, origin, ply, line_hash: Cell::new(None), next: None, fork: None, note: None, deleted: false }
    }

    fn children(&self) -> &[NodeId] {
        self.fork.as_deref().unwrap_or(self.next.as_slice())
    }

    fn set_children(&mut self, children: &[NodeId]) {
        self.next = self.next.filter(|next| children.contains(next)).or(children.first().copied());
        self.fork = (children.len() > 1).then(|| children.into());
    }
}

// Deriving would ask for `S: Clone`, but a snapshot is only ever shared.
impl<S: Snapshot> Clone for Node<S> {
    fn clone(&self) -> Self {
        Self {
            position: self.position.clone(),
            origin: self.origin.clone(),
            line_hash: self.line_hash.clone(),
            fork: self.fork.clone(),
            note: self.note.clone(),
            ..*self
        }
    }
}

impl<S: Snapshot> Clone for History<S> {
    fn clone(&self) -> Self {
        Self { nodes: self.nodes.clone(), ..*self }
    }
}
