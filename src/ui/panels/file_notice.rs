//! What is said of a file that has been opened, with a way to change what it left unsaid.

use super::EncodingChoice;
use crate::{
    app::{
        Dialog,
        files::{FileAction, OpenFile},
    },
    i18n,
    ui::{
        controls::{Button, Icon, select},
        hooks::use_dispatch,
    },
};
use std::rc::Rc;
use takeback_records::Overrides;
use takeback_rules::{
    grid::Size,
    row::{Rule, Rules},
};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FileNoticeProps {
    pub file: Rc<OpenFile>,
}

#[component]
pub fn FileNotice(FileNoticeProps { file }: &FileNoticeProps) -> Html {
    let dispatch = use_dispatch();
    let overrides = file.source.overrides;
    let sizes = Rules::SIDES.map(|side| Size::new(side, side)).map(|size| (size, size.to_string()));
    let rule_choices = Rule::ALL.iter().map(|&rule| (rule, i18n::game::rule_name(rule)));
    let on_size = dispatch.with(move |size| FileAction::Reread(Overrides { size: Some(size), ..overrides }));
    let on_rule = dispatch.with(move |rule| FileAction::Reread(Overrides { rule: Some(rule), ..overrides }));
    html! {
        <div class="message file" aria-live="polite">
            <p>{ i18n::notices::file_opened(&file.warnings) }</p>
            <Button label={t!("file-dismiss")} icon={Icon::Close} action={FileAction::Close} once=true />
            <div class="buttons">
                if let Some(rules) = file.rules {
                    if file.assumed.size {
                        { select(t!("file-size"), sizes, rules.size(), on_size) }
                    }
                    if file.assumed.rule {
                        { select(t!("rule"), rule_choices, rules.rule(), on_rule) }
                    }
                }
                if !file.source.encodings.is_empty() {
                    <EncodingChoice chosen={file.source.reading.encoding.clone()} previews={file.source.encodings.clone()} />
                }
                if file.source.games.is_some() {
                    <Button label={t!("file-other-games")} action={Dialog::ChooseGame} />
                }
            </div>
        </div>
    }
}
