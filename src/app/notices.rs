//! What the page has to say, as values. `words` makes the sentences.

use super::{live::LiveFault, setup::SetupFault};
use crate::{
    store::Fault,
    worker::{Job, JobFault},
};
use takeback_mines as mines;
use takeback_mines::FieldError;
use takeback_records::link::LinkError;
use takeback_rules::{
    grid::{NotationError, Point},
    row,
    row::RulesError,
};

#[derive(Clone, Default)]
pub(crate) struct Notices {
    /// Why the last thing asked for was refused.
    pub alert: Option<Alert>,
    pub note: Option<Note>,
    pub workers: Option<WorkerTrouble>,
    /// The last sound, and a count that tells it from the one before.
    pub cue: Option<(u32, Cue)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Alert {
    /// True only of the position on show, so it goes when that does.
    Move(Refusal),
    Link(LinkError),
    LinkMove {
        number: usize,
        refusal: row::Refusal,
    },
    Live(LiveFault),
    Job(JobFault),
    Form(FormFault),
    Setup(SetupFault),
    NoHintInSetup,
    FileUnreadable,
    BackupTooLarge,
    /// Of several that came at once.
    FilesLeftOut(usize),
    ImportUnderWay,
    GameGone,
    GameOutOfReach(Fault),
    GameUnreadable,
    GameDamaged,
    BookNotWritten,
    /// By its own name.
    LanguageMissing(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Square(NotationError),
    Stone(row::Refusal),
    Sweep(mines::Refusal),
    GameOver,
    ComputersTurn,
    DefendersTurn,
    TaskSolved,
    FindingOpening,
    /// The coach knows no opening rules.
    InOpening,
    NothingToReview,
    AlreadyFlagged(Point),
    NotFlagged(Point),
    NotANumber(Point),
    Dealing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FormFault {
    /// The box with this label does not hold a whole number in this range.
    Number {
        label: String,
        least: usize,
        most: usize,
    },
    Rules(RulesError),
    Field(FieldError),
}

/// Something to tell that is no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    BranchDeleted(Option<Point>),
    LinkCopied(Option<LinkCaveat>),
    LinkCaveat(LinkCaveat),
    TryingAgain,
    /// The site has no relay for a live game.
    LinkByLink,
    RaceByLink,
}

/// What a player might not expect of a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkCaveat {
    OnlyTheShownLine,
    NotDealt,
    NotLive,
    GivesTheMinesAway,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorkerFault {
    /// It is still being downloaded, and its job still stands.
    Slow,
    NotLoaded,
    Stopped,
    Mismatched,
}

/// Who a worker is, to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Opponent,
    Coach,
    Dealer,
    Puzzles,
    Reader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WorkerTrouble {
    pub role: Role,
    pub fault: WorkerFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Stone,
    Open,
    Flag,
    Win,
    Loss,
    Explosion,
}

impl WorkerTrouble {
    pub(super) fn new(job: &Job, fault: WorkerFault) -> Self {
        let role = match job {
            Job::Think { .. } | Job::Opening { .. } | Job::ConsiderDraw { .. } => Role::Opponent,
            Job::Deal { .. } | Job::Spot { .. } => Role::Dealer,
            Job::Problems | Job::JudgeAnswer { .. } => Role::Puzzles,
            Job::OpenFile { .. } | Job::Import { .. } => Role::Reader,
            _ => Role::Coach,
        };
        Self { role, fault }
    }
}

impl Notices {
    /// No job runs until the player does something, so that a broken worker is not started over and over.
    pub fn have_workers_failed(&self) -> bool {
        self.workers.is_some_and(|trouble| trouble.fault != WorkerFault::Slow)
    }

    pub(super) fn make_way(&mut self) {
        self.alert = None;
        self.workers.take_if(|trouble| trouble.fault != WorkerFault::Slow);
    }

    pub(super) fn leave_position(&mut self) {
        self.alert.take_if(|alert| matches!(alert, Alert::Move(_)));
        self.note.take_if(|note| matches!(note, Note::LinkCopied(_) | Note::LinkCaveat(_)));
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.cue = Some((self.cue.map_or(0, |(count, _)| count.wrapping_add(1)), cue));
    }
}

impl From<Refusal> for Alert {
    fn from(refusal: Refusal) -> Self {
        Self::Move(refusal)
    }
}

impl From<NotationError> for Alert {
    fn from(error: NotationError) -> Self {
        Self::Move(Refusal::Square(error))
    }
}

impl From<row::Refusal> for Alert {
    fn from(illegal: row::Refusal) -> Self {
        Self::Move(Refusal::Stone(illegal))
    }
}

impl From<mines::Refusal> for Alert {
    fn from(refusal: mines::Refusal) -> Self {
        Self::Move(Refusal::Sweep(refusal))
    }
}
