//! One highlight of a review on the board. Most are exercises: "find a better move".

use super::RowMode;
use crate::{
    app::{
        Context, Input, Pending,
        board_view::{BoardView, Mark},
        notices::Alert,
        stones::{self, Preview},
    },
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::{Highlight, HighlightKind, KeyMoment, TryVerdict};
use takeback_rules::grid::Point;

#[derive(Clone, PartialEq)]
pub struct ReviewExercise {
    pub highlight: Rc<Highlight>,
    /// Its place among the review's highlights.
    pub index: usize,
    pub stage: ExerciseStage,
}

#[derive(Clone, PartialEq)]
pub enum ExerciseStage {
    Asking,
    Judging(Point),
    Judged(Rc<TryVerdict>),
    /// The better move is on the board.
    Answered,
    /// The line that punishes the game's move is on the board.
    Refuted,
}

impl ReviewExercise {
    pub fn is_task(&self) -> bool {
        matches!(self.highlight.kind, HighlightKind::Task(_) | HighlightKind::MissedThreat(_))
    }

    /// The player's try, if it was right.
    pub fn found(&self) -> Option<Point> {
        match &self.stage {
            ExerciseStage::Judged(verdict) if verdict.is_good() => Some(verdict.point),
            _ => None,
        }
    }

    /// The game's move and the proved win that it allowed. Empty if there is none.
    pub fn refutation(&self) -> Vec<Point> {
        match &self.highlight.kind {
            HighlightKind::Task(moment) | HighlightKind::LateLoss(moment) if moment.allowed.is_some() => {
                [&[moment.played], &moment.refutation[..]].concat()
            }
            _ => Vec::new(),
        }
    }

    /// The better move. Only a proved win has more moves, since the rest of any other line is a guess.
    fn answer(&self) -> &[Point] {
        match &self.highlight.kind {
            HighlightKind::Task(moment) if moment.missed.is_some() => &moment.better,
            HighlightKind::Task(moment) => moment.better.get(..1).unwrap_or_default(),
            HighlightKind::MissedThreat(threat) => &threat.blocks[..1],
            HighlightKind::LateLoss(_) | HighlightKind::Best(_) => &[],
        }
    }

    fn marked_stones(&self) -> &[Point] {
        match &self.highlight.kind {
            HighlightKind::Task(moment) | HighlightKind::LateLoss(moment) => {
                moment.ignored.as_ref().filter(|_| moment.win_to_find().is_none()).map_or(&[], |(_, stones)| stones)
            }
            HighlightKind::MissedThreat(threat) => &threat.stones,
            HighlightKind::Best(best) => &best.stones,
        }
    }
}

impl RowMode {
    /// Shows a best move as it was played, and any other highlight in the position before its move.
    pub(super) fn start_exercise(&mut self, index: usize) {
        let Some(highlight) = self.review.as_ref().and_then(|review| review.highlights.get(index)).cloned() else {
            return;
        };
        let ply = if matches!(highlight.kind, HighlightKind::Best(_)) { highlight.ply } else { highlight.ply - 1 };
        let Some(node) = self.game.history.line().nth(ply) else { return };
        self.game.history.jump(node);
        self.on_jump();
        self.exercise = Some(ReviewExercise { highlight, index, stage: ExerciseStage::Asking });
    }

    pub(super) fn set_exercise_stage(&mut self, stage: ExerciseStage) {
        let Some(exercise) = &mut self.exercise else { return };
        let line = match &stage {
            ExerciseStage::Judging(point) => vec![*point],
            ExerciseStage::Judged(verdict) if !verdict.refutation.is_empty() => {
                [&[verdict.point], &verdict.refutation[..]].concat()
            }
            ExerciseStage::Answered if exercise.answer().len() > 1 => exercise.answer().to_vec(),
            ExerciseStage::Refuted => exercise.refutation(),
            _ => Vec::new(),
        };
        exercise.stage = stage;
        self.overlay.hint = Pending::Idle;
        self.overlay.preview = Preview::whole(line);
    }

    /// A try is judged, and gets into the history only if the player plays on from it.
    pub(super) fn on_exercise_input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        let Some(exercise) = self.exercise.clone().filter(ReviewExercise::is_task) else { return Ok(()) };
        // The square that a line starts with is often the one to try, so a click there must not just step through it.
        if input.is_move() {
            self.overlay.preview = None;
        }
        let point = self.overlay.square_played(input, self.game.position(), &context.profile.settings)?;
        match (point, exercise.found()) {
            (None, _) => {}
            (Some(point), Some(found)) if point == found => {}
            (Some(_), Some(_)) => self.play_on(context)?,
            (Some(point), None) => {
                self.game.position().place(point)?;
                self.set_exercise_stage(match &exercise.highlight.kind {
                    HighlightKind::MissedThreat(threat) => {
                        ExerciseStage::Judged(Rc::new(threat.judge(exercise.highlight.side, point)))
                    }
                    _ => ExerciseStage::Judging(point),
                });
            }
        }
        Ok(())
    }

    pub(super) fn exercise_job(&self) -> Option<Job> {
        let exercise = self.exercise.as_ref()?;
        let (HighlightKind::Task(moment), &ExerciseStage::Judging(point)) = (&exercise.highlight.kind, &exercise.stage)
        else {
            return None;
        };
        Some(Job::JudgeTry { position: self.game.position().into(), moment: Box::new(KeyMoment::clone(moment)), point })
    }

    pub(super) fn draw_exercise(&self, exercise: &ReviewExercise, board: &mut BoardView) {
        let played = exercise.highlight.played;
        if let Some(after) = exercise.found().and_then(|point| self.game.position().place(point).ok()) {
            *board = stones::plain_board(&after, self.pieces());
        }
        // The last move's dot would be taken for "the marked move".
        board.squares.iter_mut().for_each(|square| square.marks -= Mark::LastMove);
        if let Some(found) = exercise.found() {
            return board.mark([found], Mark::Suggested);
        }
        if !exercise.is_task() {
            board.next = None;
        }
        board.mark(exercise.marked_stones().iter().copied(), Mark::Evidence);
        let is_best = matches!(exercise.highlight.kind, HighlightKind::Best(_));
        board.mark([played], if is_best { Mark::Suggested } else { Mark::Mistake });
        match &exercise.stage {
            ExerciseStage::Answered => board.mark(exercise.answer().first().copied(), Mark::Suggested),
            ExerciseStage::Judged(verdict) => board.mark([verdict.point], Mark::WrongTry),
            _ => {}
        }
    }
}
