//! Judges a player's try at a review's moment.

use crate::{
    ForcedWin, HOLD_LIMITS, KeyMoment, Verdict, chances_of, first_side_chances, fresh_engine, is_small, unproved_line,
    win_for,
};
use serde::{Deserialize, Serialize};
use takeback_engine::{Engine, Question};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

/// What a try leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TryOutcome {
    /// The rest of the win, from after the try.
    Wins(ForcedWin),
    /// No win is found against the try. `is_proved` if there is none.
    Holds {
        is_proved: bool,
    },
    /// In the engine's opinion the try is about as good as the answer.
    Improves,
    /// The try is the move that was played in the game.
    Repeats,
    Loses(ForcedWin),
    /// There was a win, and none is found after the try.
    MissesTheWin,
    /// The try is no better than the game's move. `chances` are the mover's after it, in hundredths.
    NoBetter {
        chances: u8,
    },
    Illegal,
    /// The try stops a [`MissedThreat`](crate::MissedThreat), which is all that was asked.
    Blocks,
    LeavesTheThreat,
}

/// The reply to a try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TryVerdict {
    pub point: Point,
    pub side: Side,
    pub outcome: TryOutcome,
    /// What punishes a bad try, from the position after it. Empty for a good one.
    pub refutation: Vec<Point>,
}

impl TryVerdict {
    pub fn is_good(&self) -> bool {
        matches!(
            self.outcome,
            TryOutcome::Wins(_) | TryOutcome::Holds { .. } | TryOutcome::Improves | TryOutcome::Blocks
        )
    }
}

/// Judges a try in `position`, the one before the moment's move. Any move that does the job is good, not only the
/// answer.
pub fn judge_try(engine: &mut Engine, position: &Position, moment: &KeyMoment, point: Point) -> TryVerdict {
    let (outcome, refutation) = match position.place(point) {
        Err(_) => (TryOutcome::Illegal, Vec::new()),
        Ok(_) if point == moment.played => (TryOutcome::Repeats, moment.refutation.clone()),
        Ok(_) if moment.better.first() == Some(&point) => (outcome_of_answer(moment), Vec::new()),
        Ok(after) => search_try(&mut fresh_engine(engine), &after, moment),
    };
    TryVerdict { point, side: position.turn(), outcome, refutation }
}

/// The review has looked at its own answer already, and perhaps for longer.
fn outcome_of_answer(moment: &KeyMoment) -> TryOutcome {
    match &moment.missed {
        Some(win) => TryOutcome::Wins(ForcedWin {
            moves: win.moves.map(|moves| moves.saturating_sub(1)),
            attacks: win.attacks.iter().skip(1).cloned().collect(),
            ..*win
        }),
        None if moment.verdict == Verdict::Losing => TryOutcome::Holds { is_proved: moment.is_safe },
        None => TryOutcome::Improves,
    }
}

fn search_try(engine: &mut Engine, after: &Position, moment: &KeyMoment) -> (TryOutcome, Vec<Point>) {
    let side = !after.turn();
    let mut win = |winner, share| {
        let proof = win_for(engine.solver(), after, winner, HOLD_LIMITS.share(share))?;
        Some((ForcedWin::of(after, &proof)?, proof.line))
    };
    if let Some((loss, line)) = win(!side, 2.0) {
        return (TryOutcome::Loses(loss), line);
    }
    if let Some((win, _)) = win(side, if moment.win_to_find().is_some() { 6.0 } else { 0.2 }) {
        return (TryOutcome::Wins(win), Vec::new());
    }
    let is_proved = is_small(after) && engine.solver().game_value(after, HOLD_LIMITS) == Some(None);
    let answer = engine.search(after, &Question::best_lines(HOLD_LIMITS.share(0.5), 1), &mut |_| ());
    let reply = answer.lines.first().map_or(Vec::new(), |line| unproved_line(&line.moves));
    let chances = chances_of(side, first_side_chances(!side, answer.score(), None));
    // Good enough is to win back two thirds of what the game's move threw away.
    let enough = moment.chances_before - moment.chances_before.saturating_sub(moment.chances_after) / 3;
    match moment.verdict {
        _ if moment.win_to_find().is_some() => (TryOutcome::MissesTheWin, reply),
        Verdict::Losing if is_proved || 4 * chances.min(50) >= moment.chances_before => {
            (TryOutcome::Holds { is_proved }, Vec::new())
        }
        _ if chances >= enough => (TryOutcome::Improves, Vec::new()),
        _ => (TryOutcome::NoBetter { chances }, reply),
    }
}
