//! The engine behind the Gomocup protocol.

fn main() -> std::io::Result<()> {
    takeback::cli::gomocup::Brain::new(takeback::fresh_seed()).serve(std::io::stdin().lock(), std::io::stdout().lock())
}
