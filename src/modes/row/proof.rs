//! What can be done with a proof's tree: adding it to the game, or opening it as a book.

use super::{RowMode, StudyTab, play::ComputerState};
use crate::app::{Context, Mode, ModeAction, Switch, notices::Alert};
use fastrand::Rng;
use std::rc::Rc;
use takeback_coach::{AnalysisResult, ProofTree};
use takeback_records::{
    game::{Key, RowGame},
    settings::RowOptions,
};
use takeback_rules::{
    history::History,
    row::{Position, ProofNode},
};

/// Opens the proof as a book with this name, and this comment on its first position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenProof {
    pub name: String,
    pub comment: String,
}

impl ModeAction for OpenProof {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let as_book = |mode: &RowMode| mode.proof_as_book(&self.name, &self.comment, context.rng);
        Ok(mode.downcast_ref().and_then(as_book).map(Switch::to))
    }
}

fn add_after_shown(history: &mut History<Position>, tree: &[ProofNode]) {
    let shown = history.shown();
    history.extend_with(|builder| ProofNode::add_variations(tree, builder, shown));
}

impl RowMode {
    /// The tree that proves the shown position's win, once it is written.
    pub(super) fn proof_tree(&self) -> Option<Rc<[ProofNode]>> {
        match self.preparation.as_ref()?.result.as_deref()? {
            AnalysisResult::ProvedWin(_, ProofTree::Whole(tree)) => Some(tree.clone()),
            _ => None,
        }
    }

    pub(super) fn add_proof(&mut self) -> Result<(), Alert> {
        self.check_opening_is_over()?;
        let Some(tree) = self.proof_tree() else { return Ok(()) };
        self.game.pin_main_line();
        add_after_shown(&mut self.game.history, &tree);
        self.show_proof();
        self.show_new_position(ComputerState::Waiting);
        Ok(())
    }

    /// A book of the moves to the shown position, and then the proof.
    fn proof_as_book(&self, name: &str, comment: &str, rng: &mut Rng) -> Option<Self> {
        let mut history = History::new(self.game.start().clone().with_opening(None));
        for played in self.game.turns_to(self.game.history.shown()) {
            history.play(played).ok()?;
        }
        history.edit_note(history.shown(), |note| note.comment = comment.into());
        add_after_shown(&mut history, &self.proof_tree()?);
        let options = RowOptions { look: self.game.state.options.look, ..RowOptions::new(self.game.rules()) };
        let mut book = RowGame::from_history(Key(rng.u64(..)), options, history);
        let position = self.game.position();
        book.name = position.last_move().map_or(name.into(), |last| format!("{name} ({}. {last})", position.turns()));
        book.state.is_book = true;
        let mut mode = Self::new(book, rng);
        mode.study.orientation = self.study.orientation;
        mode.show_proof();
        Some(mode)
    }

    fn show_proof(&mut self) {
        self.preparation = None;
        self.show_study(Some(StudyTab::Tree));
        self.study.shows_next_moves = true;
    }
}
