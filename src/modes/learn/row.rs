//! An attempt at an exercise of five in a row.

use crate::{
    app::{
        Context, Input,
        board_view::{BoardView, Mark},
        move_list::{DeletedBranches, HasHistory, MoveLabel, MoveList, Navigation},
        notices::{Alert, Sound},
        stones::{self, Overlay, STONES},
    },
    store::Settings,
};
use std::rc::Rc;
use takeback_coach::lessons::{Feedback, RowAim, RowExercise};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, Position, Side},
};

#[derive(Clone)]
pub struct RowAttempt {
    pub exercise: Rc<RowExercise>,
    /// The history starts at the position in which the answer is played. Wrong tries stay out of it.
    pub(super) history: History<Position>,
    deletions: DeletedBranches,
    pub overlay: Overlay,
    /// A forbidden point takes no stone, so the history cannot show that it was found.
    has_found_forbidden: bool,
}

impl RowAttempt {
    pub(super) fn new(exercise: RowExercise) -> Self {
        let mut history = History::new(exercise.task());
        for &point in exercise.to_take_back() {
            history.play(Move::Place(point)).ok();
        }
        Self {
            exercise: Rc::new(exercise),
            history,
            deletions: DeletedBranches::default(),
            overlay: Overlay::default(),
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
            _ => {}
        }
        Ok(Some((point, feedback)))
    }

    pub(super) fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        (self.history, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        self.overlay = Overlay::default();
    }

    pub(super) fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    pub(super) fn draw_board(&self, settings: &Settings) -> BoardView {
        let mut board = self.overlay.draw(self.history.position(), STONES, settings);
        if self.exercise.aim == RowAim::FindForbidden {
            if !self.has_found_forbidden {
                board.squares.iter_mut().for_each(|square| square.marks -= Mark::Forbidden);
            }
        } else if self.history.shown() == NodeId::START {
            board.next = Some(STONES[self.learner()]);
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
        stones::label(*played, after, STONES)
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        position.turn() == self.learner()
    }
}
