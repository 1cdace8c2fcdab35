//! What the developers' tools share. Run one with `cargo run --release -p takeback-tools --bin NAME`.

use fastrand::Rng;
use std::{fmt, str::FromStr};
use takeback_engine::{Engine, Level, Limits, score::Score};
use takeback_rules::{
    grid::Point,
    row::{Position, Rule, Rules},
};

/// The result of a tool's step, whose error is only printed.
pub type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// One move of a self-play game.
#[derive(Clone)]
pub struct SelfPlayMove {
    pub played: Point,
    /// The move that the search chose, which may not be the one played, and its score.
    pub searched: Option<(Point, Score)>,
}

/// A 15x15 self-play game, as one line of text: `freestyle h8 i9:i9:-35 ...`.
pub struct SelfPlayGame {
    pub rule: Rule,
    pub plies: Vec<SelfPlayMove>,
}

impl SelfPlayGame {
    /// The position before each move, then the last one.
    pub fn positions(&self) -> Fallible<Vec<Position>> {
        let mut positions = vec![Position::new(Rules::tournament(self.rule))];
        for (ply, turn) in self.plies.iter().enumerate() {
            positions.push(positions[ply].place(turn.played)?);
        }
        Ok(positions)
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.rule)?;
        self.plies.iter().try_for_each(|turn| match turn.searched {
            Some((best, score)) => write!(f, " {}:{best}:{score}", turn.played),
            None => write!(f, " {}", turn.played),
        })
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(line: &str) -> Fallible<Self> {
        let (rule, plies) = line.split_once(' ').ok_or("a game has no moves")?;
        let turn = |word: &str| -> Fallible<SelfPlayMove> {
            Ok(match word.split(':').collect::<Vec<_>>()[..] {
                [played, best, score] => {
                    SelfPlayMove { played: played.parse()?, searched: Some((best.parse()?, score.parse()?)) }
                }
                _ => SelfPlayMove { played: word.parse()?, searched: None },
            })
        };
        Ok(Self { rule: rule.parse()?, plies: plies.split(' ').map(turn).collect::<Fallible<_>>()? })
    }
}

/// A random point within `spread` of `centre`, if it is a legal move.
pub fn random_point_near(position: &Position, centre: Point, spread: i32, rng: &mut Rng) -> Option<Point> {
    let point = position.size().step(centre, rng.i32(-spread..=spread), rng.i32(-spread..=spread))?;
    position.place(point).is_ok().then_some(point)
}

/// A few stones scattered about a point anywhere on the board.
pub fn random_opening(rule: Rule, rng: &mut Rng) -> Fallible<(Position, Vec<SelfPlayMove>)> {
    let mut position = Position::new(Rules::tournament(rule));
    let mut plies = Vec::new();
    let margin = rng.u8(0..6);
    let centre = Point { x: rng.u8(margin..15 - margin), y: rng.u8(margin..15 - margin) };
    let stones = rng.usize(2..=8);
    let spread = rng.i32(2..=5);
    while plies.len() < stones {
        if let Some(played) = random_point_near(&position, centre, spread, rng) {
            position = position.place(played)?;
            plies.push(SelfPlayMove { played, searched: None });
        }
    }
    Ok((position, plies))
}

/// Runs `work(thread)` on each of `threads` threads, and gives their results in order.
pub fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let work = &work;
        let running: Vec<_> = (0..threads).map(|thread| scope.spawn(move || work(thread))).collect();
        running.into_iter().map(|thread| thread.join().expect("a thread panicked")).collect()
    })
}

/// Plays a game out from `start`, and returns every position. `levels` are by side, and `master` limits the master.
pub fn play_out(
    engine: &mut Engine,
    start: Position,
    levels: [Level; 2],
    master: Limits,
    rng: &mut Rng,
) -> Fallible<Vec<Position>> {
    let mut positions = vec![start];
    while let Some(position) = positions.last()
        && let Some(point) =
            engine.choose_point(position, levels[position.turn().index()], master, rng.u64(..), &mut |_| ())
    {
        positions.push(position.place(point)?);
    }
    Ok(positions)
}
