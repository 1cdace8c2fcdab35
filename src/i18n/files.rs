//! Why a file cannot be opened, what had to be assumed to open it, and what an export leaves out.

use super::{and_list, errors, sentences};
use takeback_records::{
    BinaryKind, BookError, BookWarning, ExportError, Format, MAX_BYTES, MAX_CLICKS, MAX_GAMES, MAX_MOVES, MAX_NESTING,
    MAX_SGF_BYTES, MAX_UNPACKED_BYTES, MoveError, Omission, ReadError, ReplayError, ReplayErrorKind, ReplayWarning,
    Warning,
};

pub fn read_error(error: &ReadError) -> String {
    match error {
        ReadError::Empty => t!("file-empty"),
        ReadError::TooLarge => t!("file-too-large", megabytes = MAX_BYTES >> 20),
        ReadError::SgfTooLarge => t!("file-too-large", megabytes = MAX_SGF_BYTES >> 20),
        ReadError::TooLargeUnpacked => t!("file-too-large-unpacked", megabytes = MAX_UNPACKED_BYTES >> 20),
        ReadError::NotRead => t!("alert-file-unreadable"),
        ReadError::UnreadableZip => t!("file-unreadable-zip"),
        ReadError::TooManyGames => t!("file-too-many-games", most = MAX_GAMES),
        ReadError::TooManyMoves => t!("file-too-many-moves", most = MAX_MOVES),
        ReadError::TooDeep => t!("file-too-deep", most = MAX_NESTING),
        ReadError::Binary(kind) => sentences([binary(*kind), t!("file-formats")]),
        ReadError::NotAMove(text) => sentences([t!("file-not-a-move", text), t!("file-formats")]),
        ReadError::NoMoves => t!("file-no-moves"),
        ReadError::OtherGame(number) => t!("file-other-game", number),
        ReadError::UnreadableRun(text) => t!("file-unreadable-run", text),
        ReadError::UnreadableSetupStone(text) => t!("file-unreadable-setup", text),
        ReadError::Setup(refusal) => t!("file-setup", reason = errors::row_refusal(refusal)),
        ReadError::MbfLength { mines, needed, found } => t!("file-mbf-length", count = mines, needed, found),
        ReadError::MbfMine(number) => t!("file-mbf-mine", number),
        ReadError::Book(BookError::CutOff) => t!("file-book-cut-off"),
        ReadError::Book(BookError::UnknownVersion) => t!("file-book-version"),
        ReadError::Book(BookError::PosTooShort) => t!("file-pos-too-short"),
        ReadError::Book(BookError::PosTooLong) => t!("file-pos-too-long"),
        ReadError::Replay(error) => replay_error(error),
        ReadError::Notation(error) => errors::notation(error),
        ReadError::Rules(error) => errors::rules(error),
        ReadError::Field(error) => errors::field(error),
        ReadError::Link(error) => errors::link(error),
        ReadError::Backup => t!("file-is-backup"),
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
        Warning::CutShort { number, cause } => t!("warning-cut-short", number, reason = move_error(cause)),
        Warning::Fouled { number, foul } => t!("warning-foul", number, foul),
        Warning::VariationGoesOn => t!("warning-variation-goes-on"),
        Warning::MovesAfterBracket => t!("warning-after-bracket"),
        Warning::Truncated => t!("warning-truncated"),
        Warning::UnreadableTag => t!("warning-unreadable-tag"),
        Warning::Replay(warning) => replay_warning(*warning),
        Warning::Book(BookWarning::CutOff) => t!("warning-book-cut-off"),
        Warning::Book(BookWarning::BytesAfterEnd(count)) => t!("warning-book-bytes-after-end", count),
        Warning::InLine { line, warning } => t!("warning-in-line", line, warning = self::warning(warning)),
        Warning::SkippedFiles(number) => t!("warning-skipped-files", number),
        Warning::More(count) => t!("warning-more", count),
    }
}

fn move_error(error: &MoveError) -> String {
    match error {
        MoveError::Unreadable => t!("flaw-unreadable"),
        MoveError::LateSetup => t!("flaw-late-setup"),
        MoveError::Outside(size) => t!("flaw-outside", size),
        MoveError::OutOfTurn => t!("flaw-out-of-turn"),
        MoveError::AfterTheEnd => t!("flaw-after-the-end"),
        MoveError::Refused(refusal) => errors::row_refusal(refusal),
    }
}

pub fn export_error(error: ExportError) -> String {
    match error {
        ExportError::NeedsMbf => t!("export-needs-mbf"),
        ExportError::NotMinesweeper => t!("export-not-minesweeper"),
        ExportError::NotDealt | ExportError::NotRecorded => t!("export-not-dealt"),
        ExportError::BookBoard => t!("books-export-other-board"),
        ExportError::BookSetup => t!("books-export-setup"),
    }
}

/// What a format leaves out of a game.
pub fn omissions(format: Format, omissions: &[Omission]) -> Option<String> {
    let mut said = Vec::new();
    let mut lost = Vec::new();
    for &omitted in omissions {
        // The start square has a consequence to tell, and so a sentence of its own.
        let list = if matches!(omitted, Omission::StartSquare(_)) { &mut said } else { &mut lost };
        list.push(omission(omitted));
    }
    said.extend((!lost.is_empty()).then(|| match format {
        Format::Psq | Format::Moves => t!("export-leaves-out", format = format.keyword(), things = and_list(&lost)),
        Format::Sgf | Format::Lib | Format::Mbf | Format::Evf => t!("export-file-leaves-out", things = and_list(&lost)),
    }));
    (!said.is_empty()).then(|| sentences(said))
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
        Omission::Name => t!("omitted-name"),
        Omission::Players => t!("omitted-players"),
        Omission::Result => t!("omitted-result"),
        Omission::OtherResults => t!("omitted-other-results"),
        Omission::Clock => t!("omitted-clock"),
        Omission::Details => t!("omitted-details"),
        Omission::ChoiceNotes => t!("omitted-choice-notes"),
        Omission::OtherAnnotations => t!("omitted-other-annotations"),
        Omission::MousePath => t!("omitted-mouse-path"),
        Omission::StartSquare(square) => t!("export-mbf-leaves-out", square),
    }
}

fn replay_error(ReplayError { format, kind }: &ReplayError) -> String {
    let format = format.to_string();
    match *kind {
        ReplayErrorKind::CutShort => t!("replay-cut-short", format),
        ReplayErrorKind::Version => t!("replay-version", format),
        ReplayErrorKind::Header => t!("replay-header", format),
        ReplayErrorKind::Size(size) => t!("replay-size", format, size),
        ReplayErrorKind::OneSided => t!("replay-one-sided", format),
        ReplayErrorKind::Mine(number) => t!("replay-mine", format, number),
        ReplayErrorKind::MineCount { stated, found } => t!("replay-mine-count", format, stated, found),
        ReplayErrorKind::Event(kind) => t!("replay-event", format, kind),
        ReplayErrorKind::NoClicks => t!("replay-no-clicks", format),
        ReplayErrorKind::TooManyClicks => t!("replay-too-many-clicks", format, most = MAX_CLICKS),
    }
}

fn replay_warning(warning: ReplayWarning) -> String {
    match warning {
        ReplayWarning::OtherBbbv { stated, found } => t!("replay-other-bbbv", stated, found),
        ReplayWarning::NotWon => t!("replay-not-won"),
        ReplayWarning::Unfinished => t!("replay-unfinished"),
    }
}
