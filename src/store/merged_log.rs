//! What a log of edits comes to. For each move and each note the latest edit counts, and adding wins a tie.

use super::{
    Stamp,
    branches::Step,
    edits::{Content, Edit, Log},
};
use fnv::FnvHashMap;
use std::{
    collections::{HashMap, HashSet, VecDeque},
    str::FromStr,
};
use takeback_records::game::Key;
use takeback_rules::history::{History, NodeId, Note, Snapshot, TreeBuilder};

/// A larger game is not played through when it opens. Its moves were checked when they were first added.
const MAX_CHECKED: usize = 20_000;

#[derive(Clone, Copy)]
enum Subject<'a> {
    Move(&'a str),
    Note(&'a Content),
}

/// One move, or one part of a note.
#[derive(Clone, Copy)]
struct Fact<'a> {
    subject: Subject<'a>,
    at: Stamp,
    removes: bool,
    node: Key,
    /// For a move, the position that it leads to.
    key: Key,
    /// The place of the move that leads to `node`.
    after: Option<u32>,
}

/// The facts in the order that they were first heard of, except that a move comes before all that follows it.
#[derive(Default)]
pub(super) struct Tree<'a> {
    facts: Vec<Fact<'a>>,
    places: FnvHashMap<Key, u32>,
    /// By the move that they follow, facts that came before it. The journals of closed tabs arrive in any order.
    early: FnvHashMap<Key, Vec<Fact<'a>>>,
}

/// `None` for moves.
fn key_of_note(node: Key, content: &Content) -> Option<Key> {
    match content {
        Content::Moves(_) | Content::Branches(_) => None,
        Content::Comment(text) => Some(node.then("comment").then(text)),
        Content::Property(name, value) => Some(node.then("property").then(name).then(value)),
        Content::Attachment(name, json) => Some(node.then("attachment").then(name).then(json)),
    }
}

impl Fact<'_> {
    fn add_to(&self, log: &mut Log, removes: bool) {
        let &Self { at, node, key, .. } = self;
        match self.subject {
            Subject::Move(played) => log.push_move(Step { node, played, key }, at, removes),
            Subject::Note(content) => log.push_note(Edit { at, node, content: content.clone(), removes }),
        }
    }
}

impl<'a> Tree<'a> {
    pub fn of(edits: &'a [Edit]) -> Self {
        let mut tree = Self::default();
        // Other edits may repeat the largest, so only its size is certain.
        let room = edits.iter().map(Edit::size).max().unwrap_or(0) + edits.len();
        tree.facts.reserve(room);
        tree.places.reserve(room);
        for edit @ &Edit { at, node, ref content, removes } in edits {
            if let Some(key) = key_of_note(node, content) {
                tree.hear(Fact { subject: Subject::Note(content), at, removes, node, key, after: None });
            }
            for Step { node, played, key } in edit.steps() {
                tree.hear(Fact { subject: Subject::Move(played), at, removes, node, key, after: None });
            }
        }
        // Their move may yet come, so they are kept.
        for fact in std::mem::take(&mut tree.early).into_values().flatten() {
            tree.learn(fact);
        }
        tree
    }

    fn hear(&mut self, fact: Fact<'a>) {
        let after = self.places.get(&fact.node).copied();
        if after.is_none() && fact.node != Key::START {
            return self.early.entry(fact.node).or_default().push(fact);
        }
        let mut ready = VecDeque::new();
        let mut next = Some(Fact { after, ..fact });
        while let Some(fact) = next {
            let after = Some(self.learn(fact));
            if !self.early.is_empty() {
                ready.extend(self.early.remove(&fact.key).into_iter().flatten().map(|fact| Fact { after, ..fact }));
            }
            next = ready.pop_front();
        }
    }

    /// Gives the fact's place.
    fn learn(&mut self, fact: Fact<'a>) -> u32 {
        let place = *self.places.entry(fact.key).or_insert(self.facts.len() as u32);
        match self.facts.get_mut(place as usize) {
            Some(known) if (known.at, !known.removes) < (fact.at, !fact.removes) => {
                known.at = fact.at;
                known.removes = fact.removes;
            }
            Some(_) => {}
            None => self.facts.push(fact),
        }
        place
    }

    fn stamp_of(&self, key: Key) -> Option<Stamp> {
        self.places.get(&key).map(|&place| self.facts[place as usize].at)
    }

    /// Whether each of `other`'s facts is known here, as it is there or later.
    pub fn covers(&self, other: &Tree) -> bool {
        other.facts.iter().all(|fact| self.stamp_of(fact.key) >= Some(fact.at))
    }

