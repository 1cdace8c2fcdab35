//! Set-up stones in a link: `black=h8h9&white=i9&turn=white`. Black is the first side, whatever it looks like.

use super::link::LinkError;
use std::collections::HashSet;
use takeback_rules::{
    grid::{NotationError, Point, Size},
    keyword::find_keyword,
    move_string::{move_string, read_move_string},
    row::{Setup, Side},
};

const BLACK: &str = "black";
const WHITE: &str = "white";
const TURN: &str = "turn";

/// `text` gives a key's value. The stones come in reading order, so that one position is one value.
pub(super) fn read<'a>(size: Size, text: impl Fn(&str) -> &'a str) -> Result<Setup, LinkError> {
    let stones = |key| -> Result<Vec<Point>, NotationError> {
        let named = read_move_string(text(key))?;
        if let Some(outside) = named.iter().find(|&&point| !size.contains(point)) {
            return Err(NotationError::Outside(outside.to_string(), size));
        }
        let named: HashSet<Point> = named.into_iter().collect();
        Ok(size.points().filter(|point| named.contains(point)).collect())
    };
    let turn = match text(TURN) {
        "" => Side::First,
        word => Side::ALL[find_keyword(word, "side to move", &[BLACK, WHITE])?],
    };
    Ok(Setup { stones: [stones(BLACK)?, stones(WHITE)?], turn })
}

pub(super) fn keys(setup: &Setup) -> [(&'static str, Option<String>); 3] {
    let [black, white] = setup.stones.each_ref().map(|stones| (!stones.is_empty()).then(|| move_string(stones)));
    [(BLACK, black), (WHITE, white), (TURN, (setup.turn == Side::Second).then(|| WHITE.into()))]
}
