//! Tells a reviewed game in words: what went wrong, and what was better.

use super::{
    Assessment, Names, Reviewer, Verdict, a_forced_win, chances_of, first_side_chances, patterns::left_standing,
};
use crate::{
    engine::{Proof, Question, Solver},
    grid::Point,
    row::{Position, Side},
};
use serde::{Deserialize, Serialize};

/// Below these chances, in hundredths, the engine thinks that a game is as good as gone.
const DESPERATE: u8 = 12;
/// From these chances up, a position is worth trying again.
const PLAYABLE: u8 = 25;
const LONGEST_OPINION: usize = 7;

/// What is said of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// The move's number.
    pub ply: usize,
    pub verdict: Verdict,
    pub text: String,
    /// From the position before the move. Empty if nothing better was found.
    pub better: Vec<Point>,
    /// From the position after the move.
    pub refutation: Vec<Point>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The first side's chances in each position, in hundredths.
    pub chances: Vec<u8>,
    pub remarks: Vec<Remark>,
    pub summary: String,
    /// The number of the move that lost the game.
    pub decisive: Option<usize>,
    /// The earlier move where the engine thinks the game turned, if it was as good as gone by the decisive one.
    pub turning_point: Option<usize>,
}

/// A move that was not played, and what is known of it.
struct Alternative {
    line: Vec<Point>,
    is_proved_safe: bool,
    chances: u8,
}

impl Reviewer<'_> {
    /// `positions` are those of one line, from its start. `progress` is told how many are done.
    pub fn review(&mut self, positions: &[Position], names: Names, progress: &mut dyn FnMut(usize)) -> Review {
        let assessments = self.assess_all(positions, progress);
        let remark = |ply: usize| {
            let (before, after, played) = (&assessments[ply - 1], &assessments[ply], positions[ply].last_move()?);
            let verdict = Verdict::between(before, played, after)?;
            Some(self.remark(Judged { ply, verdict, played, position: &positions[ply - 1], before, after }, names))
        };
        let remarks: Vec<Remark> = (1..positions.len()).filter_map(remark).collect();
        let winner = assessments.last().and_then(|last| last.proof.as_ref()?.winner);
        let by_loser = |remark: &&Remark| Some(!assessments[remark.ply - 1].turn) == winner;
        let decisive =
            remarks.iter().filter(by_loser).rfind(|remark| remark.verdict == Verdict::Losing).map(|remark| remark.ply);
        let story = Story { positions, assessments: &assessments, names, remarks: &remarks };
        let turning_point = decisive.and_then(|decisive| story.turning_point(decisive));
        let summary = story.summary(winner, decisive, turning_point);
        Review {
            chances: assessments.iter().map(|assessment| assessment.chances).collect(),
            remarks,
            summary,
            decisive,
            turning_point,
        }
    }

    fn remark(&mut self, Judged { ply, verdict, played, position, before, after }: Judged, names: Names) -> Remark {
        let (mover, other) = (names[before.turn.index()], names[(!before.turn).index()]);
        let at = |proof: &Proof| match proof.line.first() {
            Some(first) if proof.moves == Some(1) => format!(", at {first}"),
            Some(first) => format!(", starting at {first}"),
            None => String::new(),
        };
        let missed = before
            .proof
            .as_ref()
            .filter(|_| before.is_won_by(before.turn))
            .map(|proof| format!("{mover} had {}{}.", a_forced_win(proof), at(proof)));
        let opinion = |line: &[Point]| line.iter().copied().take(LONGEST_OPINION).collect::<Vec<_>>();
        let refutation = if after.proof.is_some() { after.line.clone() } else { opinion(&after.line) };
        let (text, better) = match (verdict, &after.proof, missed) {
            (Verdict::Losing, Some(proof), missed) => {
                let harm = match proof.moves {
                    Some(0) => format!("{played} is the losing move: it is forbidden."),
                    _ => format!(
                        "{played} is a losing move{}. After it, {other} has {}{}.",
                        left_standing(position, played)
                            .map_or(String::new(), |threat| format!(": it does not stop {other}'s {threat}")),
                        a_forced_win(proof),
                        at(proof)
                    ),
                };
                let (advice, better) = match missed {
                    Some(missed) => (format!("Before it, {missed}"), before.line.clone()),
                    None => match self.alternative(position, played) {
                        Some(Alternative { line, is_proved_safe: true, .. }) => {
                            (format!("{} was safe.", line[0]), opinion(&line))
                        }
                        Some(Alternative { line, chances, .. }) if chances < DESPERATE => (
                            format!(
                                "{} was another try, but the engine thinks that {mover} was already in deep trouble.",
                                line[0]
                            ),
                            opinion(&line),
                        ),
                        Some(Alternative { line, .. }) if line.first() == proof.line.first() => {
                            (format!("The engine would have taken {} first.", line[0]), opinion(&line))
                        }
                        Some(Alternative { line, .. }) => {
                            (format!("The engine would have played {}.", line[0]), opinion(&line))
                        }
                        None => ("The engine found no way out here, so the trouble began earlier.".into(), Vec::new()),
                    },
                };
                (format!("{harm} {advice}"), better)
            }
            (_, proof, Some(missed)) => {
                let now = if proof.is_some() { "it is a draw with best play" } else { "the engine no longer sees one" };
                (format!("A missed win. {missed} After {played}, {now}."), before.line.clone())
            }
            _ => {
                let (had, has) = (chances_of(before.turn, before.chances), chances_of(before.turn, after.chances));
                let advice =
                    before.line.first().map_or(String::new(), |better| format!(" It would have played {better}."));
                (
                    format!(
                        "The engine thinks that {played} is a mistake: it puts {mover}'s chances at {had}% before, and {has}% after.{advice}"
                    ),
                    opinion(&before.line),
                )
            }
        };
        Remark { ply, verdict, text, better, refutation }
    }

    /// The best other move after which no win is proved for the opponent.
    fn alternative(&mut self, position: &Position, played: Point) -> Option<Alternative> {
        let turn = position.turn();
        let among = if position.free_points() <= Solver::FEW_POINTS {
            self.engine.solver().best_moves(position, self.limits)
        } else {
            Vec::new()
        };
        let (is_proved_safe, question) = (!among.is_empty(), Question::best_lines(self.limits.share(1.5), 3));
        let answer = self.engine.search(position, &Question { among, ..question }, &mut |_| ());
        answer.lines.into_iter().filter(|line| line.moves[0] != played).find_map(|line| {
            let after = position.place(line.moves[0]).ok()?;
            let loses = !is_proved_safe
                && self
                    .engine
                    .solver()
                    .forced_win(&after, !turn, Solver::LONGEST_WIN, self.limits.share(0.5))
                    .is_some();
            let chances = chances_of(turn, first_side_chances(turn, line.score, None));
            (!loses).then_some(Alternative { line: line.moves, is_proved_safe, chances })
        })
    }
}

