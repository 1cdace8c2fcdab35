//! A drill: the learner plays one side of a book or a game from memory, and the page plays the other.

mod bookmark;
mod factory;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use factory::Factory;

use crate::{
    app::{
        Context, Input, Mode, ModeAction, Switch,
        board_view::{BoardView, Mark},
        move_list::{DeletedBranches, HasHistory, MoveLabel, MoveList, Navigation},
        notices::{Alert, InputError, Sound},
        stones,
        stones::Overlay,
        tracked_game::Saveable,
    },
    modes::row::RowMode,
    store::{ModeState, Settings},
};
use takeback_records::{
    AnyGame,
    book::{Deck, DrillProgress, are_symmetric},
    link::Fragment,
};
use takeback_rules::{
    grid::Point,
    history::{History, NodeId},
    row::{Move, Position, Refusal, Side},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillAction {
    Start(Side),
    NextLine,
    Stop,
}

/// What is said of the learner's last try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DrillFeedback {
    NotInTheBook(Point),
    Answers(Vec<Point>),
    /// The book has the move in a mirror image, and goes on from there.
    Mirrored {
        tried: Point,
        played: Point,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EndOfLine {
    pub missed: usize,
    pub progress: DrillProgress,
    comment: String,
}

#[derive(Clone)]
pub struct DrillMode {
    /// The game that is being drilled, which takes the board again afterwards. Only its flashcards change.
    book: Box<RowMode>,
    deck: Deck,
    /// The moves of this round.
    round: History<Position>,
    deletions: DeletedBranches,
    /// The book's positions at which the learner went wrong in this round, or was told the move.
    missed: Vec<NodeId>,
    overlay: Overlay,
    pub feedback: Option<DrillFeedback>,
}

impl ModeAction for DrillAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let now = context.now;
        let next: Box<dyn Mode> = match (*self, mode.downcast_ref::<RowMode>(), mode.downcast_ref::<DrillMode>()) {
            (Self::Start(side), Some(book), _) => Box::new(DrillMode::new(book, Deck { side, now })),
            // The second click of a double click must not skip a line.
            (Self::NextLine, _, Some(drill)) if drill.end_of_line().is_some() => {
                Box::new(DrillMode::new(&drill.book, Deck { now, ..drill.deck }))
            }
            (Self::Stop, _, Some(drill)) => drill.book.clone(),
            _ => return Ok(None),
        };
        Ok(Some(Switch::InPlace(next)))
    }
}

impl DrillMode {
    fn new(book: &RowMode, deck: Deck) -> Self {
        let lines = &book.game.history;
        let drill = Self {
            book: Box::new(book.clone()),
            deck,
            round: History::new(lines.position_at(NodeId::START).clone()),
            deletions: DeletedBranches::default(),
            missed: Vec::new(),
            overlay: Overlay::default(),
            feedback: None,
        };
        let to_root = lines.moves_to(drill.root());
        drill.with_round(to_root.into_iter().copied())
    }

    /// Starts the round with these moves of the book.
    fn with_round(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.round = History::new(self.round.position_at(NodeId::START).clone());
        for played in moves {
            self.round.play(played).ok();
        }
        self.play_the_other_side();
        self
    }

    fn lines(&self) -> &History<Position> {
        &self.book.game.history
    }

    /// The position that was on show, or the start if no move follows that.
    fn root(&self) -> NodeId {
        if self.lines().is_in_the_past() { self.lines().shown() } else { NodeId::START }
    }

    /// The shown position in the book, unless another tab has deleted it.
    fn node(&self) -> Option<NodeId> {
        self.node_after(self.round.moves_to(self.round.shown()))
    }

