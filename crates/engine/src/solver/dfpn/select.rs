//! A node's loop: search its most proving child, until the node is solved or reaches a threshold.

use super::{Numbers, ProofSearch, Status, children::Child};
use crate::board::splitmix64;

/// A child is searched until its number is this many times the runner-up's (the 1 + ε trick), since switching costs.
const ATTACK_LEAD: f32 = 1.3;
const DEFENCE_LEAD: f32 = 1.9;
/// For the same reason an attack's disproof number may grow by this share, whatever its parent's threshold.
const MIN_DISPROOF_GROWTH: f32 = 0.5;
/// Every threshold is raised by this factor, so that rounding never stops a child from making progress.
const MARGIN: f32 = 1.001;

/// The child with the least of one number, that number and the next least, and the sum of the other number.
struct Choice {
    at: usize,
    least: f32,
    second: f32,
    sum: f32,
}

impl Choice {
    /// `numbers` gives the number to minimise, then the one to sum.
    #[inline(always)]
    fn among(children: &[Child], first: usize, numbers: impl Fn(&Child) -> (f32, f32)) -> Self {
        let mut choice = Self { at: first, least: f32::INFINITY, second: f32::INFINITY, sum: 0.0 };
        for (at, (minimised, summed)) in (first..).zip(children[first..].iter().map(numbers)) {
            choice.sum += summed;
            choice.second = choice.second.min(choice.least.max(minimised));
            if minimised < choice.least {
                (choice.at, choice.least) = (at, minimised);
            }
        }
        choice
    }
}

impl ProofSearch<'_> {
    /// One of the children must win.
    pub(super) fn attack(&mut self, first: usize, thresholds: Numbers) -> Status {
        let won = |child: Child, moves: u8| Status::Won { moves: moves.saturating_add(1), by: Some(child.square) };
        self.prefetch(first);
        for at in first..self.children.len() {
            if let Some(moves) = self.look_up(at) {
                return won(self.children[at], moves);
            }
        }
        loop {
            let choice = Choice::among(&self.children, first, |child| (child.numbers.proof, child.numbers.disproof));
            let numbers = Numbers { proof: choice.least, disproof: choice.sum };
            if numbers.reach(thresholds) || self.budget.is_spent() {
                return Status::Open(numbers);
            }
            let child = self.children[choice.at];
            let proof = thresholds.proof.min(choice.second * ATTACK_LEAD) / child.weight;
            let disproof = child.numbers.disproof
                + (thresholds.disproof - choice.sum).max(child.numbers.disproof * MIN_DISPROOF_GROWTH);
            if let Some(moves) = self.search_at(choice.at, Numbers { proof, disproof }) {
                self.countermoves[self.move_back(0).index()] = child.square;
                return won(child, moves);
            }
        }
    }

    /// All the children must lose. `moves` is the most that the defences which are already beaten take.
    pub(super) fn defend(&mut self, first: usize, thresholds: Numbers, mut moves: u8) -> Status {
        self.prefetch(first);
        moves = moves.max(self.remove_beaten(first, Self::look_up));
        while self.children.len() > first {
            let choice = Choice::among(&self.children, first, |child| (child.numbers.disproof, child.numbers.proof));
            let numbers = Numbers { proof: choice.sum, disproof: choice.least };
            if numbers.reach(thresholds) || self.budget.is_spent() {
                return Status::Open(numbers);
            }
            let at = self.with_noise(first, choice.at, thresholds);
            let child = self.children[at];
            let proof = child.numbers.proof + (thresholds.proof - choice.sum);
            let disproof = thresholds.disproof.min(choice.second.max(child.numbers.disproof) * DEFENCE_LEAD);
            if let Some(needed) = self.search_at(at, Numbers { proof, disproof }) {
                self.children.swap_remove(at);
                let twin = self.key_after(child.square);
                let replay = |search: &mut Self, at: usize| search.replay_sibling(search.children[at].square, twin);
                moves = moves.max(needed).max(self.remove_beaten(first, replay));
            }
        }
        Status::Won { moves, by: None }
    }

    /// A helper thread takes another defence now and then, since all of them have to be beaten.
    fn with_noise(&self, first: usize, best: usize, thresholds: Numbers) -> usize {
        if self.noise == 0 {
            return best;
        }
        let at = first + splitmix64(self.key() ^ self.noise) as usize % (self.children.len() - first);
        if self.children[at].numbers.disproof < thresholds.disproof { at } else { best }
    }

    /// Removes the children against which `win` gives the attacker's moves, and returns the most of those.
    fn remove_beaten(&mut self, first: usize, win: impl Fn(&mut Self, usize) -> Option<u8>) -> u8 {
        let mut most = 0;
        for at in (first..self.children.len()).rev() {
            if let Some(moves) = win(self, at) {
                most = most.max(moves);
                self.children.swap_remove(at);
            }
        }
        most
    }

    fn prefetch(&self, first: usize) {
        self.children[first..].iter().for_each(|child| self.table.prefetch(self.key_after(child.square)));
    }

    fn look_up(&mut self, at: usize) -> Option<u8> {
        self.record(at, self.table.probe(self.key_after(self.children[at].square))?)
    }

    fn search_at(&mut self, at: usize, thresholds: Numbers) -> Option<u8> {
        let status = self.search_child(self.children[at].square, thresholds.scaled(MARGIN, MARGIN));
        self.record(at, status)
    }

    /// Gives a child its new numbers, or returns the attacker's moves if it is won.
    fn record(&mut self, at: usize, status: Status) -> Option<u8> {
        if let Status::Open(numbers) = status {
            self.children[at].numbers = numbers.scaled(self.children[at].weight, 1.0);
        }
        status.moves()
    }
}
