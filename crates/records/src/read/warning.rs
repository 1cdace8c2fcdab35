//! What had to be assumed or left out to open a game.

use crate::{BookWarning, ReplayWarning};
use serde::{Deserialize, Serialize};
use takeback_rules::{
    grid::Size,
    row::{Foul, Move, Refusal, Rule},
};

/// Something that the user should know about a game that opened all the same.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Warning {
    #[error("The text's encoding was guessed: {0}. If its letters look wrong, choose another with --encoding.")]
    AssumedEncoding(String),
    #[error("Some letters of the text are damaged.")]
    DamagedText,
    #[error("The file gives no size, so {0} was assumed.")]
    AssumedSize(Size),
    #[error("The file gives no rule, so {0} was assumed.")]
    AssumedRule(Rule),
    #[error("The file gives no rule, so {0} was assumed, from the tournament's name.")]
    RuleFromTournament(Rule),
    #[error("The rule “{0}” is not known.")]
    UnknownRule(String),
    #[error("The text above the moves, “{0}”, was taken for a title.")]
    AssumedTitle(String),
    #[error("The file has too many marks and annotations, so some are left out.")]
    TooManyProperties,
    #[error("Move {number} and what follows it are left out. {cause}")]
    CutShort { number: usize, cause: MoveError },
    #[error("Move {number} makes {foul}, which is forbidden, so white wins.")]
    Fouled { number: usize, foul: Foul },
    #[error("The moves after the end of the main line are a variation.")]
    VariationGoesOn,
    #[error("Some moves come after the game's closing bracket, and are left out.")]
    MovesAfterBracket,
    #[error("The file ends in the middle of the game, so some of it may be missing.")]
    Truncated,
    #[error("A tag after this game cannot be read, so the rest of the file is left out.")]
    UnreadableTag,
    #[error(transparent)]
    Replay(ReplayWarning),
    #[error("There are {0} more warnings.")]
    More(usize),
    #[error(transparent)]
    Book(BookWarning),
    /// A warning with the line that it is about, since a move's number does not tell one variation from another.
    #[error("In the line {line}: {warning}")]
    InLine { line: String, warning: Box<Warning> },
    #[error("Files in the zip that cannot be opened are left out: {0}.")]
    SkippedFiles(usize),
}

impl Warning {
    pub(crate) fn in_line(self, moves: Vec<Move>) -> Self {
        let line = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        if line.is_empty() { self } else { Self::InLine { line, warning: Box::new(self) } }
    }
}

/// Why a file's move cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MoveError {
    #[error("It cannot be read.")]
    Unreadable,
    #[error("Stones are set up in the middle of the game.")]
    LateSetup,
    #[error("It is outside the {0} board.")]
    Outside(Size),
    #[error("It is out of turn.")]
    OutOfTurn,
    #[error("The game is over by then.")]
    AfterTheEnd,
    #[error(transparent)]
    Refused(#[from] Refusal),
}
