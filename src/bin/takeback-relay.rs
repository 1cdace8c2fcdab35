//! The program `takeback-relay`.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    takeback::relay::main()
}

/// A browser cannot listen on a port.
#[cfg(target_arch = "wasm32")]
fn main() {}
