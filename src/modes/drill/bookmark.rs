//! A drill as the tab's bookmark holds it, so that a reload goes on with the round.

use super::DrillMode;
use crate::{modes::row::RowMode, store::ModeState};
use serde::{Deserialize, Serialize};
use takeback_records::book::Deck;
use takeback_rules::{
    history::NodeId,
    row::{Move, Side},
};

const SIDE_KEY: &str = "drill";
const ROUND_KEY: &str = "drill-round";

/// Positions are given by the moves that lead to them, since a node's id does not outlast a reload.
#[derive(Serialize, Deserialize)]
struct SavedRound {
    moves: Vec<Move>,
    missed: Vec<Vec<Move>>,
}

impl DrillMode {
    /// What a bookmark holds to open a game in a new round of a drill.
    pub fn starting_as(side: Side) -> ModeState {
        ModeState::from_iter([(SIDE_KEY.into(), side.keyword().into())])
    }

    pub(super) fn to_bookmark(&self) -> ModeState {
        let line_to = |&node: &NodeId| self.lines().moves_to(node).into_iter().copied().collect();
        let round = SavedRound {
            moves: self.round.moves_to(self.round.shown()).into_iter().copied().collect(),
            missed: self.missed.iter().map(line_to).collect(),
        };
        ModeState::from_iter([
            (SIDE_KEY.into(), self.deck.side.keyword().into()),
            (ROUND_KEY.into(), serde_json::to_value(round).unwrap_or_default()),
        ])
    }

    /// A new round starts if the bookmark has none that the book still holds.
    pub(super) fn from_bookmark(book: &RowMode, state: &ModeState, now: u64) -> Option<Self> {
        let deck = Deck { side: state.get(SIDE_KEY)?.as_str()?.parse().ok()?, now };
        let drill = Self::new(book, deck);
        let saved = state.get(ROUND_KEY).and_then(|round| SavedRound::deserialize(round).ok());
        let Some(saved) = saved.filter(|saved| drill.node_after(&saved.moves).is_some()) else { return Some(drill) };
        let missed = saved.missed.iter().filter_map(|line| drill.node_after(line)).collect();
        Some(Self { missed, ..drill }.with_round(saved.moves))
    }
}
