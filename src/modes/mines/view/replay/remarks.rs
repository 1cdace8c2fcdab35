//! A review's guesses, pauses and wasted clicks. Each leads to its position.

use crate::{
    modes::mines::{ReplayAction, text},
    ui::hooks::use_dispatch,
};
use std::rc::Rc;
use takeback_coach::mines_review::{MinesReview, RemarkKind};
use yew::prelude::*;

/// The most remarks of one kind that are listed. Only a contrived file has more.
const MAX_LISTED: usize = 1000;

#[derive(Properties, PartialEq)]
pub(super) struct RemarksProps {
    pub review: Rc<MinesReview>,
    pub shown: Option<usize>,
    pub duration: u32,
}

#[component]
pub(super) fn Remarks(&RemarksProps { ref review, shown, duration }: &RemarksProps) -> Html {
    let dispatch = use_dispatch();
    let group = |class: &'static str, heading: String, belongs: fn(&RemarkKind) -> bool| {
        let remarks: Vec<_> = review.remarks.iter().enumerate().filter(|(_, remark)| belongs(&remark.kind)).collect();
        if remarks.is_empty() {
            return html! { <p {class}>{ heading }</p> };
        }
        html! {
            <details {class}>
                <summary>{ heading }</summary>
                <div class="lines">
                    for (index, remark) in remarks.into_iter().take(MAX_LISTED) {
                        <button
                            type="button"
                            aria-current={(shown == Some(index)).then_some("true")}
                            onclick={dispatch.on(ReplayAction::ShowRemark(index))}
                        >
                            <b>{ t!("replay-seconds", seconds = text::replay::seconds(remark.at)) }</b>
                            { " " }
                            <span>{ text::replay::remark(remark) }</span>
                        </button>
                    }
                </div>
            </details>
        }
    };
    let is_pause: fn(&RemarkKind) -> bool = |kind| matches!(kind, RemarkKind::Pause { .. });
    let is_waste: fn(&RemarkKind) -> bool = |kind| matches!(kind, RemarkKind::Wasted(_) | RemarkKind::FlagTakenOff);
    let wasted = review.remarks.iter().filter(|remark| is_waste(&remark.kind)).count();
    html! {
        <div class="remarks">
            { group("guesses", text::replay::guesses(review), |kind| matches!(kind, RemarkKind::Guess(_))) }
            // A game from before there were recordings has no times.
            if duration > 0 {
                { group("pauses", text::replay::pauses(review, duration), is_pause) }
                { group("wasted", t!("replay-wasted", count = wasted), is_waste) }
            }
            if review.unjudged > 0 {
                <p class="small">{ t!("replay-unjudged", count = review.unjudged) }</p>
            }
        </div>
    }
}
