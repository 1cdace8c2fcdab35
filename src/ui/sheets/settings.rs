//! The settings.

use crate::{
    session::{Action, Session},
    settings::{Look, Preferences, Starts},
    ui::{
        Dispatch,
        controls::{checkbox, group, labelled, select},
    },
};
use yew::prelude::*;

const THINKING_TIMES: [(u32, &str); 6] = [
    (100, "0.1 seconds"),
    (300, "0.3 seconds"),
    (1000, "1 second"),
    (3000, "3 seconds"),
    (10_000, "10 seconds"),
    (30_000, "30 seconds"),
];

pub fn settings(session: &Session, dispatch: &Dispatch) -> Html {
    let (preferences, row) = (&session.preferences, session.row_settings());
    let toggle = |label, field: fn(&mut Preferences) -> &mut bool| {
        let mut changed = preferences.clone();
        let was_on = *field(&mut changed);
        *field(&mut changed) = !was_on;
        checkbox(label, was_on, dispatch.reform(move |()| Action::SetPreferences(changed.clone())))
    };
    let choice = |label: &'static str, options: &[&str], chosen, on_pick| {
        labelled(label, select(label, options.iter().map(|&option| option.into()).collect(), chosen, on_pick))
    };
    let time = THINKING_TIMES.iter().position(|time| time.0 == preferences.think_milliseconds).unwrap_or(2);
    let on_time = dispatch.reform({
        let preferences = preferences.clone();
        move |at: usize| {
            Action::SetPreferences(Preferences { think_milliseconds: THINKING_TIMES[at].0, ..preferences.clone() })
        }
    });
    let fields = vec![
        choice("Look", &["X and O", "Stones"], row.look as usize, dispatch.reform(|at| Action::SetLook(Look::ALL[at]))),
        choice(
            "Who starts, with X and O",
            &["X", "O", "A coin toss"],
            row.starts as usize,
            dispatch.reform(|at| Action::SetStarts(Starts::ALL[at])),
        ),
        choice("Master's time for a move", &THINKING_TIMES.map(|time| time.1), time, on_time),
        toggle("Fair start: begin five in a row from a random, even opening", |preferences| {
            &mut preferences.fair_start
        }),
        toggle("Show move numbers", |preferences| &mut preferences.move_numbers),
        toggle("Show threats: a square on each four, a triangle on each open three", |preferences| {
            &mut preferences.show_threats
        }),
        toggle("On small squares, tap once to aim and again to place", |preferences| &mut preferences.aim_first),
    ];
    group("div", "stack", fields)
}
