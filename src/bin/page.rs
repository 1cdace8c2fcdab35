//! The page.

fn main() {
    takeback::ui::start();
}
