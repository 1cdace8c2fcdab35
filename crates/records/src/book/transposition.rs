//! Finds a position in a tree, whatever the order of the moves and however the board is turned.
//!
//! Stones never leave the board, so a line is dropped at its first stone that the position lacks. Even in a large
//! book few moves are looked at, and no index is needed.

use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, Position, Side},
    symmetry::Symmetry,
};

/// A node that has the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Occurrence {
    node: NodeId,
    /// Takes the node's stones to those of the position.
    symmetry: Symmetry,
}

impl Occurrence {
    /// The stones and passes that follow, turned to fit the position.
    fn continuations(self, history: &History<Position>) -> Vec<Move> {
        let size = history.position_at(NodeId::START).size();
        let turned = |child| match *history.move_to(child)? {
            Move::Pass => Some(Move::Pass),
            played => {
                Some(Move::Place(self.symmetry.apply(played.stone().filter(|&point| size.contains(point))?, size)))
            }
        };
        history.variations(self.node).into_iter().filter_map(turned).collect()
    }
}

/// A line whose stones are all in the position, under each of these symmetries.
struct Candidate {
    node: NodeId,
    turn: Side,
    free_points: usize,
    symmetries: Vec<Symmetry>,
}

/// The ways to turn `part` so that its stones are all in `whole`. Leaving it as it is comes first.
pub(crate) fn symmetries_into(part: &Position, whole: &Position) -> Vec<Symmetry> {
    let size = part.size();
    let stones: Vec<(Point, Side)> = size.points().filter_map(|point| Some((point, part.side_at(point)?))).collect();
    let fits = |symmetry: &Symmetry| {
        stones.iter().all(|&(point, side)| whole.side_at(symmetry.apply(point, size)) == Some(side))
    };
    whole.rules().symmetries().filter(fits).collect()
}

/// Whether two moves are the same but for a symmetry of the position.
pub fn are_symmetric(position: &Position, one: Move, other: Move) -> bool {
    let size = position.size();
    match (one.stone(), other.stone()) {
        (Some(from), Some(to)) if size.contains(from) => {
            let mut symmetries =
                Symmetry::of_board(size).filter(|symmetry| symmetry.apply(from, size) == to).peekable();
            symmetries.peek().is_some()
                && symmetries.any(|symmetry| symmetries_into(position, position).contains(&symmetry))
        }
        _ => one == other,
    }
}

/// Finds the nodes that have a position, in the order of the tree. The history must be of a board
/// of the position's size.
fn find(history: &History<Position>, position: &Position) -> impl Iterator<Item = Occurrence> {
    let (start, size) = (history.position_at(NodeId::START), position.size());
    let symmetries = symmetries_into(start, position);
    let first = Candidate { node: NodeId::START, turn: start.turn(), free_points: start.free_points(), symmetries };
    let mut stack = Vec::from_iter(Some(first).filter(|first| !first.symmetries.is_empty()));
    let after = move |before: &Candidate, node| {
        let played = history.move_to(node)?;
        let fits = |symmetry: &Symmetry| {
            let is_in_it =
                |point| size.contains(point) && position.side_at(symmetry.apply(point, size)) == Some(before.turn);
            played.stone().is_none_or(is_in_it)
        };
        let symmetries: Vec<Symmetry> = before.symmetries.iter().copied().filter(fits).collect();
        let turn = if played.ends_turn() { !before.turn } else { before.turn };
        let free_points = before.free_points.saturating_sub(played.stone().is_some().into());
        (!symmetries.is_empty()).then_some(Candidate { node, turn, free_points, symmetries })
    };
    std::iter::from_fn(move || {
        while let Some(candidate) = stack.pop() {
            let children = history.children(candidate.node);
            stack.extend(children.iter().rev().filter_map(|&child| after(&candidate, child)));
            // An opening rule's choices leave the stones as they are, so only the last of them counts.
            let is_a_choice = |&child: &NodeId| history.move_to(child).is_some_and(|played| !played.ends_turn());
            let awaits_a_choice = || !children.is_empty() && children.iter().all(is_a_choice);
            if candidate.free_points == position.free_points()
                && candidate.turn == position.turn()
                && !awaits_a_choice()
            {
                return Some(Occurrence { node: candidate.node, symmetry: candidate.symmetries[0] });
            }
        }
        None
    })
}

/// The first node that has a position, in any move order or orientation.
pub fn find_position(history: &History<Position>, position: &Position) -> Option<NodeId> {
    let is_of_its_size = history.position_at(NodeId::START).size() == position.size();
    Some(is_of_its_size.then(|| find(history, position))?.next()?.node)
}

/// Another line that reaches the shown position, perhaps turned or mirrored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transposition {
    pub node: NodeId,
    /// The moves as that line has them.
    pub moves: Vec<Move>,
    pub is_turned: bool,
    /// The moves that follow, turned to fit the shown position.
    pub continuations: Vec<Move>,
}

pub fn transpositions(history: &History<Position>) -> impl Iterator<Item = Transposition> {
    let shown = history.shown();
    let leads_to = |earlier, later| history.ancestry(later).any(|id| id == earlier);
    let is_another = move |found: &Occurrence| !leads_to(shown, found.node) && !leads_to(found.node, shown);
    find(history, history.position()).filter(is_another).map(|found| Transposition {
        node: found.node,
        moves: history.moves_to(found.node).into_iter().copied().collect(),
        is_turned: found.symmetry != Symmetry::Identity,
        continuations: found.continuations(history),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::{
        grid::Size,
        row::{Rule, Rules},
    };

    /// Small boards, so that many lines meet. The plain way compares every position under every symmetry.
    #[test]
    fn the_search_finds_what_comparing_every_position_finds() {
        let mut rng = fastrand::Rng::with_seed(15);
        for size in [Size::new(3, 3), Size::new(4, 3)] {
            let mut history = History::new(Position::new(Rules::new(size, 3, Rule::Freestyle).unwrap()));
            for _ in 0..150 {
                let played =
                    if rng.u8(..20) == 0 { Move::Pass } else { Move::Place(size.point(rng.usize(..size.area()))) };
                if history.play(played).is_err() || history.ply(history.shown()) == 4 {
                    history.jump(NodeId::START);
                }
            }
            let (nodes, mut meetings) = (history.preorder(), 0);
            for &id in &nodes {
                let position = history.position_at(id);
                let is_same = |other: &Position, symmetry: Symmetry| {
                    other.turn() == position.turn()
                        && size.points().all(|at| other.side_at(at) == position.side_at(symmetry.apply(at, size)))
                };
                let has_it =
                    |&id: &NodeId| Symmetry::of_board(size).any(|symmetry| is_same(history.position_at(id), symmetry));
                let found: Vec<Occurrence> = find(&history, position).collect();
                assert!(found.iter().map(|found| found.node).eq(nodes.iter().copied().filter(has_it)));
                assert!(found.iter().all(|found| is_same(history.position_at(found.node), found.symmetry)));
                meetings += found.len() - 1;
            }
            assert!(meetings > 20, "{meetings}");
        }
    }
}
