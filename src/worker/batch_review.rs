//! Reviews many games, and reports where each was lost.

use super::{JobError, PositionData, Report};
use serde::{Deserialize, Serialize};
use takeback_coach::{Verdict, review};
use takeback_engine::Engine;
use takeback_records::{
    AnyGame, Overrides,
    database::{GameDetails, IndexEntry},
    read_file,
};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewedGame {
    pub details: GameDetails,
    pub turning_point: Option<TurningPoint>,
}

/// The move that gave a game away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurningPoint {
    pub number: usize,
    pub side: Side,
    pub square: Point,
    /// False if it is only the engine's opinion.
    pub is_proved: bool,
    pub before: PositionData,
}

/// Sends a report for each game of an SGF, in order.
pub(super) fn run(engine: &mut Engine, sgf: &[u8], send: &mut dyn FnMut(Report)) -> Result<Report, JobError> {
    for (place, game) in read_file(sgf)?.iter().enumerate() {
        let AnyGame::Row(game) = game.open(Overrides::default())?.into_play(0) else { continue };
        let history = &game.history;
        let turns =
            history.ancestry(game.main_end()).filter(|&id| history.move_to(id).is_none_or(|played| played.ends_turn()));
        let mut positions: Vec<Position> = turns.map(|id| history.position_at(id).without_opening()).collect();
        positions.reverse();
        let review = review(engine, &positions, game.state.dealt, 0, &mut |_| ());
        // A loser whom the engine never gave a chance has no turning point, but may have a move that is proved to lose.
        let losing = review
            .verdicts
            .iter()
            .rfind(|&&(ply, verdict)| verdict == Verdict::Losing && review.winner == Some(positions[ply].turn()));
        let losing =
            losing.and_then(|&(ply, verdict)| Some((positions[ply].turns(), positions[ply].last_move()?, verdict)));
        let found = review.turning_point.or(losing);
        let turning_point = found.and_then(|(number, square, verdict)| {
            let before = positions.iter().rfind(|position| position.side_at(square).is_none())?;
            let is_proved = verdict == Verdict::Losing;
            Some(TurningPoint { number, side: before.turn(), square, is_proved, before: before.into() })
        });
        send(Report::GameReviewed(place, ReviewedGame { details: IndexEntry::of(&game).details, turning_point }));
    }
    Ok(Report::AllRead)
}
