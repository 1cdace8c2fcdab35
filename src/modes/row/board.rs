//! What the board of k in a row shows: the stones, and the marks of the coach and the study tools.

use super::RowMode;
use crate::{
    app::{
        board_view::{BoardView, Caption, Mark},
        prompt,
    },
    store::Settings,
};
use takeback_coach::LineOutcome;

impl RowMode {
    pub(super) fn draw_board(&self, settings: &Settings) -> BoardView {
        let mut board = self.draw_position(settings);
        self.draw_preparation(&mut board);
        self.draw_study(&mut board);
        board
    }

    /// A previewed line or an exercise hides the marks that belong to the shown position.
    pub(super) fn are_marks_hidden(&self) -> bool {
        self.overlay.preview.is_some() || self.exercise.is_some()
    }

    fn draw_position(&self, settings: &Settings) -> BoardView {
        let position = self.game.position();
        let mut board = self.overlay.draw(position, self.pieces(), settings);
        if self.overlay.preview.is_some() {
            return board;
        }
        board.next =
            (self.input_error().is_none() && prompt::accepts_square(position)).then(|| self.pieces()[position.turn()]);
        board.mark(self.blunder_check.as_ref().map(|blunder_check| blunder_check.point), Mark::Aimed);
        if let Some(exercise) = &self.exercise {
            self.draw_exercise(exercise, &mut board);
        } else if let Some(evaluation) = self.analysis.as_ref().and_then(|analysis| analysis.evaluation.as_ref()) {
            for line in &evaluation.lines {
                let caption = match line.outcome {
                    LineOutcome::Proved(finish) => Caption::Solved(finish),
                    LineOutcome::Chances(percent) => Caption::Chances(percent),
                };
                board.caption(line.moves[0], caption);
            }
            for &(point, finish) in &evaluation.solved {
                let length = evaluation.lengths.iter().find(|length| length.0 == point);
                board.caption(
                    point,
                    length.map_or(Caption::Solved(finish), |length| Caption::SolvedIn(finish, length.1)),
                );
            }
        }
        board
    }
}
