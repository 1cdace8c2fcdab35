//! Hints that teach, and the verdict on a fatal click. Both use only what the player can see.

mod reason;
mod words;

use super::{View, guess, odds::Odds};
use crate::grid::Point;
use reason::Reasoner;
use serde::{Deserialize, Serialize};
use words::{Teller, percent};

keyword_enum! {
    /// What a lesson comes to.
    Finding, "finding" {
        OneNumber = "one-number",
        TwoNumbers = "two-numbers",
        Chain = "chain",
        MineCount = "mine-count",
        WrongFlag = "wrong-flag",
        Guess = "guess",
        ProvableMine = "provable-mine",
        NeedlessGuess = "needless-guess",
        BadLuck = "bad-luck",
        Unknown = "unknown",
    }
}

/// Words, and the squares to highlight beside them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub finding: Finding,
    pub text: String,
    /// The numbers that it rests on.
    pub numbers: Vec<Point>,
    /// Proved safe.
    pub safe: Vec<Point>,
    /// Proved mines.
    pub mines: Vec<Point>,
    pub guess: Option<Point>,
}

impl Lesson {
    fn plain(finding: Finding, text: String) -> Self {
        Self { finding, text, ..Self::default() }
    }

    fn introduced(self, finding: Finding, opening: &str) -> Self {
        Self { finding, text: format!("{opening} {}", self.text), ..self }
    }
}

/// The simplest proof about any square that is `wanted`, given the square and whether it is a mine.
fn prove(view: &View, odds: Option<&Odds>, wanted: impl Fn(Point, bool) -> bool) -> Option<Lesson> {
    let mut reasoner = Reasoner::new(view);
    let step = reasoner.reach(odds, |square, mine| wanted(view.size.point(square), mine))?;
    let (teller, grounds) = (Teller { view, reasoner: &reasoner }, reasoner.grounds(&step));
    let steps = || grounds.iter().copied().chain([&step]);
    let hardest = steps().map(|step| step.logic).max()?;
    Some(Lesson {
        finding: [Finding::OneNumber, Finding::TwoNumbers, Finding::Chain, Finding::MineCount][hardest as usize],
        text: teller.explain(&step),
        numbers: teller.points(&steps().flat_map(|step| &step.clues).map(|clue| clue.at).collect::<Vec<_>>()),
        safe: teller.points(&step.safe),
        mines: teller.points(&steps().flat_map(|step| step.mines.clone()).collect::<Vec<_>>()),
        guess: None,
    })
}

/// The way to the next safe square. The flags are only checked, never believed.
pub fn hint(view: &View, flags: &[Point]) -> Lesson {
    let (odds, mut flagged) = (Odds::of(view), vec![false; view.size.area()]);
    flags.iter().filter(|&&flag| view.size.contains(flag)).for_each(|&flag| flagged[view.size.index(flag)] = true);
    let (known, is_flagged) = (odds.as_ref().ok(), |point| flagged[view.size.index(point)]);
    if let Some(lesson) = prove(view, known, |point, mine| !mine && is_flagged(point))
        && let Some(flag) = lesson.safe.iter().copied().find(|&safe| is_flagged(safe))
    {
        return lesson.introduced(Finding::WrongFlag, &format!("Your flag at {flag} is wrong."));
    }
    if let Some(lesson) = prove(view, known, |_, mine| !mine) {
        return lesson;
    }
    let odds = match odds {
        Ok(odds) => odds,
        Err(error) => {
            return Lesson::plain(
                Finding::Unknown,
                format!("No number or pair of numbers shows a safe square. {error}"),
            );
        }
    };
    let Some(guess) = guess::best_square(view, &odds) else {
        return Lesson::plain(Finding::Unknown, "Only mines are left.".into());
    };
    let chance = percent(odds.chance(view, guess).unwrap_or(0.0));
    let advice =
        format!("No square is certainly safe. The best guess is {guess}, where the chance of a mine is {chance}.");
    let lesson = match prove(view, Some(&odds), |point, mine| mine && !is_flagged(point)) {
        Some(mine) => mine.introduced(Finding::Guess, &format!("{advice} One thing is certain, though.")),
        None => Lesson::plain(Finding::Guess, advice),
    };
    Lesson { guess: Some(guess), ..lesson }
}

/// Whether the mine at `hit` could have been avoided. `view` is the position before the click.
pub fn post_mortem(view: &View, hit: Point) -> Lesson {
    let odds = Odds::of(view).ok();
    if let Some(lesson) = prove(view, odds.as_ref(), |point, mine| mine && point == hit) {
        return lesson
            .introduced(Finding::ProvableMine, &format!("That was a provable mine: the numbers gave {hit} away."));
    }
    let chance = odds.as_ref().filter(|_| view.size.contains(hit)).and_then(|odds| odds.chance(view, hit)).map(percent);
    match (prove(view, odds.as_ref(), |_, mine| !mine), chance) {
        (Some(lesson), _) => {
            let opening = format!("That was a needless guess: {} was certainly safe.", lesson.safe[0]);
            lesson.introduced(Finding::NeedlessGuess, &opening)
        }
        (None, Some(chance)) => Lesson::plain(
            Finding::BadLuck,
            format!("That was bad luck. No square was certainly safe, and the chance of a mine at {hit} was {chance}."),
        ),
        (None, None) => Lesson::plain(
            Finding::Unknown,
            "The position was too tangled to tell whether that guess could have been avoided.".into(),
        ),
    }
}
