//! The messages between page and worker: data, never sentences. They travel in postcard's form.

use super::BookJob;
use super::BookReport;
use crate::store::BackupError;
use serde::Deserialize;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::rc::Rc;
use takeback_coach::Danger;
use takeback_coach::Evaluation;
use takeback_coach::Finding;
use takeback_coach::GameReview;
use takeback_coach::Goal;
use takeback_coach::Hint;
use takeback_coach::Moment;
use takeback_coach::Problem;
use takeback_coach::Query;
use takeback_coach::Ruling;
use takeback_coach::TryVerdict;
use takeback_coach::sweep_review::SweepReview;
use takeback_engine::Level;
use takeback_mines::Field;
use takeback_mines::Layout;
use takeback_mines::View;
use takeback_mines::hint::Explanation;
use takeback_mines::pattern::Pattern;
use takeback_mines::pattern::Spot;
use takeback_mines::recording::Recording;
use takeback_records::Assumed;
use takeback_records::FileFault;
use takeback_records::Heading;
use takeback_records::Reading;
use takeback_records::Warning;
use takeback_rules::grid::Point;
use takeback_rules::row::Move;
use takeback_rules::row::Opening;
use takeback_rules::row::Position;
use takeback_rules::row::Rules;
use takeback_rules::row::Setup;
use takeback_rules::row::Side;

/// A worker says this first. A page that hears another number has met a worker of another release.
pub const PROTOCOL: u32 = 2;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Asks a worker to search to a depth, and to report its nodes and its time.
#[doc(hidden)]
pub fn bench_message(position: &Position, depth: u8) -> Vec<u8> {
    encode(&Job::Bench { position: position.into(), depth })
}

/// A position of k in a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub rules: Rules,
    pub setup: Setup,
    /// How far an opening rule has come, while it has steps left.
    pub opening: Option<Opening>,
    pub follows_a_pass: bool,
}

impl From<&Position> for Diagram {
    fn from(position: &Position) -> Self {
        Self {
            rules: position.rules(),
            setup: position.to_setup(),
            opening: position.opening().filter(|_| position.is_in_opening()).cloned(),
            follows_a_pass: position.follows_a_pass(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    Think {
        position: Diagram,
        level: Level,
        milliseconds: u32,
        seed: u64,
    },
    Opening {
        rules: Rules,
        seed: u64,
    },
    /// Whether the computer, which has this side, takes a draw.
    ConsiderDraw {
        position: Diagram,
        side: Side,
    },
    Hint {
        position: Diagram,
        win_within: Option<u8>,
    },
    /// Whether playing `point` loses at once.
    Danger {
        position: Diagram,
        point: Point,
    },
    Evaluate(Diagram),
    Inquire {
        position: Diagram,
        query: Query,
        is_endless: bool,
    },
    Review {
        start: Diagram,
        moves: Vec<Move>,
        dealt: usize,
        effort: u8,
    },
    JudgeTry {
        position: Diagram,
        moment: Box<Moment>,
        point: Point,
    },
    Problems,
    JudgeAnswer {
        position: Diagram,
        goal: Goal,
    },

    Deal {
        field: Field,
        start: Point,
        seed: u64,
    },
    Explain {
        view: View,
        flags: Vec<Point>,
    },
    ExplainLoss {
        view: View,
        flags: Vec<Point>,
        clicked: Point,
        layout: Layout,
    },
    Odds(View),
    /// A position to practise.
    Spot {
        pattern: Pattern,
        seed: u64,
    },
    ReviewSweep(Rc<Recording>),

    /// Without a `game`, a file of several gives their headings.
    OpenFile {
        bytes: Rc<Vec<u8>>,
        game: Option<usize>,
        reading: Reading,
        now: u64,
    },
    /// All the games of a file or a backup, in batches.
    Import {
        bytes: Rc<Vec<u8>>,
        now: u64,
    },
    Book(BookJob),
    /// The keys and values that version 1 saved.
    Upgrade(Vec<(String, String)>),
    Bench {
        position: Diagram,
        depth: u8,
    },
    /// Think on the player's time, or with `None` stop. It gets no report, and any other job ends it.
    Ponder(Option<Diagram>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileContents {
    /// `saved` is JSON, since postcard cannot carry a saved game's open-ended fields.
    Game {
        saved: String,
        assumed: Assumed,
        warnings: Vec<Warning>,
    },
    Several(Vec<Heading>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// A busy worker hears nothing, so it says what it would play if it were stopped.
    BestSoFar(Point),
    Move(Move),
    Opening(Vec<Point>),
    Draw {
        accepts: bool,
    },
    Hint(Hint),
    Danger(Option<Danger>),
    Deepening(Evaluation),
    Evaluation(Evaluation),
    FindingSoFar(Finding),
    Finding(Finding),
    Reviewed {
        done: usize,
    },
    Review(GameReview),
    TryVerdict(TryVerdict),
    Problems(Vec<Problem>),
    Ruling(Ruling),

    Dealt(Layout),
    Spot(Rc<Spot>),
    Explanation(Explanation),
    /// In reading order and in hundredths. Only a certain square has 0 or 100.
    Odds(Vec<Option<u8>>),
    SweepReview(SweepReview),

    File(FileContents),
    /// The JSON of some changes, from a file that has `total` games.
    Batch {
        changes: String,
        total: usize,
    },
    AllRead {
        unplayable: usize,
    },
    Book(BookReport),
    /// The JSON of their `Leftover`s.
    Upgraded(String),
    Bench {
        nodes: u64,
        microseconds: u64,
    },
    Failed(JobFault),
}

impl Report {
    /// Whether the worker is free again.
    pub fn is_final(&self) -> bool {
        !matches!(
            self,
            Self::BestSoFar(_)
                | Self::Deepening(_)
                | Self::FindingSoFar(_)
                | Self::Reviewed { .. }
                | Self::Batch { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobFault {
    /// The job's position cannot be set up, or is over.
    BadPosition,
    NoEvenOpening,
    NoBoardWithoutGuesses {
        mines: usize,
    },
    TooTangled,
    File(FileFault),
    Backup(BackupError),
    /// The job came from another release's page.
    NotUnderstood,
}
