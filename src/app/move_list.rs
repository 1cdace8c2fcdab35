//! Time travel, the same in every mode: the list of positions, the ways through it, and deleting a branch.

use super::{
    board_view::Piece,
    notices::{Note, Notices},
};
use takeback_coach::Verdict;
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Snapshot},
};

/// A longer line is listed only at its ends and around the shown position. Only a minefield has so many moves.
const MAX_LISTED_LINE: usize = 1000;
const CHUNKS_AROUND_SHOWN: usize = 3;

/// Entries are rendered in chunks, so that a move in a long game skips most of them with one comparison of props.
/// The start has a chunk to itself, so that each side's moves make a column.
pub fn chunk_of(ply: usize) -> usize {
    ply.div_ceil(12)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    To(NodeId),
    Start,
    Back,
    Forward,
    End,
    /// Back to the last position in which a person was to move.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigation {
    Jump(Jump),
    DeleteBranch(NodeId),
    UndoDelete,
}

/// A move as the history lists it. A move need not be a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveLabel {
    pub kind: MoveKind,
    pub square: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Place(Piece),
    Pass,
    /// Chooses a side.
    Take(Piece),
    PlaceTwo,
    Declare(u8),
    Offer,
    /// Takes a stone off a position that is being set up.
    Remove,
    Clear,
    Open,
    Chord,
    Flag,
    Unflag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HistoryEntry {
    pub id: NodeId,
    /// How many moves lead here from the start.
    pub ply: usize,
    /// The move's number as players count. A choice in an opening has none.
    pub number: Option<usize>,
    /// The move that led here. The start has none.
    pub played: Option<MoveLabel>,
    pub is_shown: bool,
    pub verdict: Option<Verdict>,
    /// This move and the others tried in its place. Empty if it is the only one.
    pub forks: Vec<Fork>,
}

/// One of the moves that were tried from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fork {
    pub id: NodeId,
    pub played: MoveLabel,
    /// The first few squares that follow, for a move off the current line.
    pub continuation: Vec<Point>,
}

/// Which of the navigation buttons lead anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CanNavigate {
    pub back: bool,
    pub forward: bool,
    pub take_back: bool,
}

/// What the `History` component and the navigation buttons show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    /// Every position of the current line.
    pub line: Vec<NodeId>,
    /// Those that are listed.
    pub entries: Vec<HistoryEntry>,
    pub can_navigate: CanNavigate,
    pub can_restore_branch: bool,
}

impl MoveList {
    /// For a mode that keeps no moves.
    pub fn without_moves() -> Self {
        let start = HistoryEntry {
            id: NodeId::START,
            ply: 0,
            number: None,
            played: None,
            is_shown: true,
            verdict: None,
            forks: Vec::new(),
        };
        let can_navigate = CanNavigate { back: false, forward: false, take_back: false };
        Self { line: vec![start.id], entries: vec![start], can_navigate, can_restore_branch: false }
    }
}

/// A mode with a history implements the first two methods, and gets navigation and a [`MoveList`] from the rest.
pub trait HasHistory {
    type Position: Snapshot;

    fn history(&self) -> &History<Self::Position>;

    fn label(&self, played: &<Self::Position as Snapshot>::Move, after: &Self::Position) -> MoveLabel;

    /// Whether Undo stops at a position.
    fn is_human_turn(&self, _position: &Self::Position) -> bool {
        true
    }

    fn number(&self, id: NodeId) -> Option<usize> {
        Some(self.history().ply(id))
    }

    fn label_of(&self, id: NodeId) -> Option<MoveLabel> {
        Some(self.label(self.history().move_to(id)?, self.history().position_at(id)))
    }

    /// Where a jump leads. `None` if that is the position on show.
    fn destination(&self, jump: Jump) -> Option<NodeId> {
        let history = self.history();
        let shown = history.shown();
        let destination = match jump {
            Jump::To(id) => history.contains(id).then_some(id),
            Jump::Start => Some(NodeId::START),
            Jump::Back => history.parent(shown),
            Jump::Forward => history.next(shown),
            Jump::End => Some(history.end()),
            Jump::TakeBack => history.ancestry(shown).skip(1).find(|&id| self.is_human_turn(history.position_at(id))),
        };
        destination.filter(|&id| id != shown)
    }

    /// The history and its deleted branches after a navigation.
    fn after_navigation(
        &self,
        deleted: &DeletedBranches,
        navigation: Navigation,
        notices: &mut Notices,
    ) -> (History<Self::Position>, DeletedBranches) {
        let mut history = self.history().clone();
        let mut deleted = deleted.clone();
        notices.note = None;
        match navigation {
            Navigation::Jump(jump) => history.jump(self.destination(jump).unwrap_or(history.shown())),
            Navigation::DeleteBranch(branch) if branch != NodeId::START && history.contains(branch) => {
                notices.note = Some(Note::BranchDeleted(self.label_of(branch).and_then(|label| label.square)));
                history.delete(branch);
                deleted.0.push(branch);
            }
            Navigation::DeleteBranch(_) => {}
            Navigation::UndoDelete => {
                if let Some(branch) = deleted.0.pop() {
                    history.restore(branch);
                }
            }
        }
        (history, deleted)
    }

    fn fork(&self, id: NodeId, is_current: bool) -> Option<Fork> {
        const CONTINUATION_MOVES: usize = 4;
        let history = self.history();
        let following = std::iter::successors(history.next(id).filter(|_| !is_current), |&id| history.next(id));
        let continuation = following.take(CONTINUATION_MOVES).filter_map(|id| self.label_of(id)?.square).collect();
        Some(Fork { id, played: self.label_of(id)?, continuation })
    }

    fn to_move_list(&self, deleted: &DeletedBranches) -> MoveList {
        let history = self.history();
        let entry = |(ply, id)| {
            let tried = history.parent(id).map(|parent| history.children(parent)).filter(|tried| tried.len() > 1);
            let forks = tried.into_iter().flatten().filter_map(|&other| self.fork(other, other == id)).collect();
            HistoryEntry {
                id,
                ply,
                number: self.number(id),
                played: self.label_of(id),
                is_shown: id == history.shown(),
                verdict: None,
                forks,
            }
        };
        let leads_anywhere = |jump| self.destination(jump).is_some();
        let can_navigate = CanNavigate {
            back: leads_anywhere(Jump::Back),
            forward: leads_anywhere(Jump::Forward),
            take_back: leads_anywhere(Jump::TakeBack),
        };
        let line: Vec<NodeId> = history.line().collect();
        let (last, shown) = (line.len() - 1, chunk_of(history.ply(history.shown())));
        let is_listed = |&(ply, _): &(usize, NodeId)| {
            let chunk = chunk_of(ply);
            last <= MAX_LISTED_LINE
                || [0, chunk_of(last)].contains(&chunk)
                || chunk.abs_diff(shown) <= CHUNKS_AROUND_SHOWN
        };
        MoveList {
            entries: line.iter().copied().enumerate().filter(is_listed).map(entry).collect(),
            line,
            can_navigate,
            can_restore_branch: !deleted.0.is_empty(),
        }
    }
}

/// The deleted branches that can be restored, oldest first.
#[derive(Clone, Default)]
pub struct DeletedBranches(Vec<NodeId>);

impl DeletedBranches {
    /// After a merge only the store knows which branches have been restored or purged, so "Undo delete" asks it.
    pub fn leave_to_the_store(&mut self) {
        self.0.clear();
    }
}
