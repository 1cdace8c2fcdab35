//! Play, pause, the slider and the speed.

use super::chart::Chart;
use crate::{
    app::EffectEvent,
    browser::instant,
    modes::mines::{Playhead, ReplayAction, Speed, text::replay::seconds},
    ui::{
        controls::{Button, Icon, select},
        hooks::use_dispatch,
    },
};
use gloo::timers::callback::Interval;
use std::rc::Rc;
use takeback_coach::mines_review::MinesReview;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const SPEEDS: [u16; 10] = [10, 25, 50, 75, 100, 150, 200, 400, 800, 1600];
const FRAME_MILLISECONDS: u32 = 25;
/// What an arrow key moves the slider by.
const STEP_MILLISECONDS: u32 = 100;

#[derive(Properties, PartialEq)]
pub(super) struct ReplayControlsProps {
    pub playhead: Playhead,
    /// The time at which the board next changes. `None` while the replay is paused.
    pub next_change: Option<u32>,
    pub duration: u32,
    pub speed: Speed,
    pub review: Option<Rc<MinesReview>>,
}

/// The slider animates by itself, and the rest of the page is sent a tick only when a click is due.
#[component]
pub(super) fn ReplayControls(
    &ReplayControlsProps { playhead, next_change, duration, speed, ref review }: &ReplayControlsProps,
) -> Html {
    let dispatch = use_dispatch();
    let render = use_force_update();
    use_effect_with((playhead, next_change, dispatch.clone()), move |(_, _, dispatch)| {
        let dispatch = dispatch.clone();
        let frame = move |due| {
            if playhead.time(instant()) >= due { dispatch.send(EffectEvent::Tick) } else { render.force_update() }
        };
        let frames = next_change.map(|due| Interval::new(FRAME_MILLISECONDS, move || frame(due)));
        move || drop(frames)
    });
    let time = playhead.time(instant()).min(duration);
    let oninput = dispatch.with(|event: InputEvent| {
        let steps = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32;
        ReplayAction::Seek(steps.saturating_mul(STEP_MILLISECONDS))
    });
    let speeds = SPEEDS.map(|percent| (Speed { percent }, t!("replay-times", speed = f64::from(percent) / 100.0)));
    let (label, icon, action) = match next_change {
        Some(_) => (t!("replay-pause"), Icon::Pause, ReplayAction::Pause),
        None => (t!("replay-play"), Icon::Play, ReplayAction::Play),
    };
    html! {
        <div class="transport">
            <Button {label} {icon} {action} class="primary" />
            <div class={if review.is_some() { "scrubber chart" } else { "scrubber" }}>
                if let Some(review) = review.clone() {
                    <Chart {review} {duration} {time} />
                }
                <input
                    type="range"
                    aria-label={t!("replay-slider")}
                    aria-valuetext={t!("replay-time-of", time = seconds(playhead.at), duration = seconds(duration))}
                    min="0"
                    max={duration.div_ceil(STEP_MILLISECONDS).to_string()}
                    value={time.div_ceil(STEP_MILLISECONDS).to_string()}
                    {oninput}
                />
            </div>
            { select(t!("replay-speed"), speeds, speed, dispatch.with(ReplayAction::Speed)) }
            <Button label={t!("replay-close")} icon={Icon::Close} action={ReplayAction::Close} once=true />
        </div>
    }
}
