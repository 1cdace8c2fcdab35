//! Runs one job to its end.

use super::{Job, JobError, PositionData, Report, Task, batch_review, files};
use crate::qr_code::QrCode;
use takeback_coach as coach;
use takeback_coach::mines_review::{mine_percent, review_mines};
use takeback_engine::{Clock, Engine, Limits, Question};
use takeback_mines::{deal::deal, hint, odds::Odds, pattern::PracticePosition};
use takeback_rules::row::{Move, Position, Setup};

/// Analysis stops by itself, to spare a phone's battery.
const ANALYSIS_MILLISECONDS: f64 = 20_000.0;
/// An evaluation's time doubles with each return to its position, up to this many times.
const MAX_DOUBLINGS: u8 = 3;

pub struct Runner {
    /// Made when first needed, since Minesweeper and files do without it.
    engine: Option<Engine>,
    clock: Clock,
}

impl PositionData {
    /// The stones and the side to move.
    pub(super) fn position(&self) -> Result<Position, JobError> {
        Position::set_up(self.rules, &self.setup).map_err(|_| JobError::BadPosition)
    }

    /// The position with all that decides which moves are allowed and what they lead to.
    pub(super) fn position_in_play(&self) -> Result<Position, JobError> {
        if !self.follows_a_pass {
            return Ok(self.position()?.with_opening(self.opening.clone()));
        }
        let before = Position::set_up(self.rules, &Setup { turn: !self.setup.turn, ..self.setup.clone() });
        before.ok().and_then(|before| before.play_legal(Move::Pass).ok()).ok_or(JobError::BadPosition)
    }

    /// This position, and the one after each move. The coach knows no opening rules, so a choice changes nothing.
    fn line(&self, moves: &[Move]) -> Result<Vec<Position>, JobError> {
        let mut positions = vec![self.position()?];
        for (ply, &played) in moves.iter().enumerate() {
            let next = match played.as_turn() {
                Some(turn) => positions[ply].play_as_recorded(turn).map_err(|_| JobError::BadPosition)?,
                None => positions[ply].clone(),
            };
            positions.push(next);
        }
        Ok(positions)
    }
}

impl Runner {
    pub fn new(clock: Clock) -> Self {
        Self { engine: None, clock }
    }

    /// Sends any number of interim reports, then one that [is final](Report::is_final).
    pub fn run(&mut self, job: &Job, send: &mut dyn FnMut(Report)) {
        let last = self.dispatch(job, send);
        send(last.unwrap_or_else(Report::Failed));
    }

