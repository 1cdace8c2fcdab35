//! Between the games that files hold and the games that the page plays.

use super::{MinesRecord, Play, RowRecord};
use crate::{
    game::{Cause, GameId, Mines, MinesGame, Row, RowGame, StatedResult, Stopwatch},
    settings::RowOptions,
};
use std::rc::Rc;
use takeback_rules::history::NodeId;

/// SGF's name for the result.
const RESULT: &str = "RE";

impl RowRecord {
    /// The game has the result that the shown position has, or else the one that the file states.
    pub fn into_game(self, id: GameId, now: u64) -> RowGame {
        let stated = self
            .details
            .iter()
            .find(|(name, _)| name == RESULT)
            .and_then(|(_, result)| StatedResult::read(result)?.winner());
        let options = RowOptions { opening: self.start().opening_rule(), ..self.settings.into() };
        let state = Row {
            setup: Rc::new(self.start().to_setup()),
            player_names: self.player_names.into(),
            details: self.details.into(),
            dealt: self.opening,
            used_hints: self.help.hints,
            used_takebacks: self.help.takebacks,
            weakest: self.weakest.map(Into::into),
            ..Row::new(options)
        };
        let mut game = RowGame::with_history(id, state, self.history);
        if let (false, Some(winner)) = (game.finish_if_over(now), stated) {
            game.finish_with(winner, now);
        }
        game
    }
}

impl From<&RowGame> for Play {
    fn from(game: &RowGame) -> Self {
        let mut details = game.state.details.to_vec();
        if let Some(result) = game.row_result().filter(|_| details.iter().all(|(name, _)| name != RESULT)) {
            let stated = result.winner.map_or(StatedResult::Draw, StatedResult::Won).text();
            let cause = match result.cause {
                Some(Cause::Resignation) => "R",
                Some(Cause::Time) => "T",
                Some(Cause::Agreement) | None => "",
            };
            details.push((RESULT.into(), [stated, cause].concat()));
        }
        if let Some(clock) = game.state.options.clock {
            details.push(("TM".into(), (f64::from(clock.start) / 1000.0).to_string()));
            details.extend((clock.increment > 0).then(|| ("OT".into(), format!("{} fischer", clock.seconds()))));
        }
        let mut history = game.history.clone();
        // No board shows a resignation, so in a file only the main line tells where it was.
        let was_given_up = game.row_result().is_some_and(|result| result.cause.is_some());
        if was_given_up
            && history.end_of_promoted_line().is_none()
            && let Some(end) = game.node_of_result()
        {
            history.jump(end);
            history.promote_line();
            history.jump(game.history.end());
            history.jump(game.history.shown());
        }
        let names = game.state.player_names.clone();
        let start = game.history.position_at(NodeId::START).clone();
        Self::Row(RowRecord {
            history,
            player_names: [names.first, names.second],
            details,
            ..RowRecord::starting_at(game.state.options.into(), start)
        })
    }
}

impl MinesRecord {
    pub fn into_game(self, id: GameId) -> MinesGame {
        let state = Mines {
            safe_start: self
                .board()
                .and_then(|(layout, start)| start.filter(|&start| self.fixed.is_some() && !layout.is_mine(start))),
            fixed: self.fixed,
            assisted: self.assisted,
            milliseconds: self.stopwatch.elapsed(0),
            clicks: self.clicks,
            ..Mines::new(self.field)
        };
        MinesGame::with_history(id, state, self.history)
    }
}

impl From<&MinesGame> for Play {
    fn from(game: &MinesGame) -> Self {
        Self::Mines(MinesRecord {
            fixed: game.state.fixed.clone(),
            history: game.history.clone(),
            assisted: game.state.assisted,
            stopwatch: Stopwatch::stopped_at(game.state.milliseconds),
            clicks: game.state.clicks,
            cleared: game.is_cleared(),
            ..MinesRecord::new(game.state.field)
        })
    }
}
