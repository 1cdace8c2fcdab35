//! The empty boards that a file's games start from. Making one takes longer than checking a whole game.

use std::cell::RefCell;
use takeback_rules::row::{Position, Rules};

const MAX_KEPT: usize = 8;

#[derive(Default)]
pub(super) struct EmptyBoards(RefCell<Vec<Position>>);

impl EmptyBoards {
    pub fn get(&self, rules: Rules) -> Position {
        let mut boards = self.0.borrow_mut();
        if let Some(board) = boards.iter().find(|board| board.rules() == rules) {
            return board.clone();
        }
        boards.truncate(MAX_KEPT - 1);
        boards.insert(0, Position::new(rules));
        boards[0].clone()
    }
}
