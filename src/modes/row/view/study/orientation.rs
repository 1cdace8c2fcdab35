//! Turning and mirroring the board.

use crate::{modes::row::StudyAction, ui::controls::Button};
use takeback_rules::symmetry::Symmetry;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct OrientationButtonsProps {
    pub orientation: Symmetry,
}

#[component]
pub fn OrientationButtons(&OrientationButtonsProps { orientation }: &OrientationButtonsProps) -> Html {
    let usual = Symmetry::Identity;
    html! {
        <>
            <Button label={t!("study-turn")} action={StudyAction::Orient(orientation.then(Symmetry::QuarterTurn))} />
            <Button
                label={t!("study-mirror")}
                action={StudyAction::Orient(orientation.then(Symmetry::MirrorLeftRight))}
            />
            <Button label={t!("study-upright")} action={StudyAction::Orient(usual)} enabled={orientation != usual} />
        </>
    }
}
