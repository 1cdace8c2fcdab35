//! HelpUsed during a game: hints, the analysis, and the warning before a move that loses.

use super::{Computer, RowMode};
use crate::app::{
    Context,
    notices::{Alert, InputError},
    stones::{Detail, Preview},
};
use std::rc::Rc;
use takeback_coach::{Blunder, Evaluation};
use takeback_rules::{
    grid::Point,
    row::{Move, RequiredAction, Zone},
};

#[derive(Clone, Default, PartialEq)]
pub struct Analysis {
    /// The deepest so far.
    pub evaluation: Option<Rc<Evaluation>>,
    pub(super) is_finished: bool,
}

/// A move that is held back.
#[derive(Clone, PartialEq)]
pub struct Caution {
    pub point: Point,
    /// `None` while it is being checked.
    pub danger: Option<Rc<Blunder>>,
}

impl RowMode {
    pub(super) fn ask_for_hint(&mut self, detail: Detail) -> Result<(), Alert> {
        if let Some(obstacle) = self.obstacle() {
            return Err(obstacle.into());
        }
        self.check_opening_is_over()?;
        self.caution = None;
        self.overlay.ask_for_hint(detail);
        self.game.note_hint();
        Ok(())
    }

    fn check_opening_is_over(&self) -> Result<(), InputError> {
        if self.game.position().is_in_opening() { Err(InputError::InOpening) } else { Ok(()) }
    }

    /// The analysis takes any square to be open, which an opening rule's zone is not.
    pub fn can_analyse(&self) -> bool {
        !matches!(self.game.position().required_action(), RequiredAction::Place { zone, .. } if zone != Zone::Anywhere)
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.analysis = self.analysis.is_none().then(Analysis::default);
        self.preparation = None;
        self.overlay.preview = None;
        self.restart_analysis();
    }

    pub(super) fn restart_analysis(&mut self) {
        if let Some(analysis) = &mut self.analysis {
            *analysis = Analysis::default();
            self.game.note_hint();
        }
    }

    pub(super) fn add_preview(&mut self) -> Result<(), Alert> {
        self.check_opening_is_over()?;
        let Some(Preview { line, shown }) = self.overlay.preview.take() else { return Ok(()) };
        let history = &mut self.game.history;
        let mut nodes = vec![history.shown()];
        for (ply, &point) in line.iter().enumerate() {
            nodes.push(history.add(nodes[ply], Move::Place(point))?);
        }
        history.jump(nodes[line.len()]);
        history.jump(nodes[shown.min(line.len())]);
        self.show_new_position(Computer::Waits);
        Ok(())
    }

    pub(super) fn check_for_danger(&mut self, point: Point, context: &mut Context) -> Result<(), Alert> {
        if self.game.position().place(point)?.is_over() {
            return self.play(Move::Place(point), None, context);
        }
        self.caution = Some(Caution { point, danger: None });
        Ok(())
    }

    pub(super) fn take_danger(&mut self, danger: Option<Blunder>, context: &mut Context) -> Result<(), Alert> {
        let (Some(caution), Some(danger)) = (&mut self.caution, danger) else { return self.insist(true, context) };
        self.overlay.preview = Preview::whole([danger.played].into_iter().chain(danger.line.iter().copied()));
        caution.danger = Some(Rc::new(danger));
        self.game.note_hint();
        Ok(())
    }

    pub(super) fn insist(&mut self, insists: bool, context: &mut Context) -> Result<(), Alert> {
        self.overlay.preview = None;
        match self.caution.take().filter(|_| insists) {
            Some(caution) => self.play(Move::Place(caution.point), None, context),
            None => Ok(()),
        }
    }
}
