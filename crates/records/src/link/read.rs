//! From a fragment's keys to a [`Link`].

use super::RESULTS;
use super::{Fragment, Link, LinkError, PuzzleLink};
use crate::game::Ending;
use crate::settings::{BySeat, Look, RowOptions, Seat, Starts};
use std::{collections::HashSet, str::FromStr};
use takeback_mines::{Deal, Field, Layout};
use takeback_rules::{
    grid::{NotationError, Point, Size},
    keyword::find_keyword,
    move_string::{read_line, read_move_string},
    row::{OpeningRule, Rule, Rules, Setup, Side},
};

/// The longest win that a puzzle may ask for, in moves.
const MAX_WIN: usize = 30;

impl Link {
    pub fn read(fragment: &Fragment) -> Result<Self, LinkError> {
        match fragment.route() {
            "row" => {
                let options = row_options(fragment)?;
                Ok(Self::Row {
                    options,
                    // With a damaged id the link still opens, as a game of its own.
                    game: fragment.get("game").unwrap_or_default(),
                    setup: setup(fragment, options.rules.size())?,
                    moves: read_line(fragment.text("moves"))?,
                    ending: ending(fragment)?,
                })
            }
            "setup" => {
                let options = row_options(fragment)?;
                Ok(Self::Setup { options, setup: setup(fragment, options.rules.size())? })
            }
            "mines" => mines(fragment),
            "puzzle" => puzzle(fragment).map(Self::Puzzle),
            _ => Err(fragment.unknown_route()),
        }
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::read(&Fragment::parse(text))
    }
}

fn rules(fragment: &Fragment, default: Rules) -> Result<Rules, LinkError> {
    let rule: Rule = fragment.get("rule")?.unwrap_or_default();
    let has_own_board = rule.needs_five() || rule == Rule::Gravity;
    let size = fragment.get("size")?.unwrap_or(if has_own_board { rule.default_size() } else { default.size() });
    Ok(Rules::new(size, fragment.number("run")?.unwrap_or(rule.default_run(size)), rule)?)
}

fn row_options(fragment: &Fragment) -> Result<RowOptions, LinkError> {
    let rules = rules(fragment, Rules::FIVE_IN_A_ROW)?;
    let look = fragment.get("look")?.unwrap_or(Look::usual_for(rules.rule()));
    let starts = fragment.get("starts")?.unwrap_or_default();
    let opener = if starts == Starts::O { Seat::Two } else { Seat::One };
    let mut players = BySeat::default();
    players[opener] = fragment.get("first")?.unwrap_or_default();
    players[!opener] = fragment.get("second")?.unwrap_or_default();
    let clock = fragment.get("clock").map_err(|_| fragment.not_a_number("clock"))?;
    Ok(RowOptions { rules, look, players, starts, opener, opening: opening_rule(fragment, rules)?, clock })
}

/// An opening rule that does not fit the game is refused like an unknown one, with a list of those that do.
fn opening_rule(fragment: &Fragment, rules: Rules) -> Result<OpeningRule, LinkError> {
    let named: OpeningRule = fragment.get("opening")?.unwrap_or_default();
    let fitting: Vec<&str> =
        OpeningRule::ALL.iter().filter(|rule| rule.fits(rules)).map(|rule| rule.keyword()).collect();
    let noun = if rules.has_gravity() {
        "opening rule with gravity"
    } else if named.needs_renju() && rules.rule() != Rule::Renju {
        "opening rule outside renju"
    } else {
        "opening rule for so small a board"
    };
    find_keyword(named.keyword(), noun, &fitting)?;
    Ok(named)
}

/// Reads `result=white&by=time`.
fn ending(fragment: &Fragment) -> Result<Option<Ending>, LinkError> {
    let winner = match fragment.text("result") {
        "" => return Ok(None),
        word => Side::ALL.get(find_keyword(word, "result", &RESULTS)?).copied(),
    };
    Ok(Some(Ending { winner, cause: fragment.get("by")? }))
}

/// Reads `black=h8h9&white=i9&turn=white`. The stones are sorted, so that equal positions compare equal.
fn setup(fragment: &Fragment, size: Size) -> Result<Setup, LinkError> {
    let stones = |key| -> Result<Vec<Point>, NotationError> {
        let named = read_move_string(fragment.text(key))?;
        if let Some(outside) = named.iter().find(|&&point| !size.contains(point)) {
            return Err(NotationError::Outside(outside.to_string(), size));
        }
        let named: HashSet<Point> = named.into_iter().collect();
        Ok(size.points().filter(|point| named.contains(point)).collect())
    };
    let turn = match fragment.text("turn") {
        "" => Side::First,
        word => Side::ALL[find_keyword(word, "side to move", &["black", "white"])?],
    };
    Ok(Setup { stones: [stones("black")?, stones("white")?], turn })
}

fn mines(fragment: &Fragment) -> Result<Link, LinkError> {
    let size: Size = fragment.get("size")?.unwrap_or(Field::USUAL.size());
    if !fragment.text("layout").is_empty() {
        let layout = Layout::from_hex(size, fragment.text("layout"))?;
        return match fragment.get::<Point>("start")? {
            Some(start) if !size.contains(start) => Err(NotationError::Outside(start.to_string(), size).into()),
            start => Ok(Link::Board { layout, start }),
        };
    }
    let deal: Deal = fragment.get("deal")?.unwrap_or_default();
    let mines = fragment.number("mines")?.unwrap_or(Field::USUAL.mines().min(Field::max_mines(size, deal)));
    Ok(Link::Mines(Field::new(size, mines, deal)?.with_difficulty(fragment.get("difficulty")?)))
}

fn puzzle(fragment: &Fragment) -> Result<PuzzleLink, LinkError> {
    let rules = rules(fragment, Rules::GOMOKU)?;
    let moves = read_move_string(fragment.text("moves"))?;
    let win = match fragment.number("win")? {
        None if fragment.text("goal").eq_ignore_ascii_case("hold") => None,
        Some(win @ 1..=MAX_WIN) => Some(win as u8),
        _ => return Err(fragment.not_a_number("win")),
    };
    let setup = if moves.is_empty() { setup(fragment, rules.size())? } else { Setup::of_moves(&moves) };
    let puzzle = PuzzleLink { rules, setup, win, tried: read_move_string(fragment.text("tried"))? };
    puzzle.start().map_err(LinkError::Puzzle)?;
    Ok(puzzle)
}
