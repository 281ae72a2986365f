//! The page and its worker.

#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
