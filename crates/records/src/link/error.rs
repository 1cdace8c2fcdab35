//! Why a link cannot be played.

use serde::{Deserialize, Serialize};
use takeback_mines::FieldError;
use takeback_rules::{
    grid::NotationError,
    keyword::UnknownKeyword,
    row::{Refusal, RulesError},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum LinkError {
    #[error("“{0}” is not a game here. A link starts with #/row, #/mines or #/puzzle.")]
    Route(String),
    #[error("“{text}” is not a number that {key} can be.")]
    Number { key: String, text: String },
    #[error("The puzzle cannot be set up. {0}")]
    Puzzle(Refusal),
    #[error("The link is damaged or cut short.")]
    Damaged,
    #[error("The link holds more than a link may.")]
    TooLarge,
    #[error(transparent)]
    Keyword(#[from] UnknownKeyword),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Field(#[from] FieldError),
}
