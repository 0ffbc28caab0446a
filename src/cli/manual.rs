//! `hexboard completions` and `hexboard man`, made from the same definitions as `--help`.

use std::io::{self, Write};
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::{Cli, NUMBER_FIELD_IN_HELP};
use super::files;
use crate::source::Result;

pub(super) fn completions(shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hexboard", &mut script);
    files::write_standard_output(&script)
}

pub(super) fn man() -> Result<()> {
    files::write_standard_output(
        &man_page().map_err(|error| files::io_failure("write", Path::new("the manual"), &error))?,
    )
}

/// One page with a section for each command, where clap_mangen would refer to a page for each.
fn man_page() -> io::Result<Vec<u8>> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (mut page, top) = (Vec::new(), Man::new(program.clone()));
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    for command in program.get_subcommands() {
        let (man, mut part) = (Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut part)?;
        man.render_description_section(&mut part)?;
        man.render_options_section(&mut part)?;
        writeln!(
            page,
            ".SH \"HEXBOARD {}\"",
            command.get_name().to_uppercase()
        )?;
        page.extend(
            String::from_utf8_lossy(&part)
                .replace(NUMBER_FIELD_IN_HELP, "{n}")
                .replace("\n.SH ", "\n.SS ")
                .bytes(),
        );
        if let Some(examples) = command.get_after_help() {
            let escaped = examples
                .to_string()
                .replace(NUMBER_FIELD_IN_HELP, "{n}")
                .replace('\\', "\\e")
                .replace('-', "\\-")
                .replace('\'', "\\(aq");
            writeln!(page, ".PP\n.nf\n{escaped}\n.fi")?;
        }
    }
    writeln!(
        page,
        ".SH \"EXIT STATUS\"\n0 when done, 1 on bad input or a failed write, 2 on bad usage."
    )?;
    Ok(page)
}
