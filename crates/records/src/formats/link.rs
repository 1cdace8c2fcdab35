//! A text file that holds one of our links.

use super::{Games, one, sgf};
use crate::game::RESULT;
use crate::{
    AnyGame, Overrides, ParsedGame, ReadError,
    game::{GameId, MinesGame, RowGame},
    link::{Fragment, Link, LinkError, PuzzleLink, find_in},
    read::raw_game::{RawGame, SetupStone},
    settings::RowOptions,
};
use takeback_mines::Layout;
use takeback_rules::{
    grid::Point,
    history::History,
    row::{Move, Rules, Setup, Side},
};

pub fn read(text: &str) -> Option<Games> {
    let fragment = Fragment::parse(find_in(text.trim_end(), &Link::ROUTES)?);
    match annotated_game(&fragment) {
        // By way of SGF, the user's choice of a size or a rule applies as it does to any file.
        Ok(Some(game)) => sgf::read(&sgf::write(&game, &game.name)),
        Ok(None) => Some(one(parse(&fragment))),
        Err(error) => Some(Err(error.into())),
    }
}

fn annotated_game(fragment: &Fragment) -> Result<Option<RowGame>, LinkError> {
    let (Link::Row { options, setup, .. }, Some(notes)) = (Link::read(fragment)?, fragment.notes()?) else {
        return Ok(None);
    };
    let mut game = RowGame::with_setup(GameId::START, options, &setup);
    notes.add_to(&mut game, 0)?;
    Ok(Some(game))
}

fn parse(fragment: &Fragment) -> Result<ParsedGame, ReadError> {
    Ok(match Link::read(fragment)? {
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
/// stones as a set-up, and any other puzzle as moves. Discs are always set up, since their order may be no game.
fn puzzle_position(puzzle: &PuzzleLink) -> Result<RowGame, LinkError> {
    let options = RowOptions::for_records(puzzle.rules);
    let is_set_up = puzzle.rules == Rules::GOMOKU && puzzle.win.is_some() || puzzle.rules.has_gravity();
    let Some(moves) = puzzle.setup.as_moves().filter(|_| !is_set_up) else {
        let start = puzzle.start().map_err(LinkError::Puzzle)?;
        return Ok(RowGame::from_history(GameId::START, options, History::new(start)));
    };
    let mut game = RowGame::new(GameId::START, options);
    for point in moves {
        if game.history.play(Move::Place(point)).is_err() {
            break;
        }
    }
    Ok(game)
}
