//! The `lastone` command.

fn main() -> std::process::ExitCode {
    lastone::run_command_line()
}
