//! A puzzle, and the collection of them.

mod compose;
mod crop;
mod judge;
mod rating;
mod solution;

pub use crop::Crop;
pub use judge::{PuzzleVerdict, WrongAnswer, judge_answer};
pub use rating::{Rating, daily_puzzle, first_release_daily_puzzle, next_puzzle};
use serde::{Deserialize, Serialize};
pub use solution::{Solution, shortest_win};
use std::fmt;
use takeback_rules::{
    grid::Point,
    keywords,
    move_string::{move_string, read_move_string},
    row::{Position, Refusal, Rule, Rules, Setup},
};

/// What the side to move must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Goal {
    /// Win within this many moves, the winning one included.
    Win(u8),
    /// Play one move after which the other side has no win by threats.
    Hold,
}

/// What a puzzle is about. A defence has the themes of the win that it prevents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PuzzleTheme {
    Attack,
    Defence,
    /// A victory by continuous fours.
    Fours,
    FourThree,
    TwoThrees,
    TwoFours,
    QuietMove,
    Renju,
    ForbiddenPoint,
    FourInARow,
}

keywords!(PuzzleTheme, "theme");

/// A position with a goal for the side to move. As text, it is a line of `puzzles.txt`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub rules: Rules,
    /// The stones, the sides taking turns.
    pub moves: Vec<Point>,
    pub goal: Goal,
    pub themes: Vec<PuzzleTheme>,
    /// The difficulty, on the scale of a player's rating. It is estimated from the solution, not from people's results.
    pub rating: u16,
    /// How many lines beyond the stones are shown, so that the solution fits.
    pub margin: u8,
    /// A defence that stops the attack and still loses in the end. It is never offered, and is kept because players'
    /// results name it.
    pub is_withdrawn: bool,
}

impl Puzzle {
    /// A puzzle from a link, with no themes and a middling rating.
    pub fn new(rules: Rules, moves: Vec<Point>, goal: Goal) -> Result<Self, Refusal> {
        let puzzle = Self {
            rules,
            moves,
            goal,
            themes: Vec::new(),
            rating: 1200,
            margin: Crop::USUAL_MARGIN,
            is_withdrawn: false,
        };
        if puzzle.set_up()?.is_over() { Err(Refusal::Over) } else { Ok(puzzle) }
    }

    /// The position to solve, as set-up stones. An empty board if they do not fit, which `new` rules out.
    pub fn start(&self) -> Position {
        self.set_up().unwrap_or_else(|_| Position::new(self.rules))
    }

    pub fn crop(&self) -> Crop {
        Crop::around(&self.moves, self.margin, self.rules.size())
    }

    /// Whether the puzzle has this theme. `None` matches every puzzle.
    pub fn is_of(&self, theme: Option<PuzzleTheme>) -> bool {
        theme.is_none_or(|theme| self.themes.contains(&theme))
    }

    fn set_up(&self) -> Result<Position, Refusal> {
        Position::set_up(self.rules, &Setup::of_moves(&self.moves))
    }

    fn read(line: &str) -> Option<Self> {
        let [rule, goal, rating, themes, moves, ref margin @ ..] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            rules: match rule.parse().ok()? {
                Rule::Gravity => Rules::FOUR_IN_A_ROW,
                rule => Rules::tournament(rule),
            },
            moves: read_move_string(moves).ok()?,
            goal: if matches!(goal, "hold" | "lost") { Goal::Hold } else { Goal::Win(goal.parse().ok()?) },
            themes: themes.split(',').map(|word| word.parse().ok()).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
            margin: margin.first().map_or(Some(Crop::USUAL_MARGIN), |margin| margin.parse().ok())?,
            is_withdrawn: goal == "lost",
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let goal = match self.goal {
            Goal::Win(moves) => moves.to_string(),
            Goal::Hold if self.is_withdrawn => "lost".into(),
            Goal::Hold => "hold".into(),
        };
        let themes = self.themes.iter().map(|theme| theme.keyword()).collect::<Vec<_>>().join(",");
        write!(f, "{} {goal} {} {themes} {}", self.rules.rule(), self.rating, move_string(&self.moves))?;
        if self.margin == Crop::USUAL_MARGIN { Ok(()) } else { write!(f, " {}", self.margin) }
    }
}

/// The built-in collection. New puzzles go at its end, so a puzzle keeps its number.
pub fn puzzles() -> Vec<Puzzle> {
    include_str!("puzzles.txt").lines().filter_map(Puzzle::read).collect()
}
