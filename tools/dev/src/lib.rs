//! What the developers' tools share. Run one with `cargo run --release -p takeback-tools --bin NAME`.

use fastrand::Rng;
use std::{fmt, str::FromStr};
use takeback_engine::{Engine, Level, Limits, Question, network::Network, score::Score};
use takeback_rules::{
    grid::{Point, Size},
    row::{Position, Rules},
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

/// A self-play game, as one line of text: `freestyle 15x15 h8 i9:i9:-35 ...`. The size may be left out if it is 15x15.
pub struct SelfPlayGame {
    pub rules: Rules,
    pub plies: Vec<SelfPlayMove>,
}

impl SelfPlayGame {
    /// The position before each move, then the last one.
    pub fn positions(&self) -> Fallible<Vec<Position>> {
        let mut positions = vec![Position::new(self.rules)];
        for (ply, turn) in self.plies.iter().enumerate() {
            positions.push(positions[ply].place(turn.played)?);
        }
        Ok(positions)
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.rules.rule(), self.rules.size())?;
        self.plies.iter().try_for_each(|turn| match turn.searched {
            Some((best, score)) => write!(f, " {}:{best}:{score}", turn.played),
            None => write!(f, " {}", turn.played),
        })
    }
}

impl FromStr for SelfPlayGame {
    type Err = Box<dyn std::error::Error + Send + Sync>;

    fn from_str(line: &str) -> Fallible<Self> {
        let mut words = line.split(' ').peekable();
        let rule = words.next().unwrap_or_default().parse()?;
        let size = words.next_if(|word| word.starts_with(|first: char| first.is_ascii_digit())).unwrap_or("15x15");
        let turn = |word: &str| -> Fallible<SelfPlayMove> {
            Ok(match word.split(':').collect::<Vec<_>>()[..] {
                [played, best, score] => {
                    SelfPlayMove { played: played.parse()?, searched: Some((best.parse()?, score.parse()?)) }
                }
                _ => SelfPlayMove { played: word.parse()?, searched: None },
            })
        };
        let rules = Rules::new(size.parse()?, 5, rule)?;
        Ok(Self { rules, plies: words.map(turn).collect::<Fallible<_>>()? })
    }
}

/// A random point within `spread` of `centre`, if it is a legal move.
fn random_point_near(position: &Position, centre: Point, spread: i32, rng: &mut Rng) -> Option<Point> {
    let point = position.size().step(centre, rng.i32(-spread..=spread), rng.i32(-spread..=spread))?;
    position.place(point).is_ok().then_some(point)
}

/// A few stones scattered about a point anywhere on the board.
pub fn random_opening(rules: Rules, rng: &mut Rng) -> Fallible<(Position, Vec<SelfPlayMove>)> {
    let mut position = Position::new(rules);
    let mut plies = Vec::new();
    let Size { width, height } = rules.size();
    let margin = rng.u8(0..=width.min(height) / 3);
    let centre = Point { x: rng.u8(margin..width - margin), y: rng.u8(margin..height - margin) };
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

/// A random opening that two short searches find about even.
pub fn even_opening(
    engine: &mut Engine,
    network: &Network,
    rules: Rules,
    rng: &mut Rng,
) -> Fallible<(Position, Vec<SelfPlayMove>)> {
    const ATTEMPTS: usize = 100_000;
    for _ in 0..ATTEMPTS {
        let (position, plies) = random_opening(rules, rng)?;
        let mut is_even = |(nodes, most)| {
            let question = Question::best_lines(Limits::nodes(nodes), 1);
            engine.search_with(network, &position, &question, &mut |_| ()).score().abs() < most
        };
        if [(200, 220), (3000, 150)].into_iter().all(&mut is_even) {
            return Ok((position, plies));
        }
    }
    Err("No even opening was found on this board.".into())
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
