//! The `lanting` program.

fn main() -> std::process::ExitCode {
    lanting::run()
}
