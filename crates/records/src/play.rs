//! What a file or a link holds: a game of either kind.

use super::{Feat, MinesRecord, RowRecord};
use crate::settings::{mines_title, row_title};
use takeback_rules::{grid::Size, history::NodeId};

#[derive(Clone)]
pub enum Play {
    Row(RowRecord),
    Mines(MinesRecord),
}

/// Runs the same code on the history of either game.
#[macro_export]
#[doc(hidden)]
macro_rules! with_history {
    ($play:expr, |$history:ident| $body:expr) => {
        match $play {
            $crate::Play::Row($crate::RowRecord { history: $history, .. }) => $body,
            $crate::Play::Mines($crate::MinesRecord { history: $history, .. }) => $body,
        }
    };
}

impl Play {
    pub fn size(&self) -> Size {
        with_history!(self, |history| history.position().size())
    }

    pub fn shown(&self) -> NodeId {
        with_history!(self, |history| history.shown())
    }

    pub fn title(&self) -> String {
        match self {
            Self::Row(game) => {
                game.puzzle.map_or_else(|| row_title(game.settings.rules), |moves| format!("Puzzle: win in {moves}"))
            }
            Self::Mines(game) => mines_title(game.field),
        }
    }

    /// A game with nothing in it is not kept. Nor is a puzzle, whose link is all there is to it.
    pub fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Row(game) => {
                let is_played = game.history.has_moves() && game.history.id_limit() > game.opening + 1;
                game.puzzle.is_none() && (is_played || game.has_setup())
            }
            Self::Mines(game) => game.history.has_moves(),
        }
    }

    pub fn feat(&self) -> Option<&Feat> {
        match self {
            Self::Row(game) => game.feat.as_ref(),
            Self::Mines(game) => game.feat.as_ref(),
        }
    }
}
