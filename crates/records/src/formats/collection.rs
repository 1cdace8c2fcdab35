//! A text with one game after another.

use super::Games;
use crate::{MAX_GAMES, MAX_MOVES, ParsedGame, ReadError, read::raw_game::RawGame};
use std::rc::Rc;

/// Parses the next game, if there is one, and leaves the text after it.
type NextGame = fn(&mut &str) -> Result<Option<RawGame>, ReadError>;

/// A parsed game takes many times the memory of its text. So where there are several, only the text is kept, and a
/// game is parsed again when it is opened.
pub fn read(text: &str, next_game: NextGame) -> Games {
    let (mut rest, mut starts, mut only_game, mut stones) = (text, Vec::new(), None, 0);
    loop {
        let start = text.len() - rest.len();
        let Some(raw) = next_game(&mut rest)? else { break };
        if starts.len() == MAX_GAMES {
            return Err(ReadError::TooManyGames);
        }
        // Only SGF's rectangles of set-up stones can outnumber the bytes.
        stones += raw.setup.len() + raw.moves.len();
        if stones > text.len() + 2 * MAX_MOVES {
            return Err(ReadError::TooManyMoves);
        }
        only_game = starts.is_empty().then_some(raw);
        starts.push(start);
    }
    if starts.len() < 2 {
        return super::one(only_game.ok_or(ReadError::NoMoves));
    }
    let text: Rc<str> = text.into();
    let game_at = |start| {
        let text = text.clone();
        ParsedGame::deferred(move || Ok(next_game(&mut &text[start..])?.ok_or(ReadError::NoMoves)?.into()))
    };
    Ok(starts.into_iter().map(game_at).collect())
}
