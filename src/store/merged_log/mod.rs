//! Merges a log of edits. For each move and each note the latest edit counts, and adding wins a tie.

mod deletions;

use super::{
    Timestamp,
    branches::KeyedMove,
    edits::{Edit, LogBuilder, NotePart},
};
use fnv::{FnvBuildHasher, FnvHashMap};
use indexmap::IndexMap;
use std::{
    collections::{HashMap, HashSet, VecDeque},
    rc::Rc,
    str::FromStr,
};
use takeback_records::game::Key;
use takeback_rules::history::{History, NodeId, Note, Snapshot, TreeBuilder};

/// A larger game is not played through when it opens. Its moves were checked when they were first added.
const MAX_CHECKED: usize = 20_000;

#[derive(Clone, Copy)]
enum ItemKind<'a> {
    Move(&'a str),
    Note(NotePart<'a>),
}

/// One move, or one part of a note.
#[derive(Clone, Copy)]
struct LogItem<'a> {
    kind: ItemKind<'a>,
    at: Timestamp,
    removes: bool,
    node: Key,
    /// For a move, the position that it leads to.
    key: Key,
    /// The index of the move that leads to `node`.
    parent: Option<u32>,
}

/// The items in the order that the log first has them, except that a move comes before all that follows it.
#[derive(Default)]
pub(super) struct MergedLog<'a> {
    items: IndexMap<Key, LogItem<'a>, FnvBuildHasher>,
    /// Items that came before the move that they follow, by that move's key. Closed tabs' journals arrive in any order.
    orphans: FnvHashMap<Key, Vec<LogItem<'a>>>,
}

impl LogItem<'_> {
    fn add_to(&self, log: &mut LogBuilder, removes: bool) {
        let &Self { at, node, key, .. } = self;
        match self.kind {
            ItemKind::Move(played) => log.push_move(KeyedMove { node, played, key }, at, removes),
            ItemKind::Note(part) => log.push_note(node, part, at, removes),
        }
    }
}

impl<'a> MergedLog<'a> {
    pub fn of(edits: &'a [Edit]) -> Self {
        let mut merged = Self::default();
        // A file that is opened twice is in its log twice, so the sum of the sizes could be far too much.
        let largest = |has_moves: bool| {
            let edits = edits.iter().filter(|edit| edit.note_parts().next().is_none() == has_moves);
            edits.map(Edit::size).max().unwrap_or(0)
        };
        merged.items.reserve_exact(largest(true) + largest(false) + edits.len());
        for edit @ &Edit { at, removes, .. } in edits {
            for (node, part) in edit.note_parts() {
                let key = part.key(node);
                merged.insert_or_defer(LogItem { kind: ItemKind::Note(part), at, removes, node, key, parent: None });
            }
            for KeyedMove { node, played, key } in edit.keyed_moves() {
                merged.insert_or_defer(LogItem { kind: ItemKind::Move(played), at, removes, node, key, parent: None });
            }
        }
        // An orphan's move may yet come, so orphans are kept.
        for item in std::mem::take(&mut merged.orphans).into_values().flatten() {
            merged.insert(item);
        }
        merged
    }

    fn insert_or_defer(&mut self, item: LogItem<'a>) {
        let parent = self.items.get_index_of(&item.node).map(|index| index as u32);
        if parent.is_none() && item.node != Key::START {
            return self.orphans.entry(item.node).or_default().push(item);
        }
        let mut ready = VecDeque::new();
        let mut next = Some(LogItem { parent, ..item });
        while let Some(item) = next {
            let parent = Some(self.insert(item));
            if !self.orphans.is_empty() {
                ready.extend(
                    self.orphans.remove(&item.key).into_iter().flatten().map(|item| LogItem { parent, ..item }),
                );
            }
            next = ready.pop_front();
        }
    }

    /// Adds an item or updates the one with its key, and gives the index.
    fn insert(&mut self, item: LogItem<'a>) -> u32 {
        let entry = self.items.entry(item.key);
        let index = entry.index();
        let known = entry.or_insert(item);
        if (known.at, !known.removes) < (item.at, !item.removes) {
            known.at = item.at;
            known.removes = item.removes;
        }
        index as u32
    }

    fn stamp_of(&self, key: Key) -> Option<Timestamp> {
        self.items.get(&key).map(|item| item.at)
    }

    /// Whether each of `other`'s items is known here, as it is there or later.
    pub fn covers(&self, other: &MergedLog) -> bool {
        other.items.values().all(|item| self.stamp_of(item.key) >= Some(item.at))
    }

    /// What is in the game, each with its index.
    fn live_items(&self) -> impl Iterator<Item = (usize, &LogItem<'a>)> {
        let is_live = self.liveness();
        self.items.values().enumerate().filter(move |&(index, _)| is_live[index])
    }

    /// Whether each item is in the game. A deleted move stays if something was added after it that its deleter never
    /// saw.
    fn liveness(&self) -> Vec<bool> {
        let erased = self.erased_comments();
        let mut is_live: Vec<bool> = self.items.values().map(|item| !item.removes).collect();
        for (index, item) in self.items.values().enumerate().rev() {
            is_live[index] &= matches!(item.kind, ItemKind::Move(_)) || !erased.contains(&item.key);
            let Some(parent) = item.parent.filter(|_| is_live[index]) else { continue };
            is_live[parent as usize] |= match item.kind {
                ItemKind::Move(_) => true,
                // An attachment can be worked out again, so it keeps no deleted move.
                ItemKind::Note(NotePart::Attachment(..)) => false,
                ItemKind::Note(_) => self.items[parent as usize].at < item.at,
            };
        }
        is_live
    }

