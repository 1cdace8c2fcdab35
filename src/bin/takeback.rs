//! The command line.

fn main() -> std::process::ExitCode {
    takeback::cli::main()
}
