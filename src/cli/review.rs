//! `takeback review`.

use super::{CliResult, arguments::InputOptions, batch::Batch, chance, cores, files::sentences, pool::map_in_order};
use serde::Serialize;
use serde_json::json;
use std::path::PathBuf;
use takeback_coach::{Verdict, chances_of};
use takeback_engine::{Engine, system_clock};
use takeback_records::{AnyGame, game::RowGame};
use takeback_rules::row::{Move, OpeningRule, Position, Refusal, Rules, Setup};

/// A game's main line, in a form that can go to another thread.
struct MainLine {
    rules: Rules,
    opening: OpeningRule,
    setup: Option<Setup>,
    moves: Vec<Move>,
    /// How many of the first moves are never blamed.
    dealt: usize,
}

#[derive(Serialize)]
struct ReviewedMove {
    ply: usize,
    square: Move,
    chance: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<Verdict>,
}

pub fn review(input: &InputOptions, files: &[PathBuf]) -> CliResult {
    let batch = Batch::new(input, files);
    let jobs = batch.games().filter_map(|(source, record)| match &record.play {
        AnyGame::Row(game) => Some(((source, sentences(&record.warnings)), MainLine::of(game))),
        AnyGame::Mines(_) => {
            batch.skip(source, &"This is Minesweeper. Only games of k in a row can be reviewed.");
            None
        }
    });
    for ((source, warnings), moves) in map_in_order(jobs, cores(), MainLine::review)? {
        match moves {
            Some(Ok(moves)) => batch.print(source, json!({ "moves": moves, "warnings": warnings }))?,
            Some(Err(refusal)) => batch.skip(source, &refusal),
            None => batch.skip(source, &"The review failed."),
        }
    }
    batch.finish()
}

impl MainLine {
    fn of(game: &RowGame) -> Self {
        Self {
            rules: game.rules(),
            opening: game.start().opening_rule(),
            setup: game.state.has_setup().then(|| game.start().to_setup()),
            moves: game.history.moves_to(game.main_end()).into_iter().copied().collect(),
            dealt: game.dealt_in_line(),
        }
    }

    fn positions(&self) -> Result<Vec<Position>, Refusal> {
        let mut positions = vec![match &self.setup {
            Some(setup) => Position::set_up(self.rules, setup)?,
            None => Position::with_opening_rule(self.rules, self.opening),
        }];
        for (before, &played) in self.moves.iter().enumerate() {
            positions.push(positions[before].play_as_recorded(played)?);
        }
        Ok(positions)
    }

    /// The stones and passes, without an opening rule's choices.
    fn review(self) -> Result<Vec<ReviewedMove>, Refusal> {
        let positions = self.positions()?;
        // A review makes its own tables, and takes only the clock from this engine.
        let review = takeback_coach::review(&mut Engine::new(0, system_clock), &positions, self.dealt, 0, &mut |_| ());
        let reviewed = (1..).zip(&self.moves).filter_map(|(index, played): (usize, _)| {
            Some(ReviewedMove {
                ply: positions[index].turns(),
                square: played.as_turn()?,
                chance: chance(chances_of(positions[index - 1].turn(), review.chances[index])),
                verdict: review.verdicts.iter().find(|&&(at, _)| at == index).map(|&(_, verdict)| verdict),
            })
        });
        Ok(reviewed.collect())
    }
}
