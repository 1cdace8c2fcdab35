//! The puzzles, by grade.

use crate::{
    coach::puzzle::Grade,
    game::Feat,
    session::{Action, Session},
    ui::{
        Dispatch, Shared,
        browser::Browser,
        controls::{button, button_for, capitalised, group, text},
    },
};
use yew::prelude::*;

pub fn puzzles(session: &Session, browser: &Shared<Browser>, dispatch: &Dispatch) -> Html {
    let puzzles = match (&session.puzzles, &session.failure) {
        (Some(puzzles), _) => puzzles,
        (None, Some(failure)) => {
            return group(
                "div",
                "stack",
                vec![text("p", "", failure.clone()), button(dispatch, Action::Retry, "Retry").into()],
            );
        }
        (None, None) => return text("p", "", "Loading…"),
    };
    let feats = browser.library().feats();
    let mut sections =
        vec![text("p", "", "Force five in a row within the moves given. The computer defends as long as it can.")];
    for &grade in Grade::ALL {
        let (mut choices, mut solved) = (Vec::new(), 0);
        for (number, puzzle) in (1..).zip(puzzles.iter()).filter(|(_, puzzle)| puzzle.grade == grade) {
            let (link, browser) = (puzzle.link().to_string(), browser.clone());
            let is_solved = feats.iter().any(|feat| matches!(feat, Ok(Feat::Solved { puzzle }) if *puzzle == link));
            solved += usize::from(is_solved);
            let label = format!("Puzzle {number}, win in {}{}", puzzle.win, if is_solved { ", solved" } else { "" });
            let choice = button_for(format!("{number}{}", if is_solved { " ✓" } else { "" }), move || {
                browser.open_link(&link)
            });
            choices.push(
                choice
                    .attribute("aria-label", label.clone())
                    .attribute("title", label)
                    .optional("class", is_solved.then_some("primary"))
                    .into(),
            );
        }
        sections.push(text(
            "h3",
            "",
            format!("{}: {solved} of {} solved", capitalised(grade.keyword()), choices.len()),
        ));
        sections.push(group("div", "puzzles", choices));
    }
    group("div", "stack", sections)
}
