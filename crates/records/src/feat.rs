//! A result as version 1 of the saved format holds it.

use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::{fmt, str::FromStr};
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_rules::row::Finish;

/// As text: `versus hard win helped`, `cleared 41250 9x9 10 safe` or `solved #/puzzle?...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub enum Feat {
    Versus {
        level: Level,
        finish: Finish,
        helped: bool,
    },
    Cleared {
        field: Field,
        milliseconds: u32,
    },
    /// A puzzle, by its link.
    Solved {
        puzzle: String,
    },
}

impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Versus { level, finish, helped } => {
                write!(f, "versus {level} {finish} {}", if *helped { "helped" } else { "alone" })
            }
            Self::Cleared { field, milliseconds } => write!(f, "cleared {milliseconds} {field}"),
            Self::Solved { puzzle } => write!(f, "solved {puzzle}"),
        }
    }
}

impl FromStr for Feat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let mut words = text.splitn(3, ' ');
        let mut read = || {
            Some(match (words.next()?, words.next()?, words.next()) {
                ("versus", level, Some(rest)) => {
                    let (finish, help) = rest.split_once(' ')?;
                    Self::Versus { level: level.parse().ok()?, finish: finish.parse().ok()?, helped: help != "alone" }
                }
                ("cleared", time, Some(field)) => {
                    Self::Cleared { field: field.parse().ok()?, milliseconds: time.parse().ok()? }
                }
                ("solved", puzzle, None) => Self::Solved { puzzle: puzzle.into() },
                _ => return None,
            })
        };
        read().ok_or("the result cannot be read")
    }
}
