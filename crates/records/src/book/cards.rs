//! Spaced repetition of a book's lines.
//!
//! Each position in which the learner has been asked for a move has a card. The card is part of the position's note,
//! so it is saved, merged and backed up with the book.

use serde::{Deserialize, Serialize};
use takeback_rules::{
    history::{History, NodeId},
    row::{Move, Position, Side},
};

const ATTACHMENT: &str = "drill";
const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;
/// The time until a card is due again, at each level. A miss sets it back to the first.
const INTERVALS: [u64; 7] = [0, 10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY];
/// The level of a move that was known the first time that it was asked for.
const LEVEL_IF_KNOWN: usize = 2;

/// Times are in milliseconds since 1970.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Card {
    level: usize,
    due: u64,
    asked: u64,
    /// Which of the book's moves the learner chose last. Only the lines after it are asked for.
    answer: Option<Move>,
}

/// The most urgent first, and then the longest wait.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Missed { asked: u64 },
    Due { since: u64 },
    New,
    Resting { asked: u64 },
}

/// How far a drill has come, in positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DrillProgress {
    pub known: usize,
    pub to_repeat: usize,
    pub has_new: bool,
}

/// One side's cards, as they stand at the time `now`.
#[derive(Clone, Copy)]
pub struct Deck {
    pub side: Side,
    pub now: u64,
}

fn card(book: &History<Position>, node: NodeId) -> Option<Card> {
    serde_json::from_str(book.note(node)?.attachments.get(ATTACHMENT)?).ok()
}

impl Deck {
    /// The book's moves that the learner has to find one of. Empty on the other side's turn.
    pub fn answers(self, book: &History<Position>, node: NodeId) -> Vec<Move> {
        let stones = book.children(node).iter().filter_map(|&child| book.move_to(child).copied());
        let mut answers: Vec<Move> = stones.filter(|played| played.stone().is_some()).collect();
        answers.retain(|_| book.position_at(node).turn() == self.side);
        answers
    }

    /// The continuation that leads to the most urgent card.
    pub fn reply(self, book: &History<Position>, node: NodeId) -> Option<NodeId> {
        book.variations(node).into_iter().min_by_key(|&child| {
            let urgency = self.urgencies(book, child).into_iter().min();
            (urgency.is_none(), urgency)
        })
    }

    pub fn progress(self, book: &History<Position>, root: NodeId) -> DrillProgress {
        let mut progress = DrillProgress::default();
        for urgency in self.urgencies(book, root) {
            match urgency {
                Urgency::Missed { .. } | Urgency::Due { .. } => progress.to_repeat += 1,
                Urgency::New => progress.has_new = true,
                Urgency::Resting { .. } => progress.known += 1,
            }
        }
        progress
    }

    /// The walk stops at a position with no card, so its cost depends on what has been drilled and not on the book.
    fn urgencies(self, book: &History<Position>, root: NodeId) -> Vec<Urgency> {
        let mut urgencies = Vec::new();
        let mut stack = vec![root];
        while let Some(node) = stack.pop() {
            if let Some(Card { level, due, asked, answer }) = card(book, node).filter(|_| self.asks(book, node)) {
                urgencies.push(match level {
                    0 => Urgency::Missed { asked },
                    _ if due <= self.now => Urgency::Due { since: due },
                    _ => Urgency::Resting { asked },
                });
                stack.extend(answer.and_then(|answer| book.child_by(node, &answer)));
            } else if self.asks(book, node) {
                urgencies.push(Urgency::New);
            } else {
                stack.extend(book.children(node));
            }
        }
        urgencies
    }

    fn asks(self, book: &History<Position>, node: NodeId) -> bool {
        !self.answers(book, node).is_empty()
    }

    /// `answer` is the book's move that the learner came to in the end, if they have.
    pub fn miss(self, book: &mut History<Position>, node: NodeId, answer: Option<Move>) {
        let answer = answer.or_else(|| card(book, node)?.answer);
        self.write(book, node, 0, answer);
    }

    /// Knowing a move before it is due proves nothing, so its interval stays as it is.
    pub fn pass(self, book: &mut History<Position>, node: NodeId, answer: Move) {
        match card(book, node) {
            Some(card) if card.level > 0 && card.due > self.now => {
                put(book, node, Card { asked: self.now, answer: Some(answer), ..card })
            }
            card => {
                self.write(book, node, card.map_or(LEVEL_IF_KNOWN, |card| card.level.saturating_add(1)), Some(answer))
            }
        }
    }

    fn write(self, book: &mut History<Position>, node: NodeId, level: usize, answer: Option<Move>) {
        let level = level.min(INTERVALS.len() - 1);
        put(book, node, Card { level, due: self.now + INTERVALS[level], asked: self.now, answer });
    }
}

fn put(book: &mut History<Position>, node: NodeId, card: Card) {
    let json = serde_json::to_string(&card).unwrap_or_default();
    book.edit_note(node, |note| drop(note.attachments.insert(ATTACHMENT.into(), json)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use takeback_rules::row::Rules;

    #[test]
    fn a_missed_move_is_due_in_minutes_and_a_known_one_after_ever_more_days() {
        let answer: Move = "h8".parse().unwrap();
        let mut book = History::new(Position::new(Rules::GOMOKU));
        book.add(NodeId::START, answer).unwrap();
        let at = |now| Deck { side: Side::First, now };
        let interval_after_passing = |book: &mut History<Position>, now| {
            at(now).pass(book, NodeId::START, answer);
            let due = card(book, NodeId::START).unwrap().due;
            assert_eq!([due - 1, due].map(|then| at(then).progress(book, NodeId::START).to_repeat), [0, 1]);
            due - now
        };
        assert_eq!(at(0).progress(&book, NodeId::START), DrillProgress { known: 0, to_repeat: 0, has_new: true });
        assert_eq!(interval_after_passing(&mut book, 0), DAY);
        assert_eq!(interval_after_passing(&mut book, MINUTE), DAY - MINUTE);
        assert_eq!(interval_after_passing(&mut book, DAY), 3 * DAY);
        at(2 * DAY).miss(&mut book, NodeId::START, None);
        assert_eq!(interval_after_passing(&mut book, 2 * DAY), 10 * MINUTE);
        assert_eq!(interval_after_passing(&mut book, 3 * DAY), DAY);
    }
}
