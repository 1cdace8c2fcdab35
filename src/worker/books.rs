//! The jobs of opening books.

use super::Diagram;
use super::JobFault;
use crate::store::SavedGame;
use serde::Deserialize;
use serde::Serialize;
use std::rc::Rc;
use takeback_records::Book;
use takeback_records::book::Played;
use takeback_records::game::Row;
use takeback_rules::row::Position;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookJob {
    /// Adds what was played from the position in some more games, which come as JSON.
    Count {
        position: Diagram,
        games: Rc<str>,
        so_far: Rc<Played>,
    },
    Write(Book),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookReport {
    Counted(Played),
    Written(Vec<u8>),
}

impl BookJob {
    pub(super) fn run(&self) -> Result<BookReport, JobFault> {
        match self {
            Self::Count { position, games, so_far } => {
                let position = Position::set_up(position.rules, &position.setup).map_err(|_| JobFault::BadPosition)?;
                let mut played = Played::clone(so_far);
                for saved in serde_json::from_str::<Vec<SavedGame>>(games).ok().ok_or(JobFault::NotUnderstood)? {
                    count(&mut played, &position, &saved);
                }
                Ok(BookReport::Counted(played))
            }
            Self::Write(book) => Ok(BookReport::Written(book.to_bytes())),
        }
    }
}

fn count(played: &mut Played, position: &Position, saved: &SavedGame) {
    let Some(restored) = saved.restore::<Row>(None, None) else { return };
    if restored.game.state.options.rules == position.rules() {
        played.count(position, &restored.game, saved.about().updated);
    }
}
