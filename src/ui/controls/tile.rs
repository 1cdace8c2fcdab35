//! A card that is one large button.

use super::{Button, OnPress};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TileProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: Option<AttrValue>,
    pub action: OnPress,
    /// A picture.
    #[prop_or_default]
    pub children: Html,
}

/// The button has only the title as its name. The CSS stretches it over the card.
#[component]
pub fn Tile(TileProps { title, detail, action, children }: &TileProps) -> Html {
    html! {
        <div class="tile-card">
            { children.clone() }
            <div>
                <Button label={title} action={action.clone()} once=true />
                if let Some(detail) = detail {
                    <small>{ detail }</small>
                }
            </div>
        </div>
    }
}
