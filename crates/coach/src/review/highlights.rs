//! What a review shows a player: the moves to learn from, the best move, and an accuracy.
//!
//! All of it is read off the review's chances and the rules, so it needs no engine and is not saved.

use super::assessment::{is_hopeless, placed};
use crate::{
    GameReview, HintReason, KeyMoment, Shape, TryOutcome, TryVerdict, chances_of,
    hint::reason,
    shapes::{left_standing, made_by},
};
use takeback_rules::{
    grid::Point,
    row::{Position, Side},
};

/// The most chances, in hundredths, that a move may lose and still be praised.
const SMALL_DROP: u8 = 5;

/// A move of the game that is worth a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub ply: usize,
    pub side: Side,
    pub played: Point,
    pub kind: HighlightKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HighlightKind {
    /// The player is asked for a better move.
    Task(KeyMoment),
    /// The player is asked only to stop a threat, which may not save the game.
    MissedThreat(MissedThreat),
    /// A losing move from a hopeless position. It is explained, but is no task.
    LateLoss(KeyMoment),
    Best(BestMove),
}

/// A four or an open three that a move left standing, though it could be stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedThreat {
    pub shape: Shape,
    pub stones: Vec<Point>,
    /// Every move that stops it. There is at least one.
    pub blocks: Vec<Point>,
    pub was_hopeless: bool,
}

impl MissedThreat {
    pub fn judge(&self, side: Side, point: Point) -> TryVerdict {
        let outcome = if self.blocks.contains(&point) { TryOutcome::Blocks } else { TryOutcome::LeavesTheThreat };
        TryVerdict { point, side, outcome, refutation: Vec::new() }
    }
}

/// What was good about a side's best move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestMove {
    pub reason: HintReason,
    /// The stones that the reason rests on.
    pub stones: Vec<Point>,
    /// Whether a win is proved after the move.
    pub is_winning: bool,
}

/// A stone that a side placed, with that side's chances before and after it.
struct RatedMove<'a> {
    ply: usize,
    point: Point,
    before: &'a Position,
    after: &'a Position,
    had: u8,
    has: u8,
    has_verdict: bool,
}

impl RatedMove<'_> {
    /// The share of its side's chances that the move kept, in hundredths. A move with a verdict keeps half at most,
    /// since a missed win may leave the chances as they were.
    fn kept(&self) -> usize {
        (100 * usize::from(self.has) / usize::from(self.had.max(1))).min(if self.has_verdict { 50 } else { 100 })
    }

    fn is_sound(&self) -> bool {
        !self.has_verdict
            && self.had.saturating_sub(self.has) <= SMALL_DROP
            && left_standing(self.before, self.after).is_none()
    }

    fn highlight(&self, kind: HighlightKind) -> Highlight {
        Highlight { ply: self.ply, side: self.before.turn(), played: self.point, kind }
    }

    fn missed_threat(&self) -> Option<MissedThreat> {
        let (shape, stones) = left_standing(self.before, self.after)?;
        // A four of one's own puts an open three off.
        if shape == Shape::OpenThree && made_by(self.after, self.point).0.has_four() {
            return None;
        }
        let is_in_line = |point: &Point| {
            let (across, up) = (point.x.abs_diff(stones[0].x), point.y.abs_diff(stones[0].y));
            across == 0 || up == 0 || across == up
        };
        let stops =
            |&point: &Point| self.before.place(point).is_ok_and(|after| left_standing(self.before, &after).is_none());
        let blocks: Vec<Point> = self.before.size().points().filter(is_in_line).filter(stops).collect();
        (!blocks.is_empty()).then(|| MissedThreat { shape, stones, blocks, was_hopeless: is_hopeless(self.had) })
    }
}

/// One side's part in a reviewed game.
pub struct Performance<'a> {
    review: &'a GameReview,
    side: Side,
    moves: Vec<RatedMove<'a>>,
}

