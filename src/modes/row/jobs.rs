//! What the workers should be doing for a game of k in a row, and what their reports change.

use super::{ComputerState, RowMode};
use crate::{
    app::{Context, Lane, Pending, notices::Alert},
    store::Settings,
    worker::{Job, Report},
};
use std::rc::Rc;
use takeback_rules::row::Move;

/// The master's time when asked to move before it has any move to offer.
const HURRIED_MILLISECONDS: u32 = 20;

impl RowMode {
    pub(super) fn wanted_job(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        let position = || self.game.position().into();
        match lane {
            Lane::Play => self.draw_offer_job().or_else(|| self.move_job(settings)),
            Lane::Hint if self.overlay.hint.is_waiting() => Some(Job::Hint { position: position(), win_within: None }),
            Lane::Hint => self.exercise_job(),
            Lane::Analysis if self.thinking_level().is_some() => None,
            Lane::Analysis if self.preparation.is_some() => self.preparation_job(),
            Lane::Analysis => self.analysis_job(),
            Lane::Review => self.review_job(),
            _ => None,
        }
    }

    fn move_job(&self, settings: &Settings) -> Option<Job> {
        let position = || self.game.position().into();
        if let Some(blunder_check) = self.blunder_check.as_ref().filter(|blunder_check| blunder_check.blunder.is_none())
        {
            return Some(Job::CheckBlunder { position: position(), point: blunder_check.point });
        }
        match self.computer {
            ComputerState::FindingOpening => {
                Some(Job::Opening { rules: self.game.state.options.rules, seed: self.seed })
            }
            ComputerState::Playing { is_hurried, .. } => self.level_to_move().map(|level| {
                let milliseconds =
                    if is_hurried { HURRIED_MILLISECONDS } else { self.thinking_time(settings.think_milliseconds) };
                Job::ChooseMove { position: position(), level, milliseconds, seed: self.seed }
            }),
            ComputerState::Waiting => None,
        }
    }

    pub(super) fn on_worker_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        let is_finished = report.is_final();
        match report {
            Report::BestSoFar(point) => {
                if let ComputerState::Playing { best_so_far, .. } = &mut self.computer {
                    *best_so_far = Some(point);
                }
            }
            Report::Move(played) => {
                let level = self.thinking_level();
                self.play(played, level, context).inspect_err(|_| self.computer = ComputerState::Waiting)?;
            }
            Report::Opening(moves) => {
                self.game.state.dealt = moves.len();
                self.follow(&moves.into_iter().map(Move::Place).collect::<Vec<_>>(), None, context.now)?;
            }
            Report::Draw { accepts } => self.answer_draw(accepts, context),
            Report::Hint(hint) => self.overlay.hint = Pending::Ready(Rc::new(hint)),
            Report::Blunder(blunder) => self.on_blunder_report(blunder, context)?,
            Report::EvaluationSoFar(evaluation) | Report::Evaluation(evaluation) => {
                self.on_evaluation(evaluation, is_finished, context.library);
            }
            Report::AnalysisSoFar(result) | Report::Analysis(result) => {
                self.on_analysis_result(result, is_finished, context.library)
            }
            report => self.on_review_report(report, context),
        }
        Ok(())
    }

    pub(super) fn on_job_failed(&mut self, lane: Lane) {
        match lane {
            Lane::Play if self.computer == ComputerState::FindingOpening => self.computer = ComputerState::READY,
            Lane::Play => self.show_new_position(ComputerState::Waiting),
            Lane::Hint => {
                self.overlay.hint = Pending::Idle;
                self.exercise = None;
            }
            Lane::Analysis => {
                self.analysis = None;
                self.preparation = None;
            }
            _ => self.review = None,
        }
    }
}
