//! `takeback solve`.

use super::{CliResult, arguments::SolveOptions, cores, position::history_of, print, write};
use serde_json::json;
use takeback_engine::{Limits, Proof, ProofTreeError, Solver, gravity::Book, system_clock};
use takeback_records::{
    AnyGame, Format, export,
    game::{GameId, RowGame},
    settings::RowOptions,
};
use takeback_rules::{
    history::History,
    move_string::read_move_string,
    row::{Move, Position, ProofNode, Rules, Side},
};

const MEMORY: usize = 64 << 20;

pub fn solve(options: &SolveOptions) -> CliResult {
    let rules = Rules::new(options.size, options.run, options.rule)?;
    let moves = read_move_string(options.moves.as_deref().unwrap_or(""))?;
    let history = history_of(rules, moves.into_iter().map(Move::Place))?;
    if options.no_book {
        Book::set_source(|| None);
    }
    let mut solver = Solver::new(MEMORY, system_clock).with_threads(options.threads.map_or_else(cores, usize::from));
    let limits = Limits::milliseconds(1000.0 * options.seconds);
    match solver.solve(history.position(), limits) {
        Some(proof) if options.tree => write_tree(&mut solver, history, &proof, options.max_moves, limits),
        None if options.tree => Err("Nothing was proved in time, so there is no tree. Try more --seconds.".into()),
        Some(proof) => {
            let mut answer = json!({ "value": proof.winner.map_or("draw", Side::keyword), "line": proof.line });
            if history.position().has_gravity() {
                answer["plies"] = plies_left(history.position(), &proof).into();
            }
            print(&answer)
        }
        None => print(&json!({ "value": "unknown", "line": [] })),
    }
}

/// Under gravity a proof has the exact number of moves, and a draw fills the board.
fn plies_left(position: &Position, proof: &Proof) -> usize {
    let wins_on_own_move = proof.winner == Some(position.turn());
    proof.moves.map_or(position.free_points(), |moves| (2 * usize::from(moves)).saturating_sub(wins_on_own_move.into()))
}

fn write_tree(
    solver: &mut Solver,
    mut history: History<Position>,
    proof: &Proof,
    max_moves: u32,
    limits: Limits,
) -> CliResult {
    let tree = solver.proof_tree(history.position(), proof, max_moves as usize, limits).map_err(|error| match error {
        ProofTreeError::NoWinner => "The position is a draw, and only a win has a tree.".into(),
        ProofTreeError::TooLarge => format!(
            "The win is proved, but its tree has more than {max_moves} moves. Raise --max-moves, or solve a later position."
        ),
        ProofTreeError::Unfinished => {
            "The win is proved, but its tree was not finished in time. Try more --seconds.".into()
        }
    })?;
    let (given, rules) = (history.shown(), history.position().rules());
    history.extend_with(|builder| ProofNode::add_variations(&tree, builder, given));
    let game = RowGame::from_history(GameId::START, RowOptions::new(rules), history);
    write(&export(&AnyGame::Row(game), "", Format::Sgf)?.bytes)
}
