//! What the page has to say, as values. `i18n` makes the sentences.

use crate::{
    store::StorageError,
    worker::{Job, JobError},
};
use dyn_eq::DynEq;
use std::{fmt::Debug, rc::Rc};
use takeback_mines as mines;
use takeback_mines::FieldError;
use takeback_records::link::LinkError;
use takeback_rules::{
    grid::{NotationError, Point},
    row,
    row::RulesError,
};

#[derive(Clone, Default)]
pub struct Notices {
    /// Why the last thing asked for was refused.
    pub alert: Option<Alert>,
    pub note: Option<Note>,
    pub workers: Option<WorkerTrouble>,
    /// The last sound, and a count that tells it from the one before.
    pub cue: Option<(u32, Sound)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// True only of the position on show, so it goes when that does.
    Move(InputError),
    Link(LinkError),
    LinkMove {
        number: usize,
        refusal: row::Refusal,
    },

    Job(JobError),
    Form(FormFault),

    FileUnreadable,
    BackupTooLarge,
    /// Of several that came at once.
    FilesLeftOut(usize),
    ImportUnderWay,
    GameGone,
    GameOutOfReach(StorageError),
    GameUnreadable,
    GameDamaged,
    BookNotWritten,
    /// By its own name.
    LanguageMissing(String),
    Mode(Rc<dyn Wording>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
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
pub enum FormFault {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    BranchDeleted(Option<Point>),
    LinkCopied(Option<LinkCaveat>),
    LinkCaveat(LinkCaveat),
    Mode(Rc<dyn Wording>),
}

/// What a player might not expect of a link.
pub type LinkCaveat = Rc<dyn Wording>;

/// An alert or a note that a mode defines. It stays a value until it is drawn, so it follows a change of language.
pub trait Wording: Debug + DynEq {
    fn text(&self) -> String;
}

dyn_eq::eq_trait_object!(Wording);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFault {
    /// It is still being downloaded, and its job still stands.
    Slow,
    NotLoaded,
    Stopped,
    Mismatched,
}

/// Who a worker is, to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Opponent,
    Coach,
    Dealer,
    Puzzles,
    Reader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerTrouble {
    pub role: Role,
    pub fault: WorkerFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Open,
    Flag,
    Win,
    Loss,
    Explosion,
}

impl WorkerTrouble {
    pub fn new(job: &Job, fault: WorkerFault) -> Self {
        let role = match job {
            Job::ChooseMove { .. } | Job::Opening { .. } | Job::ConsiderDraw { .. } => Role::Opponent,
            Job::Deal { .. } | Job::DealPattern { .. } => Role::Dealer,
            Job::LoadPuzzles | Job::JudgeAnswer { .. } => Role::Puzzles,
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

    pub fn clear_errors(&mut self) {
        self.alert = None;
        self.workers.take_if(|trouble| trouble.fault != WorkerFault::Slow);
    }

    pub fn on_new_position(&mut self) {
        self.alert.take_if(|alert| matches!(alert, Alert::Move(_)));
        self.note.take_if(|note| matches!(note, Note::LinkCopied(_) | Note::LinkCaveat(_)));
    }

    pub fn sound(&mut self, cue: Sound) {
        self.cue = Some((self.cue.map_or(0, |(count, _)| count.wrapping_add(1)), cue));
    }
}

impl From<InputError> for Alert {
    fn from(refusal: InputError) -> Self {
        Self::Move(refusal)
    }
}

impl From<NotationError> for Alert {
    fn from(error: NotationError) -> Self {
        Self::Move(InputError::Square(error))
    }
}

impl From<row::Refusal> for Alert {
    fn from(illegal: row::Refusal) -> Self {
        Self::Move(InputError::Stone(illegal))
    }
}

impl From<mines::Refusal> for Alert {
    fn from(refusal: mines::Refusal) -> Self {
        Self::Move(InputError::Sweep(refusal))
    }
}

impl From<LinkError> for Alert {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl<W: Wording> From<W> for Alert {
    fn from(wording: W) -> Self {
        Self::Mode(Rc::new(wording))
    }
}
