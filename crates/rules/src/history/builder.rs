//! Adds many moves at once. A book has far more positions than anyone looks at, so each is made when it is first
//! asked for, and each list of continuations is made once, at the end.

use super::{Entry, History, Node, NodeId, Snapshot};
use std::{rc::Rc, sync::OnceLock};

pub struct TreeBuilder<'a, S: Snapshot> {
    history: &'a mut History<S>,
    first_new: usize,
    /// For each node, the last continuation that was added to it.
    youngest: Vec<Option<NodeId>>,
    /// For each new node, the one that was added to its parent before it.
    elder: Vec<Option<NodeId>>,
    no_children: Rc<[NodeId]>,
}

impl<S: Snapshot> History<S> {
    pub fn grow<T>(&mut self, work: impl FnOnce(&mut TreeBuilder<S>) -> T) -> T {
        let first_new = self.id_limit();
        let youngest = vec![None; first_new];
        let mut builder =
            TreeBuilder { history: self, first_new, youngest, elder: Vec::new(), no_children: Rc::new([]) };
        let result = work(&mut builder);
        builder.attach_all();
        result
    }

    /// Plays the moves from the nearest position that has been made.
    pub(super) fn make_position(&self, id: NodeId) -> &Rc<S> {
        let cell = |id| &self.node(id).entry.position;
        let unmade: Vec<NodeId> = self.ancestry(id).take_while(|&id| cell(id).get().is_none()).collect();
        let made = self.ancestry(id).find_map(|id| cell(id).get()).expect("the start has its position");
        unmade.iter().rev().fold(made, |before: &Rc<S>, &id| {
            // Only a damaged store can hold a move that the rules refuse. It changes nothing.
            let after = || self.move_to(id).and_then(|played| before.play(played).ok());
            cell(id).get_or_init(|| after().map_or_else(|| Rc::clone(before), Rc::new))
        })
    }
}

impl<S: Snapshot> TreeBuilder<'_, S> {
    /// The continuation that the history had before it began to grow.
    pub fn old_child(&self, parent: NodeId, played: &S::Move) -> Option<NodeId> {
        (parent.index() < self.first_new).then(|| self.history.child_by(parent, played)).flatten()
    }

    pub fn child(&self, parent: NodeId, played: &S::Move) -> Option<NodeId> {
        let is_it = |&child: &NodeId| self.history.move_to(child) == Some(played);
        self.old_child(parent, played).or_else(|| self.new_children(parent).find(is_it))
    }

    /// Adds a move that `parent` does not have yet, if the rules allow it.
    pub fn play(&mut self, parent: NodeId, played: S::Move) -> Result<NodeId, S::Refusal> {
        let position = self.history.position_at(parent).play(&played)?;
        Ok(self.push(parent, played, OnceLock::from(Rc::new(position))))
    }

    /// Adds a move that `parent` does not have yet, and that is known to be legal.
    pub fn trust(&mut self, parent: NodeId, played: S::Move) -> NodeId {
        self.push(parent, played, OnceLock::new())
    }

    fn push(&mut self, parent: NodeId, played: S::Move, position: OnceLock<Rc<S>>) -> NodeId {
        let child = NodeId(self.history.id_limit() as u32);
        let ply = self.history.ply(parent) + 1;
        let entry = Rc::new(Entry { position, origin: Some((parent, played)), ply, line_hash: OnceLock::new() });
        let children = self.no_children.clone();
        self.history.nodes.push(Node { entry, children, next: None, note: None, deleted: false });
        self.history.move_count += 1;
        self.elder.push(self.youngest[parent.index()].replace(child));
        self.youngest.push(None);
        child
    }

    /// The youngest first.
    fn new_children(&self, parent: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.youngest[parent.index()], |child| self.elder[child.index() - self.first_new])
    }

    fn attach_all(self) {
        let mut children = Vec::new();
        for index in (0..self.youngest.len()).filter(|&index| self.youngest[index].is_some()) {
            let parent = NodeId(index as u32);
            children.clear();
            children.extend(self.new_children(parent));
            children.extend(self.history.children(parent).iter().rev());
            children.reverse();
            let node = self.history.nodes.get_mut(index);
            node.next = node.next.or(children.first().copied());
            node.children = children.as_slice().into();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::Cell;

    /// A sum, to which zero may not be added. It counts the positions that are made.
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
        let ends = history.grow(|builder| {
            [1, 2].map(|added| (0..50_000).fold(NodeId::START, |parent, _| builder.trust(parent, added)))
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
        let [first, second] = history.grow(|builder| {
            let new = [3, 0].map(|added| builder.trust(NodeId::START, added));
            assert_eq!([1, 3, 4].map(|added| builder.child(NodeId::START, &added)), [Some(old), Some(new[0]), None]);
            assert_eq!(builder.play(old, 0), Err(()));
            new
        });
        assert_eq!((history.children(NodeId::START), history.end()), (&[old, current, first, second][..], current));
        assert_eq!([first, second].map(|id| history.position_at(id).0), [3, 0]);
    }
}
