//! The table of proof numbers. Threads share it without locks.

use crate::{
    lockless::{Slot, empty_buckets, prefetch},
    square::Square,
};

/// How much work seems to be left to prove the attacker's win, and to refute the attack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub proof: f32,
    pub disproof: f32,
}

impl Numbers {
    pub const FAILED: Self = Self { proof: f32::INFINITY, disproof: 0.0 };

    pub fn scaled(self, proof: f32, disproof: f32) -> Self {
        Self { proof: self.proof * proof, disproof: self.disproof * disproof }
    }

    pub fn reach(self, thresholds: Self) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }
}

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// The attacker wins within `moves` of its own. `by` is its move, unless it is not to move, or the win was replayed.
    Won {
        moves: u8,
        by: Option<Square>,
    },
    Open(Numbers),
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

/// An entry's data has the logarithm of its work in its lowest byte, then two fields of this many bits.
const FIELD_BITS: u32 = 27;
const WON: u64 = 1 << 63;
/// A win is kept in preference to an open position that took this many doublings more work.
const WIN_BONUS: u8 = 3;

impl Status {
    pub fn moves(self) -> Option<u8> {
        if let Self::Won { moves, .. } = self { Some(moves) } else { None }
    }

    pub fn winning_move(self) -> Option<Square> {
        if let Self::Won { by, .. } = self { by } else { None }
    }

    fn pack(self) -> u64 {
        let fields = |low: u32, high: u32| (u64::from(low) | u64::from(high) << FIELD_BITS) << 8;
        match self {
            Self::Won { moves, by } => WON | fields(moves.into(), by.unwrap_or(Square::NONE).index() as u32),
            // The numbers are never negative, and lose their last four bits.
            Self::Open(numbers) => fields(numbers.proof.to_bits() >> 4, numbers.disproof.to_bits() >> 4),
        }
    }

    fn unpack(data: u64) -> Self {
        let [low, high] = [8, 8 + FIELD_BITS].map(|shift| (data >> shift) as u32 % (1 << FIELD_BITS));
        if data & WON == 0 {
            Self::Open(Numbers { proof: f32::from_bits(low << 4), disproof: f32::from_bits(high << 4) })
        } else {
            Self::Won { moves: low as u8, by: Some(Square::at_index(high as u16)).filter(|&by| by != Square::NONE) }
        }
    }
}

pub struct ProofTable(Vec<Bucket>);

impl ProofTable {
    pub fn new(bytes: usize) -> Self {
        Self(empty_buckets(bytes))
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Status> {
        self.bucket(key).iter().find_map(|slot| {
            let (held, data) = slot.read();
            (held == key).then(|| Status::unpack(data))
        })
    }

    /// Replaces the position's own entry, or else the one that took the least work. `nodes` is this one's work.
    pub fn store(&self, key: u64, status: Status, nodes: u64) {
        let is_won = matches!(status, Status::Won { .. });
        let mut work = (nodes + 1).ilog2() as u8 + 1 + u8::from(is_won) * WIN_BONUS;
        let bucket = self.bucket(key);
        let (mut chosen, mut least) = (&bucket[0], u8::MAX);
        for slot in bucket {
            let (held, data) = slot.read();
            if held == key {
                // Another thread may have proved the position meanwhile.
                if data & WON != 0 && !is_won {
                    return;
                }
                (chosen, least, work) = (slot, 0, work.max(data as u8));
                break;
            }
            if (data as u8) < least {
                (chosen, least) = (slot, data as u8);
            }
        }
        if least > 0 {
            age(&bucket[(key >> 62) as usize]);
        }
        chosen.write(key, status.pack() | u64::from(work));
    }
}

/// Halves an entry's work, so that costly entries of positions long past do not fill the table for good.
fn age(slot: &Slot) {
    let (key, data) = slot.read();
    if data as u8 > 1 {
        slot.write(key, data - 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_status_comes_back_as_it_was_stored() {
        let table = ProofTable::new(1 << 10);
        let statuses = [
            Status::Open(Numbers::FAILED),
            Status::Open(Numbers { proof: 0.5, disproof: 4096.0 }),
            Status::Won { moves: 255, by: Some(Square::new(25, 25)) },
            Status::Won { moves: 1, by: None },
        ];
        for (key, status) in (1..).zip(statuses) {
            table.store(key, status, u64::MAX / 2);
            assert_eq!(table.probe(key), Some(status));
        }
    }

    #[test]
    fn a_win_is_not_overwritten_by_numbers_and_a_costly_entry_leaves_in_the_end() {
        let (table, won) = (ProofTable::new(0), Status::Won { moves: 3, by: None });
        table.store(1, won, 1 << 20);
        table.store(1, Status::Open(Numbers::FAILED), 0);
        let flood = |keys: std::ops::Range<u64>| {
            keys.for_each(|key| table.store(crate::board::splitmix64(key), Status::Open(Numbers::FAILED), 0));
        };
        flood(0..20);
        assert_eq!(table.probe(1), Some(won));
        flood(20..1000);
        assert_eq!(table.probe(1), None);
    }
}
