//! The `hexboard` program.

fn main() -> std::process::ExitCode {
    hexboard::cli::main()
}
