//! The engine's evaluations, by position.

use super::{StorageError, Transaction, database::Overlay};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use takeback_coach::{Evaluation, ProvedResult};
use takeback_records::game::Key;
use takeback_rules::row::{Position, Side};

pub(super) const EVALUATIONS: &str = "evaluation/";

/// The same for every order of moves. Saved evaluations lie under it, so it must not change.
pub fn position_key(position: &Position) -> Key {
    let letter = |side| match side {
        Some(Side::First) => 'x',
        Some(Side::Second) => 'o',
        None => '.',
    };
    let sides = position.stones().map(|stone| stone.map(|stone| stone.side)).chain([Some(position.turn())]);
    let rules = position.rules();
    Key::of_text(&format!("{} {} {} ", rules.size(), rules.run(), rules.rule()))
        .then(&sides.map(letter).collect::<String>())
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedEvaluation {
    pub evaluation: Evaluation,
    /// How many searches of the position have used all their time.
    pub searches: u8,
}

impl SavedEvaluation {
    /// Keeps the better evaluation: a proof, and else the deeper one.
    pub fn merge(&mut self, other: &Self) {
        let rank = |saved: &Self| {
            let Evaluation { proved, solved, depth, .. } = &saved.evaluation;
            let length = if let ProvedResult::Won(win) = proved { win.moves } else { None };
            (*proved != ProvedResult::Unknown, !solved.is_empty(), *depth, Reverse(length))
        };
        if rank(other) >= rank(self) {
            self.evaluation.clone_from(&other.evaluation);
        }
        self.searches = self.searches.max(other.searches);
    }
}

impl<T: Transaction> Overlay<T> {
    pub(super) async fn evaluation(&mut self, position: Key) -> Result<Option<SavedEvaluation>, StorageError> {
        self.read(&format!("{EVALUATIONS}{position}")).await
    }

    pub(super) async fn merge_evaluation(&mut self, position: Key, new: &SavedEvaluation) -> Result<(), StorageError> {
        let mut saved = self.evaluation(position).await?.unwrap_or_default();
        saved.merge(new);
        self.put(format!("{EVALUATIONS}{position}"), &saved);
        Ok(())
    }
}
