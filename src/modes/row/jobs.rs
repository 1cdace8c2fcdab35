//! What the workers should be doing for a game of k in a row, and what it makes of their reports.

use super::{Analysis, Computer, RowMode};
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
    pub(super) fn job_in(&self, lane: Lane, settings: &Settings) -> Option<Job> {
        let position = || self.game.position().into();
        match lane {
            Lane::Play => self.draw_job().or_else(|| self.playing_job(settings)),
            Lane::Hint if self.overlay.hint.is_waiting() => Some(Job::Hint { position: position(), win_within: None }),
            Lane::Hint => self.task_job(),
            Lane::Analysis if self.thinker().is_some() => None,
            Lane::Analysis if self.preparation.is_some() => self.preparation_job(),
            Lane::Analysis if self.can_analyse() => {
                self.analysis.as_ref().filter(|analysis| !analysis.is_finished).map(|_| Job::Evaluate(position()))
            }
            Lane::Review => self.review_job(),
            _ => None,
        }
    }

    fn playing_job(&self, settings: &Settings) -> Option<Job> {
        let position = || self.game.position().into();
        if let Some(caution) = self.caution.as_ref().filter(|caution| caution.danger.is_none()) {
            return Some(Job::CheckBlunder { position: position(), point: caution.point });
        }
        match self.computer {
            Computer::FindsOpening => Some(Job::Opening { rules: self.game.state.options.rules, seed: self.seed }),
            Computer::Plays { is_hurried, .. } => self.level_to_move().map(|level| {
                let milliseconds =
                    if is_hurried { HURRIED_MILLISECONDS } else { self.thinking_time(settings.think_milliseconds) };
                Job::ChooseMove { position: position(), level, milliseconds, seed: self.seed }
            }),
            Computer::Waits => None,
        }
    }

    pub(super) fn take_report(&mut self, report: Report, context: &mut Context) -> Result<(), Alert> {
        let is_finished = report.is_final();
        match report {
            Report::BestSoFar(point) => {
                if let Computer::Plays { best_so_far, .. } = &mut self.computer {
                    *best_so_far = Some(point);
                }
            }
            Report::Move(played) => {
                let level = self.thinker();
                self.play(played, level, context).inspect_err(|_| self.computer = Computer::Waits)?;
            }
            Report::Opening(moves) => {
                self.game.state.dealt = moves.len();
                self.follow(&moves.into_iter().map(Move::Place).collect::<Vec<_>>(), context.now)?;
            }
            Report::Draw { accepts } => self.answer_draw(accepts, context),
            Report::Hint(hint) => self.overlay.hint = Pending::Ready(Rc::new(hint)),
            Report::Blunder(danger) => self.take_danger(danger, context)?,
            Report::EvaluationSoFar(evaluation) | Report::Evaluation(evaluation) => {
                self.analysis = Some(Analysis { evaluation: Some(Rc::new(evaluation)), is_finished });
            }
            Report::AnalysisSoFar(finding) | Report::Analysis(finding) => self.take_finding(finding, is_finished),
            report => self.take_review_report(report, context),
        }
        Ok(())
    }

    pub(super) fn stop_asking(&mut self, lane: Lane) {
        match lane {
            Lane::Play if self.computer == Computer::FindsOpening => self.computer = Computer::READY,
            Lane::Play => self.show_new_position(Computer::Waits),
            Lane::Hint => {
                self.overlay.hint = Pending::Idle;
                self.task = None;
            }
            Lane::Analysis => {
                self.analysis = None;
                self.preparation = None;
            }
            _ => self.review = None,
        }
    }
}
