//! Analysis for opening preparation: one request at a time about the shown position, and its result so far.

use super::StudyTab;
use super::{RowAction, RowMode};
use crate::{
    app::{
        Action, Input,
        board_view::{BoardView, Caption, Mark},
        library::Library,
        notices::Alert,
        stones::Preview,
    },
    store::SavedEvaluation,
    worker::Job,
};
use std::rc::Rc;
use takeback_coach::{AnalysisKind, AnalysisRequest, AnalysisResult, DefenceStatus, Evaluation, MoveFilter, ProofTree};
use takeback_rules::row::Finish;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PreparationAction {
    Analyse(AnalysisKind),
    SetLines(usize),
    SetFilter(MoveFilter),
    SetEndless(bool),
    /// Whether a click on the board picks a square, or plays as usual.
    SetPicking(bool),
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
    pub request: AnalysisRequest,
    pub is_endless: bool,
    pub is_picking: bool,
    /// The best result so far.
    pub result: Option<Rc<AnalysisResult>>,
    pub is_finished: bool,
}

impl Preparation {
    pub const LINE_COUNTS: [usize; 6] = [1, 2, 3, 5, 8, 10];
    /// The letters that tie the lines to their moves on the board.
    pub const LETTERS: &str = "ABCDEFGHIJ";

    fn new() -> Self {
        let request =
            AnalysisRequest { kind: AnalysisKind::default(), lines: 5, filter: MoveFilter::All, picked: Vec::new() };
        Self { request, is_endless: false, is_picking: false, result: None, is_finished: false }
    }

    fn restart(&mut self) {
        self.result = None;
        self.is_finished = false;
    }

    fn set_filter(&mut self, filter: MoveFilter) {
        self.request.filter = filter;
        self.is_picking = filter != MoveFilter::All;
        if filter == MoveFilter::All {
            self.request.picked.clear();
        }
    }
}

impl RowMode {
    pub(super) fn update_preparation(&mut self, action: PreparationAction) {
        if let PreparationAction::Analyse(_) = action {
            self.analysis = None;
            self.preparation.get_or_insert_with(Preparation::new);
            self.game.note_hint();
        }
        let Some(preparation) = &mut self.preparation else { return };
        self.overlay.preview = None;
        let keeps_result = matches!(action, PreparationAction::SetPicking(_) | PreparationAction::Stop);
        if !keeps_result {
            preparation.restart();
        }
        match action {
            PreparationAction::Analyse(kind) => {
                preparation.request.kind = kind;
                preparation.is_picking &= kind.has_lines();
            }
            PreparationAction::SetLines(lines) => preparation.request.lines = lines,
            PreparationAction::SetFilter(filter) => preparation.set_filter(filter),
            PreparationAction::SetEndless(is_endless) => preparation.is_endless = is_endless,
            PreparationAction::SetPicking(is_picking) => preparation.is_picking = is_picking,
            PreparationAction::Stop => preparation.is_finished = true,
            PreparationAction::Close => self.set_analysing(self.study.tab == Some(StudyTab::Engine)),
        }
    }

    /// The request carries over to a new position, but the picked squares do not.
    pub(super) fn restart_preparation(&mut self) {
        if let Some(preparation) = &mut self.preparation {
            preparation.set_filter(MoveFilter::All);
            preparation.restart();
            self.game.note_hint();
        }
    }

    /// Returns whether the input picked a square, and so is no move.
    pub(super) fn pick_square(&mut self, input: &Input) -> Result<bool, Alert> {
        let Some(preparation) = self.preparation.as_mut().filter(|preparation| preparation.is_picking) else {
            return Ok(false);
        };
        let position = self.game.position();
        let point = match input {
            Input::Click(point) | Input::Tap(point) if self.overlay.preview.is_none() => *point,
            Input::Typed(text) => position.read_typed(text)?,
            _ => return Ok(false),
        };
        let point = position.square_for(point)?;
        position.without_opening().place(point)?;
        let picked = &mut preparation.request.picked;
        match picked.binary_search(&point) {
            Ok(at) => drop(picked.remove(at)),
            Err(at) => picked.insert(at, point),
        }
        preparation.restart();
        Ok(true)
    }

    pub(super) fn preparation_job(&self) -> Option<Job> {
        let Preparation { request, is_endless, .. } =
            self.preparation.as_ref().filter(|preparation| !preparation.is_finished)?;
        Some(Job::Analyse { position: self.game.position().into(), query: request.clone(), is_endless: *is_endless })
    }

    pub(super) fn on_analysis_result(&mut self, result: AnalysisResult, is_final: bool, library: &mut Library) {
        let Some(preparation) = &mut self.preparation else { return };
        if let AnalysisResult::WinByFours(line) = &result {
            self.overlay.preview = Preview::whole(line.moves.iter().copied());
        }
        let evaluation = Evaluation::of_analysis(self.game.position(), &preparation.request, &result);
        preparation.result = Some(Rc::new(result));
        preparation.is_finished = is_final;
        if let Some(evaluation) = evaluation {
            self.save_evaluation(SavedEvaluation { evaluation, searches: 0 }, library);
        }
    }

    pub(super) fn draw_preparation(&self, board: &mut BoardView) {
        let Some(Preparation { request, is_picking, result, .. }) = &self.preparation else { return };
        if self.are_marks_hidden() {
            return;
        }
        if request.kind.has_lines() {
            let mark = if request.filter == MoveFilter::OnlyPicked { Mark::Picked } else { Mark::LeftOut };
            board.mark(request.picked.iter().copied(), mark);
        }
        if *is_picking {
            board.next = None;
        }
        match result.as_deref() {
            Some(AnalysisResult::Lines { lines, .. }) => {
                for (letter, line) in Preparation::LETTERS.chars().zip(lines) {
                    board.caption(line.moves[0], Caption::Candidate(letter));
                }
            }
            // A threat cannot be a preview, since it starts with the side that is not to move.
            Some(AnalysisResult::Threat(threat)) => {
                let sides = [threat.win.winner, !threat.win.winner].into_iter().cycle();
                for ((number, &point), side) in (1..=u8::MAX).zip(&threat.moves).zip(sides) {
                    board.caption(point, Caption::Preview(number, self.pieces()[side]));
                }
            }
            Some(AnalysisResult::ProvedWin(line, tree)) if line.win.winner == self.game.position().turn() => {
                let in_the_tree = if let ProofTree::Whole(tree) = tree { tree[0].played.stone() } else { None };
                board.mark(in_the_tree.or(line.moves.first().copied()), Mark::Suggested);
            }
            Some(AnalysisResult::Defences(map)) => {
                for &(point, status) in &map.moves {
                    match status {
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
