//! The games that are offered by name.

use super::Look;
use takeback_mines::Field;
use takeback_rules::row::{Rule, Rules};

pub const ROW_PRESETS: [(Rules, Look); 6] = [
    (Rules::TIC_TAC_TOE, Look::Marks),
    (Rules::FOUR_IN_A_ROW, Look::Discs),
    (Rules::FIVE_IN_A_ROW, Look::Marks),
    (Rules::GOMOKU, Look::Stones),
    (Rules::tournament(Rule::Renju), Look::Stones),
    (Rules::tournament(Rule::Caro), Look::Marks),
];

pub const MINES_PRESETS: [Field; 4] = [Field::USUAL, Field::BEGINNER, Field::INTERMEDIATE, Field::EXPERT];

/// The index in [`ROW_PRESETS`] of exactly these rules.
pub fn row_preset(rules: Rules) -> Option<usize> {
    ROW_PRESETS.iter().position(|&(preset, _)| preset == rules)
}

/// The index in [`MINES_PRESETS`] of a field's size and number of mines, whatever its deal.
pub fn mines_preset(field: Field) -> Option<usize> {
    MINES_PRESETS.iter().position(|preset| (preset.size(), preset.mines()) == (field.size(), field.mines()))
}
