//! Links to a puzzle, and to a set of them.

use super::{
    Fragment, Link, LinkError,
    packed::{pack, unpack},
};
use takeback_rules::{
    grid::Point,
    row::{Position, Refusal, Rules, Setup},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleLink {
    pub rules: Rules,
    pub setup: Setup,
    /// The side to move wins within this many moves. With `None`, that side has to find the defence.
    pub win: Option<u8>,
    /// The attempt so far.
    pub tried: Vec<Point>,
}

impl PuzzleLink {
    pub fn start(&self) -> Result<Position, Refusal> {
        let start = Position::set_up(self.rules, &self.setup)?;
        if start.is_over() { Err(Refusal::Over) } else { Ok(start) }
    }
}

/// Puzzles to be solved in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleSet {
    /// One line, which may be empty.
    pub title: String,
    pub puzzles: Vec<PuzzleLink>,
}

impl PuzzleSet {
    pub const ROUTE: &str = "puzzle-set";
    pub const MAX_PUZZLES: usize = 60;
    pub const MAX_TITLE_CHARS: usize = 80;

    /// A set that is read has at least one puzzle.
    pub fn read(fragment: &Fragment) -> Result<Self, LinkError> {
        let text = unpack(fragment.text("set"))?;
        let (title, links) = text.split_once('\n').ok_or(LinkError::Damaged)?;
        if links.lines().count() > Self::MAX_PUZZLES {
            return Err(LinkError::TooLarge);
        }
        let read = |link: &str| match link.parse()? {
            Link::Puzzle(puzzle) => Ok(PuzzleLink { tried: Vec::new(), ..puzzle }),
            _ => Err(LinkError::Damaged),
        };
        let puzzles = links.split('\n').map(read).collect::<Result<_, _>>()?;
        Ok(Self { title: title.chars().take(Self::MAX_TITLE_CHARS).collect(), puzzles })
    }

    pub fn to_fragment(&self) -> Fragment {
        let links = self.puzzles.iter().map(|puzzle| Link::Puzzle(puzzle.clone()).to_string());
        let lines: Vec<String> = [self.title.replace('\n', " ")].into_iter().chain(links).collect();
        Fragment::new(Self::ROUTE).with_some("set", pack(&lines.join("\n")).ok())
    }
}
