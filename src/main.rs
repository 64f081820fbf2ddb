//! The `tiltpop` command.

fn main() -> std::process::ExitCode {
    tiltpop::app::cli::main()
}
