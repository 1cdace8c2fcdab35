//! Writes a game in a format, and says what that format leaves out.

use super::{mbf, psq, sgf};
use crate::{Play, RowRecord};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use takeback_rules::{
    keywords,
    move_string::line_string,
    row::{Move, OpeningRule, Rule, Rules, Side},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(SerializeDisplay, DeserializeFromStr)]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Sgf,
    Psq,
    Moves,
    Mbf,
}

keywords!(Format, "format");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub bytes: Vec<u8>,
    /// A sentence on what the format cannot hold, if this game has any of it.
    pub caveat: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportError {
    #[error("A Minesweeper board can only be written as MBF.")]
    NeedsMbf,
    #[error("MBF holds Minesweeper boards only.")]
    NotMinesweeper,
    #[error("The mines are not laid until the first square is opened.")]
    NotDealt,
}

pub fn export(play: &Play, name: &str, format: Format) -> Result<Export, ExportError> {
    let (text, caveat) = match (play, format) {
        (Play::Mines(game), Format::Mbf) => {
            let (layout, start) = game.board().ok_or(ExportError::NotDealt)?;
            let caveat = start.map(|start| {
                format!("MBF leaves out the moves and the start square, {start}, so the board may need a guess.")
            });
            return Ok(Export { bytes: mbf::write(layout), caveat });
        }
        (Play::Mines(_), _) => return Err(ExportError::NeedsMbf),
        (Play::Row(_), Format::Mbf) => return Err(ExportError::NotMinesweeper),
        (Play::Row(game), Format::Sgf) => (sgf::write(game, name), None),
        (Play::Row(game), Format::Psq) => (psq::write(game), sentence("PSQ", &omissions(game, format))),
        (Play::Row(game), Format::Moves) => (
            line_string(&game.turns_to(game.history.end())) + "\n",
            sentence("A move string", &omissions(game, format)),
        ),
    };
    Ok(Export { bytes: text.into_bytes(), caveat })
}

/// Something that a game has, and a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Omission {
    #[strum(to_string = "the other branches")]
    Branches,
    #[strum(to_string = "the opening rule")]
    OpeningRule,
    #[strum(to_string = "the set-up stones")]
    Setup,
    #[strum(to_string = "who moves first")]
    FirstMover,
    #[strum(to_string = "the comments")]
    Comments,
    #[strum(to_string = "the marks and annotations")]
    Marks,
    #[strum(to_string = "the size")]
    Size,
    #[strum(to_string = "the run")]
    Run,
    #[strum(to_string = "the rule")]
    Rule,
    #[strum(to_string = "the moves from the first pass on")]
    AfterPass,
}

/// A rule counts only if a reader who assumes the usual would get it wrong.
pub fn omissions(game: &RowRecord, format: Format) -> Vec<Omission> {
    if format == Format::Sgf {
        return Vec::new();
    }
    let rules = game.settings.rules;
    let lost = [
        (format != Format::Psq && rules.size() != Rules::GOMOKU.size(), Omission::Size),
        (rules.run() != Rules::usual_run(rules.size()), Omission::Run),
        (rules.rule() != Rule::Freestyle, Omission::Rule),
        (format == Format::Psq && game.history.moves().any(|&played| played == Move::Pass), Omission::AfterPass),
    ];
    beyond_one_line(game).chain(applying(lost)).collect()
}

/// What any format that holds one line of moves leaves out of this game.
fn beyond_one_line(game: &RowRecord) -> impl Iterator<Item = Omission> {
    let nodes = game.history.preorder();
    let has_properties = |&id| game.history.note(id).is_some_and(|note| !note.properties.is_empty());
    applying([
        (game.has_branches(), Omission::Branches),
        (game.start().opening_rule() != OpeningRule::Free, Omission::OpeningRule),
        (!game.start().is_empty(), Omission::Setup),
        (game.start().turn() != Side::First, Omission::FirstMover),
        (nodes.iter().any(|&id| !game.comment(id).is_empty()), Omission::Comments),
        (nodes.iter().any(has_properties), Omission::Marks),
    ])
}

fn applying<T>(cases: impl IntoIterator<Item = (bool, T)>) -> impl Iterator<Item = T> {
    cases.into_iter().filter_map(|(applies, case)| applies.then_some(case))
}

/// What a format that holds one line of moves leaves out of this game, along with `also`.
pub(super) fn caveat(format: &str, game: &RowRecord, also: &[(bool, &str)]) -> Option<String> {
    let lost = beyond_one_line(game).map(|omission| omission.to_string());
    sentence(format, &lost.chain(applying(also.iter().copied()).map(String::from)).collect::<Vec<_>>())
}

fn sentence(format: &str, lost: &[impl std::fmt::Display]) -> Option<String> {
    (!lost.is_empty()).then(|| format!("{format} leaves out {}. SGF keeps it all.", takeback_rules::grid::listed(lost)))
}
