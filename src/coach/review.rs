//! Assesses every position of a game, and judges each move by the change that it made.

use super::{chances_of, first_side_chances};
use crate::{
    engine::{Engine, Limits, Proof, Question},
    grid::Point,
    row::{Position, Rules, Setup, Side},
};
use std::collections::HashMap;

keyword_enum! {
    Verdict, "verdict" {
        /// The engine's opinion: the move gave away much of its side's chances.
        Mistake = "mistake",
        /// A win was proved before the move, and it is gone after it.
        MissedWin = "missed-win",
        /// A win is proved for the opponent after the move, and none was found before it.
        Losing = "losing",
    }
}

/// A drop in chances, in hundredths, that makes a mistake.
const MISTAKE: u8 = 20;
/// With chances this good a side is probably still winning, though nothing is proved.
const STILL_WINNING: u8 = 90;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub turn: Side,
    pub proof: Option<Proof>,
    /// The first side's, in hundredths.
    pub chances: u8,
    /// The proof's line, or else the engine's.
    pub line: Vec<Point>,
}

impl Assessment {
    pub fn is_won_by(&self, side: Side) -> bool {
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

pub struct Reviewer<'a> {
    pub(super) engine: &'a mut Engine,
    /// For one position.
    pub(super) limits: Limits,
    assessed: HashMap<(Rules, Setup), Assessment>,
}

impl<'a> Reviewer<'a> {
    /// `one_move` is what a master's move may take. A position gets about a fifth of that.
    pub fn new(engine: &'a mut Engine, one_move: Limits) -> Self {
        Self { engine, limits: one_move.share(0.22), assessed: HashMap::new() }
    }

    /// `progress` is told how many positions are done.
    pub fn assess_all(&mut self, positions: &[Position], progress: &mut dyn FnMut(usize)) -> Vec<Assessment> {
        // From the end backwards, since what is proved of a later position helps with an earlier one.
        let mut assessments: Vec<Assessment> = Vec::new();
        for (ply, position) in positions.iter().enumerate().rev() {
            let later = assessments.last().zip(positions.get(ply + 1).and_then(Position::last_move));
            let key = (position.rules(), position.to_setup());
            let mut assessment = self
                .assessed
                .get(&key)
                .cloned()
                .unwrap_or_else(|| self.assess(position, later.map(|(later, _)| later)));
            self.assessed.entry(key).or_insert_with(|| assessment.clone());
            // A move that keeps a proved win proves that there was one.
            if let Some((Assessment { proof: Some(proof), .. }, played)) = later
                && assessment.proof.is_none()
                && proof.winner == Some(position.turn())
            {
                let (moves, line) =
                    (proof.moves.map(|moves| moves.saturating_add(1)), [&[played], &proof.line[..]].concat());
                assessment = Assessment::proved(position.turn(), Proof { winner: proof.winner, moves, line });
            }
            assessments.push(assessment);
            progress(assessments.len());
        }
        assessments.reverse();
        assessments
    }

    fn assess(&mut self, position: &Position, later: Option<&Assessment>) -> Assessment {
        let turn = position.turn();
        // Whether a move is called losing hangs on this proof, so it gets more time.
        let share = if later.is_some_and(|later| later.is_won_by(!turn)) { 3.0 } else { 0.45 };
        if let Some(proof) = self.engine.solver().solve(position, self.limits.share(share)) {
            return Assessment::proved(turn, proof);
        }
        let answer = self.engine.search(position, &Question::best_lines(self.limits.share(0.55), 1), &mut |_| ());
        let line = answer.lines.first().map_or(Vec::new(), |line| line.moves.clone());
        Assessment { turn, proof: None, chances: first_side_chances(turn, answer.score(), None), line }
    }
}
