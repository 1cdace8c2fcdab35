//! The ways from a game to what a regular player wants: the figures, the board of the day and practice.

use super::{
    daily::{DailySheet, ShareResult},
    figures::FiguresSheet,
};
use crate::{
    app::{
        Action, App, Dialog,
        mines::{MinesMode, figures::first_try},
    },
    ui::{controls::Button, panels::faults, sheets::Sheet},
};
use takeback_mines::Field;
use takeback_records::{GameLink, settings::mines_preset};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct RegularToolsProps {
    pub field: Field,
}

#[component]
pub(crate) fn RegularTools(&RegularToolsProps { field }: &RegularToolsProps) -> Html {
    html! {
        <>
            <Button label={t!("daily-title")} class="minor" action={Dialog::Daily} />
            <Button label={t!("practice-button")} class="minor" action={Action::open_link(&GameLink::Practice(None))} />
            <Button label={t!("figures-title")} class="minor" action={Dialog::Figures(field)} />
        </>
    }
}

pub(super) fn sheet(app: &App) -> Html {
    let achievements = app.library.achievements.clone();
    let (title, body) = match app.dialog {
        Some(Dialog::Daily) => {
            (t!("daily-title"), html! { <DailySheet achievements={achievements.unwrap_or_default()} /> })
        }
        Some(Dialog::Figures(field)) => (
            t!("figures-title"),
            html! { if let Some(achievements) = achievements { <FiguresSheet {achievements} {field} /> } },
        ),
        _ => return Html::default(),
    };
    html! { <Sheet key={title.clone()} title={title.clone()} faults={faults(app)}>{ body }</Sheet> }
}

/// For the card at the end of a game.
pub(super) fn result_button(mode: &MinesMode, is_won: bool, app: &App) -> Html {
    let state = &mode.game.state;
    let first_try = |daily| Some((daily, first_try(app.library.achievements.as_ref()?, daily)?));
    html! {
        if let Some((daily, played)) = mode.game.daily().and_then(first_try) {
            <ShareResult {daily} {played} />
        } else if is_won && state.day.is_none() && state.fixed.is_none() && mines_preset(state.field).is_some() {
            <Button label={t!("figures-best-times")} action={Dialog::Figures(state.field)} />
        }
    }
}
