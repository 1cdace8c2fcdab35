//! What the panels of k in a row can ask for.

use super::{ClubAction, CommentAction, ComputerState, PreparationAction, ReviewAction, RowMode, StudyAction};
use crate::app::{Context, Mode, ModeAction, Switch, notices::Alert, stones::OverlayAction};
use takeback_records::settings::{Look, Player, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowAction {
    SetPlayer(Seat, Player),
    ResetTally,
    SetLook(Look),
    MoveNow,
    /// Lets a computer that waits in the past play on.
    ResumeComputer,
    /// Answers a blunder warning: `true` plays the move anyway, and `false` drops it.
    ConfirmMove(bool),
    Overlay(OverlayAction),
    AddPreview,
    AddProof,

    Preparation(PreparationAction),
    Review(ReviewAction),
    Club(ClubAction),
    Study(StudyAction),
}

impl ModeAction for RowAction {
    fn apply(&self, mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        if let Some(mode) = mode.downcast_mut::<RowMode>() {
            mode.update(self.clone(), context)?;
        }
        Ok(None)
    }

    fn closes_menus(&self) -> bool {
        *self != Self::Study(StudyAction::Comment(CommentAction::Save))
    }
}

impl RowMode {
    pub fn update(&mut self, action: RowAction, context: &mut Context) -> Result<(), Alert> {
        match action {
            RowAction::SetPlayer(seat, player) => self.set_player(seat, player, context),
            RowAction::ResetTally => self.reset_tally(context),
            RowAction::SetLook(look) => {
                self.game.state.options.look = look;
                context.profile.settings.row.look = look;
            }
            RowAction::MoveNow => self.move_now(context)?,
            RowAction::ResumeComputer => self.computer = ComputerState::READY,
            RowAction::ConfirmMove(is_confirmed) => self.confirm_move(is_confirmed, context)?,
            RowAction::Overlay(OverlayAction::Preview(preview)) => self.overlay.preview = preview,
            RowAction::AddPreview => self.add_preview()?,
            RowAction::AddProof => self.add_proof()?,

            RowAction::Preparation(action) => self.update_preparation(action),
            RowAction::Study(action) => self.update_study(action),
            RowAction::Club(action) => self.update_club(action, context)?,
            RowAction::Review(action) => self.update_review(action, context)?,
        }
        Ok(())
    }
}
