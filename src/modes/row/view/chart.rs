//! The chances through a game. A slider lies over the picture, so it can be clicked, dragged and keyed.

use crate::{
    app::{board_view::Piece, move_list::Jump},
    ui::hooks::use_dispatch,
};
use std::rc::Rc;
use takeback_coach::{GameReview, chances_of};
use takeback_rules::{history::NodeId, row::Side};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub review: Rc<GameReview>,
    pub line: Vec<NodeId>,
    pub shown: usize,
    /// The shown move's number, which leaves out an opening rule's choices.
    pub number: usize,
    /// The side whose chances are drawn.
    pub side: Side,
    pub piece: Piece,
    pub label: String,
}

#[component]
pub fn Chart(ChartProps { review, line, shown, number, side, piece, label }: &ChartProps) -> Html {
    let last = line.len() - 1;
    let chances = |ply: usize| review.chances.get(ply).map_or(50, |&chances| chances_of(*side, chances.min(100)));
    let outline: String = (0..=last).map(|ply| format!("L{ply} {}", 100 - chances(ply))).collect();
    let marks: String =
        review.verdicts.iter().map(|&(ply, _)| format!("M{ply} {}h0", 100 - chances(ply).clamp(8, 92))).collect();
    let line = line.clone();
    let oninput = use_dispatch().with(move |event: InputEvent| {
        let ply = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
        Jump::To(line.get(ply).copied().unwrap_or_default())
    });
    html! {
        <div class="chart">
            <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true">
                <path class="share" d={format!("M0 100{outline}V100z")} />
                <path class="even" d={format!("M0 50H{last}")} />
                <path class="cursor" d={format!("M{shown} 0V100")} />
                <path class="marks" d={marks} />
            </svg>
            <span>{ label }</span>
            <input
                type="range"
                aria-label={t!("chart")}
                aria-valuetext={t!("chart-value", number, side = piece, percent = chances(*shown))}
                min="0"
                max={last.to_string()}
                value={shown.to_string()}
                {oninput}
            />
        </div>
    }
}
