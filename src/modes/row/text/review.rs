//! The wording of a review: its summary, its highlights, and the replies to a try.

use crate::{
    app::board_view::Piece,
    i18n::{self, club, coach_shapes::how_it_wins, sentences},
    modes::row::{ExerciseStage, ReviewExercise, RowMode},
};
use takeback_coach::{
    ForcedWin, GameReview, Highlight, HighlightKind, HintReason, KeyMoment, Shape, TryOutcome, TryVerdict, Verdict,
    chances_of, is_hopeless,
};
use takeback_records::game::{Ending, Termination};
use takeback_rules::row::{BySide, Side};

/// Words one review, for the people who played its game.
pub struct ReviewText<'a> {
    mode: &'a RowMode,
    review: &'a GameReview,
    you: Option<Side>,
    pieces: BySide<Piece>,
    ending: Option<Ending>,
    run: usize,
}

impl<'a> ReviewText<'a> {
    pub fn new(mode: &'a RowMode, review: &'a GameReview) -> Self {
        let run = mode.game.state.options.rules.run();
        Self { mode, review, you: mode.lone_learner(), pieces: mode.pieces(), ending: mode.line_ending(), run }
    }

    fn is_you(&self, side: Side) -> bool {
        self.you == Some(side)
    }

    /// The player's name, or else the colour.
    fn name(&self, side: Side) -> String {
        match self.mode.game.state.name_of(self.mode.seat_at_the_end(side)) {
            "" => t!("side-name", side = self.pieces[side]),
            name => name.into(),
        }
    }

    /// The summary's heading.
    pub fn result(&self) -> String {
        let Some(Ending { winner, cause }) = self.ending else { return t!("summary-so-far") };
        match (winner.map(|winner| (winner, self.is_you(winner))), self.you, cause) {
            (Some((_, true)), _, Some(Termination::Resignation)) => t!("summary-won-by-resignation"),
            (Some((_, true)), _, Some(Termination::Time)) => t!("summary-won-on-time"),
            (Some((_, true)), ..) => t!("summary-won"),
            (Some(_), Some(_), Some(Termination::Resignation)) => t!("summary-resigned"),
            (Some(_), Some(_), Some(Termination::Time)) => t!("summary-out-of-time"),
            (Some(_), Some(_), _) => t!("summary-lost"),
            (_, _, Some(cause)) => club::ending(cause, winner.map(|winner| self.pieces[winner])),
            (Some((winner, _)), ..) => t!("status-wins", side = self.pieces[winner]),
            (None, ..) => t!("status-draw"),
        }
    }

    pub fn accuracy_label(&self, side: Side) -> String {
        if self.is_you(side) { t!("summary-your-accuracy") } else { t!("summary-accuracy", name = self.name(side)) }
    }

    pub fn chart_label(&self) -> String {
        if self.you.is_some() { t!("chart-yours") } else { t!("chances-of", side = self.pieces.first) }
    }

    /// The summary's sentence: the one thing that tells most of the learners' game.
    pub fn summary(&self, highlights: &[impl AsRef<Highlight>]) -> String {
        let learners = self.mode.learners();
        let stopped_early = self.ending.filter(|ending| ending.cause.is_some()).and_then(|ending| ending.winner);
        if let Some(loser) = stopped_early.map(|winner| !winner).filter(|loser| learners.contains(loser))
            && let Some(percent) = self.review.chances.last().map(|&first| chances_of(loser, first))
            && !is_hopeless(percent)
        {
            return t!("summary-had-hope", you = self.is_you(loser), side = self.pieces[loser], percent);
        }
        let faults = highlights.iter().map(AsRef::as_ref).filter(|found| !matches!(found.kind, HighlightKind::Best(_)));
        match faults.count() {
            0 if learners.iter().any(|&side| self.review.verdict_counts[side] != Default::default()) => {
                t!("summary-no-hope")
            }
            0 => t!("summary-no-mistakes"),
            count => t!("summary-to-learn", count),
        }
    }

    /// A game turned only if the side that was winning on the board did not then resign or run out of time.
    fn has_turned_at(&self, moment: &KeyMoment) -> bool {
        self.ending.is_none_or(|ending| ending.winner == self.review.winner)
            && self.review.turning_point.is_some_and(|(number, ..)| number == moment.number())
    }

    pub fn heading(&self, highlight: &Highlight) -> String {
        let you = self.is_you(highlight.side);
        let heading = match &highlight.kind {
            HighlightKind::Best(_) => t!("moment-best", you),
            HighlightKind::Task(moment) if moment.win_to_find().is_some() => t!("moment-missed-win", you),
            HighlightKind::MissedThreat(_) | HighlightKind::Task(KeyMoment { ignored: Some(_), .. }) => {
                t!("moment-missed-threat", you)
            }
            HighlightKind::Task(moment) if self.has_turned_at(moment) => t!("moment-turned"),
            HighlightKind::Task(moment) if moment.verdict != Verdict::Losing => t!("moment-mistake"),
            HighlightKind::Task(_) | HighlightKind::LateLoss(_) => t!("moment-losing"),
        };
        if you { heading } else { t!("moment-of", name = self.name(highlight.side), heading) }
    }

