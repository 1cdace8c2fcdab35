//! Turning and mirroring the board.

use crate::{modes::row::StudyAction, ui::controls::Button};
use takeback_rules::symmetry::Symmetry;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OrientationButtonsProps {
    pub orientation: Symmetry,
    /// Discs have to fall downwards.
    pub can_turn: bool,
}

#[component]
pub fn OrientationButtons(&OrientationButtonsProps { orientation, can_turn }: &OrientationButtonsProps) -> Html {
    let usual = Symmetry::Identity;
    html! {
        <>
            if can_turn {
                <Button label={t!("study-turn")} action={StudyAction::Orient(orientation.then(Symmetry::QuarterTurn))} />
            }
            <Button
                label={t!("study-mirror")}
                action={StudyAction::Orient(orientation.then(Symmetry::MirrorLeftRight))}
            />
            <Button label={t!("study-upright")} action={StudyAction::Orient(usual)} enabled={orientation != usual} />
        </>
    }
}
