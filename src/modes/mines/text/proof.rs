//! The wording of Minesweeper's hints, proofs and verdicts.

use crate::i18n::{and_list, sentences};
use takeback_mines::hint::{Clue, Conclusion, Explanation, MineChance, ProofStep, Technique};
use takeback_rules::grid::Point;

/// The whole explanation: the heading, the earlier steps in brief, and the last step.
pub fn explanation(explanation: &Explanation) -> String {
    /// More earlier steps than this are only counted. The player can step through them.
    const MAX_BRIEF_STEPS: usize = 5;
    let mut parts = Vec::new();
    if explanation.conclusion != Conclusion::Safe {
        parts.push(heading(explanation));
    }
    if let Some((last, earlier)) = explanation.steps.split_last() {
        if earlier.len() > MAX_BRIEF_STEPS {
            parts.push(t!("proof-earlier-steps", count = earlier.len()));
        } else {
            parts.extend(earlier.iter().map(brief_step));
        }
        parts.push(t!("proof-last-step", argument = argument(last, false), findings = findings(last)));
    }
    sentences(parts)
}

/// Whether a proof is one step from one number, which is told whole.
pub fn is_short(proof: &Explanation) -> bool {
    proof.steps.iter().map(|step| step.numbers.len().max(1)).sum::<usize>() <= 1
}

/// Like [`explanation`], but a long proof gives its conclusion and points at the board. The player can step through it.
pub fn summary(proof: &Explanation) -> String {
    if is_short(proof) { explanation(proof) } else { sentences([heading(proof), t!("proof-on-the-board")]) }
}

/// The conclusion, without the proof.
pub fn heading(explanation: &Explanation) -> String {
    let conclusion = match explanation.conclusion {
        Conclusion::Safe => {
            explanation.steps.last().map_or(String::new(), |last| t!("claim-certain", findings = findings(last)))
        }
        Conclusion::WrongFlag => String::new(),
        Conclusion::Guess { point, chance } => {
            let guess = t!("claim-guess", square = point, chance = percent(chance));
            if explanation.steps.is_empty() { guess } else { sentences([guess, t!("claim-one-certainty")]) }
        }
        Conclusion::OnlyMines => t!("claim-only-mines"),
        Conclusion::TooTangled => t!("claim-tangled"),
        Conclusion::Impossible => t!("claim-impossible"),
        Conclusion::ProvableMine { hit } => t!("claim-provable-mine", hit),
        Conclusion::NeedlessGuess { safe } => t!("claim-needless-guess", safe),
        Conclusion::RiskyGuess { hit, chance, safer, safer_chance } => {
            t!("claim-needless-risk", hit, chance = percent(chance), safer, safer_chance = percent(safer_chance))
        }
        Conclusion::BadLuck { hit, chance } => t!("claim-bad-luck", hit, chance = percent(chance)),
        Conclusion::UnknownLoss => t!("claim-unknown-loss"),
    };
    let flags = &explanation.wrong_flags;
    let flags = (!flags.is_empty()).then(|| t!("claim-wrong-flags", count = flags.len(), squares = and_list(flags)));
    sentences([conclusion].into_iter().chain(flags))
}

/// One step, in one sentence.
pub fn step(step: &ProofStep) -> String {
    t!("proof-step", argument = argument(step, true), findings = findings(step))
}

pub fn loss(explanation: Option<&Explanation>) -> String {
    match explanation.map(|explanation| &explanation.conclusion) {
        Some(Conclusion::RiskyGuess { .. }) => t!("status-lost-by-risk"),
        Some(Conclusion::ProvableMine { .. } | Conclusion::NeedlessGuess { .. } | Conclusion::WrongFlag) => {
            t!("status-lost-avoidably")
        }
        Some(Conclusion::BadLuck { .. }) => t!("status-lost-by-luck"),
        _ => t!("status-lost"),
    }
}

fn percent(MineChance(percent): MineChance) -> String {
    match percent {
        0 => t!("chance-tiny"),
        100 => t!("chance-huge"),
        _ => t!("chance", percent),
    }
}

/// "c3 is safe", "a1 and a2 are mines", or both.
fn findings(ProofStep { safe, mines, .. }: &ProofStep) -> String {
    let are_safe = t!("findings-safe", count = safe.len(), squares = and_list(safe));
    let are_mines = t!("findings-mines", count = mines.len(), squares = and_list(mines));
    match (safe.is_empty(), mines.is_empty()) {
        (_, true) => are_safe,
        (true, _) => are_mines,
        _ => t!("findings-both", safe = are_safe, mines = are_mines),
    }
}

/// An earlier step, without its argument.
fn brief_step(step: &ProofStep) -> String {
    match &step.clues[..] {
        [only] => t!("proof-ground", number = only.shows, square = only.at, findings = findings(step)),
        [first, second] => t!(
            "proof-ground-of-two",
            number = first.shows,
            square = first.at,
            other_number = second.shows,
            other_square = second.at,
            findings = findings(step)
        ),
        _ => self::step(step),
    }
}

fn argument(step: &ProofStep, in_one_sentence: bool) -> String {
    const MAX_NAMED: usize = 8;
    match (step.technique, &step.clues[..]) {
        (Technique::OneNumber, [number]) => one_number(number),
        (Technique::TwoNumbers, [more, fewer]) => two_numbers(more, fewer, step.mines.is_empty(), in_one_sentence),
        (Technique::MineCount, _) if step.mines_left == 0 => t!("argument-all-found"),
        (Technique::MineCount, _) => t!("argument-mine-count", count = step.mines_left),
        _ => {
            let numbers = (step.numbers.len() <= MAX_NAMED).then(|| and_list(&step.numbers));
            if step.safe.is_empty() {
                t!("argument-suppose-safe", squares = and_list(&step.mines), numbers)
            } else {
                t!("argument-suppose-mine", squares = and_list(&step.safe), numbers)
            }
        }
    }
}

fn one_number(clue: &Clue) -> String {
    let (number, square) = (clue.shows, clue.at);
    match clue.known_mines.len() {
        known if clue.needs > 0 => t!("argument-just-enough", number, square, needs = clue.needs, more = known > 0),
        0 => t!("argument-touches-none", number, square),
        count => t!("argument-has-its-mines", number, square, count, mines = and_list(&clue.known_mines)),
    }
}

fn two_numbers(first: &Clue, second: &Clue, finds_no_mine: bool, in_one_sentence: bool) -> String {
    let shared: Vec<Point> = first.squares.iter().copied().filter(|at| second.squares.contains(at)).collect();
    let (number, square, other_number, other_square) = (first.shows, first.at, second.shows, second.at);
    let (shared, needs, more) = (and_list(&shared), first.needs, !first.known_mines.is_empty());
    if !finds_no_mine {
        let allows = second.needs;
        t!("argument-allows-only", number, square, needs, more, other_number, other_square, allows, shared)
    } else if in_one_sentence {
        t!("argument-shared", number, square, needs, more, other_number, other_square, shared)
    } else {
        t!("argument-shared-at-length", number, square, needs, more, other_number, other_square, shared)
    }
}
