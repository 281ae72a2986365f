//! The command line.

pub fn run() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
