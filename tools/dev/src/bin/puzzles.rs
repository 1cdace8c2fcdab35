//! Finds puzzles in seeded games between the levels, and prints the whole of the coach's `puzzles.txt`.
//!
//! Every budget is in nodes, so the same options print the same file.

use clap::Parser;
use fastrand::Rng;
use std::collections::{HashMap, HashSet};
use takeback_coach::{Goal, Puzzle, puzzles};
use takeback_engine::{Engine, Level, Limits, system_clock};
use takeback_rules::row::{Position, Rule, Rules, Setup};
use takeback_tools::{Fallible, play_out};

#[derive(Parser)]
struct Options {
    /// How many of the collection's first puzzles to keep in their places. They get their themes and ratings anew.
    #[arg(long, default_value_t = 224)]
    keep: usize,
    /// The first game's seed.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// A fuller board is hard to read on a phone.
const MAX_STONES: usize = 44;
const LONGEST_WIN: u8 = 7;
/// The players are the levels whose games are close and cheap.
const PLAYERS: [Level; 3] = [Level::Skilled, Level::Hard, Level::Expert];

/// How many new puzzles of each kind are wanted.
fn quotas() -> HashMap<(Rule, Goal), usize> {
    let freestyle =
        (2..).zip([30, 100, 100, 70, 45, 25]).map(|(win, count)| ((Rule::Freestyle, Goal::Win(win)), count));
    let renju = (2..).zip([15, 30, 30, 25, 10, 10]).map(|(win, count)| ((Rule::Renju, Goal::Win(win)), count));
    let defence = [((Rule::Freestyle, Goal::Hold), 290), ((Rule::Renju, Goal::Hold), 80)];
    freestyle.chain(renju).chain(defence).collect()
}

fn engine() -> Engine {
    Engine::new(1 << 22, system_clock)
}

fn game(rule: Rule, rng: &mut Rng) -> Fallible<Vec<Position>> {
    let mut start = Position::new(Rules::tournament(rule));
    // Scattered first stones keep the games apart.
    for _ in 0..4 {
        let point = start.size().step(start.size().centre(), rng.i32(-2..=2), rng.i32(-2..=2));
        start = point.and_then(|point| start.place(point).ok()).unwrap_or(start);
    }
    let levels = [(); 2].map(|()| PLAYERS[rng.usize(..PLAYERS.len())]);
    play_out(&mut engine(), start, levels, Limits::NONE, rng)
}

/// Finds at most one puzzle in a game, so that no two look alike.
fn find_puzzle(game: &[Position], is_wanted: impl Fn(Goal) -> bool) -> Option<Puzzle> {
    let (engine, readable) = (&mut engine(), &game[..MAX_STONES.min(game.len() - 1)]);
    let attack = longest_attack(engine, readable, &is_wanted);
    attack.or_else(|| if is_wanted(Goal::Hold) { defence(engine, readable) } else { None })
}

fn win_length(engine: &mut Engine, position: &Position, nodes: u64) -> Option<u8> {
    engine.solver().forced_win(position, position.turn(), LONGEST_WIN, Limits::nodes(nodes))?.moves
}

/// An attack from the run of won positions that ends the game.
fn longest_attack(engine: &mut Engine, game: &[Position], is_wanted: impl Fn(Goal) -> bool) -> Option<Puzzle> {
    (2..=LONGEST_WIN).find(|&moves| is_wanted(Goal::Win(moves)))?;
    let winners_turns = game.iter().rev().step_by(2);
    let wins: Vec<_> =
        winners_turns.map_while(|position| Some((position, win_length(engine, position, 20_000)?))).collect();
    let mut wanted = wins.into_iter().rev().filter(|&(_, moves)| is_wanted(Goal::Win(moves)));
    wanted.find_map(|(position, moves)| Puzzle::fair_attack(engine, position, moves))
}

/// A defence from the positions where a pass would lose. Hidden threats come before open threes, which are plain to
/// see.
fn defence(engine: &mut Engine, game: &[Position]) -> Option<Puzzle> {
    let threat = |position| {
        let setup = Position::to_setup(position);
        let passed = Position::set_up(position.rules(), &Setup { turn: !setup.turn, ..setup }).ok()?;
        let moves = win_length(engine, &passed, 500).filter(|&moves| moves > 1)?;
        win_length(engine, position, 2000).is_none().then_some((moves == 2, position))
    };
    let mut threatened: Vec<(bool, &Position)> = game.iter().filter_map(threat).collect();
    threatened.sort_by_key(|&(is_plain, _)| is_plain);
    threatened.into_iter().find_map(|(_, position)| Puzzle::defence(engine, position))
}

fn main() -> Fallible {
    let (options, mut wanted, mut seen) = (Options::parse(), quotas(), HashSet::new());
    for old in puzzles().into_iter().take(options.keep) {
        let anew = match old.goal {
            Goal::Win(moves) => Puzzle::attack(&mut engine(), &old.start(), moves),
            _ => Puzzle::defence(&mut engine(), &old.start()),
        };
        seen.insert(old.moves.clone());
        println!("{}", anew.unwrap_or(old).with_room_for_solution(&mut engine()));
    }
    for seed in options.seed.. {
        let is_open = |&rule: &Rule| wanted.iter().any(|(kind, &count)| kind.0 == rule && count > 0);
        let Some(rule) = [Rule::Freestyle, Rule::Renju].into_iter().find(is_open) else { break };
        let is_wanted = |goal| wanted.get(&(rule, goal)).is_some_and(|&count| count > 0);
        if let Some(puzzle) = find_puzzle(&game(rule, &mut Rng::with_seed(seed))?, is_wanted)
            && seen.insert(puzzle.moves.clone())
        {
            wanted.entry((rule, puzzle.goal)).and_modify(|count| *count -= 1);
            println!("{}", puzzle.with_room_for_solution(&mut engine()));
        }
    }
    Ok(())
}
