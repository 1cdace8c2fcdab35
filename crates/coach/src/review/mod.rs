//! Reviews a game, and picks the moments that each player can learn most from.

mod assessment;
mod highlights;
mod moment;
mod tries;

use crate::{ForcedWin, chances_of, fresh_engine};
use assessment::placed;
pub use assessment::{Assessment, Assessor, Verdict, is_hopeless};
pub use highlights::{BestMove, Highlight, HighlightKind, MissedThreat, Performance};
pub use moment::KeyMoment;
use moment::PlayedMove;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use takeback_engine::{Engine, Limits};
use takeback_rules::sort::sort_by_key;
use takeback_rules::{
    grid::Point,
    row::{BySide, Position, Side},
};
pub use tries::{TryOutcome, TryVerdict, judge_try};

/// The nodes for each position at the least effort. Each step of effort triples them.
const NODES: u64 = 100_000;
const MAX_MOMENTS: usize = 3;

/// The review of one line of a game. It is saved with the game as JSON, so its serialised names must not change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameReview {
    /// The first side's chances in each position, in hundredths.
    pub chances: Vec<u8>,
    /// Each bad move's ply and verdict, in order.
    pub verdicts: Vec<(usize, Verdict)>,
    pub effort: u8,
    /// Each side's [tasks](Self::moments_of), and after them any moment from a hopeless position.
    pub moments: BySide<Vec<KeyMoment>>,
    #[serde(rename = "tallies")]
    pub verdict_counts: BySide<VerdictCounts>,
    /// Who has won the last position, or is proved to win it.
    pub winner: Option<Side>,
    pub is_over: bool,
    /// The number, square and verdict of the loser's move that gave the game away, by proof or in the engine's opinion.
    #[serde(rename = "turned")]
    pub turning_point: Option<(usize, Point, Verdict)>,
}

/// How many of a side's moves got each verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VerdictCounts {
    pub losing: usize,
    pub missed_wins: usize,
    pub mistakes: usize,
}

impl GameReview {
    /// The greatest `effort` that [`review()`] takes.
    pub const MAX_EFFORT: u8 = 2;

    /// A side's tasks: up to three moments, the easiest to learn from first. None starts from a hopeless position.
    pub fn moments_of(&self, side: Side) -> &[KeyMoment] {
        let all = &self.moments[side];
        &all[..all.iter().take_while(|moment| !moment.was_hopeless).count()]
    }

    /// The loser's move that let in a proved win, if the game was hopeless by then. It is explained, but is no task.
    pub fn late_losing_move(&self) -> Option<&KeyMoment> {
        let last = self.moments[!self.winner?].iter().max_by_key(|moment| moment.ply)?;
        (last.was_hopeless && last.verdict == Verdict::Losing).then_some(last)
    }

    /// Holds a saved review to its own chances, since it may have been made with another idea of what is hopeless.
    pub fn checked_against_chances(mut self) -> Self {
        for side in [Side::First, Side::Second] {
            for moment in &mut self.moments[side] {
                let had = chances_from(moment, &self.chances).next();
                moment.was_hopeless |= had.is_none_or(is_hopeless);
            }
            sort_by_key(&mut self.moments[side], |moment| moment.was_hopeless);
        }
        let turned = self.winner.and_then(|winner| turning_point(self.moments_of(!winner).iter(), &self.chances));
        self.turning_point = turned.map(|moment| describe_turn(moment, &self.chances));
        self
    }
}

/// The mover's chances in each position, from the one before the moment's move to the end.
fn chances_from(moment: &KeyMoment, chances: &[u8]) -> impl Iterator<Item = u8> {
    chances.iter().skip(moment.ply.saturating_sub(1)).map(|&first| chances_of(moment.side, first))
}

