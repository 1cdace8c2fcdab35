//! Searches renju's 26 openings, and prints the whole of the coach's `atlas.txt`.
//!
//! The budget is in nodes, so the same options print the same file.

use clap::Parser;
use takeback_coach::{AnalysisKind, AnalysisRequest, AnalysisResult, Evaluation, MoveFilter, analyse};
use takeback_engine::{Engine, Limits, system_clock};
use takeback_rules::{
    grid::Point,
    row::{NamedOpening, Position, Rule, Rules},
};
use takeback_tools::Fallible;

#[derive(Parser)]
struct Options {
    /// For each search. An opening takes four.
    #[arg(long, default_value_t = 5_000_000)]
    nodes: u64,
}

const FOURTH_MOVES: usize = 3;
const FIFTH_MOVES: usize = 2;
/// A search is least sure of the end of its line, so that is left out.
const MOVES_FROM_THE_FIFTH: usize = 7;

fn best_lines(position: &Position, lines: usize, nodes: u64) -> Fallible<Evaluation> {
    let request = AnalysisRequest { kind: AnalysisKind::BestMoves, lines, filter: MoveFilter::All, picked: Vec::new() };
    let engine = &mut Engine::new(Engine::USUAL_MEMORY, system_clock);
    let result: AnalysisResult = analyse(engine, position, &request, Limits::nodes(nodes), &mut |_| ());
    Ok(Evaluation::of_analysis(position, &request, &result).ok_or("the search gave no line")?)
}

fn main() -> Fallible<()> {
    let Options { nodes } = Options::parse();
    for opening in NamedOpening::all() {
        let start = Position::new(Rules::tournament(Rule::Renju));
        let position = opening.stones.iter().try_fold(start, |position, &point| position.place(point))?;
        let evaluation = best_lines(&position, FOURTH_MOVES, nodes)?;
        let mut fields = vec![opening.name.to_string(), evaluation.chances.to_string()];
        for fourth in evaluation.lines.iter().map(|line| line.moves[0]) {
            for line in best_lines(&position.place(fourth)?, FIFTH_MOVES, nodes)?.lines {
                let moves = [&fourth].into_iter().chain(line.moves.iter().take(MOVES_FROM_THE_FIFTH));
                fields.push(moves.map(Point::to_string).collect::<Vec<_>>().join(" "));
            }
        }
        println!("{}", fields.join(", "));
    }
    Ok(())
}
