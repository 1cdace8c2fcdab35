//! The bar over a minefield: the mines left, the restart and the clock.

use crate::{
    app::{Action, EffectEvent},
    browser::instant,
    modes::mines::MinesAction,
    ui::{controls::Button, hooks::use_dispatch},
};
use gloo::timers::callback::Interval;
use takeback_records::game::Stopwatch;
use yew::prelude::*;

const SAVE_TIME_MILLISECONDS: u32 = 1000;

#[derive(Properties, PartialEq)]
pub struct CountersProps {
    pub mines_left: isize,
    pub restart: Action,
    /// `None` on a board that is not being timed.
    pub stopwatch: Option<Stopwatch>,
    pub status: AttrValue,
    /// The last move, for a screen reader.
    pub announcement: Option<String>,
}

#[component]
pub fn Counters(CountersProps { mines_left, restart, stopwatch, status, announcement }: &CountersProps) -> Html {
    html! {
        <div class="counters">
            <div class="gauges">
                <dl><dt>{ t!("mines-counter") }</dt><dd>{ mines_left }</dd></dl>
                <Button label={t!("mines-restart")} action={restart.clone()} />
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
