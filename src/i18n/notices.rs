//! Refusals, faults and notes.

use super::{arguments::Argument, errors, files, sentences};
use crate::{
    app::notices::{Alert, FormFault, LinkCaveat, Note, Refusal, Role, WorkerFault, WorkerTrouble},
    store::{BackupError, Fault, MAX_BACKUP_BYTES},
    worker::JobFault,
};
use fluent_bundle::FluentValue;
use takeback_records::Warning;

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::Move(why) => refusal(why),
        Alert::Link(error) => t!("alert-link", reason = errors::link(error)),
        Alert::LinkMove { number, refusal } => t!("alert-link-move", number, reason = errors::stone(refusal)),
        Alert::Live(fault) => super::live::fault(*fault),
        Alert::Job(fault) => job_fault(fault),
        Alert::Form(FormFault::Number { label, least, most }) => {
            t!("alert-number", label, least, most)
        }
        Alert::Form(FormFault::Rules(error)) => errors::rules(error),
        Alert::Form(FormFault::Field(error)) => errors::field(error),
        Alert::Setup(fault) => super::study::setup_fault(*fault),
        Alert::NoHintInSetup => t!("study-setup-no-hint"),
        Alert::FileUnreadable => t!("alert-file-unreadable"),
        Alert::BackupTooLarge => {
            t!("backup-too-large", megabytes = MAX_BACKUP_BYTES >> 20)
        }
        Alert::FilesLeftOut(count) => {
            t!("alert-files-left-out", count)
        }
        Alert::ImportUnderWay => t!("alert-import-under-way"),
        Alert::GameGone => t!("alert-game-gone"),
        Alert::GameOutOfReach(fault) => t!("alert-game-out-of-reach", fault),
        Alert::GameUnreadable => t!("alert-game-unreadable"),
        Alert::BookNotWritten => t!("alert-part-missing"),
        Alert::GameDamaged => t!("alert-game-damaged"),
        Alert::LanguageMissing(name) => t!("language-missing", name),
    }
}

fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Square(error) => errors::notation(error),
        Refusal::Stone(illegal) => errors::stone(illegal),
        Refusal::InOpening => t!("club-in-opening"),
        Refusal::Sweep(error) => errors::sweep(error),
        Refusal::GameOver => t!("refusal-game-over"),
        Refusal::ComputersTurn => t!("refusal-computers-turn"),
        Refusal::DefendersTurn => t!("refusal-defenders-turn"),
        Refusal::TaskSolved => t!("refusal-task-solved"),
        Refusal::FindingOpening => t!("refusal-finding-opening"),
        Refusal::NothingToReview => t!("refusal-nothing-to-review"),
        Refusal::AlreadyFlagged(square) => t!("refusal-already-flagged", square),
        Refusal::NotFlagged(square) => t!("refusal-not-flagged", square),
        Refusal::NotANumber(square) => t!("refusal-not-a-number", square),
        Refusal::Dealing => t!("refusal-dealing"),
    }
}

pub fn job_fault(fault: &JobFault) -> String {
    match fault {
        JobFault::BadPosition => t!("job-bad-position"),
        JobFault::NoEvenOpening => t!("job-no-even-opening"),
        JobFault::NoBoardWithoutGuesses { mines } => {
            t!("job-no-board", count = mines)
        }
        JobFault::TooTangled => t!("job-too-tangled"),
        JobFault::File(fault) => files::fault(fault),
        JobFault::Backup(BackupError::CutShort) => {
            t!("backup-cut-short")
        }
        JobFault::Backup(BackupError::NotABackup) => t!("backup-not-ours"),
        JobFault::Backup(BackupError::DamagedAt { line }) => {
            t!("backup-damaged", line)
        }
        JobFault::Backup(BackupError::Newer(format)) => {
            t!("backup-newer", format)
        }
        JobFault::NotUnderstood => t!("job-not-understood"),
    }
}

fn caveat(caveat: LinkCaveat) -> String {
    match caveat {
        LinkCaveat::OnlyTheShownLine => t!("link-only-shown-line"),
        LinkCaveat::NotLive => t!("live-link-not-live"),
        LinkCaveat::NotDealt => {
            t!("link-not-dealt")
        }
        LinkCaveat::GivesTheMinesAway => t!("link-gives-mines-away"),
    }
}

pub fn note(note: Note) -> String {
    match note {
        Note::BranchDeleted(Some(square)) => t!("note-branch-from-deleted", square),
        Note::BranchDeleted(None) => t!("note-branch-deleted"),
        Note::LinkCopied(None) => t!("note-link-copied"),
        Note::LinkCopied(Some(but)) => sentences([t!("note-link-copied"), caveat(but)]),
        Note::LinkCaveat(but) => caveat(but),
        Note::LinkByLink => t!("live-link-by-link"),
        Note::RaceByLink => t!("live-race-by-link"),
        Note::TryingAgain => t!("note-trying-again"),
    }
}

pub fn file_opened(warnings: &[Warning]) -> String {
    sentences([t!("file-opened")].into_iter().chain(warnings.iter().map(files::warning)))
}

pub fn worker_trouble(WorkerTrouble { role, fault }: WorkerTrouble) -> String {
    let role = match role {
        Role::Opponent => "opponent",
        Role::Coach => "coach",
        Role::Dealer => "dealer",
        Role::Puzzles => "puzzles",
        Role::Reader => "reader",
    };
    match fault {
        WorkerFault::Slow => t!("worker-slow", role),
        WorkerFault::NotLoaded => t!("worker-not-loaded", role),
        WorkerFault::Stopped => t!("worker-stopped", role),
        WorkerFault::Mismatched => t!("worker-mismatched", role),
    }
}

/// `{ storage-cause }` makes a clause from `$fault`.
impl Argument for Fault {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(match self {
            Self::Full => "full",
            Self::Blocked => "blocked",
            Self::Damaged => "damaged",
            Self::Newer => "newer",
        })
    }
}

pub fn not_saved(fault: Fault) -> String {
    t!("not-saved", fault)
}
