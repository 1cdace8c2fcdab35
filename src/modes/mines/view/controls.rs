//! The settings for touch and the mouse, and the panels that depend on them.

use crate::ui::controls::Icon;
use crate::{
    app::Action,
    modes::mines::MinesAction,
    store::{MinesControls, Settings},
    ui::{
        controls::{Button, select},
        hooks::{use_dispatch, use_media_query},
        sheets::switch,
    },
};
use takeback_records::game::Day;
use yew::prelude::*;

const LONG_PRESSES: [u32; 6] = [150, 200, 250, 350, 500, 750];
const SQUARE_PIXELS: [u8; 7] = [16, 20, 24, 28, 32, 40, 48];
const TOUCH_ONLY: &str = "(pointer: coarse)";

#[derive(Properties, PartialEq)]
pub struct MinesSettingsProps {
    pub settings: Settings,
}

#[component]
pub fn MinesSettings(&MinesSettingsProps { settings }: &MinesSettingsProps) -> Html {
    let dispatch = use_dispatch();
    let controls = settings.controls;
    let switch = |label, field| switch(label, settings, field, &dispatch);
    let set = move |controls| Action::SetSettings(Settings { controls, ..settings });
    let on_long_press =
        dispatch.with(move |long_press_milliseconds| set(MinesControls { long_press_milliseconds, ..controls }));
    let on_square = dispatch.with(move |square_pixels| set(MinesControls { square_pixels, ..controls }));

    let long_presses = LONG_PRESSES.map(|milliseconds| (milliseconds, t!("controls-milliseconds", milliseconds)));
    let fixed_squares = SQUARE_PIXELS.map(|pixels| (Some(pixels), t!("controls-pixels", pixels)));
    let squares = [(None, t!("controls-fit"))].into_iter().chain(fixed_squares);
    html! {
        <details class="mines-controls">
            <summary>{ t!("controls-title") }</summary>
            <fieldset>
                <legend>{ t!("controls-touch") }</legend>
                { select(t!("controls-long-press"), long_presses, controls.long_press_milliseconds, on_long_press) }
                { switch(t!("controls-swap"), |settings| &mut settings.controls.swaps_tap_and_hold) }
            </fieldset>
            <fieldset>
                <legend>{ t!("controls-mouse") }</legend>
                { select(t!("controls-square"), squares, controls.square_pixels, on_square) }
                { switch(t!("controls-click-chords"), |settings| &mut settings.controls.click_chords) }
                { switch(t!("controls-opens-on-press"), |settings| &mut settings.controls.opens_on_press) }
            </fieldset>
            <fieldset>
                <legend>{ t!("controls-flags") }</legend>
                { switch(t!("controls-no-flags"), |settings| &mut settings.controls.no_flags) }
                { switch(t!("controls-question-marks"), |settings| &mut settings.controls.question_marks) }
            </fieldset>
        </details>
    }
}

#[derive(Properties, PartialEq)]
pub struct FlagModeProps {
    pub controls: MinesControls,
    pub flag_mode: bool,
}

/// The button looks pressed whenever this device's usual way of picking a square would flag it.
#[component]
pub fn FlagMode(&FlagModeProps { controls, flag_mode }: &FlagModeProps) -> Html {
    let pressed = if use_media_query(TOUCH_ONLY) { controls.tap_flags(flag_mode) } else { flag_mode };
    html! {
        if !controls.no_flags {
            <Button label={t!("controls-flag-mode")} above={Icon::Flag} action={MinesAction::ToggleFlagMode} {pressed} />
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct InstructionsProps {
    pub controls: MinesControls,
    pub is_under_way: bool,
    /// `Some` on a board of the day.
    pub day: Option<Day>,
}

/// The aim of the game, and once it has begun, how to flag.
#[component]
pub fn Instructions(&InstructionsProps { controls, is_under_way, day }: &InstructionsProps) -> Html {
    let is_swapped = use_media_query(TOUCH_ONLY) && controls.swaps_tap_and_hold;
    let text = if let Some(day) = day.filter(|_| !is_under_way) {
        t!("daily-aim", number = day.0.to_string())
    } else if !is_under_way || controls.no_flags {
        t!("controls-aim")
    } else if is_swapped {
        t!("controls-how-to-flag-swapped")
    } else {
        t!("controls-how-to-flag")
    };
    html! { <p data-goal="">{ text }</p> }
}
