//! A review: its progress, its chart, and what it says of a move.

use super::coach::coaching;
use crate::{
    coach::{Remark, Review},
    grid::Point,
    history::NodeId,
    session::{Action, Coaching, Reviewing, Session, Travel},
    ui::{
        Dispatch,
        controls::{Icon, button, buttons, group, text},
    },
};
use std::fmt::Write;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn review(session: &Session, dispatch: &Dispatch) -> Html {
    let (Some(reviewing), Some(game)) = (&session.review, session.row()) else { return Html::default() };
    let shown = reviewing.line.iter().position(|&id| id == game.history.shown());
    let (heading, body) = match &reviewing.result {
        None => {
            let (max, value) = (reviewing.line.len().to_string(), reviewing.done.to_string());
            let cancel = coaching(dispatch, Coaching::CloseReview, "Cancel");
            (
                "Reviewing the game…",
                vec![cancel.into(), html! { <progress {max} {value} aria-label="Positions reviewed" /> }],
            )
        }
        Some(review) => {
            // The position before a remarked move counts too, since its better move is shown from there.
            let remark_at = |ply| review.remarks.iter().find(|remark| Some(remark.ply) == ply);
            let previewed =
                session.aids.preview.as_ref().and_then(|preview| {
                    remark_at(shown.map(|ply| ply + 1)).filter(|remark| remark.better == preview.line)
                });
            let remark = previewed.or(remark_at(shown)).or(remark_at(review.decisive));
            let close = coaching(dispatch, Coaching::CloseReview, "Close the review").only_icon(Icon::Close);
            let remark = remark.map(|remark| remarked(reviewing, review, remark, shown, dispatch)).unwrap_or_default();
            (
                review.summary.as_str(),
                vec![close.into(), chart(reviewing, review, shown, game.settings.names(), dispatch), remark],
            )
        }
    };
    html! {
        <div class="card review" data-review="" data-done={reviewing.result.as_ref().map(|_| "")}>
            <p aria-live="polite">{ heading }</p>
            { for body }
        </div>
    }
}

fn remarked(
    reviewing: &Reviewing,
    review: &Review,
    remark: &Remark,
    shown: Option<usize>,
    dispatch: &Dispatch,
) -> Html {
    let (before, after) = (reviewing.line[remark.ply - 1], reviewing.line[remark.ply]);
    let preview = |from: NodeId, line: &[Point], label| {
        (!line.is_empty()).then(|| coaching(dispatch, Coaching::Preview { from, line: line.into(), shown: 1 }, label))
    };
    let earlier = review.turning_point.filter(|_| review.decisive == Some(remark.ply)).map(|ply| {
        coaching(dispatch, Coaching::TryAgain(reviewing.line[ply]), format!("Try again from move {ply}"))
            .class("primary")
    });
    let here = coaching(dispatch, Coaching::TryAgain(after), "Try again from here")
        .optional("class", earlier.is_none().then_some("primary"));
    let controls = buttons([
        earlier,
        Some(here),
        Some(button(dispatch, Action::Travel(Travel::To(after)), "Show the move").enabled(shown != Some(remark.ply))),
        preview(before, &remark.better, "Better move"),
        preview(after, &remark.refutation, "Refutation"),
    ]);
    html! { <div class="remark"><p aria-live="polite">{ text("b", "", format!("Move {}: ", remark.ply)) }{ &remark.text }</p>{ controls }</div> }
}

/// The chances through the game. A slider lies over it, so it can be clicked, dragged and keyed.
fn chart(
    reviewing: &Reviewing,
    review: &Review,
    shown: Option<usize>,
    names: [&'static str; 2],
    dispatch: &Dispatch,
) -> Html {
    let (last, mut area, mut marks) = (review.chances.len().saturating_sub(1), String::from("M0 100"), String::new());
    for (ply, chances) in review.chances.iter().enumerate() {
        let _ = write!(area, "L{ply} {}", 100 - chances);
    }
    let _ = write!(area, "V100z");
    for remark in &review.remarks {
        let _ = write!(marks, "M{} {}h0", remark.ply, 100 - review.chances[remark.ply].clamp(6, 94));
    }
    let line = reviewing.line.clone();
    let oninput = dispatch.reform(move |event: InputEvent| {
        let ply: usize = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0);
        Action::Travel(Travel::To(line.get(ply).copied().unwrap_or_default()))
    });
    let ply = shown.unwrap_or(0);
    let paths = [
        ("area", area),
        ("even", format!("M0 50H{last}")),
        ("cursor", shown.map_or(String::new(), |ply| format!("M{ply} 0V100"))),
        ("marks", marks),
    ];
    let picture = html! {
        <svg viewBox={format!("0 0 {last} 100")} preserveAspectRatio="none" aria-hidden="true">
            for (class, d) in paths { <path {class} {d} /> }
        </svg>
    };
    let said = format!("Move {ply}: {} {}%", names[0], review.chances[ply]);
    let slider = html! { <input type="range" aria-label="Chances through the game" aria-valuetext={said} min="0" max={last.to_string()} value={ply.to_string()} {oninput} /> };
    group("div", "chart", vec![picture, text("span", "", format!("{}'s chances", names[0])), slider])
}
