//! The jobs for opening books: counting the moves played from a position, and writing a RenLib file.

use super::{JobError, PositionData};
use crate::store::SavedGame;
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use takeback_records::{RenLibBook, book::PositionStats, game::RowState};
use takeback_rules::row::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookJob {
    /// Adds what was played from the position in some more games, which come as JSON.
    Count {
        position: PositionData,
        games: Rc<str>,
        so_far: Rc<PositionStats>,
    },
    Write(RenLibBook),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookReport {
    Counted(PositionStats),
    Written(Vec<u8>),
}

impl BookJob {
    pub(super) fn run(&self) -> Result<BookReport, JobError> {
        match self {
            Self::Count { position, games, so_far } => {
                let position = Position::set_up(position.rules, &position.setup).map_err(|_| JobError::BadPosition)?;
                let mut stats = PositionStats::clone(so_far);
                for saved in serde_json::from_str::<Vec<SavedGame>>(games).ok().ok_or(JobError::NotUnderstood)? {
                    count(&mut stats, &position, &saved);
                }
                Ok(BookReport::Counted(stats))
            }
            Self::Write(book) => Ok(BookReport::Written(book.to_bytes())),
        }
    }
}

fn count(stats: &mut PositionStats, position: &Position, saved: &SavedGame) {
    let Some(restored) = saved.upgraded().restore::<RowState>(None, None) else { return };
    if restored.game.state.options.rules == position.rules() {
        stats.count(position, &restored.game, saved.about().updated);
    }
}
