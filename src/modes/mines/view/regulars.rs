//! The ways from a game to what a regular player wants: the figures, the board of the day and practice.

use super::{
    daily::{DailySheet, ShareResult},
    figures::FiguresSheet,
};
use crate::{
    app::{
        Action, Dialog, Mode, ModeSheet, ViewContext,
        library::{Needs, mines_stats::first_try},
    },
    modes::{mines::MinesMode, practice},
    ui::controls::Button,
};
use takeback_mines::Field;
use takeback_records::settings::mines_preset;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RegularToolsProps {
    pub field: Field,
}

#[component]
pub fn RegularTools(&RegularToolsProps { field }: &RegularToolsProps) -> Html {
    html! {
        <>
            <Button label={t!("daily-title")} class="minor" action={Dialog::from(MinesSheet::Daily)} />
            <Button label={t!("practice-button")} class="minor" action={Action::open_link(&practice::link(None))} />
            <Button label={t!("figures-title")} class="minor" action={Dialog::from(MinesSheet::Figures(field))} />
        </>
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesSheet {
    Daily,
    /// The statistics and best times, beginning with this board's.
    Figures(Field),
}

impl ModeSheet for MinesSheet {
    fn title(&self) -> String {
        match self {
            Self::Daily => t!("daily-title"),
            Self::Figures(_) => t!("figures-title"),
        }
    }

    fn body(&self, _mode: &dyn Mode, page: ViewContext) -> Html {
        let achievements = page.library.achievements.clone();
        match *self {
            Self::Daily => html! { <DailySheet achievements={achievements.unwrap_or_default()} /> },
            Self::Figures(field) => {
                html! { if let Some(achievements) = achievements { <FiguresSheet {achievements} {field} /> } }
            }
        }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        Needs::ACHIEVEMENTS
    }
}

/// For the card at the end of a game.
pub(super) fn result_button(mode: &MinesMode, is_won: bool, page: ViewContext) -> Html {
    let state = &mode.game.state;
    let first_try = |daily| Some((daily, first_try(page.library.achievements.as_ref()?, daily)?));
    html! {
        if let Some((daily, played)) = mode.game.daily().and_then(first_try) {
            <ShareResult {daily} {played} />
        } else if is_won && state.day.is_none() && state.fixed.is_none() && mines_preset(state.field).is_some() {
            <Button label={t!("figures-best-times")} action={Dialog::from(MinesSheet::Figures(state.field))} />
        }
    }
}
