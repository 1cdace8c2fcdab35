//! What a game is played on, and what wins it.

use super::Side;
use crate::{grid::Size, impl_text_form, keywords, symmetry::Symmetry};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::ops::RangeInclusive;

/// What wins a game, and what is forbidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// The run or more wins.
    #[default]
    Freestyle,
    /// Only the exact run wins.
    Exact,
    /// Black wins with exactly five, and may not make an overline, two fours or two threes.
    Renju,
    /// Five does not win if opposing stones touch both its ends. Six or more wins.
    Caro,
    /// Caro in which six or more does not win.
    CaroExact,
    /// A disc falls to the lowest free square of its column. The run or more wins.
    Gravity,
}

keywords!(Rule, "rule");

impl Rule {
    /// The rules under which a stone may go on any free square.
    pub const WITHOUT_GRAVITY: [Self; 5] = [Self::Freestyle, Self::Exact, Self::Renju, Self::Caro, Self::CaroExact];

    /// The board where none is named.
    pub fn default_size(self) -> Size {
        if self == Self::Gravity { Rules::FOUR_IN_A_ROW.size } else { Rules::GOMOKU.size }
    }

    /// The run where none is named: five, or four with gravity, or the longer side if that is less.
    pub fn default_run(self, size: Size) -> usize {
        size.longer_side().min(if self == Self::Gravity { 4 } else { 5 }).into()
    }

    /// Whether a run longer than the winning one wins too.
    pub fn overline_wins(self, side: Side) -> bool {
        match self {
            Self::Freestyle | Self::Caro | Self::Gravity => true,
            Self::Exact | Self::CaroExact => false,
            Self::Renju => side == Side::Second,
        }
    }

    /// Whether this is either kind of caro, where a five with opposing stones at both ends does not win.
    pub fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroExact)
    }

    /// Whether the rule is defined only for a run of five.
    pub fn needs_five(self) -> bool {
        self == Self::Renju || self.is_caro()
    }
}

/// A size, a run and a rule that fit together. As text: `15x15 5 renju`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
pub struct Rules {
    size: Size,
    run: u8,
    rule: Rule,
}

/// Why a size, a run and a rule do not fit together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RulesError {
    #[error("The size {0} cannot be played: each side must be from 3 to 26.")]
    Size(Size),
    #[error("A run of {0} does not fit a {1} board: it must be from 3 to {longest}.", longest = .1.longer_side())]
    Run(usize, Size),
    #[error("The {0} rule needs a run of 5, not {1}.")]
    NeedsFive(Rule, usize),
}

impl Rules {
    /// The allowed widths and heights. A column's name is then one letter.
    pub const SIDES: RangeInclusive<u8> = 3..=26;
    pub const TIC_TAC_TOE: Self = Self { size: Size::new(3, 3), run: 3, rule: Rule::Freestyle };
    pub const FOUR_IN_A_ROW: Self = Self { size: Size::new(7, 6), run: 4, rule: Rule::Gravity };
    pub const FIVE_IN_A_ROW: Self = Self { size: Size::new(9, 9), run: 5, rule: Rule::Freestyle };
    pub const GOMOKU: Self = Self::tournament(Rule::Freestyle);

    /// Five in a row on 15x15.
    pub const fn tournament(rule: Rule) -> Self {
        Self { size: Size::new(15, 15), run: 5, rule }
    }

    pub fn new(size: Size, run: usize, rule: Rule) -> Result<Self, RulesError> {
        if !Self::SIDES.contains(&size.width) || !Self::SIDES.contains(&size.height) {
            Err(RulesError::Size(size))
        } else if !(3..=size.longer_side().into()).contains(&run) {
            Err(RulesError::Run(run, size))
        } else if rule.needs_five() && run != 5 {
            Err(RulesError::NeedsFive(rule, run))
        } else {
            Ok(Self { size, run: run as u8, rule })
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// How many stones in a row win.
    pub fn run(self) -> usize {
        self.run.into()
    }

    pub fn rule(self) -> Rule {
        self.rule
    }

    pub fn has_gravity(self) -> bool {
        self.rule == Rule::Gravity
    }

    /// The symmetries that keep the game the same. The identity is first.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let is_upright = |symmetry| matches!(symmetry, Symmetry::Identity | Symmetry::MirrorLeftRight);
        Symmetry::of_board(self.size).filter(move |&symmetry| !self.has_gravity() || is_upright(symmetry))
    }

    /// Whether some points can be forbidden to this side.
    pub fn restricts(self, side: Side) -> bool {
        self.rule == Rule::Renju && side == Side::First
    }
}

impl_text_form!(Rules::new(size, run, rule));