struct Judged<'a> {
    ply: usize,
    verdict: Verdict,
    played: Point,
    /// Before the move.
    position: &'a Position,
    before: &'a Assessment,
    after: &'a Assessment,
}

struct Story<'a> {
    positions: &'a [Position],
    assessments: &'a [Assessment],
    names: Names<'a>,
    remarks: &'a [Remark],
}

impl Story<'_> {
    fn move_name(&self, ply: usize) -> String {
        format!("move {ply}, {}", self.positions[ply].last_move().unwrap_or_default())
    }

    /// The loser's last move from a playable position that the engine would not have made.
    fn turning_point(&self, decisive: usize) -> Option<usize> {
        let loser = self.assessments[decisive - 1].turn;
        let chances_before = |ply: usize| chances_of(loser, self.assessments[ply - 1].chances);
        let had_no_way_out = self.remarks.iter().any(|remark| remark.ply == decisive && remark.better.is_empty());
        let is_a_choice = |&ply: &usize| {
            let before = &self.assessments[ply - 1];
            before.turn == loser
                && chances_before(ply) >= PLAYABLE
                && before.line.first().copied() != self.positions[ply].last_move()
        };
        (1..decisive).rfind(is_a_choice).filter(|_| had_no_way_out || chances_before(decisive) < DESPERATE)
    }

    fn summary(&self, winner: Option<Side>, decisive: Option<usize>, turning_point: Option<usize>) -> String {
        let is_over = self.positions.last().is_some_and(Position::is_over);
        let (Some(winner), Some(decisive)) = (winner, decisive) else {
            return match winner {
                Some(winner) => format!(
                    "{} had a forced win from the very start, so no move was to blame.",
                    self.names[winner.index()]
                ),
                None if self.remarks.is_empty() => "The engine finds no serious mistake in this game.".into(),
                None if is_over => "The game was drawn, but there were chances. They are marked in the history.".into(),
                None => "Nothing is decided yet. The moves that the engine doubts are marked in the history.".into(),
            };
        };
        let (loser, decisive) = (self.names[(!winner).index()], self.move_name(decisive));
        match turning_point.map(|ply| self.move_name(ply)) {
            Some(earlier) => format!(
                "{loser} had no defence left after {decisive}. The engine thinks that the game turned earlier, at {earlier}."
            ),
            None => format!("{loser} {} the game with {decisive}.", if is_over { "lost" } else { "has lost" }),
        }
    }
}
