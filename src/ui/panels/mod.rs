//! What stands around the board.

mod chooser;
mod coach;
mod footer;
mod header;
mod messages;
mod review;
mod status;
mod travel;

pub use chooser::{Choice, Chooser};
pub use coach::coach;
pub use footer::footer;
pub use header::Header;
pub use messages::messages;
pub use status::status;
pub use travel::travel;

use super::gestures::Surface;
use crate::{scene, session::Session, settings::Look};

pub fn layout_class(session: &Session) -> &'static str {
    if session.game.play.size().width > 26 { "wide" } else { "" }
}

pub fn surface(session: &Session) -> Surface {
    let Some(game) = session.row() else { return Surface::Minefield };
    let next = session.obstacle().is_none().then(|| scene::piece(&game.settings, game.position().turn()));
    if game.settings.look == Look::Stones { Surface::Wood { next } } else { Surface::Paper { next } }
}
