//! The ways into a game of k in a row.

use super::{RowMode, STUDY_KEY, view::Ladder};
use crate::{
    app::{Context, HomeSections, LinkedGame, Mode, ModeFactory, NewGame, SharedState, notices::Alert},
    modes::setup::{SetupError, SetupMode},
    store::{Cursor, ModeState, Query, SavedGame, Settings},
};
use fastrand::Rng;
use takeback_records::{
    game::{Key, RowState, Summary},
    link::{Fragment, Link},
};
use yew::html;

pub struct Factory;

impl ModeFactory for Factory {
    fn routes(&self) -> &'static [&'static str] {
        &["row"]
    }

    fn find_saved(&self, link: &Fragment, _now: u64) -> Option<Query> {
        let Ok(Link::Row { options, game, moves, .. }) = Link::read(link) else { return None };
        if let Some(id) = game {
            return Some(Query::Game(id, None));
        }
        // A link that names no game extends the longest one whose whole line it continues.
        let ends = moves.iter().take(options.rules.size().area()).scan(Key::START, |key, played| {
            *key = key.then(&played.to_string());
            Some(RowState::key_of_line(&options, *key))
        });
        let mut longest_first: Vec<Key> = ends.collect();
        longest_first.reverse();
        (!moves.is_empty()).then_some(Query::Line(longest_first))
    }

    fn open_link(&self, link: &Fragment, game: LinkedGame, context: &mut Context) -> Result<Box<dyn Mode>, Alert> {
        let Link::Row { options, setup, moves, ending, .. } = Link::read(link)? else {
            return Err(link.unknown_route().into());
        };
        // The editor is the place to mend set-up stones.
        if SetupError::in_link(options.rules, &setup).is_some() {
            return Ok(Box::new(SetupMode::from_link(options, &setup, context)));
        }
        let mut mode = RowMode::from_link(game.id, options, &setup, context.rng);
        if let Err(alert) = mode.take_link(link, &moves, ending, context.now) {
            context.notices.alert = Some(alert);
        }
        Ok(Box::new(mode))
    }

    fn start(&self, game: NewGame, settings: &Settings, rng: &mut Rng) -> Option<Box<dyn Mode>> {
        let NewGame::Row(options) = game else { return None };
        Some(Box::new(RowMode::new_game(options, settings, rng)))
    }

    fn restore(
        &self,
        saved: &SavedGame,
        cursor: Option<Cursor>,
        current: &dyn Mode,
        rng: &mut Rng,
    ) -> Option<(Box<dyn Mode>, bool)> {
        let Summary::Row { .. } = saved.about().summary else { return None };
        let (mode, is_damaged) = RowMode::restore(saved, cursor, current.downcast_ref(), rng)?;
        Some((Box::new(mode), is_damaged))
    }

    fn resume(&self, restored: &dyn Mode, state: &ModeState, _now: u64) -> Option<Box<dyn Mode>> {
        let mut mode = restored.downcast_ref::<RowMode>()?.clone();
        mode.is_taken_back = state.get(super::TAKEN_BACK_KEY) == Some(&serde_json::json!(mode.game.shown_key()));
        mode.show_study(serde::Deserialize::deserialize(state.get(STUDY_KEY)?).ok()?);
        Some(Box::new(mode))
    }

    fn home(&self, page: SharedState) -> HomeSections {
        let achievements = page.library.achievements.clone().unwrap_or_default();
        let ladder = html! { <Ladder {achievements} last_rules={page.profile.settings.row.rules} /> };
        HomeSections { ladder, ..HomeSections::default() }
    }
}
