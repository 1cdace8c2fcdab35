//! The Explorer tab: the library and the game itself as an opening book.

mod explorer;
mod transpositions;

use crate::{
    app::{Dialog, SharedState},
    modes::{atlas::AtlasSheet, drill::DrillAction, row::RowMode},
    ui::controls::Button,
    worker::PositionData,
};
use explorer::{Explorer, ReachedGames};
use takeback_rules::row::Side;
use yew::prelude::*;

pub(super) fn explorer(mode: &RowMode, page: SharedState) -> Html {
    let (catalog, found) = (&page.library.catalog, mode.study.lookups.explored.clone());
    let collections: Vec<_> =
        catalog.last_explored().iter().flat_map(|found| found.live_collections()).cloned().collect();
    html! {
        <>
            <Explorer
                search={catalog.explorer.clone()}
                {collections}
                found={found.clone()}
                mover={mode.pieces()[mode.game.position().turn()]}
            />
            { transpositions::card(&mode.game.history) }
            <div class="study-group">
                for &side in Side::ALL {
                    <Button
                        label={t!("books-drill", piece = mode.pieces()[side])}
                        action={DrillAction::Start(side)}
                        enabled={mode.game.history.has_moves()}
                    />
                }
                <Button label={t!("atlas")} action={Dialog::from(AtlasSheet)} />
            </div>
            if let Some(found) = found {
                <ReachedGames search={catalog.explorer.clone()} {found} position={PositionData::from(mode.game.position())} pieces={mode.pieces()} />
            }
        </>
    }
}
