//! Help during a game: hints, and the warning before a move that loses.

use super::{ComputerState, RowMode};
use crate::app::{
    Context,
    notices::{Alert, InputError},
    stones::Preview,
};
use std::rc::Rc;
use takeback_coach::Blunder;
use takeback_rules::{grid::Point, row::Move};

/// A move that is held back until it has been checked, or the player confirms it.
#[derive(Clone, PartialEq)]
pub struct BlunderCheck {
    pub point: Point,
    /// `None` while the move is being checked.
    pub blunder: Option<Rc<Blunder>>,
}

impl RowMode {
    pub(super) fn ask_for_hint(&mut self) -> Result<(), Alert> {
        if let Some(input_error) = self.input_error() {
            return Err(input_error.into());
        }
        self.check_opening_is_over()?;
        self.blunder_check = None;
        self.overlay.ask_for_hint();
        self.game.note_hint();
        Ok(())
    }

    pub(super) fn check_opening_is_over(&self) -> Result<(), InputError> {
        if self.game.position().is_in_opening() { Err(InputError::InOpening) } else { Ok(()) }
    }

    pub(super) fn add_preview(&mut self) -> Result<(), Alert> {
        self.check_opening_is_over()?;
        let Some(Preview { line, shown }) = self.overlay.preview.take() else { return Ok(()) };
        self.game.pin_main_line();
        let history = &mut self.game.history;
        let mut nodes = vec![history.shown()];
        for (ply, &point) in line.iter().enumerate() {
            nodes.push(history.add(nodes[ply], Move::Place(point))?);
        }
        history.jump(nodes[line.len()]);
        history.jump(nodes[shown.min(line.len())]);
        self.show_new_position(ComputerState::Waiting);
        Ok(())
    }

    pub(super) fn check_for_blunder(&mut self, point: Point, context: &mut Context) -> Result<(), Alert> {
        if self.game.position().place(point)?.is_over() {
            return self.play(Move::Place(point), None, context);
        }
        self.blunder_check = Some(BlunderCheck { point, blunder: None });
        Ok(())
    }

    pub(super) fn on_blunder_report(&mut self, blunder: Option<Blunder>, context: &mut Context) -> Result<(), Alert> {
        let (Some(blunder_check), Some(blunder)) = (&mut self.blunder_check, blunder) else {
            return self.confirm_move(true, context);
        };
        self.overlay.preview = Preview::whole([blunder.played].into_iter().chain(blunder.line.iter().copied()));
        blunder_check.blunder = Some(Rc::new(blunder));
        self.game.note_hint();
        Ok(())
    }

    pub(super) fn confirm_move(&mut self, is_confirmed: bool, context: &mut Context) -> Result<(), Alert> {
        self.overlay.preview = None;
        match self.blunder_check.take().filter(|_| is_confirmed) {
            Some(blunder_check) => self.play(Move::Place(blunder_check.point), None, context),
            None => Ok(()),
        }
    }
}
