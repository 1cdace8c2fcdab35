//! The best lines of the shown position, as they deepen.

use super::preparation::OpenButton;
use crate::{
    app::{
        board_view::Piece,
        stones::{OverlayAction, Preview},
    },
    i18n,
    modes::row::{LETTERS, RowAction, text},
    ui::{
        controls::{Button, Icon},
        hooks::use_scroll_into_view,
    },
};
use std::rc::Rc;
use takeback_coach::Evaluation;
use takeback_rules::row::BySide;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct AnalysisPanelProps {
    pub evaluation: Option<Rc<Evaluation>>,
    pub pieces: BySide<Piece>,
    /// The analysis waits while the computer works on its move.
    pub is_waiting: bool,
}

#[component]
pub fn AnalysisPanel(AnalysisPanelProps { evaluation, pieces, is_waiting }: &AnalysisPanelProps) -> Html {
    let revealed = use_scroll_into_view(evaluation.is_some());
    let names = i18n::board::keywords(*pieces);
    let summary = match evaluation {
        Some(evaluation) => text::game::analysis_summary(evaluation, names),
        None if *is_waiting => t!("analysis-waiting"),
        None => t!("thinking"),
    };
    let chances = evaluation.as_ref().map_or(50, |evaluation| evaluation.chances);
    // Solved squares show their results instead of letters.
    let is_lettered = evaluation.as_ref().is_some_and(|evaluation| evaluation.solved.is_empty());
    let lines = LETTERS.into_iter().zip(evaluation.iter().flat_map(|evaluation| &evaluation.lines));
    html! {
        <div class="card analysis" data-analysis="" ref={revealed}>
            <div class="heading">
                <progress max="100" value={chances.to_string()} aria-label={t!("chances-of", side = names.first)} />
                <OpenButton />
                <Button label={t!("analysis-close")} icon={Icon::Close} action={RowAction::ToggleAnalysis} />
            </div>
            <div class="lines">
                for (letter, line) in lines {
                    <Button
                        label={text::game::rated_line(is_lettered.then_some(letter), line)}
                        action={RowAction::Overlay(OverlayAction::Preview(Preview::whole(line.moves.iter().copied())))}
                    />
                }
            </div>
            <p>{ summary }</p>
        </div>
    }
}
