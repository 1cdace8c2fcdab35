//! The `MESSAGE` lines that show a search as it goes.

use super::stones::write_point;
use takeback_engine::{
    PvLine, SearchResult,
    score::{Score, WIN, is_decisive},
    system_clock,
};
use takeback_rules::grid::{Point, Size};

/// Sends a line to the manager at once.
pub type SendLine<'a> = &'a mut dyn FnMut(&str);

pub struct SearchMessages<'a> {
    pub send: SendLine<'a>,
    pub size: Size,
    /// Whether the manager shows our columns as its rows.
    pub is_transposed: bool,
    /// Whether to add the `REALTIME` lines, from which Yixin-Board marks the best move on its board.
    pub shows_detail: bool,
    pub began: f64,
    /// The depth and the lines that were last sent.
    pub sent: Option<(u8, Vec<PvLine>)>,
}

impl SearchMessages<'_> {
    /// Sends a result, unless it is no news. A move that needed no search has no score to tell.
    pub fn report(&mut self, result: &SearchResult) {
        let news = Some((result.depth, result.lines.clone()));
        let Some(best) = result.lines.first().filter(|_| result.depth > 0 && news != self.sent) else { return };
        self.sent = news;
        let SearchResult { depth, nodes, .. } = *result;
        let time = (system_clock() - self.began) as u64;
        let mut messages = Vec::new();
        for (rank, line) in (1..).zip(&result.lines) {
            let rank = if result.lines.len() > 1 { format!("({rank}) ") } else { String::new() };
            let (score, line) = (write_score(line.score), self.squares(line));
            messages
                .push(format!("MESSAGE {rank}Depth {depth} | Eval {score} | Node {nodes} | Time {time}ms | {line}"));
        }
        if self.shows_detail {
            messages.push(format!("MESSAGE REALTIME BEST {}", write_point(self.size, best.moves[0])));
            messages.push(format!("MESSAGE REALTIME VAL {}", best.score));
            messages.push(format!("MESSAGE REALTIME PV {}", self.squares(best)));
        }
        (self.send)(&messages.join("\n"));
    }

    /// The squares as the manager's board labels them.
    fn squares(&self, line: &PvLine) -> String {
        let shown = |point: Point| {
            let transposed = Point { x: self.size.row_from_top(point), y: self.size.width - 1 - point.x };
            if self.is_transposed { transposed } else { point }
        };
        line.moves.iter().map(|&point| shown(point).to_string().to_uppercase()).collect::<Vec<_>>().join(" ")
    }
}

/// `+M5` is a win in five plies.
fn write_score(score: Score) -> String {
    if is_decisive(score) {
        format!("{}M{}", if score > 0 { '+' } else { '-' }, WIN - score.abs())
    } else {
        score.to_string()
    }
}
