//! The list of saved games. The first screenful is read at once, and the rest afterwards.

use crate::store::{ListedGame, Query, Timestamp};
use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    rc::Rc,
};
use takeback_records::game::{GameId, GameResult, Summary};
use takeback_rules::sort::sort_by_key;

const FIRST_PAGE: u32 = 50;
const LATER_PAGES: u32 = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Progress {
    #[default]
    NotStarted,
    After(String),
    Complete,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// Newest first.
    pub games: Rc<Vec<Rc<ListedGame>>>,
    progress: Progress,
}

/// Whether a game is more than a few trial clicks.
pub(super) fn is_worth_persisting(listed: &ListedGame) -> bool {
    const FEW_MOVES: usize = 4;
    listed.result.is_some() || listed.summary.moves() > FEW_MOVES
}

impl ListedGame {
    /// Whether the game can be played on. A book and someone's replay are no such games.
    pub fn is_unfinished(&self) -> bool {
        match &self.summary {
            Summary::Mines { online: Some(online), .. } if online.is_running || online.race_winner.is_some() => {
                online.is_running
            }
            Summary::Row { info, is_book, .. } => self.result.is_none() && info.result.is_empty() && !is_book,
            Summary::Mines { is_replay, .. } => self.result.is_none() && !is_replay,
            Summary::Unreadable { .. } => false,
        }
    }

    /// A fast player loses or restarts hundreds of minefields, which would bury the other games.
    pub fn is_throwaway(&self) -> bool {
        const FEW_MOVES: usize = 10;
        match (&self.summary, self.result) {
            _ if !self.name.is_empty() || self.summary.online().is_some() => false,
            (Summary::Mines { day: Some(_), .. }, _) => false,
            (_, Some(GameResult::Mines(result))) => !result.is_won,
            (Summary::Mines { moves, .. }, _) => *moves <= FEW_MOVES,
            _ => false,
        }
    }
}

impl GameList {
    pub fn is_complete(&self) -> bool {
        self.progress == Progress::Complete
    }

    /// What is listed stays on show until the first page replaces it.
    pub(super) fn reloading(self) -> Self {
        Self { progress: Progress::NotStarted, ..self }
    }

    pub(super) fn query(&self) -> Option<Query> {
        match &self.progress {
            Progress::NotStarted => Some(Query::List { after: None, limit: FIRST_PAGE }),
            Progress::After(key) => Some(Query::List { after: Some(key.clone()), limit: LATER_PAGES }),
            Progress::Complete => None,
        }
    }

    pub(super) fn on_page(&mut self, query: &Query, games: Vec<ListedGame>, next: Option<String>) {
        if self.query().as_ref() != Some(query) {
            return;
        }
        if self.progress == Progress::NotStarted {
            self.games = Rc::default();
        }
        self.update(games.into_iter().map(|listed| (listed.id, Some(listed))).collect());
        self.progress = next.map_or(Progress::Complete, Progress::After);
    }

    /// Of several changes to one game, the last counts.
    pub(super) fn update(&mut self, changed: Vec<(GameId, Option<ListedGame>)>) {
        if changed.is_empty() {
            return;
        }
        // Another tab's update may come after a later one of this tab's.
        let changed_ids: HashSet<GameId> = changed.iter().map(|&(id, _)| id).collect();
        let known = self.games.iter().filter(|listed| changed_ids.contains(&listed.id));
        let stamps: HashMap<GameId, Timestamp> = known.map(|listed| (listed.id, listed.stamp)).collect();
        let is_outdated = |listed: &ListedGame| stamps.get(&listed.id).is_some_and(|&stamp| listed.stamp < stamp);
        let mut ids = HashSet::new();
        let latest = changed
            .into_iter()
            .rev()
            .filter(|(id, listed)| !listed.as_ref().is_some_and(is_outdated) && ids.insert(*id));
        let latest: Vec<Rc<ListedGame>> = latest.filter_map(|(_, listed)| listed.map(Rc::new)).collect();
        let games = Rc::make_mut(&mut self.games);
        games.retain(|listed| !ids.contains(&listed.id));
        games.extend(latest.into_iter().rev());
        sort_by_key(games, |listed| Reverse(listed.updated));
    }

    pub(super) fn latest_change(&self, ids: &[GameId]) -> Timestamp {
        let ids: HashSet<&GameId> = ids.iter().collect();
        self.games.iter().filter(|listed| ids.contains(&listed.id)).map(|listed| listed.stamp).max().unwrap_or_default()
    }
}
