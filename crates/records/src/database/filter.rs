//! Which games a search is for.

use super::IndexEntry;
use crate::game::StatedResult;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use takeback_rules::row::{Rule, Side};

/// A game must meet every condition that is set. Each text is words, in any order and any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Words from any of the game's details.
    pub words: String,
    pub player: String,
    /// The side that `player` had.
    pub side: Option<Side>,
    pub event: String,
    /// A year, or the first and the last of a range, of which either may be left open: `2015-2020`, `2015-`.
    pub years: String,
    pub rule: Option<Rule>,
    pub result: Option<StatedResult>,
    /// The place in [`NamedOpening::all`](takeback_rules::row::NamedOpening::all).
    pub opening: Option<u8>,
}

impl Filter {
    /// Whether anything but `words` is asked for.
    pub fn has_fields(&self) -> bool {
        *self != Self { words: self.words.clone(), side: self.side, ..Self::default() }
    }

    pub fn matcher(&self) -> Matcher<'_> {
        let words = |text: &str| text.to_lowercase().split([' ', ',', '\u{3000}']).map(String::from).collect();
        let [all, player, event] = [&self.words, &self.player, &self.event].map(|text| {
            let mut words: Vec<String> = words(text);
            words.retain(|word| !word.is_empty());
            words
        });
        Matcher { filter: self, words: all, player, event, years: years(&self.years) }
    }
}

/// Text that is no year gives a range that no game is in.
fn years(text: &str) -> RangeInclusive<u32> {
    if text.trim().is_empty() {
        return 0..=u32::MAX;
    }
    let (first, last) = text.split_once(['-', '–', '~', '〜']).unwrap_or((text, text));
    let year = |text: &str, open| if text.trim().is_empty() { Some(open) } else { text.trim().parse().ok() };
    year(first, 1).unwrap_or(u32::MAX)..=year(last, u32::MAX).unwrap_or(0)
}

/// A [`Filter`], made ready to try many games.
pub struct Matcher<'a> {
    filter: &'a Filter,
    words: Vec<String>,
    player: Vec<String>,
    event: Vec<String>,
    years: RangeInclusive<u32>,
}

fn has_all(text: &str, words: &[String]) -> bool {
    words.iter().all(|word| text.contains(word))
}

impl Matcher<'_> {
    pub fn matches(&self, entry: &IndexEntry) -> bool {
        self.matches_fields(entry) && self.has_words(&entry.text)
    }

    /// Whether a text in lower case has the filter's `words`.
    pub fn has_words(&self, text: &str) -> bool {
        has_all(text, &self.words)
    }

    /// Whether a game meets all conditions but `words`.
    pub fn matches_fields(&self, IndexEntry { details, day, text, .. }: &IndexEntry) -> bool {
        let Filter { side, rule, result, opening, .. } = *self.filter;
        let field_has = |line, words: &[String]| {
            words.is_empty() || text.split('\n').nth(line).is_some_and(|field| has_all(field, words))
        };
        let has_played =
            |as_side: &Side| side.is_none_or(|side| side == *as_side) && field_has(as_side.index(), &self.player);
        rule.is_none_or(|rule| rule == details.rules.rule())
            && result.is_none_or(|result| result == details.result)
            && (opening.is_none() || opening == details.opening)
            && self.years.contains(&(day / 10_000))
            && Side::ALL.iter().any(has_played)
            && field_has(2, &self.event)
    }
}
