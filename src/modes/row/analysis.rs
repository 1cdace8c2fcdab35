//! The Engine tab's evaluation of the shown position. It starts from what is saved, and saves what it finds.

use super::RowMode;
use crate::{
    app::library::Library,
    store::{SavedEvaluation, position_key},
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::{Evaluation, ProvedResult};
use takeback_rules::row::{RequiredAction, Zone};

#[derive(Clone, Default, PartialEq)]
pub struct Analysis {
    /// The best that is known, from this search or an earlier one.
    pub evaluation: Option<Rc<Evaluation>>,
    /// How many earlier searches used all their time. `None` until the store has answered.
    searches: Option<u8>,
    is_finished: bool,
}

impl RowMode {
    /// The analysis assumes that any empty square may be played, which is false inside an opening rule's zone.
    pub fn can_analyse(&self) -> bool {
        !matches!(self.game.position().required_action(), RequiredAction::Place { zone, .. } if zone != Zone::Anywhere)
    }

    pub(super) fn set_analysing(&mut self, is_analysing: bool) {
        self.analysis = is_analysing.then(Analysis::default);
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

    pub(super) fn analysis_job(&self) -> Option<Job> {
        let searches = self.analysis.as_ref().filter(|analysis| !analysis.is_finished)?.searches?;
        Some(Job::Evaluate { position: self.game.position().into(), searches })
    }

    pub(super) fn load_evaluation(&mut self, library: &mut Library) {
        if self.analysis.as_ref().is_none_or(|analysis| analysis.searches.is_some()) || !self.can_analyse() {
            return;
        }
        let key = position_key(self.game.position());
        if !library.evaluations.is_loaded(key) {
            return;
        }
        let saved = library.evaluations.get(key).cloned();
        let searches = saved.as_ref().map_or(0, |saved| saved.searches);
        let evaluation = saved.map(|saved| Rc::new(saved.evaluation.clone()));
        if let Some(evaluation) = &evaluation {
            // The proof may have been found in another game, or by another order of moves.
            self.carry_up(evaluation, library);
        }
        let is_finished = searches > 0 && evaluation.as_ref().is_some_and(|it| it.proved != ProvedResult::Unknown);
        self.analysis = Some(Analysis { evaluation, searches: Some(searches), is_finished });
    }

    pub(super) fn on_evaluation(&mut self, evaluation: Evaluation, is_finished: bool, library: &mut Library) {
        let Some(analysis) = &mut self.analysis else { return };
        let searches = analysis.searches.unwrap_or(0).saturating_add(is_finished.into());
        let mut best =
            SavedEvaluation { evaluation: analysis.evaluation.as_deref().cloned().unwrap_or_default(), searches };
        best.merge(&SavedEvaluation { evaluation, searches });
        analysis.evaluation = Some(Rc::new(best.evaluation.clone()));
        analysis.is_finished = is_finished;
        self.save_evaluation(best, library);
    }

    pub(super) fn save_evaluation(&self, saved: SavedEvaluation, library: &mut Library) {
        self.carry_up(&saved.evaluation, library);
        if !self.game.position().is_over() {
            library.save_evaluation(position_key(self.game.position()), saved);
        }
    }

    /// Saves what the shown position's evaluation proves of the positions before it.
    fn carry_up(&self, evaluation: &Evaluation, library: &mut Library) {
        let (history, mut known) = (&self.game.history, evaluation.clone());
        for node in history.ancestry(history.shown()) {
            let step = history.parent(node).zip(history.move_to(node).and_then(|played| played.stone()));
            let Some((parent, played)) = step else { return };
            let before = history.position_at(parent);
            let Some(carried) = known.carried_up(before, played) else { return };
            library.save_evaluation(position_key(before), SavedEvaluation { evaluation: carried.clone(), searches: 0 });
            known = carried;
        }
    }
}
