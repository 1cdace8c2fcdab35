//! The engine behind the Gomocup protocol.

use std::{io, io::BufReader};
use takeback::{cli::gomocup::Brain, fresh_seed};

fn main() -> io::Result<()> {
    Brain::new(fresh_seed()).serve_interruptibly(BufReader::new(io::stdin()), io::stdout().lock(), Brain::GRACE)
}