/// The last of the loser's moments after which the chances never came back to where they stood.
fn turning_point<'a>(moments: impl Iterator<Item = &'a KeyMoment>, chances: &[u8]) -> Option<&'a KeyMoment> {
    let is_lasting = |moment: &&KeyMoment| {
        let mut from = chances_from(moment, chances);
        from.next().is_some_and(|had| from.all(|has| has < had))
    };
    moments.filter(is_lasting).max_by_key(|moment| moment.ply)
}

/// A move lost the game only if no hope came back. Otherwise it is the engine's opinion that the game turned there.
fn describe_turn(moment: &KeyMoment, chances: &[u8]) -> (usize, Point, Verdict) {
    let is_final = chances_from(moment, chances).skip(1).all(is_hopeless);
    let verdict = if moment.verdict == Verdict::Losing && !is_final { Verdict::Mistake } else { moment.verdict };
    (moment.number(), moment.played, verdict)
}

/// Reviews the `positions` of one line, from its start. The first `dealt` moves are never blamed.
///
/// A game and an `effort` give the same review on any device. `progress` counts up to the number of positions.
pub fn review(
    engine: &mut Engine,
    positions: &[Position],
    dealt: usize,
    effort: u8,
    progress: &mut dyn FnMut(usize),
) -> GameReview {
    let effort = effort.min(GameReview::MAX_EFFORT);
    let limits = Limits::nodes(NODES * 3_u64.pow(effort.into()));
    let all = Assessor::new(&mut fresh_engine(engine), limits).find_moments(positions, dealt, progress);
    GameReview {
        verdicts: all.moments.iter().map(|moment| (moment.ply, moment.verdict)).collect(),
        effort,
        moments: BySide::from_fn(|side| all.easiest(side)),
        verdict_counts: BySide::from_fn(|side| all.verdict_counts(side)),
        winner: all.winner,
        is_over: positions.last().is_some_and(Position::is_over),
        turning_point: all.turning_point().map(|moment| describe_turn(moment, &all.chances)),
        chances: all.chances,
    }
}

/// Everything that a review finds, before it picks the moments to show.
pub struct AllMoments {
    pub chances: Vec<u8>,
    /// Every move with a verdict, in order.
    pub moments: Vec<KeyMoment>,
    pub winner: Option<Side>,
}

impl AllMoments {
    fn of(&self, side: Side) -> impl Iterator<Item = &KeyMoment> {
        self.moments.iter().filter(move |moment| moment.side == side)
    }

    fn with_hope(&self, side: Side) -> impl Iterator<Item = &KeyMoment> {
        self.of(side).filter(|moment| !moment.was_hopeless)
    }

    fn turning_point(&self) -> Option<&KeyMoment> {
        turning_point(self.with_hope(!self.winner?), &self.chances)
    }

    fn easiest(&self, side: Side) -> Vec<KeyMoment> {
        let mut all: Vec<&KeyMoment> = self.with_hope(side).collect();
        sort_by_key(&mut all, |moment| {
            let drop = moment.chances_before.saturating_sub(moment.chances_after);
            let difficulty = moment.win_to_teach().map(ForcedWin::difficulty);
            (difficulty.is_none(), difficulty, Reverse(drop))
        });
        let mut chosen: Vec<KeyMoment> = Vec::new();
        for moment in all {
            // One answer overlooked for several moves is one lesson.
            if chosen.len() < MAX_MOMENTS && chosen.iter().all(|other| other.better[0] != moment.better[0]) {
                chosen.push(moment.clone());
            }
        }
        // Where the game turned is always told, even if it is the hardest to see.
        if let Some(turning_point) =
            self.turning_point().filter(|turning_point| turning_point.side == side && !chosen.contains(turning_point))
        {
            chosen.truncate(MAX_MOMENTS - 1);
            chosen.push(turning_point.clone());
        }
        chosen.extend(self.of(side).last().filter(|last| last.was_hopeless).cloned());
        chosen
    }

    fn verdict_counts(&self, side: Side) -> VerdictCounts {
        let count = |verdict| self.of(side).filter(|moment| moment.verdict == verdict).count();
        VerdictCounts {
            losing: count(Verdict::Losing),
            missed_wins: count(Verdict::MissedWin),
            mistakes: count(Verdict::Mistake),
        }
    }
}