    /// What is said of a highlight at its present stage.
    pub fn sentence(&self, exercise: &ReviewExercise) -> String {
        let Highlight { side, kind, .. } = &*exercise.highlight;
        let other = self.pieces[!*side];
        match (kind, &exercise.stage) {
            (HighlightKind::Best(best), _) => {
                let is_a_start = best.is_winning && best.reason != HintReason::Wins;
                let win =
                    is_a_start.then(|| t!("moment-best-wins", you = self.is_you(*side), side = self.pieces[*side]));
                sentences([self.reason(best.reason, *side), win.unwrap_or_default()])
            }
            (_, ExerciseStage::Judging(_)) => t!("thinking"),
            (HighlightKind::MissedThreat(threat), stage) => {
                let reason = if threat.shape == Shape::Four {
                    HintReason::BlocksFour { other_gap: None }
                } else {
                    HintReason::StopsThree
                };
                let behind = if threat.was_hopeless { t!("task-still-behind", other) } else { String::new() };
                match stage {
                    ExerciseStage::Judged(verdict) => {
                        sentences([self.try_verdict(verdict), if verdict.is_good() { behind } else { String::new() }])
                    }
                    ExerciseStage::Answered => sentences([self.reason(reason, *side), behind]),
                    _ => self.stop_the_threat(threat.shape, *side),
                }
            }
            (_, ExerciseStage::Judged(verdict)) => self.try_verdict(verdict),
            (HighlightKind::Task(moment) | HighlightKind::LateLoss(moment), ExerciseStage::Refuted) => {
                moment.allowed.as_ref().map(|win| self.refutation(win)).unwrap_or_default()
            }
            (HighlightKind::LateLoss(_), _) => t!("task-late", other),
            (HighlightKind::Task(moment), ExerciseStage::Answered) => self.answer(moment),
            (HighlightKind::Task(moment), ExerciseStage::Asking) => self.task(moment),
        }
    }

    fn reason(&self, reason: HintReason, side: Side) -> String {
        i18n::coach::reason(reason, side, self.run, i18n::board::keywords(self.pieces))
    }

    fn stop_the_threat(&self, shape: Shape, side: Side) -> String {
        t!("task-threat", other = self.pieces[!side], shape, run = self.run)
    }

    /// What the player is asked, without the answer.
    fn task(&self, moment: &KeyMoment) -> String {
        let (you, side, other) = (self.is_you(moment.side), self.pieces[moment.side], self.pieces[!moment.side]);
        match (moment.win_to_find(), &moment.allowed, &moment.ignored) {
            (Some(win), ..) => t!("task-missed-win", you, side, moves = win.moves),
            (None, Some(win), _) if win.moves == Some(0) => t!("task-forbidden"),
            (None, _, Some((shape, _))) => self.stop_the_threat(*shape, moment.side),
            (None, Some(_), None) => t!("task-losing", other),
            (None, None, None) => {
                t!("task-mistake", you, side, before = moment.chances_before, after = moment.chances_after)
            }
        }
    }

    fn answer(&self, moment: &KeyMoment) -> String {
        match (&moment.missed, &moment.allowed) {
            (Some(win), _) => sentences([t!("hint-starts-win", moves = win.moves), how_it_wins(win)]),
            (None, Some(_)) if moment.is_safe => t!("answer-is-safe"),
            (None, Some(_)) => t!("answer-holds", other = self.pieces[!moment.side]),
            (None, None) => t!("answer-improves", percent = moment.chances_before),
        }
    }

    fn refutation(&self, win: &ForcedWin) -> String {
        if win.moves == Some(0) {
            return t!("task-forbidden");
        }
        sentences([t!("answer-allows", other = self.pieces[win.winner], moves = win.moves), how_it_wins(win)])
    }

    fn try_verdict(&self, verdict: &TryVerdict) -> String {
        let other = self.pieces[!verdict.side];
        match &verdict.outcome {
            TryOutcome::Wins(win) if win.moves == Some(0) => t!("try-wins-now"),
            TryOutcome::Wins(_) => t!("try-wins"),
            TryOutcome::Holds { is_proved: true } => t!("try-is-safe"),
            TryOutcome::Holds { is_proved: false } => t!("try-holds", other),
            TryOutcome::Improves => t!("try-improves"),
            TryOutcome::Blocks => t!("try-blocks"),
            TryOutcome::Repeats => t!("try-repeats"),
            TryOutcome::Loses(win) => t!("try-loses", other, moves = win.moves),
            TryOutcome::MissesTheWin => t!("try-misses"),
            TryOutcome::NoBetter { .. } => t!("try-no-better"),
            TryOutcome::LeavesTheThreat => t!("try-leaves"),
            TryOutcome::Illegal => t!("try-illegal"),
        }
    }
}
