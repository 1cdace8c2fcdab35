//! The messages between page and worker: data, never sentences. They are serialised with postcard.

use super::{
    Animation, Reading, ReviewedGame,
    catalog::{CatalogReply, CatalogRequest},
};
use crate::{
    qr_code::QrCode,
    store::{BackupError, StorageError},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_with::{As, Bytes};
use std::rc::Rc;
use takeback_coach::{
    AnalysisRequest, AnalysisResult, Blunder, Evaluation, GameReview, Goal, Hint, KeyMoment, Puzzle, PuzzleVerdict,
    Solution, TryVerdict, mines_review::MinesReview,
};
use takeback_engine::Level;
use takeback_mines::{
    Field, Layout, View,
    hint::Explanation,
    pattern::{Pattern, PracticePosition},
    recording::Recording,
};
use takeback_records::{Assumed, EncodingPreview, GamePreview, Overrides, ReadError, RenLibBook, Warning};
use takeback_rules::{
    grid::Point,
    row::{Move, Opening, Position, Rules, Setup, Side},
};

/// A worker's first message. A page that gets another number has met a worker of another release.
pub const PROTOCOL: u32 = 9;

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

/// A position of k in a row, in a form that can be sent to a worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionData {
    pub rules: Rules,
    pub setup: Setup,
    /// How far an opening rule has come, while it has steps left.
    pub opening: Option<Opening>,
    pub follows_a_pass: bool,
}

impl From<&Position> for PositionData {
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
    ChooseMove {
        position: PositionData,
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
        position: PositionData,
        side: Side,
    },
    Hint {
        position: PositionData,
        win_within: Option<u8>,
    },
    /// Whether playing `point` loses at once.
    CheckBlunder {
        position: PositionData,
        point: Point,
    },
    Evaluate {
        position: PositionData,
        /// How many searches of the position came before. Each takes longer, to go deeper than the last.
        searches: u8,
    },
    Analyse {
        position: PositionData,
        query: AnalysisRequest,
        is_endless: bool,
    },
    Review {
        start: PositionData,
        moves: Vec<Move>,
        dealt: usize,
        effort: u8,
    },
    JudgeTry {
        position: PositionData,
        moment: Box<KeyMoment>,
        point: Point,
    },
    LoadPuzzles,
    JudgeAnswer {
        position: PositionData,
        goal: Goal,
    },
    /// How soon the side to move wins.
    MakePuzzle(PositionData),
    Worksheet(Vec<Task>),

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
    DealPattern {
        pattern: Pattern,
        seed: u64,
    },
    ReviewMines(Rc<Recording>),

    /// Without a `game`, a file of several gives their previews.
    OpenFile {
        #[serde(with = "As::<Rc<Bytes>>")]
        bytes: Rc<Vec<u8>>,
        game: Option<usize>,
        overrides: Overrides,
        reading: Reading,
        now: u64,
    },
    /// A backup that has to be read in one piece. Its games come in batches.
    ReadBackup(#[serde(with = "As::<Rc<Bytes>>")] Rc<Vec<u8>>),
    WriteBook(RenLibBook),
    WriteGif(Animation),
    Catalog(Rc<CatalogRequest>),
    /// All the games of an SGF.
    ReviewGames(#[serde(with = "As::<Rc<Bytes>>")] Rc<Vec<u8>>),
    /// The keys and values that version 1 saved.
    Upgrade(Vec<(String, String)>),
    Bench {
        position: PositionData,
        depth: u8,
    },
    /// Think on the player's time, or with `None` stop. This job gets no report, and any other job ends it.
    Ponder(Option<PositionData>),
}

/// A puzzle on a worksheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub position: PositionData,
    pub goal: Goal,
    /// Where the puzzle's QR code leads.
    pub address: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileContents {
    /// `saved` is JSON, since postcard cannot carry a saved game's open-ended fields.
    Game {
        saved: String,
        assumed: Assumed,
        warnings: Vec<Warning>,
    },
    Several(GamesOnOffer),
}

/// What a file of several games has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GamesOnOffer {
    pub count: usize,
    /// A large database has previews of its first games only.
    pub previews: Vec<GamePreview>,
    /// Whether the first game names no rule.
    pub lacks_rule: bool,
    /// The encoding that was guessed, if one was.
    pub guess: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// A busy worker gets no messages, so it says what it would play if it were stopped.
    BestSoFar(Point),
    Move(Move),
    Opening(Vec<Point>),
    Draw {
        accepts: bool,
    },
    Hint(Hint),
    Blunder(Option<Blunder>),
    EvaluationSoFar(Evaluation),
    Evaluation(Evaluation),
    AnalysisSoFar(AnalysisResult),
    Analysis(AnalysisResult),
    ReviewProgress {
        done: usize,
    },
    Review(GameReview),
    TryVerdict(TryVerdict),
    Puzzles(Vec<Puzzle>),
    PuzzleVerdict(PuzzleVerdict),
    WinsIn(Option<u8>),
    Worksheet(Vec<(Option<Solution>, QrCode)>),

    Dealt(Layout),
    PatternDealt(Rc<PracticePosition>),
    Explanation(Explanation),
    /// Each square's chance of a mine, in reading order and in hundredths. Only a certain square has 0 or 100.
    Odds(Vec<Option<u8>>),
    MinesReview(MinesReview),

    /// The previews are empty unless the encoding is a guess or the player's choice.
    File(FileContents, Vec<EncodingPreview>),
    /// The JSON of some changes, from a file that has `total` games.
    Batch {
        changes: String,
        total: usize,
    },
    AllRead,
    /// A file that has been written.
    Bytes(Vec<u8>),
    Catalog(CatalogReply),
    /// A game's place among those that are being reviewed, and its review.
    GameReviewed(usize, ReviewedGame),
    /// The JSON of the `LocalStorageEntry`s.
    Upgraded(String),
    Bench {
        nodes: u64,
        microseconds: u64,
    },
    Failed(JobError),
}

impl Report {
    /// Whether the worker is free again.
    pub fn is_final(&self) -> bool {
        !matches!(
            self,
            Self::BestSoFar(_)
                | Self::EvaluationSoFar(_)
                | Self::AnalysisSoFar(_)
                | Self::ReviewProgress { .. }
                | Self::Batch { .. }
                | Self::GameReviewed(..)
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobError {
    /// The job's position cannot be set up, or is over.
    BadPosition,
    NoEvenOpening,
    NoBoardWithoutGuesses {
        mines: usize,
    },
    TooTangled,
    File(ReadError),
    Backup(BackupError),
    Storage(StorageError),
    /// The job came from another release's page.
    NotUnderstood,
}
