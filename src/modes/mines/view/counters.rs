//! The bar over a minefield: the mines left, the restart and the clock.

use crate::{
    app::{Action, EffectEvent},
    browser::instant,
    modes::mines::MinesAction,
    ui::hooks::use_dispatch,
};
use gloo::timers::callback::Interval;
use takeback_mines::Outcome;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

const SAVE_TIME_MILLISECONDS: u32 = 1000;

#[derive(Properties, PartialEq)]
pub struct CountersProps {
    pub mines_left: isize,
    pub restart: Action,
    pub outcome: Option<Outcome>,
    /// `None` on a board that is not being timed.
    pub stopwatch: Option<Stopwatch>,
    pub status: AttrValue,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
}

#[component]
pub fn Counters(props: &CountersProps) -> Html {
    let CountersProps { mines_left, restart, outcome, stopwatch, status, announcement } = props;
    let expression = match outcome {
        None => "M9 9.5v1M15 9.5v1M8 14.5q4 3.5 8 0",
        Some(Outcome::Won) => "M7 10.5l2-2 2 2M13 10.5l2-2 2 2M7.5 13.5h9q-.5 4.5-4.5 4.5t-4.5-4.5",
        Some(Outcome::Lost(_)) => "M7.5 8.5l3 3m0-3l-3 3M13.5 8.5l3 3m0-3l-3 3M8.5 17q3.5-3 7 0",
    };
    let on_restart = use_dispatch().on(restart.clone());
    html! {
        <div class="counters">
            <div class="gauges">
                <dl title={t!("mines-counter")}><dt class="unseen">{ t!("mines-counter") }</dt><dd>{ mines_left }</dd></dl>
                <button type="button" aria-label={t!("mines-restart")} title={t!("mines-restart")} onclick={on_restart}>
                    <svg class="restart-face" viewBox="0 0 24 24" aria-hidden="true">
                        <circle cx="12" cy="12" r="11" />
                        <path d={expression} />
                    </svg>
                </button>
                <dl title={t!("mines-time")}><dt class="unseen">{ t!("mines-time") }</dt><dd><Seconds stopwatch={*stopwatch} /></dd></dl>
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
    let is_running = stopwatch.is_some_and(Stopwatch::is_running);
    let dispatch = use_dispatch();
    use_ticks(is_running, 200);
    use_interval(is_running, SAVE_TIME_MILLISECONDS, move || {
        dispatch.send(EffectEvent::Mode(Box::new(MinesAction::SaveTime)));
    });
    stopwatch.map_or("–".into(), |stopwatch| (stopwatch.elapsed(instant()) / 1000).to_string()).into()
}

/// Renders the calling component at an interval, so that a running clock renders nothing else.
#[hook]
pub fn use_ticks(is_running: bool, milliseconds: u32) {
    let render = use_force_update();
    use_interval(is_running, milliseconds, move || render.force_update());
}

#[hook]
fn use_interval<F: FnMut() + 'static>(is_running: bool, milliseconds: u32, tick: F) {
    use_effect_with(is_running, move |&is_running| {
        let interval = is_running.then(|| Interval::new(milliseconds, tick));
        move || drop(interval)
    });
}
