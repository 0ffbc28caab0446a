//! The Pandoc filter. It is a program of its own because Pandoc passes a filter no arguments of ours.

fn main() -> std::process::ExitCode {
    hexboard::cli::pandoc_main()
}
