//! Adds many moves at once. A book has far more positions than anyone looks at, so a position is computed
//! only when it is first asked for, and each node's list of children is built once, at the end.

use super::{History, NodeId, Snapshot};
use std::rc::Rc;

/// Adds moves to a history in bulk. [`History::extend_with`] lends one.
pub struct TreeBuilder<'a, S: Snapshot> {
    history: &'a mut History<S>,
    /// The index of the first node that this builder added.
    first_new: usize,
    /// For each node, the child that was added to it last.
    last_child: Vec<Option<NodeId>>,
    /// For each new node, the sibling that was added before it.
    previous_sibling: Vec<Option<NodeId>>,
}

impl<S: Snapshot> History<S> {
    /// Runs `build` with a builder. The new moves become children of their parents when `build` returns.
    pub fn extend_with<T>(&mut self, build: impl FnOnce(&mut TreeBuilder<S>) -> T) -> T {
        let first_new = self.id_limit();
        let last_child = vec![None; first_new];
        let mut builder = TreeBuilder { history: self, first_new, last_child, previous_sibling: Vec::new() };
        let result = build(&mut builder);
        builder.attach_all();
        result
    }

    /// Computes a position by playing the moves from its nearest ancestor that has one.
    pub(super) fn compute_position(&self, id: NodeId) -> &Rc<S> {
        let cell = |id| &self.node(id).position;
        let missing: Vec<NodeId> = self.ancestry(id).take_while(|&id| cell(id).get().is_none()).collect();
        let known = self.ancestry(id).find_map(|id| cell(id).get()).expect("the start has its position");
        missing.iter().rev().fold(known, |before: &Rc<S>, &id| {
            // Only a damaged store can hold a move that the rules refuse. Such a move leaves the position as it was.
            let after = || self.move_to(id).and_then(|played| before.play(played).ok());
            cell(id).get_or_init(|| after().map_or_else(|| Rc::clone(before), Rc::new))
        })
    }
}

impl<S: Snapshot> TreeBuilder<'_, S> {
    /// The child that this move leads to, if the history had it before this builder started.
    pub fn existing_child(&self, parent: NodeId, played: &S::Move) -> Option<NodeId> {
        (parent.index() < self.first_new).then(|| self.history.child_by(parent, played)).flatten()
    }

    /// The child that this move leads to, old or new.
    pub fn child(&self, parent: NodeId, played: &S::Move) -> Option<NodeId> {
        let has_move = |&child: &NodeId| self.history.move_to(child) == Some(played);
        self.existing_child(parent, played).or_else(|| self.new_children(parent).find(has_move))
    }

    /// Adds a move that `parent` does not have yet, if the rules allow it.
    pub fn play(&mut self, parent: NodeId, played: S::Move) -> Result<NodeId, S::Refusal> {
        let position = self.history.position_at(parent).play(&played)?;
        Ok(self.push(parent, played, Some(position)))
    }

    /// Adds a move that `parent` does not have yet, and that is known to be legal. The position is computed lazily.
    pub fn add_unchecked(&mut self, parent: NodeId, played: S::Move) -> NodeId {
        self.push(parent, played, None)
    }

    fn push(&mut self, parent: NodeId, played: S::Move, position: Option<S>) -> NodeId {
        let child = self.history.push(parent, played, position);
        self.previous_sibling.push(self.last_child[parent.index()].replace(child));
        self.last_child.push(None);
        child
    }

    /// The children that this builder added to `parent`, the newest first.
    fn new_children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.last_child[parent.index()], |child| {
            self.previous_sibling[child.index() - self.first_new]
        })
    }

    fn attach_all(self) {
        let mut children = Vec::new();
        for index in (0..self.last_child.len()).filter(|&index| self.last_child[index].is_some()) {
            let parent = NodeId(index as u32);
            children.clear();
            children.extend(self.new_children(parent));
            children.extend(self.history.children(parent).iter().rev());
            children.reverse();
            self.history.nodes.get_mut(index).set_children(&children);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// A game whose moves add to a sum, and refuse zero. The cell counts the positions that are computed.
    struct Sum(u32, Rc<Cell<usize>>);

    impl Snapshot for Sum {
        type Move = u32;
        type Refusal = ();

        fn play(&self, &added: &u32) -> Result<Self, ()> {
            self.1.set(self.1.get() + 1);
            if added == 0 { Err(()) } else { Ok(Self(self.0 + added, self.1.clone())) }
        }
    }

    #[test]
    fn only_the_positions_that_are_asked_for_are_made_and_each_once() {
        let made = Rc::new(Cell::new(0));
        let mut history = History::new(Sum(0, made.clone()));
        let ends = history.extend_with(|builder| {
            [1, 2].map(|added| (0..50_000).fold(NodeId::START, |parent, _| builder.add_unchecked(parent, added)))
        });
        assert_eq!((history.move_count(), history.end(), made.get()), (100_000, ends[0], 0));
        assert_eq!((history.clone().position_at(ends[1]).0, history.position_at(ends[1]).0), (100_000, 100_000));
        assert_eq!(made.get(), 50_000);
    }

    #[test]
    fn new_moves_follow_the_old_ones_and_a_refused_one_changes_nothing() {
        let mut history = History::new(Sum(0, Rc::default()));
        let [old, current] = [1, 2].map(|added| history.add(NodeId::START, added).unwrap());
        history.jump(current);
        let [first, second] = history.extend_with(|builder| {
            let new = [3, 0].map(|added| builder.add_unchecked(NodeId::START, added));
            assert_eq!([1, 3, 4].map(|added| builder.child(NodeId::START, &added)), [Some(old), Some(new[0]), None]);
            assert_eq!(builder.play(old, 0), Err(()));
            new
        });
        assert_eq!((history.children(NodeId::START), history.end()), (&[old, current, first, second][..], current));
        assert_eq!([first, second].map(|id| history.position_at(id).0), [3, 0]);
    }
}
