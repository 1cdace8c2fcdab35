//! Games in the fragment of an address: `#/row?size=15x15&moves=h8i9`.

use super::{GameLink, MinesRecord, Play, PuzzleLink, RowRecord, export::caveat};
use crate::settings::{Look, RowSettings, Starts};
use std::{fmt, str::FromStr};
use takeback_mines as mines;
use takeback_mines::{Field, FieldError, Layout};
use takeback_rules::{
    grid::{NotationError, Point},
    keyword::UnknownKeyword,
    row::{Move, Position, Refusal, Rules, RulesError, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Row {
        settings: RowSettings,
        moves: Vec<Point>,
    },
    Mines(Field),
    Board {
        layout: Layout,
        start: Option<Point>,
    },
    /// Freestyle on 15x15. After the moves, the side to move wins within `win` moves.
    Puzzle {
        moves: Vec<Point>,
        win: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("“{0}” is not a game here. A link starts with #/row, #/mines or #/puzzle.")]
    Route(String),
    #[error("“{1}” is not a number that {0} can be.")]
    Number(&'static str, String),
    #[error("The puzzle cannot be set up. {0}")]
    Puzzle(Refusal),
    #[error(transparent)]
    Keyword(#[from] UnknownKeyword),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Field(#[from] FieldError),
}

/// Undoes the escapes of an address.
pub(super) fn unescape(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [first, after @ ..] = rest {
        let digit = |at: usize| char::from(*after.get(at)?).to_digit(16);
        let (byte, used) = match (first, digit(0).zip(digit(1))) {
            (b'%', Some((high, low))) => ((16 * high + low) as u8, 2),
            (b'+', _) => (b' ', 0),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &after[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The fragment of the last link of ours in a text. The words of a message around it are left off.
pub fn find_in(text: &str) -> Option<&str> {
    text.rmatch_indices("#/").find_map(|(at, _)| {
        let route = text[at + 2..].split(|symbol: char| !symbol.is_ascii_alphabetic()).next()?;
        ["row", "setup", "mines", "daily", "practice", "live", "puzzle", "learn"]
            .iter()
            .any(|ours| ours.eq_ignore_ascii_case(route))
            .then(|| link_at(&text[at..]))
    })
}

fn link_at(text: &str) -> &str {
    let ends_an_address = |symbol: char| symbol.is_whitespace() || "<>\"[](){}。".contains(symbol);
    let bare = text.split(ends_an_address).next().unwrap_or(text);
    let line = text.lines().next().unwrap_or(text).trim_end();
    // A move string may have spaces in it.
    let has_spaced_moves = bare.rsplit('&').next().is_some_and(|last| last.contains("moves="))
        && line[bare.len()..].starts_with(' ')
        && line.parse::<GameLink>().is_ok();
    if has_spaced_moves { line } else { bare.trim_end_matches(|symbol: char| !symbol.is_ascii_alphanumeric()) }
}

/// A puzzle's moves become set-up stones, so that its history starts where the player does.
pub fn puzzle_start(moves: &[Point]) -> Result<Position, Refusal> {
    start_after(Rules::GOMOKU, moves)
}

pub fn start_after(rules: Rules, moves: &[Point]) -> Result<Position, Refusal> {
    let mut setup = Setup::default();
    for &point in moves {
        setup.stones[setup.turn.index()].push(point);
        setup.turn = !setup.turn;
    }
    let start = Position::set_up(rules, &setup)?;
    if start.is_over() { Err(Refusal::Over) } else { Ok(start) }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        Ok(match fragment.parse()? {
            // This type holds only stones, and after a pass they would have the wrong sides.
            GameLink::Row { moves, .. } if moves.contains(&Move::Pass) => {
                return Err(NotationError::NotASquare(Move::Pass.to_string()).into());
            }
            GameLink::Row { options, setup, moves, .. } => {
                // It holds set-up stones only as moves.
                let stones =
                    setup.as_moves().ok_or_else(|| LinkError::Route(takeback_rules::grid::excerpt(fragment)))?;
                let moves = stones.into_iter().chain(moves.into_iter().filter_map(Move::stone)).collect();
                Self::Row { settings: options.into(), moves }
            }
            GameLink::Mines(field) => Self::Mines(field),
            GameLink::Board { layout, start } => Self::Board { layout, start },
            GameLink::Puzzle(PuzzleLink { rules: Rules::GOMOKU, moves, win: Some(win), .. }) => {
                Self::Puzzle { moves, win }
            }
            // Any other puzzle is given as its position.
            GameLink::Puzzle(PuzzleLink { rules, moves, .. }) => {
                Self::Row { settings: RowSettings { look: Look::Stones, ..RowSettings::new(rules) }, moves }
            }
            GameLink::Daily { .. }
            | GameLink::Practice(_)
            | GameLink::Live(_)
            | GameLink::Lesson { .. }
            | GameLink::Setup { .. } => {
                return Err(LinkError::Route(takeback_rules::grid::excerpt(fragment)));
            }
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let link = match self.clone() {
            Self::Row { settings, moves } => GameLink::Row {
                options: settings.into(),
                game: None,
                setup: Setup::default(),
                moves: moves.into_iter().map(Move::Place).collect(),
            },
            Self::Mines(field) => GameLink::Mines(field),
            Self::Board { layout, start } => GameLink::Board { layout, start },
            Self::Puzzle { moves, win } => {
                GameLink::Puzzle(PuzzleLink { rules: Rules::GOMOKU, moves, win: Some(win), tried: Vec::new() })
            }
        };
        link.fmt(f)
    }
}

impl Link {
    /// The game of this link, and a message if some of its moves cannot be played. `heads` settles a toss.
    pub fn open(&self, heads: bool) -> (Play, Option<String>) {
        match self {
            Self::Row { settings, moves } => {
                let o_is_first = if settings.starts == Starts::Random { heads } else { settings.o_is_first };
                let mut game = RowRecord::new(RowSettings { o_is_first, ..*settings });
                let fault = game
                    .follow(moves)
                    .err()
                    .map(|(number, refusal)| format!("Move {number} of the link cannot be played. {refusal}"));
                (Play::Row(game), fault)
            }
            Self::Mines(field) => (Play::Mines(MinesRecord::new(*field)), None),
            Self::Board { layout, start } => {
                let mut game = MinesRecord::on_board(layout.clone());
                let fault = start.and_then(|start| game.play(mines::Move::Deal(start, layout.clone()), 0).err());
                (Play::Mines(game), fault.map(|refusal| refusal.to_string()))
            }
            Self::Puzzle { moves, win } => {
                let settings = RowSettings { look: Look::Stones, ..RowSettings::new(Rules::GOMOKU) };
                match puzzle_start(moves) {
                    Ok(start) => (
                        Play::Row(RowRecord {
                            puzzle: Some(*win),
                            counted: true,
                            ..RowRecord::starting_at(settings, start)
                        }),
                        None,
                    ),
                    Err(refusal) => (Play::Row(RowRecord::new(settings)), Some(LinkError::Puzzle(refusal).to_string())),
                }
            }
        }
    }

    /// The link to give to someone else: the shown position, or a Minesweeper board to start on.
    pub fn sharing(play: &Play) -> Self {
        match play {
            Play::Mines(game) => game
                .board()
                .map_or(Self::Mines(game.field), |(layout, start)| Self::Board { layout: layout.clone(), start }),
            Play::Row(game) => match game.puzzle {
                Some(win) => Self::Puzzle { moves: game.start().to_setup().as_moves().unwrap_or_default(), win },
                None if !game.has_setup() => Self::Row { settings: game.settings, moves: game.moves_to_shown() },
                // Set-up stones go as moves where their numbers allow. Without them, the moves would mean nothing.
                None => {
                    let moves = game.start().to_setup().as_moves().map(|setup| [setup, game.moves_to_shown()].concat());
                    Self::Row { settings: game.settings, moves: moves.unwrap_or_default() }
                }
            },
        }
    }

    /// The link for the address bar, which must not give the mines away.
    pub fn address(play: &Play) -> Self {
        match play {
            Play::Mines(game) => Self::Mines(game.field),
            Play::Row(_) => Self::sharing(play),
        }
    }

    /// What the shared link of a game leaves out.
    pub fn caveat(play: &Play) -> Option<String> {
        match play {
            Play::Row(game) if game.puzzle.is_none() => {
                let later = game.history.shown() != game.history.end();
                let stranded = game.has_setup() && game.start().to_setup().as_moves().is_none();
                let as_moves =
                    if game.has_setup() && !stranded { " The link gives the set-up stones as moves." } else { "" };
                caveat("A link", game, &[(later && !stranded, "the later moves"), (stranded, "the moves")])
                    .map(|caveat| caveat + as_moves)
            }
            _ => None,
        }
    }
}
