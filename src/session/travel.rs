//! Moving through the history, and pruning it.

use super::{Note, Session, Travel};
use crate::{
    game::{Help, Play},
    history::NodeId,
    with_history,
};

impl Session {
    /// Where a way of travelling leads. `None` if that is where the game already is.
    pub fn destination(&self, travel: Travel) -> Option<NodeId> {
        let shown = self.game.play.shown();
        let is_a_persons_turn = |id: &NodeId| {
            self.row().is_none_or(|game| {
                let turn = game.history.position_at(*id).turn();
                let person = if game.puzzle.is_some() { Some(game.start().turn()) } else { game.lone_human() };
                person.is_none_or(|person| person == turn)
            })
        };
        let destination = with_history!(&self.game.play, |history| match travel {
            Travel::To(id) => history.contains(id).then_some(id),
            Travel::Start => Some(NodeId::START),
            Travel::Back => history.parent(shown),
            Travel::Forward => history.next(shown),
            Travel::End => Some(history.end()),
            Travel::TakeBack => history.ancestry(shown).skip(1).find(is_a_persons_turn),
        });
        destination.filter(|&id| id != shown)
    }

    pub(super) fn travel(&mut self, travel: Travel) {
        if let Some(id) = self.destination(travel) {
            self.waiting = with_history!(&mut self.game.play, |history| {
                history.jump(id);
                history.next(id).is_some()
            });
            self.after_travel();
        }
    }

    pub(super) fn delete_branch(&mut self, branch: NodeId) {
        let shown = self.game.play.shown();
        let deleted = with_history!(&mut self.game.play, |history| {
            let point =
                history.contains(branch).then(|| history.move_to(branch).map(|played| played.point())).flatten();
            history.delete(branch);
            point
        });
        let Some(point) = deleted else { return };
        self.note = Some(Note { text: format!("The branch from {point} is deleted."), undo: Some(branch) });
        self.mark_changed();
        self.review.take_if(|review| review.line.contains(&branch));
        if shown != self.game.play.shown() {
            if let Play::Row(game) = &mut self.game.play {
                game.note_help(Help { takebacks: true, hints: false });
            }
            self.waiting = true;
            self.after_travel();
        }
    }

    pub(super) fn restore_branch(&mut self, branch: NodeId) {
        with_history!(&mut self.game.play, |history| history.restore(branch));
        self.note = None;
        self.mark_changed();
    }

    fn after_travel(&mut self) {
        if let Play::Mines(game) = &mut self.game.play {
            game.assist();
        }
        self.queued.clear();
        self.show_new_position();
    }
}
