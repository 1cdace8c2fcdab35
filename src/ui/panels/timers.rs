//! The two clocks of a game, which stand on the players' cards.

use crate::{
    app::{Action, board_view::Piece},
    i18n,
    ui::hooks::use_dispatch,
};
use gloo::timers::callback::Interval;
use takeback_records::{
    game::GameClock,
    settings::{BySeat, Seat},
};
use yew::prelude::*;

const TICK_MILLISECONDS: u32 = 100;
const LOW_MILLISECONDS: u32 = 10_000;

#[derive(Properties, PartialEq)]
pub struct TimersProps {
    pub clock: GameClock,
    /// Reads the time that the clock runs on.
    pub now: Callback<(), u64>,
    pub pieces: BySeat<Piece>,
    /// Sent when a running clock reaches zero.
    pub on_flag: Action,
}

/// The component has its own interval, so that the passing of time renders nothing else.
#[component]
pub fn Timers(&TimersProps { clock, ref now, pieces, ref on_flag }: &TimersProps) -> Html {
    let dispatch = use_dispatch();
    let render = use_force_update();
    let read_time = now.clone();
    use_effect_with((clock, on_flag.clone()), move |(clock, on_flag)| {
        let (clock, on_flag) = (*clock, on_flag.clone());
        let tick = move || {
            render.force_update();
            if clock.flagged(read_time.emit(())).is_some() {
                dispatch.send(on_flag.clone());
            }
        };
        let ticking = clock.running().map(|_| Interval::new(TICK_MILLISECONDS, tick));
        move || drop(ticking)
    });
    let left = clock.left(now.emit(()));
    html! {
        for seat in Seat::ALL {
            <span
                role="timer"
                aria-label={t!("club-time-left", side = pieces[seat])}
                class={classes!(
                    (seat == Seat::Two).then_some("second"),
                    (clock.running() == Some(seat)).then_some("running"),
                    (left[seat] < LOW_MILLISECONDS).then_some("low"),
                )}
            >
                { i18n::club::time_left(left[seat]) }
            </span>
        }
    }
}
