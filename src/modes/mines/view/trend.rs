//! One measure over time: a dot for each game, and a line for the trend.

use crate::{
    app::library::mines_stats::{Measure, Sample},
    browser::local_date,
    modes::mines::text,
};
use yew::prelude::*;

/// More would run together on a phone.
const MAX_DOTS: usize = 200;

#[derive(Properties, PartialEq)]
pub struct TrendProps {
    pub measure: Measure,
    pub samples: Vec<Sample>,
}

#[component]
pub fn Trend(&TrendProps { measure, ref samples }: &TrendProps) -> Html {
    let (Some(first), Some(last)) = (samples.first(), samples.last()) else {
        return html! { <p class="small">{ t!("figures-no-wins") }</p> };
    };
    // A long history is thinned evenly, counting back from the latest game.
    let stride = samples.len().div_ceil(MAX_DOTS);
    let shown: Vec<Sample> = samples.iter().rev().step_by(stride).rev().copied().collect();
    let values = || shown.iter().flat_map(|sample| [sample.value, sample.trend]);
    let (low, high) = match measure {
        Measure::WinRate => (0.0, 100.0),
        Measure::Streak => (0.0, values().fold(1.0, f64::max)),
        _ => (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max)),
    };
    // In thousandths of the picture. Where all are alike, they stand in the middle.
    let share = |part: f64, whole: f64| if whole > 0.0 { (1000.0 * part / whole) as u32 } else { 500 };
    let place = |index: usize, value: f64| {
        format!("{} {}", share(index as f64, (shown.len() - 1) as f64), share(high - value, high - low))
    };
    let dots: String =
        shown.iter().enumerate().map(|(index, sample)| format!("M{}h0", place(index, sample.value))).collect();
    let line: Vec<String> = shown.iter().enumerate().map(|(index, sample)| place(index, sample.trend)).collect();
    let course = t!(
        "figures-course",
        first = text::stats::measure_value(measure, first.trend),
        last = text::stats::measure_value(measure, last.trend)
    );
    html! {
        <figure class="trend">
            <div class="scale" aria-hidden="true">
                <span>{ text::stats::measure_value(measure, high) }</span>
                <span>{ text::stats::measure_value(measure, low) }</span>
            </div>
            <svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label={course}>
                <path class="dots" d={dots} />
                <polyline points={line.join(" ")} />
            </svg>
            <div class="dates">
                <span>{ local_date(first.at) }</span>
                <span>{ local_date(last.at) }</span>
            </div>
            <figcaption>{ text::stats::chart_caption(measure) }</figcaption>
        </figure>
    }
}
