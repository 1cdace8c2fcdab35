//! The text of alerts and notes.

use super::{arguments::Argument, errors, files, sentences};
use crate::{
    app::notices::{Alert, FormError, InputError, LinkCaveat, Note, WorkerFault, WorkerNotice, WorkerRole},
    store::{BackupError, MAX_BACKUP_EXPANSION, MAX_BACKUP_PIECE, StorageError},
    worker::JobError,
};
use fluent_bundle::FluentValue;
use takeback_records::Warning;

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::Input(error) => input_error(error),
        Alert::Link(error) => t!("alert-link", reason = errors::link(error)),
        Alert::LinkMove { number, refusal } => t!("alert-link-move", number, reason = errors::row_refusal(refusal)),
        Alert::LinkNotes(error) => t!("alert-link-notes", reason = errors::link(error)),
        Alert::Job(error) => job_error(error),
        Alert::Form(FormError::Number { label, min, max }) => t!("alert-number", label, least = min, most = max),
        Alert::Form(FormError::Rules(error)) => errors::rules(error),
        Alert::Form(FormError::Field(error)) => errors::field(error),
        Alert::EmptyFolder => t!("alert-empty-folder"),
        Alert::ImportUnderWay => t!("alert-import-under-way"),
        Alert::GameNotFound => t!("alert-game-gone"),
        Alert::StorageUnavailable(error) => t!("alert-game-out-of-reach", fault = error),
        Alert::GameUnreadable => t!("alert-game-unreadable"),
        Alert::NoWorker => t!("alert-part-missing"),
        Alert::GameDamaged => t!("alert-game-damaged"),
        Alert::LanguageMissing(name) => t!("language-missing", name),
        Alert::Mode(wording) => wording.text(),
    }
}

fn input_error(error: &InputError) -> String {
    match error {
        InputError::Square(error) => errors::notation(error),
        InputError::Row(refusal) => errors::row_refusal(refusal),
        InputError::InOpening => t!("club-in-opening"),
        InputError::Mines(refusal) => errors::mines_refusal(refusal),
        InputError::GameOver => t!("refusal-game-over"),
        InputError::ComputersTurn => t!("refusal-computers-turn"),
        InputError::DefendersTurn => t!("refusal-defenders-turn"),
        InputError::TaskSolved => t!("refusal-task-solved"),
        InputError::FindingOpening => t!("refusal-finding-opening"),
        InputError::NothingToReview => t!("refusal-nothing-to-review"),
        InputError::AlreadyFlagged(square) => t!("refusal-already-flagged", square),
        InputError::NotFlagged(square) => t!("refusal-not-flagged", square),
        InputError::NotANumber(square) => t!("refusal-not-a-number", square),
        InputError::Dealing => t!("refusal-dealing"),
    }
}

fn job_error(error: &JobError) -> String {
    match error {
        JobError::BadPosition => t!("job-bad-position"),
        JobError::NoEvenOpening => t!("job-no-even-opening"),
        JobError::NoBoardWithoutGuesses { mines } => t!("job-no-board", count = mines),
        JobError::TooTangled => t!("job-too-tangled"),
        JobError::File(error) => files::read_error(error),
        JobError::Backup(BackupError::CutShort) => t!("backup-cut-short"),
        JobError::Backup(BackupError::NotABackup) => t!("backup-not-ours"),
        JobError::Backup(BackupError::DamagedAt { line }) => t!("backup-damaged", line),
        JobError::Backup(BackupError::Newer(format)) => t!("backup-newer", format),
        JobError::Backup(BackupError::TooLarge) => t!("backup-too-large", megabytes = MAX_BACKUP_PIECE >> 20),
        JobError::Backup(BackupError::CompressionBomb) => t!("backup-bomb", most = MAX_BACKUP_EXPANSION),
        JobError::Backup(BackupError::FileUnreadable) => t!("alert-file-unreadable"),
        JobError::Storage(error) => not_read(*error),
        JobError::NotUnderstood => t!("job-not-understood"),
    }
}

pub fn note(note: &Note) -> String {
    let with_caveat = |text, caveat: &Option<LinkCaveat>| {
        sentences([text].into_iter().chain(caveat.as_ref().map(|caveat| caveat.text())))
    };
    match note {
        Note::BranchDeleted(Some(square)) => t!("note-branch-from-deleted", square),
        Note::BranchDeleted(None) => t!("note-branch-deleted"),
        Note::LinkCopied(caveat) => with_caveat(t!("note-link-copied"), caveat),
        Note::CodeCopied(caveat) => with_caveat(t!("note-code-copied"), caveat),
        Note::LinkCaveat(caveat) => caveat.text(),
        Note::Mode(wording) => wording.text(),
    }
}

pub fn file_opened(warnings: &[Warning]) -> String {
    sentences([t!("file-opened")].into_iter().chain(warnings.iter().map(files::warning)))
}

pub fn worker_notice(WorkerNotice { role, fault }: WorkerNotice) -> String {
    let role = match role {
        WorkerRole::Opponent => "opponent",
        WorkerRole::Coach => "coach",
        WorkerRole::Dealer => "dealer",
        WorkerRole::Puzzles => "puzzles",
        WorkerRole::Reader => "reader",
    };
    match fault {
        WorkerFault::Slow => t!("worker-slow", role),
        WorkerFault::NotLoaded => t!("worker-not-loaded", role),
        WorkerFault::Stopped => t!("worker-stopped", role),
        WorkerFault::Mismatched => t!("worker-mismatched", role),
    }
}

/// `{ storage-cause }` makes a clause from `$fault`.
impl Argument for StorageError {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Full => "full",
            Self::Blocked => "blocked",
            Self::Lost => "lost",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
        })
    }
}

pub fn not_read(error: StorageError) -> String {
    t!("not-read", fault = error)
}

pub fn not_saved(error: StorageError) -> String {
    let advice = (error == StorageError::Full).then(|| t!("trash-takes-room"));
    sentences([t!("not-saved", fault = error)].into_iter().chain(advice))
}