    fn node_after<'a>(&self, moves: impl IntoIterator<Item = &'a Move>) -> Option<NodeId> {
        moves.into_iter().try_fold(NodeId::START, |node, played| self.lines().child_by(node, played))
    }

    /// The position in which the learner is to move, and the moves that are right there.
    fn question(&self) -> Result<(NodeId, Vec<Move>), InputError> {
        let node = self.node().filter(|&node| !self.lines().children(node).is_empty()).ok_or(InputError::TaskSolved)?;
        let answers = self.deck.answers(self.lines(), node);
        if answers.is_empty() { Err(InputError::DefendersTurn) } else { Ok((node, answers)) }
    }

    fn is_asking(&self) -> bool {
        self.question().is_ok()
    }

    pub fn end_of_line(&self) -> Option<EndOfLine> {
        matches!(self.question(), Err(InputError::TaskSolved)).then(|| EndOfLine {
            missed: self.missed.len(),
            progress: self.deck.progress(self.lines(), self.root()),
            comment: self
                .node()
                .and_then(|node| self.lines().note(node))
                .map(|note| note.comment.clone())
                .unwrap_or_default(),
        })
    }

    /// The page also makes the learner's passes and choices of colour, since those are no square to find.
    fn play_the_other_side(&mut self) {
        while let Some(node) = self.node().filter(|_| !self.is_asking())
            && let Some(&reply) = self.deck.reply(self.lines(), node).and_then(|child| self.lines().move_to(child))
            && self.round.play(reply).is_ok()
        {}
    }

    fn miss(&mut self, node: NodeId) {
        if !self.missed.contains(&node) {
            self.missed.push(node);
            self.deck.miss(&mut self.book.game.history, node, None);
        }
    }

    fn try_square(&mut self, tried: Point, context: &mut Context) -> Result<(), Alert> {
        let (node, answers) = self.question()?;
        let position = self.round.position();
        let is_exact = |answer: &&Move| answer.stone() == Some(tried);
        let is_mirrored = |answer: &&Move| are_symmetric(position, Move::Place(tried), **answer);
        let Some(&answer) = answers.iter().find(is_exact).or_else(|| answers.iter().find(is_mirrored)) else {
            // A slip onto a square that takes no stone is no miss.
            if let Err(refusal @ (Refusal::Taken(_) | Refusal::Outside(..) | Refusal::OutOfZone(..))) =
                position.place(tried)
            {
                return Err(refusal.into());
            }
            self.miss(node);
            self.feedback = Some(DrillFeedback::NotInTheBook(tried));
            context.notices.play_sound(Sound::Loss);
            return Ok(());
        };
        self.round.play(answer)?;
        if self.missed.contains(&node) {
            self.deck.miss(&mut self.book.game.history, node, Some(answer));
        } else {
            self.deck.pass(&mut self.book.game.history, node, answer);
        }
        self.feedback =
            answer.stone().filter(|&played| played != tried).map(|played| DrillFeedback::Mirrored { tried, played });
        self.play_the_other_side();
        context.notices.play_sound(if self.is_asking() || !self.missed.is_empty() { Sound::Stone } else { Sound::Win });
        Ok(())
    }
}

impl HasHistory for DrillMode {
    type Position = Position;

    fn history(&self) -> &History<Position> {
        &self.round
    }

    fn label(&self, played: &Move, after: &Position) -> MoveLabel {
        stones::label(*played, after, self.book.pieces())
    }

    fn is_human_turn(&self, position: &Position) -> bool {
        position.turn() == self.deck.side
    }
}

impl Mode for DrillMode {
    fn input(&mut self, input: Input, context: &mut Context) -> Result<(), Alert> {
        self.deck.now = context.now;
        if input.is_move() {
            self.question()?;
        }
        match self.overlay.square_played(input, self.round.position(), &context.profile.settings)? {
            Some(point) => self.try_square(point, context),
            None => Ok(()),
        }
    }

    fn navigate(&mut self, navigation: Navigation, context: &mut Context) {
        (self.round, self.deletions) = self.after_navigation(&self.deletions, navigation, context.notices);
        self.overlay = Overlay::default();
        self.feedback = None;
    }

    fn hint(&mut self, _context: &mut Context) -> Result<(), Alert> {
        let (node, answers) = self.question()?;
        self.miss(node);
        self.feedback = Some(DrillFeedback::Answers(answers.into_iter().filter_map(Move::stone).collect()));
        Ok(())
    }

    fn after_update(&mut self, _is_visible: bool, context: &mut Context) {
        self.book.after_update(false, context);
    }

    fn play_again(&self, context: &mut Context) -> Option<Box<dyn Mode>> {
        self.book.play_again(context)
    }

    fn shown(&self) -> NodeId {
        self.round.shown()
    }

    fn board(&self, settings: &Settings) -> BoardView {
        let pieces = self.book.pieces();
        let mut board = self.overlay.draw(self.round.position(), pieces, settings);
        board.orientation = self.book.study.orientation;
        board.next = self.is_asking().then(|| pieces[self.deck.side]);
        match &self.feedback {
            Some(DrillFeedback::NotInTheBook(point)) => board.mark([*point], Mark::WrongTry),
            Some(DrillFeedback::Answers(points)) => board.mark(points.iter().copied(), Mark::Suggested),
            Some(DrillFeedback::Mirrored { .. }) | None => {}
        }
        board
    }

    fn move_list(&self) -> MoveList {
        self.to_move_list(&self.deletions)
    }

    fn link(&self) -> Fragment {
        self.book.link()
    }

    fn whole_link(&self) -> Option<Fragment> {
        self.book.whole_link()
    }

    fn record(&self) -> Option<AnyGame> {
        self.book.record()
    }

    fn bookmark_state(&self) -> ModeState {
        self.to_bookmark()
    }

    fn shows_saved_history(&self) -> bool {
        false
    }

    fn saveable(&self) -> Option<&dyn Saveable> {
        self.book.saveable()
    }

    fn saveable_mut(&mut self) -> Option<&mut dyn Saveable> {
        self.book.saveable_mut()
    }
}
