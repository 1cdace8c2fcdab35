//! Where the time went: how much of the board was open through the game, with its long pauses and its guesses.

use std::rc::Rc;
use takeback_coach::mines_review::{MinesReview, RemarkKind};
use yew::prelude::*;

/// A browser draws badly in units that are far from pixels, as milliseconds are.
const WIDTH: u64 = 1000;

#[derive(Properties, PartialEq)]
pub(super) struct ChartProps {
    pub review: Rc<MinesReview>,
    pub duration: u32,
    pub time: u32,
}

#[component]
pub(super) fn Chart(&ChartProps { ref review, duration, time }: &ChartProps) -> Html {
    let x = |time: u32| (u64::from(time) * WIDTH).checked_div(duration.into()).unwrap_or(0);
    let outline: String = review.progress.iter().map(|&(at, share)| format!("H{}V{}", x(at), 100 - share)).collect();
    let (mut pauses, mut guesses) = (String::new(), String::new());
    for remark in &review.remarks {
        match remark.kind {
            RemarkKind::Pause { milliseconds, .. } => {
                pauses += &format!("M{0} 0H{1}V100H{0}z", x(remark.at), x(remark.at + milliseconds));
            }
            RemarkKind::Guess(_) => guesses += &format!("M{} 12h0", x(remark.at)),
            RemarkKind::Wasted(_) | RemarkKind::FlagTakenOff => {}
        }
    }
    html! {
        <svg viewBox={format!("0 0 {WIDTH} 100")} preserveAspectRatio="none" aria-hidden="true">
            <path class="share" d={format!("M0 100{outline}H{WIDTH}V100z")} />
            <path class="pauses" d={pauses} />
            <path class="cursor" d={format!("M{} 0V100", x(time))} />
            <path class="marks" d={guesses} />
        </svg>
    }
}
