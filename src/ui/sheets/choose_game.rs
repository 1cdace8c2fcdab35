//! The choice among the games of a file.

use crate::{
    app::files::FileAction,
    i18n,
    ui::controls::{Button, TextBox},
};
use std::rc::Rc;
use takeback_records::GamePreview;
use yew::prelude::*;

const MAX_LISTED: usize = 200;

#[derive(Properties, PartialEq)]
pub struct ChooseGameProps {
    pub games: Rc<Vec<GamePreview>>,
}

#[component]
pub fn ChooseGame(ChooseGameProps { games }: &ChooseGameProps) -> Html {
    let filter = use_state(String::new);
    let wanted = filter.to_lowercase();
    let lines = games.iter().enumerate().map(|(index, game)| (index, i18n::library::game_preview(index, game)));
    let matching = lines.filter(|(_, line)| line.to_lowercase().contains(&wanted)).take(MAX_LISTED);
    let set_filter = filter.setter();
    html! {
        <>
            <div class="heading">
                <p>{ t!("choose-game-count", count = games.len()) }</p>
                <Button label={t!("choose-game-add-all")} action={FileAction::ImportAll} />
            </div>
            <TextBox
                kind="search"
                label={t!("filter")}
                placeholder={t!("choose-game-prompt")}
                value={filter.to_string()}
                on_input={move |text| set_filter.set(text)}
            />
            <div class="lines">
                for (index, label) in matching {
                    <Button key={index} {label} action={FileAction::ChooseGame(index)} />
                }
            </div>
        </>
    }
}
