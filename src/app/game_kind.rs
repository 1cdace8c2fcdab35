//! The games that Home and the New game sheet offer by name.

use crate::i18n;
use takeback_records::settings::Look;
use takeback_rules::row::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// The rules and the look of each board that the game is offered on.
    Row(&'static [(Rules, Look)]),
    Mines,
}

impl GameKind {
    pub fn title(self) -> String {
        match self {
            Self::Row(boards) => i18n::game::row_title(boards[0].0),
            Self::Mines => t!("game-minesweeper"),
        }
    }

    pub fn has_rules(self, rules: Rules) -> bool {
        matches!(self, Self::Row(boards) if boards.iter().any(|&(board, _)| board == rules))
    }
}
