//! What a game of Minesweeper shows, as plain values.

use super::{DealState, MinesMode};
use crate::app::{
    Action,
    library::{Achievements, mines_stats::FieldStats},
    move_list::Jump,
};
use takeback_mines::Outcome;
use takeback_records::game::{Achievement, Statistics, Stopwatch};
use takeback_rules::grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesStatus {
    Unopened,
    /// A shared board, which is safe to open at this square.
    StartAt(Point),
    Dealing,
    Playing,
    Watching,
    Won,
    Lost,
}

/// The end of the game on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinesEnding {
    pub is_won: bool,
    /// `None` if this is another ending than the one on record.
    pub statistics: Option<Statistics>,
    pub assisted: bool,
    pub is_best_time: bool,
}

impl MinesMode {
    /// A board of the day cannot be played again until its one counted try has ended.
    pub fn may_replay(&self) -> bool {
        self.game.board().is_some() && (self.game.daily().is_none() || self.game.result().is_some())
    }

    /// What Restart does. It deals anew only where the board was a random one.
    pub fn restart(&self) -> Action {
        if self.game.state.fixed.is_none() && self.game.daily().is_none() {
            Action::PlayAgain
        } else if self.may_replay() {
            Action::Replay
        } else {
            Jump::Start.into()
        }
    }

    pub fn status(&self) -> MinesStatus {
        let position = self.game.position();
        match position.outcome() {
            Some(Outcome::Won) => MinesStatus::Won,
            Some(Outcome::Lost(_)) => MinesStatus::Lost,
            None if self.playback.is_some() => MinesStatus::Watching,
            None if matches!(self.overlay.deal_state, DealState::Waiting(_)) => MinesStatus::Dealing,
            None if position.layout().is_some() => MinesStatus::Playing,
            None => self.game.state.safe_start.map_or(MinesStatus::Unopened, MinesStatus::StartAt),
        }
    }

    /// The clock to show, stopped at the recorded ending's time when that is shown. `None` if the board is not timed.
    pub fn clock(&self) -> Option<Stopwatch> {
        if let Some(playback) = &self.playback {
            return Some(Stopwatch::stopped_at(playback.playhead.at));
        }
        let at_the_ending = self.game.shown_result().map(|result| Stopwatch::stopped_at(result.milliseconds));
        self.game.is_timed().then(|| at_the_ending.unwrap_or(self.stopwatch))
    }

    pub fn ending(&self, achievements: Option<&Achievements>) -> Option<MinesEnding> {
        let position = self.game.position();
        let is_won = position.outcome()? == Outcome::Won;
        let record = self.game.shown_result();
        Some(MinesEnding {
            is_won,
            statistics: self.game.statistics_at(self.game.history.shown()),
            assisted: record.is_some_and(|record| record.assisted),
            is_best_time: achievements.is_some_and(|achievements| self.is_best_time(achievements)),
        })
    }

    fn is_best_time(&self, achievements: &Achievements) -> bool {
        let Some(Achievement::Cleared { field, milliseconds }) = self.game.achievement() else { return false };
        let FieldStats { best_times, deleted_times, .. } = FieldStats::of(achievements, field);
        deleted_times.iter().all(|deleted| deleted.game != self.game.id)
            && best_times.iter().all(|best| best.game == self.game.id || best.milliseconds > milliseconds)
    }
}
