//! The `tiltpop` command.

fn main() -> std::process::ExitCode {
    tiltpop::cli::main()
}