impl Assessor<'_> {
    /// Runs both passes, and returns every move with a verdict. The first `dealt` moves are never blamed.
    pub fn find_moments(
        &mut self,
        positions: &[Position],
        dealt: usize,
        progress: &mut dyn FnMut(usize),
    ) -> AllMoments {
        // Assessing is about two thirds of the work.
        let mut assessments = self.assess_all(positions, &mut |done| progress(2 * done / 3));
        let winner = assessments.last().and_then(|last| last.proof.as_ref()?.winner);
        let (mut moments, mut has_turned) = (Vec::new(), false);
        for ply in (dealt.saturating_add(1)..positions.len()).rev() {
            progress(positions.len() - ply.div_ceil(3));
            let Some(point) = placed(&positions[ply - 1], &positions[ply]) else { continue };
            // A win that this move threw away or let in may become a lesson.
            let mover = assessments[ply - 1].turn;
            for (at, other, winner) in [(ply - 1, ply, mover), (ply, ply - 1, !mover)] {
                if assessments[at].is_won_by(winner) && !assessments[other].is_won_by(winner) {
                    self.shorten(&positions[at], &mut assessments[at]);
                }
            }
            if assessments[ply - 1].is_won_within(mover, WIN_AT_HAND) {
                self.shorten(&positions[ply], &mut assessments[ply]);
            }
            let (before, after) = (&assessments[ply - 1], &assessments[ply]);
            let is_losers = winner == Some(!mover);
            // A game that slipped away bit by bit still turned somewhere.
            let slipped = (is_losers && !has_turned && slips(before, after)).then_some(Verdict::Mistake);
            let overlooked = drops_a_short_win(before, after).then_some(Verdict::MissedWin);
            let Some(verdict) = Verdict::between(before, point, after).or(overlooked).or(slipped) else { continue };
            let played =
                PlayedMove { ply, point, before: (&positions[ply - 1], before), after: (&positions[ply], after) };
            let moment = self.moment(&played, verdict);
            if verdict == Verdict::Losing && moment.as_ref().is_none_or(|moment| moment.was_hopeless) {
                let best = moment.as_ref().map_or(1, |moment| moment.chances_before);
                let had = best.min(chances_of(mover, before.chances));
                cap_chances(&mut assessments[ply.saturating_sub(2)..ply], mover, had);
            }
            has_turned |= is_losers && moment.as_ref().is_some_and(|moment| !moment.was_hopeless);
            moments.extend(moment);
        }
        progress(positions.len());
        moments.reverse();
        AllMoments { chances: assessments.iter().map(|assessment| assessment.chances).collect(), moments, winner }
    }
}

/// A five or an open four wins within this many moves.
const WIN_AT_HAND: u8 = 2;

/// A short win is worth showing even to a side that stays well ahead without it, and one at hand even if a long one is left.
fn drops_a_short_win(before: &Assessment, after: &Assessment) -> bool {
    let mover = before.turn;
    before.is_won_within(mover, ForcedWin::SHORT) && !after.is_won_by(mover)
        || before.is_won_within(mover, WIN_AT_HAND) && !after.is_won_within(mover, ForcedWin::SHORT)
}

/// Whether a move lost more than half of the chances that were left, in a position that had hope.
fn slips(before: &Assessment, after: &Assessment) -> bool {
    let [had, has] = [before, after].map(|assessment| chances_of(before.turn, assessment.chances));
    before.proof.is_none() && !is_hopeless(had) && had > 2 * has + 1
}

/// Corrects the search's first opinion of positions from which no good move was found for `side`.
fn cap_chances(assessments: &mut [Assessment], side: Side, most: u8) {
    for assessment in assessments.iter_mut().filter(|assessment| assessment.proof.is_none()) {
        assessment.chances = chances_of(side, chances_of(side, assessment.chances).min(most));
    }
}