    pub fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(Engine::USUAL_MEMORY, self.clock))
    }

    fn dispatch(&mut self, job: &Job, send: &mut dyn FnMut(Report)) -> Result<Report, JobError> {
        Ok(match *job {
            Job::ChooseMove { ref position, level, milliseconds, seed } => {
                let limits = Limits::milliseconds(milliseconds.into());
                let progress = &mut |best| send(Report::BestSoFar(best));
                let chosen = self.engine().choose_move(&position.position_in_play()?, level, limits, seed, progress);
                Report::Move(chosen.ok_or(JobError::BadPosition)?)
            }
            Job::Opening { rules, seed } => {
                Report::Opening(self.engine().balanced_opening(rules, seed).ok_or(JobError::NoEvenOpening)?)
            }
            Job::ConsiderDraw { ref position, side } => {
                Report::Draw { accepts: coach::accepts_draw(self.engine(), &position.position()?, side) }
            }
            Job::Hint { ref position, win_within } => Report::Hint(
                coach::hint(self.engine(), &position.position()?, win_within).ok_or(JobError::BadPosition)?,
            ),
            Job::CheckBlunder { ref position, point } => {
                Report::Blunder(coach::check_blunder(self.engine(), &position.line(&[Move::Place(point)])?[1]))
            }
            Job::Evaluate { ref position, searches } => {
                let limits = Limits::milliseconds(ANALYSIS_MILLISECONDS * f64::from(1 << searches.min(MAX_DOUBLINGS)));
                let progress = &mut |so_far| send(Report::EvaluationSoFar(so_far));
                Report::Evaluation(coach::evaluate(self.engine(), &position.position()?, limits, progress))
            }
            Job::Analyse { ref position, ref query, is_endless } => {
                let limits = if is_endless { Limits::NONE } else { Limits::milliseconds(ANALYSIS_MILLISECONDS) };
                let progress = &mut |so_far| send(Report::AnalysisSoFar(so_far));
                Report::Analysis(coach::analyse(self.engine(), &position.position_in_play()?, query, limits, progress))
            }
            Job::Review { ref start, ref moves, dealt, effort } => {
                let progress = &mut |done| send(Report::ReviewProgress { done });
                Report::Review(coach::review(self.engine(), &start.line(moves)?, dealt, effort, progress))
            }
            Job::JudgeTry { ref position, ref moment, point } => {
                Report::TryVerdict(coach::judge_try(self.engine(), &position.position()?, moment, point))
            }
            Job::LoadPuzzles => Report::Puzzles(coach::puzzles()),
            Job::JudgeAnswer { ref position, goal } => {
                Report::PuzzleVerdict(coach::judge_answer(self.engine(), &position.position()?, goal))
            }
            Job::MakePuzzle(ref position) => Report::WinsIn(coach::shortest_win(self.engine(), &position.position()?)),
            Job::Worksheet(ref tasks) => {
                let prepare = |Task { position, goal, address }: &Task| {
                    Ok((coach::Solution::find(self.engine(), &position.position()?, *goal), QrCode::of(address)))
                };
                Report::Worksheet(tasks.iter().map(prepare).collect::<Result<_, JobError>>()?)
            }
            Job::Deal { field, start, seed } => {
                let not_found = |_| JobError::NoBoardWithoutGuesses { mines: field.mines() };
                Report::Dealt(deal(field, start, seed).map_err(not_found)?)
            }
            Job::DealPattern { pattern, seed } => {
                Report::PatternDealt(PracticePosition::find(pattern, seed).ok_or(JobError::BadPosition)?.into())
            }
            Job::Explain { ref view, ref flags } => Report::Explanation(hint::explain(view, flags)),
            Job::ExplainLoss { ref view, ref flags, clicked, ref layout } => {
                Report::Explanation(hint::explain_loss(view, flags, clicked, layout))
            }
            Job::Odds(ref view) => {
                let odds = Odds::of(view).map_err(|_| JobError::TooTangled)?;
                Report::Odds(odds.chances.iter().map(|chance| chance.map(mine_percent)).collect())
            }
            Job::ReviewMines(ref recording) => Report::MinesReview(review_mines(recording)),
            Job::OpenFile { ref bytes, game, overrides, ref reading, now } => {
                files::open(bytes, game, overrides, reading, now)?
            }
            Job::ReadBackup(ref bytes) => files::read_whole_backup(bytes, send)?,
            Job::WriteBook(ref book) => Report::Bytes(book.to_bytes()),
            Job::WriteGif(ref animation) => Report::Bytes(animation.to_gif().ok_or(JobError::NotUnderstood)?),
            Job::ReviewGames(ref sgf) => batch_review::run(self.engine(), sgf, send)?,
            Job::Upgrade(ref entries) => files::upgrade(entries),
            Job::Bench { ref position, depth } => self.bench(&position.position()?, depth),
            // Only a `MainWorker` can be told when to stop, and only a `Catalog` has the database.
            Job::Ponder(_) | Job::Catalog(_) => return Err(JobError::NotUnderstood),
        })
    }

    fn bench(&mut self, position: &Position, depth: u8) -> Report {
        self.engine().clear();
        let began = (self.clock)();
        let nodes = self.engine().search(position, &Question::best_lines(Limits::depth(depth), 1), &mut |_| ()).nodes;
        Report::Bench { nodes, microseconds: (1000.0 * ((self.clock)() - began)) as u64 }
    }
}