    /// What is in the game, each with its place. A deleted move stays if something was added after it that its deleter
    /// never saw.
    fn standing(&self) -> impl Iterator<Item = (usize, &Fact<'a>)> {
        let erased = self.erased_comments();
        let mut stands: Vec<bool> = self.facts.iter().map(|fact| !fact.removes).collect();
        for (place, fact) in self.facts.iter().enumerate().rev() {
            stands[place] &= matches!(fact.subject, Subject::Move(_)) || !erased.contains(&fact.key);
            let Some(after) = fact.after.filter(|_| stands[place]) else { continue };
            stands[after as usize] |= match fact.subject {
                Subject::Move(_) => true,
                // It can be worked out again.
                Subject::Note(Content::Attachment(..)) => false,
                Subject::Note(_) => self.facts[after as usize].at < fact.at,
            };
        }
        self.facts.iter().enumerate().filter(move |&(place, _)| stands[place])
    }

    /// Several comments on a move are shown as one text, so removing that text removes each of them.
    fn erased_comments(&self) -> HashSet<Key> {
        let comments = self.facts.iter().filter_map(|fact| match fact.subject {
            Subject::Note(Content::Comment(text)) => Some((fact, text)),
            _ => None,
        });
        let mut removals: HashMap<Key, Vec<(Stamp, &String)>> = HashMap::new();
        for (fact, text) in comments.clone().filter(|(fact, _)| fact.removes) {
            removals.entry(fact.node).or_default().push((fact.at, text));
        }
        let is_erased = |(fact, text): &(&Fact, &String)| {
            let mut removals = removals.get(&fact.node).into_iter().flatten();
            !fact.removes && removals.any(|&(at, removed)| at > fact.at && removed.contains(*text))
        };
        comments.filter(is_erased).map(|(fact, _)| fact.key).collect()
    }

    pub fn standing_count(&self) -> usize {
        self.standing().count()
    }

    /// The shortest log that comes to the same, deletions included.
    pub fn compacted(&self) -> Vec<Edit> {
        let mut log = Log::default();
        self.facts.iter().for_each(|fact| fact.add_to(&mut log, fact.removes));
        log.into_edits()
    }

    /// A log that only adds.
    pub fn without_deletions(&self) -> Vec<Edit> {
        let mut log = Log::default();
        self.standing().for_each(|(_, fact)| fact.add_to(&mut log, false));
        log.into_edits()
    }

    /// Makes a history hold just what stands here. The nodes that it has already keep their ids.
    pub fn apply_to<S: Snapshot<Move: FromStr>>(self, history: &mut History<S>) -> Applied {
        let old_nodes = history.preorder();
        let mut nodes = vec![None; self.facts.len()];
        let mut notes: FnvHashMap<NodeId, Note> = FnvHashMap::default();
        let mut is_damaged = false;
        let mut words: FnvHashMap<&str, Option<S::Move>> = FnvHashMap::default();
        history.grow(|growth| {
            for (place, fact) in self.standing() {
                let start = (fact.node == Key::START).then_some(NodeId::START);
                let Some(node) = fact.after.map_or(start, |after| nodes[after as usize]) else { continue };
                match fact.subject {
                    Subject::Move(word) => {
                        let played = words.entry(word).or_insert_with(|| word.parse().ok()).clone();
                        nodes[place] = played.and_then(|played| self.add(growth, node, played));
                        is_damaged |= nodes[place].is_none();
                    }
                    Subject::Note(content) => add_to_note(notes.entry(node).or_default(), content),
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
            } else if history.note(id).is_some() && !notes.contains_key(&id) {
                notes.insert(id, Note::default());
            }
        }
        for (id, note) in notes {
            if history.note(id) != Some(&note) {
                history.edit_note(id, |known| *known = note);
            }
        }
        Applied { places: self.places, nodes, is_damaged }
    }

    fn add<S: Snapshot>(&self, growth: &mut TreeBuilder<S>, parent: NodeId, played: S::Move) -> Option<NodeId> {
        if self.facts.len() > MAX_CHECKED {
            growth.old_child(parent, &played).or_else(|| Some(growth.trust(parent, played)))
        } else {
            growth.child(parent, &played).or_else(|| growth.play(parent, played).ok())
        }
    }
}

fn add_to_note(note: &mut Note, content: &Content) {
    match content {
        Content::Comment(text) => note.merge_comment(text),
        Content::Property(name, value) => note.properties.push((name.clone(), value.clone())),
        Content::Attachment(name, json) => drop(note.attachments.insert(name.clone(), json.clone())),
        Content::Moves(_) | Content::Branches(_) => {}
    }
}

pub(super) struct Applied {
    places: FnvHashMap<Key, u32>,
    /// By place.
    nodes: Vec<Option<NodeId>>,
    /// Some move could not be played. It stays in the log.
    pub is_damaged: bool,
}

impl Applied {
    pub fn node(&self, key: Key) -> Option<NodeId> {
        if key == Key::START { Some(NodeId::START) } else { self.nodes[*self.places.get(&key)? as usize] }
    }
}
