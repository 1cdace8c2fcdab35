//! Replays the proof of one position, the twin, in another that differs by a few stones (Kawano's simulation).
//!
//! Most defences change nothing, and replaying a proof against them costs far less than finding it again. The twin only
//! suggests the attacker's moves. Every defence is still tried on the real board, so a replay that succeeds is a proof.

use super::{PASS, ProofSearch, Status};
use crate::{
    shape::ThreatFlags,
    square::{Square, SquareSet},
};

/// A won position whose moves are followed in the table.
#[derive(Clone, Copy)]
struct Twin {
    key: u64,
    /// Whether the replay's own moves are stored, so that it can be a twin in turn.
    is_recorded: bool,
}

impl ProofSearch<'_> {
    /// Once the `main` defences are beaten, tries their proofs against all the others. Returns the most moves that the
    /// attacker needs, and the defences that are left to search.
    pub(super) fn replay_other_defences(&mut self, main: &SquareSet) -> (u8, SquareSet) {
        let forced = self.board.forced_moves();
        let is_quiet = forced.is_none();
        let twin = Twin { key: if is_quiet { self.key_after(PASS) } else { self.key() }, is_recorded: false };
        let (mut most, mut unanswered) = (0, SquareSet::default());
        let others = forced.unwrap_or_else(|| self.board.legal_moves()).filter(|&reply| !main.contains(reply));
        others.clone().for_each(|reply| self.table.prefetch(self.key_after(reply)));
        for reply in others {
            let key = self.key_after(reply);
            let replay = |search: &mut Self| {
                if is_quiet {
                    search.after(reply, |search| search.replay_attack(twin))
                } else {
                    search.replay_reply(reply, twin)
                }
            };
            match self
                .table
                .probe(key)
                .map_or_else(|| replay(self).inspect(|&moves| self.store_replayed(key, moves)), Status::moves)
            {
                Some(moves) => most = most.max(moves),
                None => unanswered.insert(reply),
            }
        }
        (most, unanswered)
    }

    /// The attacker's moves to beat `reply` as it beat the sibling with the key `twin`.
    pub(super) fn replay_sibling(&mut self, reply: Square, twin: u64) -> Option<u8> {
        (reply != PASS)
            .then(|| self.after(reply, |search| search.replay_attack(Twin { key: twin, is_recorded: true })))?
    }

    fn store_replayed(&self, key: u64, moves: u8) {
        self.table.store(key, Status::Won { moves, by: None }, 0);
    }

    fn twin_after(&self, twin: Twin, square: Square) -> Twin {
        Twin { key: twin.key ^ self.board.hash() ^ self.board.hash_after(square), ..twin }
    }

    fn twins_move(&self, twin: Twin) -> Option<Square> {
        self.table.probe(twin.key)?.winning_move()
    }

    fn replay_attack(&mut self, twin: Twin) -> Option<u8> {
        if let Some(status) = self.settled() {
            return status.moves();
        }
        let won = match self.twins_move(twin) {
            Some(square) if self.budget.tick() || !self.board.is_legal(square) => return None,
            Some(square) => {
                let next = self.twin_after(twin, square);
                let moves = self.after(square, |search| search.replay_defences(next))?;
                Status::Won { moves: moves.saturating_add(1), by: Some(square) }
            }
            // A win by fours is stored by its first move alone.
            None => self.win_by_fours()?,
        };
        if twin.is_recorded {
            self.table.store(self.key(), won, 0);
        }
        won.moves()
    }

    /// Only threats are replayed, since a quiet move has too many replies.
    fn replay_defences(&mut self, twin: Twin) -> Option<u8> {
        if self.settled().is_some() || self.budget.tick() {
            return None;
        }
        let least = if self.board.faces_four() { 1 } else { 2 };
        self.board.forced_moves()?.try_fold(least, |most: u8, reply| Some(most.max(self.replay_reply(reply, twin)?)))
    }

    /// A four that the twin has no answer to is blocked, and then the twin's defences are tried again.
    fn replay_reply(&mut self, reply: Square, twin: Twin) -> Option<u8> {
        let next = self.twin_after(twin, reply);
        let is_four = self.board.threat(reply, !self.attacker).has(ThreatFlags::FOUR);
        self.after(reply, |search| {
            if !is_four || search.twins_move(next).is_some() || search.settled().is_some() {
                return search.replay_attack(next);
            }
            let block = search.board.blocks().next()?;
            Some(search.after(block, |search| search.replay_after_block(twin))?.saturating_add(1))
        })
    }

    /// The defender's spare fours can come in any order, so these positions are stored.
    fn replay_after_block(&mut self, twin: Twin) -> Option<u8> {
        let key = self.key();
        let known = self.table.probe(key).and_then(Status::moves);
        known.or_else(|| self.replay_defences(twin).inspect(|&moves| self.store_replayed(key, moves)))
    }
}
