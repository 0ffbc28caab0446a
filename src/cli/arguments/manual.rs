//! `hexboard completions` and `hexboard man`, made from the same definitions as `--help`.

use std::io::{self, Write};
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::arguments::{Cli, restore_number_field};
use crate::cli::input::streams;
use crate::files::io_failure;
use crate::source::Result;

pub(in crate::cli) fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hexboard", &mut script);
    streams::write_standard_output(&script)
}

pub(in crate::cli) fn man() -> Result<()> {
    let page = man_page().map_err(|error| io_failure("write", Path::new("the manual"), &error))?;
    streams::write_standard_output(&page)
}

/// One page with a section for each command, where clap_mangen would refer to a page for each.
fn man_page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut page = Vec::new();
    let top = Man::new(program.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    for command in program.get_subcommands() {
        write_command(&mut page, command)?;
    }
    writeln!(
        page,
        ".SH \"EXIT STATUS\"\n0 when done, 1 on bad input or a failed write, 2 on bad usage."
    )?;
    Ok(page)
}

fn write_command(page: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut sections = Vec::new();
    man.render_synopsis_section(&mut sections)?;
    man.render_description_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    let subsections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");

    let name = command.get_name().to_uppercase();
    writeln!(page, ".SH \"HEXBOARD {name}\"")?;
    write!(page, "{}", restore_number_field(&subsections))?;
    if let Some(examples) = command.get_after_help() {
        let examples = restore_number_field(&examples.to_string());
        writeln!(page, ".PP\n.nf\n{}\n.fi", escape_roff(&examples))?;
    }
    Ok(())
}

fn escape_roff(text: &str) -> String {
    text.replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\'', "\\(aq")
}
