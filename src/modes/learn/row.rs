//! An attempt at an exercise of k in a row.

use crate::{
    app::{
        Context, Input,
        board_view::{BoardView, Mark, Piece},
        move_list::{DeletedBranches, HasHistory, MoveLabel, MoveList, Navigation},
        notices::{Alert, Sound},
        stones::{self, DISCS, MARKS, Overlay, Preview, STONES},
    },
    store::Settings,
};
use std::rc::Rc;
use takeback_coach::lessons::{Feedback, RowAim, RowExercise, Topic};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{BySide, Move, Position, Side},
};

pub fn pieces(topic: Topic) -> BySide<Piece> {
    if topic.is_tic_tac_toe() {
        MARKS
    } else if topic.is_four_in_a_row() {
        DISCS
    } else {
        STONES
    }
}

#[derive(Clone)]
pub struct RowAttempt {
    pub exercise: Rc<RowExercise>,
    /// The history starts at the position in which the answer is played. Wrong tries stay out of it.
    pub(super) history: History<Position>,
    deletions: DeletedBranches,
    pub pieces: BySide<Piece>,
    pub overlay: Overlay,
    /// The position after a try that loses slowly, while a worker looks for the line.
    pub(super) to_refute: Option<Position>,
    /// A forbidden point takes no stone, so the history cannot show that it was found.
    has_found_forbidden: bool,
}

impl RowAttempt {
    pub(super) fn new(exercise: RowExercise, pieces: BySide<Piece>) -> Self {
        let mut history = History::new(exercise.task());
        for &point in exercise.to_take_back() {
            history.play(Move::Place(point)).ok();
        }
        Self {
            exercise: Rc::new(exercise),
            history,
            deletions: DeletedBranches::default(),
            pieces,
            overlay: Overlay::default(),
            to_refute: None,
            has_found_forbidden: false,
        }
    }

    pub fn learner(&self) -> Side {
        self.history.position_at(NodeId::START).turn()
    }

    pub(super) fn is_solved(&self) -> bool {
        let shown = self.history.shown();
        let first_stone =
            self.history.move_to(shown).filter(|_| self.history.ply(shown) == 1).and_then(|played| played.stone());
        self.has_found_forbidden || first_stone.is_some_and(|point| self.exercise.answers.contains(&point))
    }

    /// Returns the square that was tried and the feedback on it, if the input amounts to a try.
    pub(super) fn input(&mut self, input: Input, context: &mut Context) -> Result<Option<(Point, Feedback)>, Alert> {
        // The answer often lies under the line that is drawn, so a click there is a new try.
        if input.is_move() {
            self.clear_refutation();
        }
        let position = self.history.position();
        let Some(point) = self.overlay.square_played(input, position, &context.profile.settings)? else {
            return Ok(None);
        };
        let feedback = self.exercise.judge(position, point);
        match feedback {
            Feedback::Right if self.exercise.aim == RowAim::FindForbidden => self.has_found_forbidden = true,
            // The rules say best why they refuse a move.
            Feedback::Right | Feedback::Refused(_) => {
                position.place(point)?;
                self.history.play(Move::Place(point))?;
                context.notices.play_sound(Sound::Stone);
            }
            _ if feedback.loses_slowly() => self.to_refute = position.place(point).ok(),
            _ => {}
        }
        Ok(Some((point, feedback)))
    }

    /// Draws the try, and `line`, which wins against it.
    pub(super) fn show_refutation(&mut self, line: &[Point]) {
        let tried = self.to_refute.take().and_then(|after| after.last_move()).filter(|_| !line.is_empty());
        self.overlay.preview = tried.and_then(|tried| Preview::whole([&[tried], line].concat()));
    }

    pub(super) fn clear_refutation(&mut self) {
        (self.to_refute, self.overlay.preview) = (None, None);
    }

    pub(super) fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        (self.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        self.overlay = Overlay::default();
        self.to_refute = None;
    }

    pub(super) fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    pub(super) fn draw_board(&self, settings: &Settings) -> BoardView {
        let mut board = self.overlay.draw(self.history.position(), self.pieces, settings);
        if self.exercise.aim == RowAim::FindForbidden {
            if !self.has_found_forbidden {
                board.squares.iter_mut().for_each(|square| square.marks -= Mark::Forbidden);
            }
        } else if self.history.shown() == NodeId::START {
            board.next = Some(self.pieces[self.learner()]);
        }
        board
    }
}

impl HasHistory for RowAttempt {
    type Position = Position;

    fn history(&self) -> &History<Position> {
        &self.history
    }

    fn label(&self, played: &Move, after: &Position) -> MoveLabel {
        stones::label(*played, after, self.pieces)
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        position.turn() == self.learner()
    }
}
