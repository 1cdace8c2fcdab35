//! The page.

fn main() {
    takeback::page::start();
}
