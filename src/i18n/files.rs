//! Why a file cannot be opened, what had to be assumed to open it, and what an export leaves out.

use super::{errors, listed, sentences};
use takeback_records::{
    BinaryKind, BookDamage, BookFault, DEEPEST_NESTING, ExportError, FileFault, Flaw, Format, MAX_BYTES, MAX_GAMES,
    MAX_MOVES, Omission, Play, Warning, omissions,
};

pub fn fault(fault: &FileFault) -> String {
    match fault {
        FileFault::Empty => t!("file-empty"),
        FileFault::TooLarge => t!("file-too-large", megabytes = MAX_BYTES >> 20),
        FileFault::TooManyGames => t!("file-too-many-games", most = MAX_GAMES),
        FileFault::TooManyMoves => t!("file-too-many-moves", most = MAX_MOVES),
        FileFault::TooDeep => t!("file-too-deep", most = DEEPEST_NESTING),
        FileFault::Binary(kind) => sentences([binary(*kind), t!("file-formats")]),
        FileFault::NotAMove(text) => sentences([t!("file-not-a-move", text), t!("file-formats")]),
        FileFault::NoMoves => t!("file-no-moves"),
        FileFault::OtherGame(number) => t!("file-other-game", number),
        FileFault::UnreadableRun(text) => t!("file-unreadable-run", text),
        FileFault::UnreadableSetupStone(text) => t!("file-unreadable-setup", text),
        FileFault::Setup(refusal) => t!("file-setup", reason = errors::stone(refusal)),
        FileFault::MbfLength { mines, needed, found } => t!("file-mbf-length", count = mines, needed, found),
        FileFault::MbfMine(number) => t!("file-mbf-mine", number),
        FileFault::Book(BookFault::CutOff) => t!("file-book-cut-off"),
        FileFault::Book(BookFault::UnknownVersion) => t!("file-book-version"),
        FileFault::Book(BookFault::PosTooShort) => t!("file-pos-too-short"),
        FileFault::Book(BookFault::PosTooLong) => t!("file-pos-too-long"),
        FileFault::Replay(fault) => super::replay::fault(fault),
        FileFault::Notation(error) => errors::notation(error),
        FileFault::Rules(error) => errors::rules(error),
        FileFault::Field(error) => errors::field(error),
        FileFault::LinkRoute(text) => t!("error-link-route", text),
        FileFault::LinkNumber { key, text } => t!("error-link-number", key, text),
        FileFault::LinkPuzzle(refusal) => t!("error-link-puzzle", reason = errors::stone(refusal)),
        FileFault::LinkKeyword { given, noun, choices } => errors::keyword(given, noun, choices),
    }
}

fn binary(kind: BinaryKind) -> String {
    match kind {
        BinaryKind::Picture => t!("file-is-picture"),
        BinaryKind::Archive => t!("file-is-archive"),
        BinaryKind::Pdf => t!("file-is-pdf"),
        BinaryKind::Unknown => t!("file-is-binary"),
    }
}

pub fn warning(warning: &Warning) -> String {
    match warning {
        Warning::AssumedEncoding(encoding) => t!("warning-encoding", encoding),
        Warning::DamagedText => t!("warning-damaged-text"),
        Warning::AssumedSize(size) => t!("warning-size", size),
        Warning::AssumedRule(rule) => t!("warning-rule", rule = rule.keyword()),
        Warning::RuleFromTournament(rule) => t!("warning-rule-from-tournament", rule = rule.keyword()),
        Warning::UnknownRule(text) => t!("warning-unknown-rule", text),
        Warning::AssumedTitle(text) => t!("warning-title", text),
        Warning::TooManyProperties => t!("warning-too-many-marks"),
        Warning::CutShort { number, flaw } => t!("warning-cut-short", number, reason = self::flaw(flaw)),
        Warning::Fouled { number, foul } => t!("warning-foul", number, foul),
        Warning::VariationGoesOn => t!("warning-variation-goes-on"),
        Warning::MovesAfterBracket => t!("warning-after-bracket"),
        Warning::Truncated => t!("warning-truncated"),
        Warning::UnreadableTag => t!("warning-unreadable-tag"),
        Warning::Replay(doubt) => super::replay::doubt(*doubt),
        Warning::Book(BookDamage::CutOff) => t!("warning-book-cut-off"),
        Warning::Book(BookDamage::BytesAfterEnd(count)) => t!("warning-book-bytes-after-end", count),
        Warning::InLine { line, warning } => t!("warning-in-line", line, warning = self::warning(warning)),
        Warning::More(count) => t!("warning-more", count),
    }
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Unreadable => t!("flaw-unreadable"),
        Flaw::LateSetup => t!("flaw-late-setup"),
        Flaw::Outside(size) => t!("flaw-outside", size),
        Flaw::OutOfTurn => t!("flaw-out-of-turn"),
        Flaw::AfterTheEnd => t!("flaw-after-the-end"),
        Flaw::Refused(refusal) => errors::stone(refusal),
    }
}

pub fn export_error(error: ExportError) -> String {
    match error {
        ExportError::NeedsMbf => t!("export-needs-mbf"),
        ExportError::NotMinesweeper => t!("export-not-minesweeper"),
        ExportError::NotDealt => t!("export-not-dealt"),
    }
}

/// What the format cannot hold, if this game has any of it.
pub fn caveat(play: &Play, format: Format) -> Option<String> {
    match play {
        Play::Mines(game) => game.board()?.1.map(|square| t!("export-mbf-leaves-out", square)),
        Play::Row(game) => {
            let lost: Vec<String> = omissions(game, format).into_iter().map(omission).collect();
            (!lost.is_empty()).then(|| t!("export-leaves-out", format = format.keyword(), things = listed(&lost)))
        }
    }
}

fn omission(omission: Omission) -> String {
    match omission {
        Omission::Branches => t!("omitted-branches"),
        Omission::OpeningRule => t!("omitted-opening-rule"),
        Omission::AfterPass => t!("omitted-after-pass"),
        Omission::Setup => t!("omitted-setup"),
        Omission::FirstMover => t!("omitted-first-mover"),
        Omission::Comments => t!("omitted-comments"),
        Omission::Marks => t!("omitted-marks"),
        Omission::Size => t!("omitted-size"),
        Omission::Run => t!("omitted-run"),
        Omission::Rule => t!("omitted-rule"),
    }
}
