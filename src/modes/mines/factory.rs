//! The ways into Minesweeper, and the link to a board of the day.

use super::{MinesMode, text::FutureDay};
use crate::app::{HomeSections, SharedState};
use crate::{
    app::{Context, LinkedGame, Mode, ModeFactory, NewGame, notices::Alert},
    store::{Cursor, ModeState, Query, SavedGame, Settings},
};
use fastrand::Rng;
use std::num::NonZeroU32;
use takeback_records::{
    game::{Daily, Day, MinesGame, Summary},
    link::{Fragment, Link, LinkError},
};

const DAILY: &str = "daily";

pub fn daily_link(daily: Daily) -> Fragment {
    Fragment::new(DAILY).with("board", daily.preset).with("day", daily.day.0)
}

/// A link without a day is to today's board.
fn read_daily(link: &Fragment, now: u64) -> Result<Daily, Alert> {
    let today = Day::at(now);
    let number: Option<NonZeroU32> = link.get("day").map_err(|_| link.not_a_number("day"))?;
    let day = number.map_or(today, |number| Day(number.get()));
    if day > today {
        return Err(FutureDay { day, today }.into());
    }
    Ok(Daily { preset: link.get("board").map_err(LinkError::from)?.unwrap_or_default(), day })
}

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &["mines", DAILY]
    }

    fn find_saved(&self, link: &Fragment, now: u64) -> Option<Query> {
        let daily = read_daily(link, now).ok().filter(|_| link.route() == DAILY)?;
        Some(Query::Game(daily.id(), None))
    }

    fn open_link(&self, link: &Fragment, game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let game = if link.route() == DAILY {
            // A day has one id, so a new try would be saved over the damaged one.
            if game.is_unreadable {
                return Err(Alert::GameUnreadable);
            }
            let mut daily = read_daily(link, context.now)?.game();
            // Deleting the first try does not make the board unseen.
            daily.state.assisted = game.was_deleted;
            daily
        } else {
            match Link::read(link)? {
                Link::Mines(field) => MinesGame::new(game.id, field),
                Link::Board { layout, start } => MinesGame::on_board(game.id, layout, start, context.now),
                _ => return Err(link.unknown_route().into()),
            }
        };
        Ok(Box::new(MinesMode::new(game, context.rng)))
    }

    fn start(&self, game: NewGame, _settings: &Settings, rng: &mut Rng) -> Option<Box<dyn Mode>> {
        let NewGame::Mines(field) = game else { return None };
        Some(Box::new(MinesMode::new_game(field, rng)))
    }

    fn restore(
        &self,
        saved: &SavedGame,
        cursor: Option<Cursor>,
        current: &dyn Mode,
        rng: &mut Rng,
    ) -> Option<(Box<dyn Mode>, bool)> {
        let Summary::Mines { .. } = saved.about().summary else { return None };
        let (mode, is_damaged) = MinesMode::restore(saved, cursor, current.downcast_ref(), rng)?;
        Some((Box::new(mode), is_damaged))
    }

    fn resume(&self, restored: &dyn Mode, state: &ModeState, _now: u64) -> Option<Box<dyn Mode>> {
        Some(Box::new(restored.downcast_ref::<MinesMode>()?.resumed(state)?))
    }

    fn home(&self, page: SharedState) -> HomeSections {
        super::view::sheets::home_sections(page.profile.settings.mines)
    }
}
