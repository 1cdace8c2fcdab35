//! What the open tab of Study shows from the library. It is read again after every action, for the board to draw.

use super::{Graph, StudyTab};
use crate::{
    app::{
        board_view::{BoardView, Caption},
        library::{Library, Needs},
    },
    modes::row::RowMode,
    store::position_key,
    worker::catalog::Found,
};
use std::rc::Rc;
use takeback_records::{book::are_symmetric, game::Key};
use takeback_rules::{
    grid::Point,
    history::History,
    row::{Finish, Position},
};

#[derive(Clone, Default)]
pub struct Lookups {
    /// What was played from the shown position.
    pub explored: Option<Rc<Found>>,
    pub graph: Option<Rc<Graph>>,
    /// The game's own next moves that are proved to win or lose.
    proved_moves: Vec<(Point, Finish)>,
    /// The positions whose evaluations are on show.
    positions: Vec<Key>,
}

impl RowMode {
    pub(in crate::modes::row) fn look_up(&mut self, library: &Library) {
        let (history, mut lookups) = (&self.game.history, Lookups::default());
        let mut winner_at = |node| {
            let key = position_key(history.position_at(node));
            lookups.positions.push(key);
            library.evaluations.get(key)?.evaluation.winner()
        };
        match self.study.tab {
            Some(StudyTab::Explorer) => {
                let found = library.catalog.explored(&history.position().into());
                lookups.explored = found.map(|found| Rc::new(with_own_moves(found, history)));
            }
            Some(StudyTab::Tree) => {
                let mut graph = self.graph();
                for node in &mut graph.nodes {
                    node.winner = winner_at(node.id).map(|side| self.pieces()[side]);
                }
                lookups.graph = Some(Rc::new(graph));
            }
            Some(StudyTab::Engine) => {
                let finish = |winner| Finish::of(history.position().turn(), Some(winner));
                let proved = |&child| Some((history.move_to(child)?.stone()?, finish(winner_at(child)?)));
                lookups.proved_moves = history.children(history.shown()).iter().filter_map(proved).collect();
            }
            _ => {}
        }
        self.study.lookups = lookups;
    }

    pub(in crate::modes::row) fn study_needs(&self) -> Needs {
        let (position, mut evaluations) = (self.game.position(), self.study.lookups.positions.clone());
        evaluations.extend(self.analysis.as_ref().map(|_| position_key(position)));
        let games_at = (self.study.tab == Some(StudyTab::Explorer)).then(|| position.into());
        Needs { games_at, evaluations, ..Needs::default() }
    }
}

/// The explorer gives one of the moves that mirror each other. Where the game has another, that takes its place, so
/// that a click follows the game and starts no branch.
fn with_own_moves(found: &Found, history: &History<Position>) -> Found {
    let mut found = found.clone();
    let own = history.variations(history.shown());
    for stats in &mut found.moves {
        let mut own = own.iter().filter_map(|&child| history.move_to(child).copied());
        stats.played = own.find(|&own| are_symmetric(history.position(), own, stats.played)).unwrap_or(stats.played);
    }
    found
}

impl Lookups {
    pub(super) fn draw(&self, board: &mut BoardView) {
        for stats in self.explored.iter().flat_map(|found| &found.moves) {
            if let Some(point) = stats.played.stone() {
                let (games, score) = (stats.games as u32, stats.score().map(|score| score as u8));
                board.caption(point, Caption::Played { games, score });
            }
        }
        for &(point, finish) in &self.proved_moves {
            // The evaluation may have told how soon, too.
            if !matches!(board.squares[board.size.index(point)].caption, Caption::SolvedIn(..)) {
                board.caption(point, Caption::Solved(finish));
            }
        }
    }
}
