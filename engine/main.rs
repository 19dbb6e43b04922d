fn main() -> std::process::ExitCode {
    moonfall::app::cli::run()
}
