//! The set that the player is gathering, and its sheet.

use crate::{
    app::{
        Action, Context, Dialog, Mode, ModeAction, ModeSheet, SharedState, Switch,
        notices::{Alert, ModeNotice},
        stones::pieces_for,
    },
    modes::puzzle::{text, view::thumbnail, worksheet::WorksheetSheet},
    ui::{
        controls::{Button, Icon, TextBox, button_actions},
        hooks::use_dispatch,
        sheets::{Picture, share_button},
    },
};
use std::rc::Rc;
use takeback_records::{
    link::{Link, PuzzleLink, PuzzleSet},
    settings::RowOptions,
};
use takeback_rules::row::{Rules, Setup};
use yew::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnSetAction {
    Add(Rc<[PuzzleLink]>),
    Remove(Rc<[PuzzleLink]>),
    Restore(Rc<[PuzzleLink]>),
    SetTitle(String),
}

button_actions!(OwnSetAction);

#[derive(Debug, PartialEq, Eq)]
struct SetIsFull;

impl ModeNotice for SetIsFull {
    fn text(&self) -> String {
        t!("set-full", most = PuzzleSet::MAX_PUZZLES)
    }
}

impl ModeAction for OwnSetAction {
    fn apply(&self, _mode: &mut dyn Mode, context: &mut Context) -> Result<Option<Switch>, Alert> {
        let set = &mut context.profile.puzzle_set;
        match self {
            Self::Add(puzzles) => {
                let new: Vec<_> = puzzles.iter().filter(|puzzle| !set.contains(puzzle)).collect();
                if set.len() + new.len() > PuzzleSet::MAX_PUZZLES {
                    return Err(SetIsFull.into());
                }
                new.into_iter().for_each(|puzzle| set.add(puzzle, context.now));
            }
            Self::Remove(puzzles) => puzzles.iter().for_each(|puzzle| set.set_removed(puzzle, true)),
            Self::Restore(puzzles) => puzzles.iter().for_each(|puzzle| set.set_removed(puzzle, false)),
            Self::SetTitle(title) => set.set_title(title),
        }
        Ok(None)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct OwnSetSheet;

impl ModeSheet for OwnSetSheet {
    fn title(&self) -> String {
        t!("set-own")
    }

    fn body(&self, _mode: &dyn Mode, page: SharedState) -> Html {
        html! { <OwnSetForm set={Rc::new(page.profile.puzzle_set.to_set())} /> }
    }
}

#[derive(Properties, PartialEq)]
struct OwnSetFormProps {
    set: Rc<PuzzleSet>,
}

#[component]
fn OwnSetForm(OwnSetFormProps { set }: &OwnSetFormProps) -> Html {
    let dispatch = use_dispatch();
    // Each removal, until the sheet closes, so that a slip loses no puzzle.
    let removals = use_mut_ref(Vec::<Rc<[PuzzleLink]>>::new);
    let remove = |puzzles: &[PuzzleLink]| {
        let (dispatch, removals, puzzles) = (dispatch.clone(), removals.clone(), Rc::<[PuzzleLink]>::from(puzzles));
        Callback::from(move |()| {
            removals.borrow_mut().push(puzzles.clone());
            dispatch.send(OwnSetAction::Remove(puzzles.clone()));
        })
    };
    let is_gone = |removal: &&Rc<[PuzzleLink]>| removal.iter().any(|puzzle| !set.puzzles.contains(puzzle));
    let restorable = removals.borrow().iter().rfind(is_gone).cloned();
    let options = RowOptions::for_records(Rules::GOMOKU);
    let editor = Link::Setup { options, setup: Setup::default() }.to_fragment();
    let link = set.to_fragment();
    html! {
        <>
            if set.puzzles.is_empty() {
                <p>{ t!("set-empty") }</p>
            } else if set.puzzles.len() > PuzzleSet::MAX_PUZZLES {
                // Another tab or a backup has added some.
                <p class="message" role="note">{ SetIsFull.text() }</p>
            } else {
                <TextBox label={t!("set-name")} value={set.title.clone()} on_input={dispatch.with(OwnSetAction::SetTitle)} />
                { share_button(link.clone()) }
                <div class="buttons">
                    <Button label={t!("set-try")} action={Action::open_link(&link)} />
                    <Button label={t!("worksheet")} action={Dialog::from(WorksheetSheet(Some(set.clone())))} />
                    <Button label={t!("set-clear")} action={remove(&set.puzzles)} once=true />
                </div>
            }
            if let Some(puzzles) = restorable {
                <Button label={t!("history-undo-delete")} action={OwnSetAction::Restore(puzzles)} />
            }
            <ol class="puzzle-list">
                for (number, puzzle) in (1_usize..).zip(&set.puzzles) {
                    <li class="heading">
                        <p>{ format!("{number}. {}", text::task(puzzle)) }</p>
                        if let Some(thumbnail) = thumbnail(puzzle) {
                            <Picture rows={thumbnail.rows()} pieces={pieces_for(puzzle.rules)} />
                        }
                        <Button label={t!("set-remove", number)} icon={Icon::Close} action={remove(std::slice::from_ref(puzzle))} once=true />
                    </li>
                }
            </ol>
            <Button label={t!("study-setup")} action={Action::open_link(&editor)} />
        </>
    }
}
