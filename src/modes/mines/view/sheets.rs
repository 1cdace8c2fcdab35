//! Minesweeper's sheets, and the buttons that lead to them and to practice.

use super::{
    daily::{DailySheet, ShareResult},
    statistics::StatisticsSheet,
};
use crate::{app::HomeSections, ui::controls::Tile};
use crate::{
    app::{
        Action, Dialog, Mode, ModeSheet, SharedState,
        library::{Needs, mines_stats::first_try},
    },
    modes::{mines::MinesMode, practice},
    ui::controls::Button,
};
use takeback_mines::Field;
use takeback_records::settings::mines_preset;
use yew::prelude::*;

pub fn home_sections(field: Field) -> HomeSections {
    HomeSections {
        tiles: html! {
            <>
                <Tile title={t!("practice-button")} detail={t!("game-minesweeper")} action={Action::open_link(&practice::link(None))} />
                <Tile title={t!("figures-title")} detail={t!("game-minesweeper")} action={Dialog::from(MinesSheet::Statistics(field))} />
            </>
        },
        ..HomeSections::default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MinesSheet {
    Daily,
    /// The statistics and best times, beginning with this board's.
    Statistics(Field),
}

impl ModeSheet for MinesSheet {
    fn title(&self) -> String {
        match self {
            Self::Daily => t!("daily-title"),
            Self::Statistics(_) => t!("figures-title"),
        }
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        let achievements = page.library.achievements.clone();
        match *self {
            Self::Daily => html! { <DailySheet achievements={achievements.unwrap_or_default()} /> },
            Self::Statistics(field) => html! {
                if let Some(achievements) = achievements {
                    <StatisticsSheet {achievements} {field} />
                }
            },
        }
    }

    fn needs(&self, _mode: &dyn Mode) -> Needs {
        Needs::ACHIEVEMENTS
    }
}

/// The result card's last button: to share a board of the day, or to see the best times.
pub(super) fn result_button(mode: &MinesMode, is_won: bool, page: SharedState) -> Html {
    let state = &mode.game.state;
    let first_try = |daily| Some((daily, first_try(page.library.achievements.as_ref()?, daily)?));
    html! {
        if let Some((daily, board_result)) = mode.game.daily().and_then(first_try) {
            <ShareResult {daily} {board_result} />
        } else if is_won && state.day.is_none() && state.fixed.is_none() && mines_preset(state.field).is_some() {
            <Button label={t!("figures-best-times")} action={Dialog::from(MinesSheet::Statistics(state.field))} />
        }
    }
}
