//! The bar over a minefield: the mines left, the restart and the clock.

use crate::{app::Action, browser::now, ui::controls::Button};
use gloo::timers::callback::Interval;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CountersProps {
    pub mines_left: isize,
    /// `None` on a board that is not being timed.
    pub stopwatch: Option<Stopwatch>,
    pub status: AttrValue,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
}

#[component]
pub fn Counters(CountersProps { mines_left, stopwatch, status, announcement }: &CountersProps) -> Html {
    html! {
        <div class="counters">
            <div class="gauges">
                <dl><dt>{ t!("mines-counter") }</dt><dd>{ mines_left }</dd></dl>
                <Button label={t!("mines-restart")} action={Action::PlayAgain} />
                <dl><dt>{ t!("mines-time") }</dt><dd><Seconds stopwatch={*stopwatch} /></dd></dl>
            </div>
            <p class="unseen" aria-live="polite">{ announcement.clone() }</p>
            <p role="status" data-status="">{ status }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SecondsProps {
    stopwatch: Option<Stopwatch>,
}

#[component]
fn Seconds(&SecondsProps { stopwatch }: &SecondsProps) -> Html {
    use_ticks(stopwatch.is_some_and(Stopwatch::is_running), 200);
    stopwatch.map_or("–".into(), |stopwatch| (stopwatch.elapsed(now()) / 1000).to_string()).into()
}

/// Renders the calling component at an interval, so that a running clock renders nothing else.
#[hook]
pub fn use_ticks(is_running: bool, milliseconds: u32) {
    let render = use_force_update();
    use_effect_with(is_running, move |&is_running| {
        let interval = is_running.then(|| Interval::new(milliseconds, move || render.force_update()));
        move || drop(interval)
    });
}
