//! The best lines of the shown position, as they deepen.

use super::preparation::OpenButtons;
use crate::modes::row::RowMode;
use crate::{
    app::{
        board_view::Piece,
        stones::{OverlayAction, Preview},
    },
    i18n,
    modes::row::{RowAction, text},
    ui::controls::Button,
};
use std::rc::Rc;
use takeback_coach::Evaluation;
use takeback_rules::row::BySide;
use yew::prelude::*;

pub(super) fn panel(mode: &RowMode) -> Html {
    let Some(analysis) = &mode.analysis else { return Html::default() };
    html! {
        if !mode.can_analyse() {
            <div class="heading remark">
                <p role="note">{ t!("club-in-opening") }</p>
                <OpenButtons />
            </div>
        } else {
            <AnalysisPanel
                evaluation={analysis.evaluation.clone()}
                pieces={mode.pieces()}
                is_waiting={mode.thinking_level().is_some()}
            />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct AnalysisPanelProps {
    pub evaluation: Option<Rc<Evaluation>>,
    pub pieces: BySide<Piece>,
    /// The analysis waits while the computer works on its move.
    pub is_waiting: bool,
}

#[component]
pub fn AnalysisPanel(AnalysisPanelProps { evaluation, pieces, is_waiting }: &AnalysisPanelProps) -> Html {
    let names = i18n::board::keywords(*pieces);
    let summary = match evaluation {
        Some(evaluation) => text::game::analysis_summary(evaluation, names),
        None if *is_waiting => t!("analysis-waiting"),
        None => t!("thinking"),
    };
    let chances = evaluation.as_ref().map_or(50, |evaluation| evaluation.chances);
    let depth = evaluation.as_ref().map(|evaluation| evaluation.depth);
    let lines = evaluation.iter().flat_map(|evaluation| &evaluation.lines);
    html! {
        <div class="card analysis" data-analysis="" data-depth={depth.map(|depth| depth.to_string())}>
            <div class="heading">
                <progress max="100" value={chances.to_string()} aria-label={t!("chances-of", side = names.first)} />
                if let Some(depth @ 1..) = depth {
                    <small>{ t!("analysis-depth", depth) }</small>
                }
                <OpenButtons />
            </div>
            <div class="lines">
                for line in lines {
                    <Button
                        label={text::game::rated_line( line)}
                        action={RowAction::Overlay(OverlayAction::Preview(Preview::whole(line.moves.iter().copied())))}
                    />
                }
            </div>
            <p>{ summary }</p>
        </div>
    }
}
