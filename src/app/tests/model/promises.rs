//! A plain model of what the player may count on: sets of what was shown, and of what was deleted.

use crate::{
    app::{Action, Destination, HistoryUpdate},
    store::ListedGame,
    testing::browser::Tab,
};
use std::collections::{BTreeMap, BTreeSet};
use takeback_records::game::{GameId, GameResult};

/// A position by its moves, with one line of its comment or with none.
pub type Fact = (String, Option<String>);
pub type Facts = BTreeSet<Fact>;

pub fn facts_in(tab: &Tab) -> Facts {
    let mut facts = Facts::new();
    for (line, node) in tab.nodes().into_iter().filter(|(line, _)| !line.is_empty()) {
        facts.extend(node.comment.lines().map(|text| (line.clone(), Some(text.into()))));
        facts.insert((line, None));
    }
    facts
}

#[derive(Default)]
pub struct Promise {
    shown: Facts,
    /// Facts that were deleted with a branch. A stale tab may go on showing them.
    pub deleted: Facts,
    /// Facts that were deleted with the whole game. Nothing that follows them is promised either.
    wiped: Facts,
    /// The positions whose comment was rewritten. Their file does not bring the old text back.
    pub rewritten: BTreeSet<String>,
    pub is_deleted: bool,
    /// The game was deleted and then begun anew, so it may have either name and either record.
    is_reborn: bool,
    pub name: Option<String>,
    /// In the order that they came about.
    results: Vec<GameResult>,
}

pub type Promises = BTreeMap<GameId, Promise>;

fn is_a_cleared_board(result: &GameResult) -> bool {
    matches!(result, GameResult::Mines(mines) if mines.is_won)
}

impl Promise {
    pub fn see(&mut self, facts: Facts) {
        for fact in facts {
            let follows_wiped = self.wiped.iter().any(|(line, comment)| comment.is_none() && fact.0.starts_with(line));
            if self.is_deleted || follows_wiped || self.wiped.contains(&fact) {
                self.wiped.insert(fact);
            } else {
                self.shown.insert(fact);
            }
        }
    }

    pub fn see_result(&mut self, result: Option<GameResult>) {
        self.results.extend(result.filter(|result| !self.results.contains(result)));
    }

    /// Whether a tab may go from showing one record to another.
    pub fn allows(&self, before: GameResult, after: Option<GameResult>) -> bool {
        let place = |result| self.results.iter().position(|&known| known == result).unwrap_or(usize::MAX);
        let rank = |result| (!is_a_cleared_board(&result), place(result));
        after.is_some_and(|after| rank(after) <= rank(before))
    }

    /// The player has played these anew, or undone their deletion.
    pub fn make(&mut self, facts: &Facts) {
        self.deleted.retain(|fact| !facts.contains(fact));
    }

    pub fn delete_game(&mut self) -> Facts {
        self.is_deleted = true;
        self.wiped.extend(self.shown.clone());
        std::mem::take(&mut self.shown)
    }

    /// Restores a game, by undoing its deletion or by opening its file again.
    pub fn bring_back(&mut self, facts: Facts, is_undone: bool) {
        self.is_reborn |= self.is_deleted && !is_undone;
        self.is_deleted = false;
        self.wiped.retain(|fact| !facts.contains(fact));
        self.shown.extend(facts);
    }

    /// Opens the game, where no computer gets to play on. Tells how many facts were checked.
    pub fn check(&self, id: GameId, listed: Option<&ListedGame>, tab: &mut Tab) -> Result<usize, String> {
        let is_owed = |fact: &&Fact| !self.deleted.contains(fact) && !self.deleted.contains(&(fact.0.clone(), None));
        let owed: Facts = self.shown.iter().filter(is_owed).cloned().collect();
        if owed.is_empty() {
            return Ok(0);
        }
        let listed = listed.ok_or_else(|| format!("{id} is not listed"))?;
        tab.act(Action::Open(Destination::Saved(id), HistoryUpdate::Push));
        tab.save();
        if let Some(alert) = tab.alert() {
            return Err(format!("{id}: {alert:?}"));
        }
        if let Some(lost) = owed.difference(&facts_in(tab)).next() {
            return Err(format!("{id} has lost {lost:?}"));
        }
        let record = self.results.iter().copied().find(is_a_cleared_board).or(self.results.first().copied());
        if !self.is_reborn && (tab.result(), listed.result) != (record, record) {
            return Err(format!("{id} has the record {:?}, and not {record:?}", tab.result()));
        }
        if !self.is_reborn && self.name.as_ref().is_some_and(|name| *name != listed.name) {
            return Err(format!("{id} is named {:?}, and not {:?}", listed.name, self.name));
        }
        Ok(owed.len())
    }
}
