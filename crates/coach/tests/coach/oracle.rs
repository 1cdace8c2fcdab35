//! Shapes by their definitions, found by trying stones. It shares no code with the coach's way.

use takeback_coach::Shape;
use takeback_rules::{
    grid::Point,
    row::{DIRECTIONS, Position, Side, renju},
};

type Direction = (i32, i32);

/// A position with some of one side's stones tried on it.
#[derive(Clone)]
pub struct Oracle<'a> {
    position: &'a Position,
    side: Side,
    added: Vec<Point>,
}

impl<'a> Oracle<'a> {
    pub fn new(position: &'a Position, side: Side) -> Self {
        Self { position, side, added: Vec::new() }
    }

    fn with(&self, point: Point) -> Self {
        Self { added: [&self.added[..], &[point]].concat(), ..*self }
    }

    fn owner(&self, point: Point) -> Option<Side> {
        if self.added.contains(&point) { Some(self.side) } else { self.position.side_at(point) }
    }

    /// The free points along a line that are near enough to share a win with `point`.
    fn gaps(&self, point: Point, (dx, dy): Direction) -> Vec<Point> {
        let reach = self.position.rules().run() as i32;
        let near = (1 - reach..reach).filter_map(|steps| self.position.size().step(point, steps * dx, steps * dy));
        near.filter(|&near| self.owner(near).is_none()).collect()
    }

    /// Whether the unbroken run through `point` wins.
    fn wins(&self, point: Point, (dx, dy): Direction) -> bool {
        let (rules, mut length, mut blocked_ends) = (self.position.rules(), 1, 0);
        for sign in [-1, 1] {
            let owners = (1..).map_while(|steps| rules.size().step(point, sign * steps * dx, sign * steps * dy));
            let owners: Vec<Option<Side>> = owners.map(|at| self.owner(at)).collect();
            let own = owners.iter().take_while(|&&owner| owner == Some(self.side)).count();
            length += own;
            blocked_ends += usize::from(owners.get(own) == Some(&Some(!self.side)));
        }
        (length == rules.run() && !(rules.rule().is_caro() && blocked_ends == 2))
            || (length > rules.run() && rules.rule().overline_wins(self.side))
    }

    /// The points that complete a win of which `point` is a needed part.
    fn completions(&self, point: Point, direction: Direction) -> Vec<Point> {
        self.gaps(point, direction).into_iter().filter(|&gap| self.with(gap).wins(point, direction)).collect()
    }

    fn is_open_four(&self, point: Point, direction: Direction) -> bool {
        let apart = |a: &Point, b: &Point| usize::from(a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)));
        let ends = self.completions(point, direction);
        ends.iter().any(|a| ends.iter().any(|b| apart(a, b) == self.position.rules().run()))
    }

    fn is_open_three(&self, point: Point, direction: Direction) -> bool {
        let rules = self.position.rules();
        let is_allowed =
            |gap| !rules.restricts(self.side) || renju::foul(rules.size(), &|at| self.owner(at), gap).is_none();
        rules.run() > 3
            && self.completions(point, direction).is_empty()
            && (self.gaps(point, direction).into_iter())
                .any(|gap| is_allowed(gap) && self.with(gap).is_open_four(point, direction))
    }

    /// What a stone on the free `point` makes.
    pub fn shape_at(&self, point: Point) -> Shape {
        let tried = self.with(point);
        let lines = |holds: &dyn Fn(Direction) -> bool| DIRECTIONS.into_iter().filter(|&line| holds(line)).count();
        let completions: usize = DIRECTIONS.into_iter().map(|line| tried.completions(point, line).len()).sum();
        let four_lines = lines(&|line| !tried.completions(point, line).is_empty());
        match (completions, lines(&|line| tried.is_open_three(point, line))) {
            _ if lines(&|line| tried.wins(point, line)) > 0 => Shape::Five,
            (2.., _) if four_lines == 1 && lines(&|line| tried.is_open_four(point, line)) == 1 => Shape::OpenFour,
            (2.., _) => Shape::TwoFours,
            (1, 1..) => Shape::FourThree,
            (1, 0) => Shape::Four,
            (0, 2..) => Shape::TwoThrees,
            (0, 1) => Shape::OpenThree,
            (0, 0) => Shape::Quiet,
        }
    }

    /// On how many lines a stone on the free `point` makes a four or an open three.
    pub fn threatened_lines(&self, point: Point) -> usize {
        let tried = self.with(point);
        let is_threat =
            |&line: &Direction| !tried.completions(point, line).is_empty() || tried.is_open_three(point, line);
        DIRECTIONS.into_iter().filter(is_threat).count()
    }

    pub fn wins_at(&self, point: Point) -> bool {
        self.owner(point).is_none() && DIRECTIONS.into_iter().any(|line| self.with(point).wins(point, line))
    }

    /// Whether these stones of the side all belong to a four, or else to an open three.
    pub fn holds(&self, stones: &[Point], is_four: bool) -> bool {
        let is_threat = |stone, line| {
            let has_four = !self.completions(stone, line).is_empty();
            has_four || (!is_four && self.is_open_three(stone, line))
        };
        let belongs = |&stone: &Point| {
            self.owner(stone) == Some(self.side) && DIRECTIONS.into_iter().any(|line| is_threat(stone, line))
        };
        !stones.is_empty() && stones.iter().all(belongs)
    }

    /// In how many directions a full run through `point` could still win, and has a stone of the side's already.
    pub fn lines_with_allies(&self, point: Point) -> usize {
        let has_allies = |run: &Vec<Point>| run.iter().any(|&at| self.owner(at) == Some(self.side));
        DIRECTIONS.into_iter().filter(|&line| self.winning_runs(point, line).iter().any(has_allies)).count()
    }

    /// How many full runs through `point` could still win.
    pub fn ways_to_win(&self, point: Point) -> usize {
        DIRECTIONS.into_iter().map(|line| self.winning_runs(point, line).len()).sum()
    }

    fn winning_runs(&self, point: Point, (dx, dy): Direction) -> Vec<Vec<Point>> {
        let (size, run) = (self.position.size(), self.position.rules().run() as i32);
        let from = |start: i32| (start..start + run).map(|steps| size.step(point, steps * dx, steps * dy)).collect();
        let could_win = |run: &Vec<Point>| {
            run.iter().all(|&at| self.owner(at) != Some(!self.side))
                && Self { added: run.clone(), ..*self }.wins(point, (dx, dy))
        };
        (1 - run..=0).filter_map(from).filter(could_win).collect()
    }
}
