//! Assesses every position of a game, and judges each move by the change that it made.

use crate::{ForcedWin, chances_of, first_side_chances, win_for};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::collections::HashMap;
use takeback_engine::{Engine, Limits, Proof, Question};
use takeback_rules::{
    grid::Point,
    keywords,
    row::{Position, Rules, Setup, Side},
};

/// What was wrong with a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// The engine's opinion: the move gave away much of its side's chances.
    #[default]
    Mistake,
    /// A win was proved before the move, and it is gone after it.
    MissedWin,
    /// A win is proved for the opponent after the move, and none was found before it.
    Losing,
}

keywords!(Verdict, "verdict");

/// A drop in chances, in hundredths, that makes a mistake.
const MISTAKE: u8 = 20;
/// With chances this good a side is probably still winning, though nothing is proved.
const STILL_WINNING: u8 = 90;
/// With chances this poor a position is hopeless. It is low because the second side starts gomoku at about 7.
const HOPELESS: u8 = 5;

/// Whether a side with these chances, in hundredths, has no hope left.
pub fn is_hopeless(chances: u8) -> bool {
    chances <= HOPELESS
}

/// What the solver and the search make of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub turn: Side,
    pub proof: Option<Proof>,
    /// The first side's chances, in hundredths.
    pub chances: u8,
    /// The proof's line, or else the engine's.
    pub line: Vec<Point>,
}

impl Assessment {
    pub(super) fn is_won_within(&self, side: Side, moves: u8) -> bool {
        self.is_won_by(side) && self.proof.as_ref().and_then(|proof| proof.moves).is_some_and(|needed| needed <= moves)
    }

    pub(crate) fn is_won_by(&self, side: Side) -> bool {
        self.proof.as_ref().is_some_and(|proof| proof.winner == Some(side))
    }

    fn proved(turn: Side, proof: Proof) -> Self {
        Self { turn, chances: first_side_chances(turn, 0, Some(&proof)), line: proof.line.clone(), proof: Some(proof) }
    }
}

impl Verdict {
    /// The verdict on the move from one position to the next.
    pub fn between(before: &Assessment, played: Point, after: &Assessment) -> Option<Self> {
        let mover = before.turn;
        let (had, has) = (chances_of(mover, before.chances), chances_of(mover, after.chances));
        if after.is_won_by(!mover) && !before.is_won_by(!mover) {
            Some(Self::Losing)
        } else if before.is_won_by(mover) {
            (has < STILL_WINNING).then_some(Self::MissedWin)
        } else {
            (had >= has + MISTAKE && before.line.first() != Some(&played)).then_some(Self::Mistake)
        }
    }
}

/// The stone that was placed between two positions, if one was.
pub(super) fn placed(before: &Position, after: &Position) -> Option<Point> {
    after.last_move().filter(|_| after.free_points() + 1 == before.free_points() && after.turn() != before.turn())
}

/// The two passes of a [`review()`](crate::review()), for a caller that chooses the engine and the limits.
pub struct Assessor<'a> {
    pub(super) engine: &'a mut Engine,
    /// The limits for one position. Every other budget of a review is a multiple of them.
    pub(super) limits: Limits,
    assessed: HashMap<(Rules, Setup, bool), Assessment>,
}

impl<'a> Assessor<'a> {
    /// Before a move that allowed a win, the solver gets this multiple of the limits to find that win already there.
    const LONG_SEARCH: f64 = 1.5;
    /// The multiple for the move that gave the game away for good.
    const LONGEST_SEARCH: f64 = 12.0;

    pub fn new(engine: &'a mut Engine, limits: Limits) -> Self {
        Self { engine, limits, assessed: HashMap::new() }
    }

    /// The first pass, which assesses each position. `progress` is told how many are done.
    pub fn assess_all(&mut self, positions: &[Position], progress: &mut dyn FnMut(usize)) -> Vec<Assessment> {
        // Positions are taken from the end backwards, since a later position's proof helps with an earlier one.
        let mut assessments: Vec<Assessment> = Vec::new();
        let mut extra_share = Self::LONGEST_SEARCH;
        for (ply, position) in positions.iter().enumerate().rev() {
            let (turn, later) = (position.turn(), assessments.last());
            let was_lost_next = later.is_some_and(|later| later.is_won_by(!turn));
            // Two passes end the game with the stones as they stood before.
            let key = (position.rules(), position.to_setup(), position.is_over());
            let known = self.assessed.get(&key).cloned();
            let mut assessment = known.unwrap_or_else(|| self.assess(position, was_lost_next.then_some(extra_share)));
            self.assessed.entry(key).or_insert_with(|| assessment.clone());
            if was_lost_next && !assessment.is_won_by(!turn) {
                extra_share = Self::LONG_SEARCH;
            }
            // A move that keeps a proved win proves that there was one.
            if let Some(proof) = later.and_then(|later| later.proof.as_ref())
                && let Some(played) = placed(position, &positions[ply + 1])
                && assessment.proof.is_none()
                && proof.winner == Some(turn)
            {
                let moves = proof.moves.map(|moves| moves.saturating_add(1));
                let line = [&[played], &proof.line[..]].concat();
                assessment = Assessment::proved(turn, Proof { winner: proof.winner, moves, line });
            }
            assessments.push(assessment);
            progress(assessments.len());
        }
        assessments.reverse();
        assessments
    }

    /// Looks for a short win where the proof is long. The first proof found may not be the shortest, above all where a
    /// quiet move would do better.
    pub(super) fn shorten(&mut self, position: &Position, assessment: &mut Assessment) {
        if let Some(Proof { winner: Some(winner), moves: Some(moves), .. }) = assessment.proof
            && moves > ForcedWin::SHORT
            && let Some(proof) = self.engine.solver().forced_win(position, winner, ForcedWin::SHORT, self.limits)
        {
            *assessment = Assessment::proved(assessment.turn, proof);
        }
    }

    /// `extra_share` of the limits goes to seeking the other side's win, since a move is blamed only if there is none.
    fn assess(&mut self, position: &Position, extra_share: Option<f64>) -> Assessment {
        let (turn, solver) = (position.turn(), self.engine.solver());
        let proof = solver.solve(position, self.limits.share(0.5));
        if let Some(proof) = proof.or_else(|| win_for(solver, position, !turn, self.limits.share(extra_share?))) {
            return Assessment::proved(turn, proof);
        }
        let answer = self.engine.search(position, &Question::best_lines(self.limits.share(0.4), 1), &mut |_| ());
        let line = answer.lines.first().map_or(Vec::new(), |line| line.moves.clone());
        Assessment { turn, proof: None, chances: first_side_chances(turn, answer.score(), None), line }
    }
}
