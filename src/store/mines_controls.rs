//! How fingers and the mouse act on a minefield.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MinesControls {
    pub long_press_milliseconds: u32,
    /// A tap flags, and a long press opens.
    pub swaps_tap_and_hold: bool,

    /// A square's side. With `None`, the board fits the window.
    pub square_pixels: Option<u8>,
    /// A click on a number chords. Otherwise a chord takes the middle button, or both.
    pub click_chords: bool,
    /// A square opens as the button goes down, and not when it comes up.
    pub opens_on_press: bool,

    pub no_flags: bool,
    /// A flag that is taken off leaves a question mark.
    pub question_marks: bool,
}

impl Default for MinesControls {
    fn default() -> Self {
        Self {
            long_press_milliseconds: 350,
            swaps_tap_and_hold: false,
            square_pixels: None,
            click_chords: true,
            opens_on_press: false,
            no_flags: false,
            question_marks: false,
        }
    }
}

impl MinesControls {
    /// Flag mode turns a tap into its opposite, whichever that is.
    pub fn tap_flags(self, flag_mode: bool) -> bool {
        !self.no_flags && flag_mode != self.swaps_tap_and_hold
    }

    pub fn click_flags(self, flag_mode: bool) -> bool {
        !self.no_flags && flag_mode
    }
}
