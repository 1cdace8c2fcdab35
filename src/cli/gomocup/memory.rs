//! Shares out the memory that `max_memory` allows.

use takeback_rules::row::Rule;

/// The program, its network and freestyle's pattern table, which is small.
const PROGRAM_BYTES: i64 = 6 << 20;
/// The pattern table of any other rule. It is never freed.
const RULE_BYTES: i64 = 4 << 20;
/// A helper thread's stack, board, accumulators and histories.
const HELPER_BYTES: i64 = 3 << 19;

#[derive(Default)]
pub struct MemoryBudget {
    /// `None` until the manager says. Zero or less is no limit.
    pub max_bytes: Option<i64>,
    /// The rules whose pattern tables are built.
    rules: Vec<Rule>,
}

impl MemoryBudget {
    /// Counts a rule's pattern table, and tells whether it has yet to be built.
    pub fn add_rule(&mut self, rule: Rule) -> bool {
        let is_new = !self.rules.contains(&rule);
        self.rules.extend(is_new.then_some(rule));
        is_new
    }

    /// False while the limit is unknown, since many managers tell it only after `START`.
    pub fn has_room_for_all_rules(&self) -> bool {
        self.max_bytes.is_some_and(|bytes| !(1..48 << 20).contains(&bytes))
    }

    /// Helper threads get at most a quarter of the free memory.
    pub fn max_threads(&self) -> usize {
        usize::try_from(1 + self.free_bytes() / 4 / HELPER_BYTES).unwrap_or(usize::MAX)
    }

    /// The most bytes for the transposition table. The solver takes half as much again.
    pub fn max_table_bytes(&self, threads: usize) -> i64 {
        /// With this margin the table has one size for a given limit, unless rules or threads crowd it.
        const MARGIN: i64 = 12 << 20;
        let left = self.free_bytes() - (threads as i64 - 1) * HELPER_BYTES;
        (left / 3 * 2).min((self.limit() - MARGIN) / 2)
    }

    fn limit(&self) -> i64 {
        self.max_bytes.filter(|&bytes| bytes > 0).unwrap_or(i64::MAX)
    }

    fn free_bytes(&self) -> i64 {
        let large_tables = self.rules.iter().filter(|&&rule| rule != Rule::Freestyle).count() as i64;
        (self.limit() - PROGRAM_BYTES - large_tables * RULE_BYTES).max(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_and_each_thread_takes_room_from_the_table() {
        let mut memory = MemoryBudget { max_bytes: Some(24 << 20), ..MemoryBudget::default() };
        memory.add_rule(Rule::Renju);
        assert_eq!((memory.max_table_bytes(1), memory.max_threads()), (6 << 20, 3));
        assert_eq!(
            Rule::WITHOUT_GRAVITY.iter().filter(|&&rule| memory.add_rule(rule)).count(),
            Rule::WITHOUT_GRAVITY.len() - 1
        );
        assert_eq!((memory.max_table_bytes(1), memory.max_threads()), (1_398_100, 1));
        assert!(memory.max_table_bytes(2) < 1 << 20);
    }
}