    /// Several comments on a move are shown as one text, so removing that text removes each of them.
    fn erased_comments(&self) -> HashSet<Key> {
        let comments = self.items.values().filter_map(|item| match item.kind {
            ItemKind::Note(NotePart::Comment(text)) => Some((item, text)),
            _ => None,
        });
        let mut removals: HashMap<Key, Vec<(Timestamp, &str)>> = HashMap::new();
        for (item, text) in comments.clone().filter(|(item, _)| item.removes) {
            removals.entry(item.node).or_default().push((item.at, text));
        }
        if removals.is_empty() {
            return HashSet::new();
        }
        let is_erased = |(item, text): &(&LogItem, &str)| {
            let mut removals = removals.get(&item.node).into_iter().flatten();
            !item.removes && removals.any(|&(at, removed)| at > item.at && removed.contains(*text))
        };
        comments.filter(is_erased).map(|(item, _)| item.key).collect()
    }

    pub fn live_count(&self) -> usize {
        self.live_items().count()
    }

    /// The shortest log that comes to the same, deletions included.
    pub fn compacted(&self) -> Vec<Edit> {
        self.except(&HashSet::new())
    }

    /// A log that only adds.
    pub fn without_deletions(&self) -> Vec<Edit> {
        let mut log = LogBuilder::default();
        self.live_items().for_each(|(_, item)| item.add_to(&mut log, false));
        log.into_edits()
    }

    /// The log without the items that have these keys.
    pub fn except(&self, keys: &HashSet<Key>) -> Vec<Edit> {
        let mut log = LogBuilder::default();
        self.items
            .values()
            .filter(|item| !keys.contains(&item.key))
            .for_each(|item| item.add_to(&mut log, item.removes));
        log.into_edits()
    }

    /// Makes a history hold just the live items. The nodes that it has already keep their ids.
    pub fn apply_to<S: Snapshot<Move: FromStr>>(self, history: &mut History<S>) -> AppliedLog<'a> {
        let old_nodes = history.preorder();
        let mut nodes = vec![None; self.items.len()];
        // By the index of their nodes.
        let mut notes: Vec<Option<Rc<Note>>> = vec![None; history.id_limit() + self.items.len()];
        let mut is_damaged = false;
        let mut words: FnvHashMap<&str, Option<S::Move>> = FnvHashMap::default();
        history.extend_with(|builder| {
            for (index, item) in self.live_items() {
                let start = (item.node == Key::START).then_some(NodeId::START);
                let Some(node) = item.parent.map_or(start, |parent| nodes[parent as usize]) else { continue };
                match item.kind {
                    ItemKind::Move(word) => {
                        let played = words.entry(word).or_insert_with(|| word.parse().ok()).clone();
                        nodes[index] = played.and_then(|played| self.add(builder, node, played));
                        is_damaged |= nodes[index].is_none();
                    }
                    ItemKind::Note(part) => {
                        add_to_note(Rc::make_mut(notes[node.index()].get_or_insert_default()), part)
                    }
                }
            }
        });
        let mut is_kept = vec![false; history.id_limit()];
        for id in nodes.iter().flatten().chain([&NodeId::START]) {
            is_kept[id.index()] = true;
        }
        for id in old_nodes {
            if !is_kept[id.index()] {
                history.delete(id);
            } else if history.note(id).is_some() {
                notes[id.index()].get_or_insert_default();
            }
        }
        for &id in nodes.iter().flatten().chain([&NodeId::START]) {
            if let Some(note) = notes[id.index()].take().filter(|note| history.note(id) != Some(note)) {
                history.set_note(id, note);
            }
        }
        AppliedLog { log: self, nodes, is_damaged }
    }

    fn add<S: Snapshot>(&self, builder: &mut TreeBuilder<S>, parent: NodeId, played: S::Move) -> Option<NodeId> {
        if self.items.len() > MAX_CHECKED {
            builder.existing_child(parent, &played).or_else(|| Some(builder.add_unchecked(parent, played)))
        } else {
            builder.child(parent, &played).or_else(|| builder.play(parent, played).ok())
        }
    }
}

fn add_to_note(note: &mut Note, part: NotePart) {
    match part {
        NotePart::Comment(text) => note.merge_comment(text),
        NotePart::Property(name, value) => {
            // Most notes have one property, and a first push would make room for four.
            note.properties.reserve_exact(note.properties.is_empty().into());
            note.properties.push((name.into(), value.into()));
        }
        NotePart::Attachment(name, json) => drop(note.attachments.insert(name.into(), json.into())),
    }
}

pub(super) struct AppliedLog<'a> {
    log: MergedLog<'a>,
    /// Each item's node, by the item's index.
    nodes: Vec<Option<NodeId>>,
    /// Whether some move could not be played. That move stays in the log.
    pub is_damaged: bool,
}

impl AppliedLog<'_> {
    pub fn node(&self, key: Key) -> Option<NodeId> {
        if key == Key::START { Some(NodeId::START) } else { self.nodes[self.log.items.get_index_of(&key)?] }
    }
}
