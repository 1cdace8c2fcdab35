//! Errors and notes, with whatever can be done about them.

use crate::{
    grid::Size,
    mines::{Deal, Field},
    record::{Assumed, Overrides},
    row::{Rule, Rules},
    session::{Action, Session, Sheet, UploadStage},
    ui::{
        Dispatch,
        controls::{Button, Icon, button, buttons, capitalised, group, labelled, select, text},
    },
};
use yew::prelude::*;

fn message(words: &str, extras: Html) -> Html {
    group("div", "message", vec![text("p", "", words.to_owned()), extras])
}

pub fn messages(session: &Session, dispatch: &Dispatch) -> Html {
    let dismiss = |action| Some(button(dispatch, action, "Dismiss").only_icon(Icon::Close));
    // A dialog covers the page, and shows the alert itself.
    let alert = session.alert.as_ref().filter(|_| session.sheet.is_none()).map(|alert| {
        let [fewer_mines, other_deal] = easier_boards(session, dispatch);
        message(alert, buttons([fewer_mines, other_deal, dismiss(Action::DismissAlert)]))
    });
    let failure =
        session.failure.as_ref().map(|failure| message(failure, button(dispatch, Action::Retry, "Retry").into()));
    let unsaved = session.unsaved.as_ref().map(|reason| message(reason, Html::default()));
    let note = session.note.as_ref().map(|note| {
        let undo = note.undo.map(|branch| button(dispatch, Action::RestoreBranch(branch), "Undo delete"));
        let several = session.upload.as_ref().filter(|upload| !upload.games.is_empty());
        let others = several.map(|_| button(dispatch, Action::Show(Some(Sheet::ChooseGame)), "Other games"));
        message(
            &note.text,
            group(
                "div",
                "buttons",
                vec![assumptions(session, dispatch), buttons([undo, others, dismiss(Action::DismissNote)])],
            ),
        )
    });
    html! {
        <div class="messages">
            <div role="alert">{ for [alert, failure, unsaved].map(Option::unwrap_or_default) }</div>
            <div aria-live="polite">{ note.unwrap_or_default() }</div>
        </div>
    }
}

/// What is offered when no board without a guess was found.
fn easier_boards(session: &Session, dispatch: &Dispatch) -> [Option<Button>; 2] {
    let Some(field) = session.mines().filter(|_| session.aids.undealt).map(|game| game.field) else {
        return [None, None];
    };
    let fewer = Field::new(field.size(), field.mines() * 3 / 4, field.deal()).ok();
    [
        fewer.map(|fewer| button(dispatch, Action::StartMines(fewer), format!("Use {} mines", fewer.mines()))),
        Some(button(dispatch, Action::StartMines(field.dealt_as(Deal::Opening)), "Allow guesses")),
    ]
}

/// Lets the player change what a file left unsaid.
fn assumptions(session: &Session, dispatch: &Dispatch) -> Html {
    let (Some(upload), Some(game)) = (&session.upload, session.row()) else { return Html::default() };
    let UploadStage::Opened(Assumed { size, rule }) = upload.stage else { return Html::default() };
    let (rules, overrides) = (game.settings.rules, upload.overrides);
    let size = size.then(|| {
        let sizes: Vec<Size> = Rules::SIDES.map(|side| Size::new(side, side)).collect();
        let (names, chosen) =
            (sizes.iter().map(Size::to_string).collect(), sizes.iter().position(|&size| size == rules.size()));
        let on_pick = dispatch.reform(move |at| Action::Reinterpret(Overrides { size: Some(sizes[at]), ..overrides }));
        labelled("Size", select("Size", names, chosen.unwrap_or(0), on_pick))
    });
    let rule = rule.then(|| {
        let on_pick =
            dispatch.reform(move |at| Action::Reinterpret(Overrides { rule: Some(Rule::ALL[at]), ..overrides }));
        labelled(
            "Rule",
            select(
                "Rule",
                Rule::ALL.iter().map(|rule| capitalised(rule.keyword())).collect(),
                rules.rule() as usize,
                on_pick,
            ),
        )
    });
    size.into_iter().chain(rule).collect()
}
