//! `takeback analyse`.

use super::{CliResult, arguments::AnalyseOptions, chance, cores, position::history_of, print};
use serde::Serialize;
use std::cmp::Reverse;
use takeback_coach::{AnalysisKind, AnalysisRequest, AnalysisResult, MoveFilter, MoveScore, RankedLine};
use takeback_engine::{
    Engine, Limits,
    score::{Score, WIN},
    system_clock,
};
use takeback_rules::{grid::Point, move_string::read_line, row::Rules};

const MEMORY: usize = 128 << 20;

#[derive(Serialize)]
struct Line {
    moves: Vec<Point>,
    score: Score,
    chance: f64,
    depth: u8,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    proved: bool,
}

impl Line {
    fn new(RankedLine { moves, score }: RankedLine, depth: u8) -> Self {
        // Only a proof gives a chance of 0 or 1.
        let (score, chances, proved) = match score {
            MoveScore::Rated { score, chances } => (score, chances, false),
            MoveScore::Draws => (0, 50, true),
            MoveScore::Wins { moves, is_proved } => {
                (WIN - (2 * Score::from(moves) - 1), if is_proved { 100 } else { 99 }, is_proved)
            }
            MoveScore::Loses { moves, is_proved } => {
                (2 * Score::from(moves) - WIN, if is_proved { 0 } else { 1 }, is_proved)
            }
        };
        Self { moves, score, chance: chance(chances), depth, proved }
    }
}

pub fn analyse(options: &AnalyseOptions) -> CliResult {
    let size = options.size.unwrap_or(options.rule.default_size());
    let rules = Rules::new(size, options.run.unwrap_or(options.rule.default_run(size)), options.rule)?;
    let history = history_of(rules, read_line(options.moves.as_deref().unwrap_or(""))?)?;
    let mut engine = Engine::new(MEMORY, system_clock);
    // A number of nodes gives the same answer each time only on one thread.
    engine.set_threads(if options.nodes.is_some() { 1 } else { cores() });
    let limits = options.nodes.map_or(Limits::milliseconds(1000.0 * options.seconds), Limits::nodes);
    let (kind, filter) = (AnalysisKind::BestMoves, MoveFilter::All);
    let request = AnalysisRequest { kind, lines: options.lines.into(), filter, picked: Vec::new() };
    let AnalysisResult::Lines { lines, depth } =
        takeback_coach::analyse(&mut engine, history.position(), &request, limits, &mut |_| ())
    else {
        return Err("The game is over, so there is no move to analyse.".into());
    };
    if lines.is_empty() {
        return Err("The side to move has only forbidden points, so there is no move to analyse.".into());
    }
    // Where a five can be made, the moves are ranked one by one, and have no common depth.
    let mut lines: Vec<Line> = lines.into_iter().map(|line| Line::new(line, depth.unwrap_or(1))).collect();
    lines.sort_by_key(|line| Reverse(line.score));
    lines.iter().try_for_each(print)
}
