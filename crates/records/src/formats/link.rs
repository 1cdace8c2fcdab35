//! A text file that holds one of our links.

use super::{Games, one};
use crate::game::RESULT;
use crate::{
    AnyGame, Overrides, ParsedGame, ReadError,
    game::{GameId, MinesGame, RowGame},
    link::{Link, LinkError, PuzzleLink, find_in, start_after},
    read::raw_game::{RawGame, SetupStone},
    settings::{Look, RowOptions},
};
use takeback_mines::Layout;
use takeback_rules::{
    grid::Point,
    history::History,
    row::{Move, Rules, Setup, Side},
};

pub fn read(text: &str) -> Option<Games> {
    find_in(text.trim_end(), &Link::ROUTES).map(|fragment| one(parse(fragment)))
}

fn parse(fragment: &str) -> Result<ParsedGame, ReadError> {
    Ok(match fragment.parse()? {
        Link::Row { options, setup, moves, ending, .. } => {
            let details = ending.iter().map(|ending| (RESULT.into(), ending.sgf_text())).collect();
            RawGame { details, ..raw_game(options, &setup, &moves)? }.into()
        }
        Link::Setup { options, setup } => raw_game(options, &setup, &[])?.into(),
        Link::Mines(field) => AnyGame::Mines(MinesGame::new(GameId::START, field)).into(),
        Link::Board { layout, start } => AnyGame::Mines(board(layout, start)).into(),
        Link::Puzzle(puzzle) => AnyGame::Row(puzzle_position(&puzzle)?).into(),
    })
}

fn raw_game(options: RowOptions, setup: &Setup, moves: &[Move]) -> Result<RawGame, ReadError> {
    let RowOptions { rules, opening, .. } = options;
    let stated = Overrides { size: Some(rules.size()), run: Some(rules.run()), rule: Some(rules.rule()) };
    let mut raw = RawGame { stated, options: Some(options), opening, turn: Some(setup.turn), ..RawGame::default() };
    for &side in Side::ALL {
        let stone =
            |&point: &Point| SetupStone { column: point.x, row: rules.size().row_from_top(point), side: Some(side) };
        raw.setup.extend(setup.stones[side.index()].iter().map(stone));
    }
    for &played in moves {
        raw.append(played.into())?;
    }
    Ok(raw)
}

/// The start square is opened without a timed click, so that the game is not taken for a replay.
fn board(layout: Layout, start: Option<Point>) -> MinesGame {
    let mut game = MinesGame::on_board(GameId::START, layout.clone(), None, 0);
    if start.is_some_and(|start| game.history.play(takeback_mines::Move::Deal(start, layout)).is_ok()) {
        game.state.clicks = 1;
        game.infer_safe_start();
    }
    game
}

/// A puzzle's position, without its goal. An imported game's id depends on its form, so a freestyle win keeps its
/// stones as a set-up, and any other puzzle as moves.
fn puzzle_position(PuzzleLink { rules, moves, win, .. }: &PuzzleLink) -> Result<RowGame, LinkError> {
    let options = RowOptions { look: Look::Stones, ..RowOptions::new(*rules) };
    if *rules == Rules::GOMOKU && win.is_some() {
        let start = start_after(*rules, moves).map_err(LinkError::Puzzle)?;
        return Ok(RowGame::from_history(GameId::START, options, History::new(start)));
    }
    let mut game = RowGame::new(GameId::START, options);
    for &point in moves {
        if game.history.play(Move::Place(point)).is_err() {
            break;
        }
    }
    Ok(game)
}