impl<'a> Performance<'a> {
    /// `positions` and `dealt` are those that the review was made of.
    pub fn new(review: &'a GameReview, positions: &'a [Position], dealt: usize, side: Side) -> Self {
        let rate = |ply: usize| {
            let (before, after) = (&positions[ply - 1], &positions[ply]);
            let chances = |ply: usize| review.chances.get(ply).map(|&first| chances_of(side, first));
            let point = placed(before, after).filter(|_| before.turn() == side)?;
            let has_verdict = review.verdicts.iter().any(|verdict| verdict.0 == ply);
            Some(RatedMove { ply, point, before, after, had: chances(ply - 1)?, has: chances(ply)?, has_verdict })
        };
        Self { review, side, moves: (dealt.saturating_add(1)..positions.len()).filter_map(rate).collect() }
    }

    /// The share of its chances that the side's average move kept, in hundredths. In a hopeless position there is
    /// nothing to keep, so a move there counts only if it has a verdict. `None` if no move counts.
    pub fn accuracy(&self) -> Option<u8> {
        let counted = self.moves.iter().filter(|played| played.has_verdict || !is_hopeless(played.had));
        let (sum, count) = counted.fold((0, 0), |(sum, count), played| (sum + played.kept(), count + 1));
        (sum + count / 2).checked_div(count).map(|mean| mean as u8)
    }

    /// The moves to learn from, the easiest first, and then the best move.
    pub fn highlights(&self) -> Vec<Highlight> {
        let at = |moment: &KeyMoment, kind: fn(KeyMoment) -> HighlightKind| {
            Some(self.moves.iter().find(|played| played.ply == moment.ply)?.highlight(kind(moment.clone())))
        };
        let mut all = self.missed_threats();
        let late = self.review.late_losing_move().filter(|late| all.iter().all(|other| other.ply != late.ply));
        all.extend(self.review.moments_of(self.side).iter().filter_map(|task| at(task, HighlightKind::Task)));
        all.extend(late.and_then(|late| at(late, HighlightKind::LateLoss)));
        all.extend(self.best_move());
        all
    }

    /// The first open three and the first four that were left standing at a cost, unless a task is about one already.
    fn missed_threats(&self) -> Vec<Highlight> {
        let tasks = self.review.moments_of(self.side);
        let mut taught: Vec<Shape> = tasks.iter().filter_map(|task| Some(task.ignored.as_ref()?.0)).collect();
        let mut found = Vec::new();
        for played in &self.moves {
            if is_hopeless(played.has)
                && tasks.iter().all(|task| task.ply != played.ply)
                && let Some(threat) = played.missed_threat().filter(|threat| !taught.contains(&threat.shape))
            {
                taught.push(threat.shape);
                found.push(played.highlight(HighlightKind::MissedThreat(threat)));
            }
        }
        found
    }

    /// Of the sound moves: the last start of a proved win, or else a defence, or else a threat, or else any.
    fn best_move(&self) -> Option<Highlight> {
        let sound = self.moves.iter().enumerate().filter(|(_, played)| played.is_sound());
        let ranked = sound.filter_map(|(index, played)| {
            let is_winning = played.has == 100;
            let starts_win = is_winning && self.moves[..index].last().is_none_or(|earlier| earlier.has < 100);
            let (reason, stones) =
                reason(played.before, played.after, played.point, is_winning.then_some(Some(self.side)));
            let merit = match reason {
                _ if starts_win => 3,
                HintReason::BlocksFour { other_gap: None } | HintReason::StopsThree => 2,
                // In a lost game only a defence is worth praise.
                _ if played.has == 0 => return None,
                HintReason::HasRoom { lines: 0 } => return None,
                HintReason::Makes(_)
                | HintReason::Prevents(_)
                | HintReason::StacksThreats
                | HintReason::ThreatOnOwnRow { .. } => 1,
                _ => 0,
            };
            Some(((merit, played.has), played.highlight(HighlightKind::Best(BestMove { reason, stones, is_winning }))))
        });
        ranked.max_by_key(|(rank, _)| *rank).map(|(_, best)| best)
    }
}
