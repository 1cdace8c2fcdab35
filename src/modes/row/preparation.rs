//! Analysis for preparing: one question at a time about the shown position, and its answer so far.

use super::{RowAction, RowMode};
use crate::{
    app::{
        Action, Input,
        board_view::{BoardView, Caption, Mark},
        notices::Alert,
        stones::Preview,
    },
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::{AnalysisKind, AnalysisRequest, AnalysisResult, DefenceStatus, MoveFilter};
use takeback_rules::row::Finish;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreparationAction {
    Ask(AnalysisKind),
    SetLines(usize),
    SetScope(MoveFilter),
    SetEndless(bool),
    /// Whether a click on the board picks a square, or plays as usual.
    Pick(bool),
    Stop,
    Close,
}

impl From<PreparationAction> for Action {
    fn from(action: PreparationAction) -> Self {
        RowAction::Preparation(action).into()
    }
}

#[derive(Clone, PartialEq)]
pub struct Preparation {
    pub query: AnalysisRequest,
    pub is_endless: bool,
    pub is_picking: bool,
    /// The best so far.
    pub finding: Option<Rc<AnalysisResult>>,
    pub is_finished: bool,
}

impl Preparation {
    pub const LINE_COUNTS: [usize; 6] = [1, 2, 3, 5, 8, 10];
    /// They tie the lines to their moves on the board.
    pub const LETTERS: &str = "ABCDEFGHIJ";

    fn new() -> Self {
        let query =
            AnalysisRequest { kind: AnalysisKind::default(), lines: 5, filter: MoveFilter::All, picked: Vec::new() };
        Self { query, is_endless: false, is_picking: false, finding: None, is_finished: false }
    }

    fn ask_again(&mut self) {
        self.finding = None;
        self.is_finished = false;
    }

    fn set_scope(&mut self, scope: MoveFilter) {
        self.query.filter = scope;
        self.is_picking = scope != MoveFilter::All;
        if scope == MoveFilter::All {
            self.query.picked.clear();
        }
    }
}

impl RowMode {
    pub(super) fn update_preparation(&mut self, action: PreparationAction) {
        if let PreparationAction::Ask(_) = action {
            self.analysis = None;
            self.preparation.get_or_insert_with(Preparation::new);
            self.game.note_hint();
        }
        let Some(preparation) = &mut self.preparation else { return };
        self.overlay.preview = None;
        let keeps_the_answer = matches!(action, PreparationAction::Pick(_) | PreparationAction::Stop);
        if !keeps_the_answer {
            preparation.ask_again();
        }
        match action {
            PreparationAction::Ask(inquiry) => {
                preparation.query.kind = inquiry;
                preparation.is_picking &= inquiry.has_lines();
            }
            PreparationAction::SetLines(lines) => preparation.query.lines = lines,
            PreparationAction::SetScope(scope) => preparation.set_scope(scope),
            PreparationAction::SetEndless(is_endless) => preparation.is_endless = is_endless,
            PreparationAction::Pick(is_picking) => preparation.is_picking = is_picking,
            PreparationAction::Stop => preparation.is_finished = true,
            PreparationAction::Close => self.preparation = None,
        }
    }

    /// The question stays for a new position. The squares picked for the last one do not.
    pub(super) fn restart_preparation(&mut self) {
        if let Some(preparation) = &mut self.preparation {
            preparation.set_scope(MoveFilter::All);
            preparation.ask_again();
            self.game.note_hint();
        }
    }

    /// Whether the input was taken as the picking of a square.
    pub(super) fn pick_square(&mut self, input: &Input) -> Result<bool, Alert> {
        let Some(preparation) = self.preparation.as_mut().filter(|preparation| preparation.is_picking) else {
            return Ok(false);
        };
        let position = self.game.position();
        let point = match input {
            Input::Click(point) | Input::Tap(point) if self.overlay.preview.is_none() => *point,
            Input::Typed(text) => position.size().read_typed(text)?,
            _ => return Ok(false),
        };
        position.without_opening().place(point)?;
        let picked = &mut preparation.query.picked;
        match picked.binary_search(&point) {
            Ok(at) => drop(picked.remove(at)),
            Err(at) => picked.insert(at, point),
        }
        preparation.ask_again();
        Ok(true)
    }

    pub(super) fn preparation_job(&self) -> Option<Job> {
        let Preparation { query, is_endless, .. } = self.preparation.as_ref().filter(|asked| !asked.is_finished)?;
        Some(Job::Analyse { position: self.game.position().into(), query: query.clone(), is_endless: *is_endless })
    }

    pub(super) fn take_finding(&mut self, finding: AnalysisResult, is_final: bool) {
        let Some(preparation) = &mut self.preparation else { return };
        if let AnalysisResult::WinByFours(line) = &finding {
            self.overlay.preview = Preview::whole(line.moves.iter().copied());
        }
        preparation.finding = Some(Rc::new(finding));
        preparation.is_finished = is_final;
    }

    pub(super) fn draw_preparation(&self, board: &mut BoardView) {
        let is_covered = self.overlay.preview.is_some() || self.task.is_some();
        let Some(Preparation { query, is_picking, finding, .. }) = self.preparation.as_ref().filter(|_| !is_covered)
        else {
            return;
        };
        if query.kind.has_lines() {
            let mark = if query.filter == MoveFilter::OnlyPicked { Mark::Picked } else { Mark::LeftOut };
            board.mark(query.picked.iter().copied(), mark);
        }
        if *is_picking {
            board.next = None;
        }
        match finding.as_deref() {
            Some(AnalysisResult::Lines { lines, .. }) => {
                for (letter, line) in Preparation::LETTERS.chars().zip(lines) {
                    board.caption(line.moves[0], Caption::Candidate(letter));
                }
            }
            // It is no preview, since it starts with the side that is not to move.
            Some(AnalysisResult::Threat(threat)) => {
                let sides = [threat.win.winner, !threat.win.winner].into_iter().cycle();
                for ((number, &point), side) in (1..=u8::MAX).zip(&threat.moves).zip(sides) {
                    board.caption(point, Caption::Preview(number, self.pieces()[side]));
                }
            }
            Some(AnalysisResult::Defences(map)) => {
                for &(point, fate) in &map.moves {
                    match fate {
                        DefenceStatus::NotRefuted => board.mark([point], Mark::NotRefuted),
                        DefenceStatus::Proved(Finish::Loss) => board.mark([point], Mark::Refuted),
                        DefenceStatus::Proved(finish) => board.caption(point, Caption::Solved(finish)),
                    }
                }
            }
            _ => {}
        }
    }
}
