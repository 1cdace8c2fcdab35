//! The opening rules, each as a list of steps.
//!
//! Stones always alternate. A rule says only who places them and where, and who has which side.

use super::{
    Zone,
    Zone::{Anywhere, Outside, Within},
};
use crate::{
    keywords,
    row::{Move, Rule, Rules, Side},
};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A rule for the first moves, which offsets the first side's advantage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OpeningRule {
    #[default]
    Free,
    Pro,
    LongPro,
    Swap,
    #[strum(serialize = "swap2")]
    Swap2,
    Rif,
    Yamaguchi,
    #[strum(serialize = "soosyrv-8")]
    Soosyrv8,
    #[strum(serialize = "taraguchi-10")]
    Taraguchi10,
}

keywords!(OpeningRule, "opening rule");

/// One step of an opening rule. The player who has the named side at that moment takes the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OpeningStep {
    Place(Side, Zone),
    Choose(Side),
    /// A choice of side, or else this move, which skips to the steps after `End`.
    ChooseOr(Side, Move),
    /// The number of fifth moves is declared, from 1 up to this limit.
    Declare(Side, u8),
    /// Black offers as many fifth moves as were declared.
    Offer,
    /// White keeps one of the offers.
    Keep,
    /// The opening is over, unless a `ChooseOr` skipped past this step.
    End,
}

const BLACK: Side = Side::First;
const WHITE: Side = Side::Second;

/// Yamaguchi's rule sets no limit. This many buttons fit one row on a phone.
const MAX_FIFTHS: u8 = 12;

impl OpeningRule {
    #[rustfmt::skip]
    pub(super) fn steps(self) -> &'static [OpeningStep] {
        use OpeningStep::{Choose, ChooseOr, Declare, End, Keep, Offer, Place};
        match self {
            Self::Free => &[],
            Self::Pro => &[Place(BLACK, Within(1)), Place(WHITE, Anywhere), Place(BLACK, Outside(5))],
            Self::LongPro => &[Place(BLACK, Within(1)), Place(WHITE, Anywhere), Place(BLACK, Outside(7))],
            Self::Swap => &[Place(BLACK, Anywhere), Place(BLACK, Anywhere), Place(BLACK, Anywhere), Choose(WHITE)],
            Self::Swap2 => &[
                Place(BLACK, Anywhere), Place(BLACK, Anywhere), Place(BLACK, Anywhere),
                ChooseOr(WHITE, Move::PlaceTwo), End,
                Place(WHITE, Anywhere), Place(WHITE, Anywhere), Choose(BLACK),
            ],
            Self::Rif => &[
                Place(BLACK, Within(1)), Place(BLACK, Within(3)), Place(BLACK, Within(5)), Choose(WHITE),
                Place(WHITE, Anywhere), Offer, Keep,
            ],
            Self::Yamaguchi => &[
                Place(BLACK, Within(1)), Place(BLACK, Within(3)), Place(BLACK, Within(5)),
                Declare(BLACK, MAX_FIFTHS), Choose(WHITE),
                Place(WHITE, Anywhere), Offer, Keep,
            ],
            Self::Soosyrv8 => &[
                Place(BLACK, Within(1)), Place(BLACK, Within(3)), Place(BLACK, Within(5)), Choose(WHITE),
                Place(WHITE, Anywhere), Declare(WHITE, 8), Choose(BLACK),
                Offer, Keep,
            ],
            Self::Taraguchi10 => &[
                Place(BLACK, Within(1)), Choose(WHITE),
                Place(WHITE, Within(3)), Choose(BLACK),
                Place(BLACK, Within(5)), Choose(WHITE),
                Place(WHITE, Within(7)), ChooseOr(BLACK, Move::Declare(10)),
                Place(BLACK, Within(9)), Choose(WHITE), End,
                Offer, Keep,
            ],
        }
    }

    pub fn needs_renju(self) -> bool {
        self.steps().contains(&OpeningStep::Offer)
    }

    /// The shortest side of a board that leaves a square for every step.
    pub fn min_side(self) -> u8 {
        match self {
            Self::Free | Self::Swap | Self::Swap2 => *Rules::SIDES.start(),
            Self::Pro => 7,
            _ => 9,
        }
    }

    /// Whether a game with these rules can open this way.
    pub fn fits(self, rules: Rules) -> bool {
        let size = rules.size();
        (self == Self::Free || !rules.has_gravity())
            && size.width.min(size.height) >= self.min_side()
            && (rules.rule() == Rule::Renju || !self.needs_renju())
    }
}
