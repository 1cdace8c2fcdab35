//! What the manager has said with `INFO`, and the limits that follow from it.

use super::memory::MemoryBudget;
use takeback_engine::Limits;
use takeback_records::rule_numbered;
use takeback_rules::row::Rule;

/// Times are in milliseconds, and zero mostly means no limit.
pub struct Info {
    rule: i64,
    turn_time: i64,
    match_time: Option<i64>,
    time_left: Option<i64>,
    /// Whether `time_left` was told before our last move.
    is_time_left_old: bool,
    pub memory: MemoryBudget,
    table_kilobytes: i64,
    nodes: i64,
    depth: i64,
    threads: i64,
    /// Yixin-Board has its own number for renju.
    pub is_yixin_board: bool,
    pub shows_detail: bool,
}

impl Info {
    /// The largest transposition table, in bytes.
    pub const MAX_TABLE_BYTES: i64 = 128 << 20;

    pub fn new() -> Self {
        Self {
            rule: 0,
            turn_time: 1000,
            match_time: None,
            time_left: None,
            is_time_left_old: false,
            memory: MemoryBudget::default(),
            table_kilobytes: 0,
            nodes: 0,
            depth: 0,
            threads: 1,
            is_yixin_board: false,
            shows_detail: false,
        }
    }

    /// Takes one `INFO` line. `INFO` is never answered, so a line that makes no sense is ignored.
    pub fn set(&mut self, argument: &str) {
        let Some((key, value)) = argument.trim().split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i64>() else { return };
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = value,
            "timeout_turn" => self.turn_time = value,
            "timeout_match" => self.match_time = Some(value),
            "time_left" => {
                self.time_left = Some(value);
                self.is_time_left_old = false;
            }
            "max_memory" => self.memory.max_bytes = Some(value),
            "hash_size" => self.table_kilobytes = value,
            "max_node" => self.nodes = value,
            "max_depth" => self.depth = value,
            "thread_num" => self.threads = value,
            "show_detail" => self.shows_detail = value > 0,
            _ => {}
        }
    }

    pub fn on_move(&mut self) {
        self.is_time_left_old = true;
    }

    /// Forgets the last game's clock. Yixin-Board tells the time left just before each `START`, and that stays.
    pub fn on_new_game(&mut self) {
        self.time_left.take_if(|_| self.is_time_left_old);
    }

    pub fn rule(&self) -> Result<Rule, String> {
        const RULES: &str = "0, 1 (exact five), 4 (renju), 8 (caro) or 9 (caro with exactly five)";
        match self.rule {
            2 if self.is_yixin_board => Ok(Rule::Renju),
            rule => rule_numbered(rule).ok_or_else(|| format!("rule {rule} is not supported: use {RULES}")),
        }
    }

    pub fn limits(&self) -> Limits {
        /// Of the match's time, one move takes at most one part in this many.
        const MOVES_AHEAD: i64 = 14;
        let left = self.time_left.or(self.match_time).filter(|_| self.match_time != Some(0));
        let allowed = self.turn_time.min(left.map_or(i64::MAX, |left| left / MOVES_AHEAD)).max(0) as f64;
        Limits {
            // The rest covers the pipes, and a busy machine.
            milliseconds: (allowed - (2.0 + allowed / 40.0).min(150.0)).max(0.0),
            nodes: self.nodes.try_into().ok().filter(|&nodes| nodes > 0).unwrap_or(Limits::NONE.nodes),
            depth: self.depth.try_into().ok().filter(|&depth| depth > 0).unwrap_or(Limits::NONE.depth),
        }
    }

    /// More threads than the processor runs at once would only take turns, and end a move late.
    pub fn max_threads() -> usize {
        crate::cli::cores()
    }

    pub fn threads(&self) -> usize {
        match usize::try_from(self.threads) {
            Ok(threads @ 2..) => threads.min(Self::max_threads()).min(self.memory.max_threads()),
            _ => 1,
        }
    }

    /// Bytes for the transposition table.
    pub fn table_memory(&self) -> usize {
        // A table that a short search cannot fill only slows it, through the cache.
        let mut bytes =
            ((self.turn_time.clamp(0, 1 << 20) << 16) * self.threads() as i64).clamp(4 << 20, Self::MAX_TABLE_BYTES);
        bytes = bytes.min(self.memory.max_table_bytes(self.threads()));
        if self.table_kilobytes > 0 {
            bytes = bytes.min(self.table_kilobytes.saturating_mul(1024));
        }
        bytes.max(1 << 16) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_game_keeps_the_time_just_told_and_drops_that_of_the_last_game() {
        let mut info = Info::new();
        info.set("time_left 1400");
        info.on_new_game();
        assert_eq!(info.limits().milliseconds, 95.5);
        info.on_move();
        info.on_new_game();
        assert_eq!(info.limits().milliseconds, 973.0);
    }
}
