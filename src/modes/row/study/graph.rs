//! The tree as a graph. Only the part around the shown position is laid out, so a book costs what a game does.

use crate::{
    app::{
        board_view::Piece,
        move_list::{HasHistory, MoveLabel},
    },
    modes::row::RowMode,
};
use std::collections::{HashMap, HashSet, VecDeque};
use takeback_rules::{
    history::{History, NodeId},
    row::Position,
};

/// How far the current line is drawn, each way.
const REACH: usize = 30;
const MAX_OFF_THE_LINE: usize = 100;
/// How many continuations a position shows, on the current line and off it.
const MAX_BRANCHES: usize = 9;
const MAX_SIDE_BRANCHES: usize = 3;

/// A move's column is its place in its line, and each variation has a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GraphCell {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphNode {
    pub id: NodeId,
    pub ply: usize,
    /// `None` at the start position.
    pub played: Option<MoveLabel>,
    pub cell: GraphCell,
    pub parent: Option<GraphCell>,
    pub is_on_the_line: bool,
    pub has_comment: bool,
    /// Who is proved to win from here, by the saved evaluations.
    pub winner: Option<Piece>,
    /// Whether some of the position's continuations are not drawn.
    pub has_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    pub nodes: Vec<GraphNode>,
    pub shown: NodeId,
}

impl Graph {
    /// The nearest moves above and below the shown one, in its column.
    pub fn neighbours(&self) -> (Option<NodeId>, Option<NodeId>) {
        let Some(shown) = self.nodes.iter().find(|node| node.id == self.shown) else { return (None, None) };
        let column = self.nodes.iter().filter(|node| node.cell.column == shown.cell.column);
        let above = column.clone().filter(|node| node.cell.row < shown.cell.row).max_by_key(|node| node.cell.row);
        let below = column.filter(|node| node.cell.row > shown.cell.row).min_by_key(|node| node.cell.row);
        (above.map(|node| node.id), below.map(|node| node.id))
    }
}

impl RowMode {
    pub fn graph(&self) -> Graph {
        let history = &self.game.history;
        let shown = history.shown();
        let first_ply = history.ply(shown).saturating_sub(REACH);
        let line: Vec<NodeId> = history.line().take(history.ply(shown) + REACH + 1).skip(first_ply).collect();
        let mut layout =
            Layout { branches: branches_around(&self.game.history_with_main_line_first(), &line), ..Layout::default() };
        layout.place(line[0], 0, None);
        let node = |&(id, cell, parent)| GraphNode {
            id,
            ply: history.ply(id),
            played: self.label_of(id),
            cell,
            parent,
            is_on_the_line: line.get(cell.column) == Some(&id),
            has_comment: !self.comment(id).is_empty(),
            winner: None,
            has_more: layout.continuations(id).len() < history.children(id).len(),
        };
        Graph { nodes: layout.placed.iter().map(node).collect(), shown }
    }
}

/// The continuations that are drawn of each position: all of `line`, and what is nearest to the shown position.
fn branches_around(history: &History<Position>, line: &[NodeId]) -> HashMap<NodeId, Vec<NodeId>> {
    let mut branches: HashMap<_, _> = line.windows(2).map(|pair| (pair[0], vec![pair[1]])).collect();
    let mut room = MAX_OFF_THE_LINE;
    let mut visited = HashSet::new();
    let mut waiting = VecDeque::from([history.shown()]);
    while let Some(id) = waiting.pop_front() {
        if !visited.insert(id) {
            continue;
        }
        let place_in_line = line.iter().position(|&other| other == id);
        let next = place_in_line.and_then(|place| line.get(place + 1));
        let width = if place_in_line.is_some() { MAX_BRANCHES } else { MAX_SIDE_BRANCHES };
        let variations = history.variations(id);
        let middle = variations.iter().position(|child| Some(child) == next).unwrap_or(0);
        let first = middle.saturating_sub(width / 2).min(variations.len().saturating_sub(width));
        let drawn: Vec<NodeId> = variations.into_iter().skip(first).take(width).collect();
        let added = drawn.len() - usize::from(next.is_some());
        if added > room {
            break;
        }
        room -= added;
        waiting.extend(history.parent(id).filter(|_| id != line[0]));
        waiting.extend(&drawn);
        branches.insert(id, drawn);
    }
    branches
}

#[derive(Default)]
struct Layout {
    branches: HashMap<NodeId, Vec<NodeId>>,
    /// By column, the first row under all that is placed.
    free_rows: HashMap<usize, usize>,
    /// Each node with its own cell and its parent's.
    placed: Vec<(NodeId, GraphCell, Option<GraphCell>)>,
}

impl Layout {
    fn continuations(&self, id: NodeId) -> &[NodeId] {
        self.branches.get(&id).map_or(&[], Vec::as_slice)
    }

    /// Lays a variation in the highest row that is free. Its later forks go first, so that no two lines cross.
    fn place(&mut self, first: NodeId, column: usize, mut parent: Option<GraphCell>) {
        let ids = std::iter::successors(Some(first), |&id| self.continuations(id).first().copied());
        let variation: Vec<(usize, NodeId)> = (column..).zip(ids).collect();
        let free_rows = variation.iter().filter_map(|(column, _)| self.free_rows.get(column).copied());
        let row = free_rows.max().unwrap_or(0);
        for &(column, id) in &variation {
            self.free_rows.insert(column, row + 1);
            self.placed.push((id, GraphCell { column, row }, parent));
            parent = Some(GraphCell { column, row });
        }
        for &(column, id) in variation.iter().rev() {
            let others: Vec<NodeId> = self.continuations(id).iter().skip(1).copied().collect();
            for other in others {
                self.place(other, column + 1, Some(GraphCell { column, row }));
            }
        }
    }
}
