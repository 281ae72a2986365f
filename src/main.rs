fn main() -> std::process::ExitCode {
    retenue::run()
}
