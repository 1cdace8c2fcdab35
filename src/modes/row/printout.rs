//! A game on paper: numbered diagrams, as in a book. A diagram ends at each comment, and the variations come last.

use super::{RowMode, RowStatus, text};
use crate::{
    app::{
        board_view::{BoardView, Caption, Mark, Surface},
        move_list::HasHistory,
        printout::{Figure, Printout},
        prompt,
        stones::plain_board,
    },
    i18n::{self, board::short_move},
};
use std::collections::VecDeque;
use takeback_coach::Crop;
use takeback_rules::{
    grid::Point,
    history::{History, NodeId, Note},
    row::Position,
};

/// A book would take thousands of pages.
const MAX_FIGURES: usize = 120;

/// A line that has yet to be printed.
struct Variation {
    /// The line's first position. Only the main line begins at the start.
    first: NodeId,
    /// The number of the diagram that the line branches from.
    from_figure: usize,
}

impl RowMode {
    pub(super) fn diagrams(&self) -> Printout {
        let (history, main_end) = (self.game.history_with_main_line_first(), self.game.main_end());
        let mut lines = VecDeque::from([Variation { first: NodeId::START, from_figure: 0 }]);
        let mut figures = Vec::new();
        while let Some(Variation { first, from_figure }) =
            (figures.len() < MAX_FIGURES).then(|| lines.pop_front()).flatten()
        {
            let mut origin = (from_figure > 0).then(|| t!("print-variation", number = from_figure));
            let (mut next, mut undrawn) = (Some(first), Vec::new());
            while let Some(id) = next {
                undrawn.push(id);
                let mut variations = history.variations(id).into_iter();
                next = if id == main_end { None } else { variations.next() };
                if next.is_none() || history.note(id).is_some_and(Note::has_writing) {
                    figures.push(self.figure(
                        &history,
                        &std::mem::take(&mut undrawn),
                        figures.len() + 1,
                        origin.take(),
                    ));
                }
                // The move that a variation replaces is in the next diagram, unless the line has ended.
                let from_figure = figures.len() + usize::from(next.is_some());
                lines.extend(variations.map(|first| Variation { first, from_figure }));
            }
        }
        let is_cut = !lines.is_empty() || figures.len() > MAX_FIGURES;
        figures.truncate(MAX_FIGURES);
        crop_alike(&mut figures);
        let (info, rules) = (self.game.info(), self.game.rules());
        let facts = [rules.size().to_string(), i18n::game::rule_name(rules.rule()), info.event, info.date];
        let details = [
            self.players_line().filter(|players| *players != self.heading()),
            Some(facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")),
            is_cut.then(|| t!("print-cut", count = MAX_FIGURES)),
        ];
        Printout {
            title: self.heading(),
            details: details.into_iter().flatten().collect(),
            figures,
            answers: Vec::new(),
        }
    }

    /// The game's name, or else its players, or else its kind.
    pub(super) fn heading(&self) -> String {
        let name = Some(self.game.name.clone()).filter(|name| !name.trim().is_empty());
        name.or_else(|| self.players_line()).unwrap_or_else(|| i18n::game::row_title(self.game.rules()))
    }

    fn players_line(&self) -> Option<String> {
        let info = self.game.info();
        (info.players != Default::default()).then(|| info.title())
    }

    /// A position's comment, and under it the labels that have no room on their squares.
    pub(super) fn writing_at(&self, id: NodeId) -> String {
        let labels = self.long_labels(id).into_iter().map(|(square, text)| format!("\n{square}: {text}"));
        (self.comment(id).to_owned() + &labels.collect::<String>()).trim().into()
    }

    /// `steps` are the positions since the diagram before. Only their stones are numbered.
    fn figure(&self, history: &History<Position>, steps: &[NodeId], number: usize, origin: Option<String>) -> Figure {
        let end = steps[steps.len() - 1];
        let position = history.position_at(end);
        let mut board = BoardView { orientation: self.study.orientation, ..plain_board(position, self.pieces()) };
        board.squares.iter_mut().for_each(|square| square.marks -= Mark::LastMove);
        prompt::draw(&mut board, position, self.pieces());
        let labels = history.note(end).map(|note| note.labels(board.size)).unwrap_or_default();
        // The moves that no number on a stone can show.
        let mut off_the_board = Vec::new();
        for (played, number, label) in
            steps.iter().filter_map(|&id| Some((history.move_to(id)?, self.number(id), self.label_of(id)?)))
        {
            match (played.stone().filter(|point| !labels.contains_key(point)), number) {
                (Some(point), Some(number)) => board.caption(point, Caption::MoveNumber(number as u16)),
                (_, Some(number)) => off_the_board.push(format!("{number}. {}", short_move(label))),
                (_, None) => off_the_board.push(i18n::board::full_move(label)),
            }
        }
        if let Some(note) = history.note(end) {
            board.draw_markup(note);
        }
        let mut numbers = steps.iter().filter_map(|&id| self.number(id));
        let moves = numbers.next().map(|first| match numbers.next_back() {
            Some(last) => t!("print-moves", first, last),
            None => t!("print-move", number = first),
        });
        let result = self.game.ending_at(end).map(|ending| {
            text::game::status(ending.winner.map_or(RowStatus::Draw, |side| RowStatus::Wins(self.pieces()[side])))
        });
        let paragraphs = [origin, Some(i18n::comma_list(&off_the_board)), Some(self.writing_at(end)), result];
        Figure {
            board,
            heading: [t!("print-diagram", number)].into_iter().chain(moves).collect::<Vec<_>>().join(" · "),
            paragraphs: paragraphs.into_iter().flatten().filter(|text| !text.is_empty()).collect(),
            qr_code: None,
        }
    }
}

/// Shows the part of a wooden board that the game is played on, so that its numbers come out larger.
fn crop_alike(figures: &mut [Figure]) {
    let used: Vec<Point> = figures.iter().flat_map(|figure| figure.board.used_squares()).collect();
    for Figure { board, .. } in
        figures.iter_mut().filter(|figure| figure.board.surface == Surface::Wood && !figure.board.has_gravity)
    {
        board.crop = Crop::around(&used, Crop::USUAL_MARGIN, board.size);
    }
}
