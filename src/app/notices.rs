//! What the page has to say, as values. `i18n` makes the sentences.

use crate::{
    store::StorageError,
    worker::{Job, JobError},
};
use dyn_eq::DynEq;
use std::{fmt::Debug, rc::Rc};
use takeback_mines::{self as mines, FieldError};
use takeback_records::link::LinkError;
use takeback_rules::{
    grid::{NotationError, Point},
    row::{self, RulesError},
};

#[derive(Clone, Default)]
pub struct Notices {
    /// Why the last thing asked for was refused.
    pub alert: Option<Alert>,
    pub note: Option<Note>,
    pub worker: Option<WorkerNotice>,
    /// The last sound, with a counter so that the same sound twice is played twice.
    pub last_sound: Option<(u32, Sound)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    /// An error about the position on show, so it is cleared when the position changes.
    Input(InputError),
    Link(LinkError),
    LinkMove {
        number: usize,
        refusal: row::Refusal,
    },
    /// A link has opened without its notes.
    LinkNotes(LinkError),
    Job(JobError),
    Form(FormError),
    EmptyFolder,
    ImportUnderWay,
    GameNotFound,
    StorageUnavailable(StorageError),
    GameUnreadable,
    GameDamaged,
    /// A job that is no part of the state could not be run.
    NoWorker,
    /// The language with this name could not be fetched.
    LanguageMissing(String),
    Mode(Rc<dyn ModeNotice>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputError {
    Square(NotationError),
    Row(row::Refusal),
    Mines(mines::Refusal),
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
pub enum FormError {
    /// The box with this label does not hold a whole number in this range.
    Number {
        label: String,
        min: usize,
        max: usize,
    },
    Rules(RulesError),
    Field(FieldError),
}

/// A message that is not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    BranchDeleted(Option<Point>),
    LinkCopied(Option<LinkCaveat>),
    CodeCopied(Option<LinkCaveat>),
    LinkCaveat(LinkCaveat),
    Mode(Rc<dyn ModeNotice>),
}

/// What a player might not expect of a link.
pub type LinkCaveat = Rc<dyn ModeNotice>;

/// An alert or a note that a mode defines. The text is made when it is drawn, so it follows a change of language.
pub trait ModeNotice: Debug + DynEq {
    fn text(&self) -> String;
}

dyn_eq::eq_trait_object!(ModeNotice);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerFault {
    /// The worker is still being downloaded, and keeps its job.
    Slow,
    NotLoaded,
    Stopped,
    Mismatched,
}

/// What a message calls a worker: by its job, since players know nothing of workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerRole {
    Opponent,
    Coach,
    Dealer,
    Puzzles,
    Reader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerNotice {
    pub role: WorkerRole,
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

impl WorkerNotice {
    pub fn new(job: &Job, fault: WorkerFault) -> Self {
        let role = match job {
            Job::ChooseMove { .. } | Job::Opening { .. } | Job::ConsiderDraw { .. } => WorkerRole::Opponent,
            Job::Deal { .. } | Job::DealPattern { .. } => WorkerRole::Dealer,
            Job::LoadPuzzles | Job::JudgeAnswer { .. } | Job::MakePuzzle(_) => WorkerRole::Puzzles,
            Job::OpenFile { .. } | Job::ReadBackup(_) | Job::Catalog(_) => WorkerRole::Reader,
            _ => WorkerRole::Coach,
        };
        Self { role, fault }
    }
}

impl Notices {
    /// No job runs until the player does something, so that a broken worker is not started over and over.
    pub fn have_workers_failed(&self) -> bool {
        self.worker.is_some_and(|notice| notice.fault != WorkerFault::Slow)
    }

    pub fn clear_errors(&mut self) {
        self.alert = None;
        self.worker.take_if(|notice| notice.fault != WorkerFault::Slow);
    }

    pub fn on_new_position(&mut self) {
        self.alert.take_if(|alert| matches!(alert, Alert::Input(_)));
        self.note.take_if(|note| matches!(note, Note::LinkCopied(_) | Note::CodeCopied(_) | Note::LinkCaveat(_)));
    }

    pub fn play_sound(&mut self, sound: Sound) {
        self.last_sound = Some((self.last_sound.map_or(0, |(count, _)| count.wrapping_add(1)), sound));
    }
}

impl From<InputError> for Alert {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<NotationError> for Alert {
    fn from(error: NotationError) -> Self {
        Self::Input(InputError::Square(error))
    }
}

impl From<row::Refusal> for Alert {
    fn from(refusal: row::Refusal) -> Self {
        Self::Input(InputError::Row(refusal))
    }
}

impl From<mines::Refusal> for Alert {
    fn from(refusal: mines::Refusal) -> Self {
        Self::Input(InputError::Mines(refusal))
    }
}

impl From<LinkError> for Alert {
    fn from(error: LinkError) -> Self {
        Self::Link(error)
    }
}

impl<W: ModeNotice> From<W> for Alert {
    fn from(wording: W) -> Self {
        Self::Mode(Rc::new(wording))
    }
}
