//! `hexboard figure`: one diagram from standard input, as the parts that a plugin needs.

use std::path::Path;

use serde_json::json;

use crate::cli::arguments::FigureArgs;
use crate::cli::input::settings::Settings;
use crate::cli::input::streams::{self, read_text};
use crate::cli::report::{self, Failure};
use crate::diagram::{DiagramText, Input, Resolved, Series};
use crate::files::{Files, WorkFolder};
use crate::options::Options;
use crate::page::{Page, Pictures};
use crate::scan::{Found, Syntax};
use crate::source::{Diagnostic, Passage, Problem};

pub(in crate::cli) fn run(args: &FigureArgs) -> Result<(), Failure> {
    let files = Files::on_disk();
    let mut settings =
        Settings::with_flags(Path::new("."), WorkFolder::Current, &args.options, &files)?;
    settings.tell_notes();
    settings.set_picture_flags(&args.pictures)?;
    let images = settings.images_for(Syntax::Html, &args.pictures.base, "")?;
    let mut page = Page::new(&settings.options, Pictures::of(images));

    let whole = read_text(Path::new("-"), &files)?;
    report::print_encodings(&files);
    let drawn = match args.index {
        Some(index) => {
            let resolved = nth_diagram(whole, index, &settings.options);
            page.add_resolved(DiagramText::block(resolved.text.clone()), &resolved)
        }
        None => page.add(DiagramText::Found(Found::block(whole))),
    };
    let mut parts = match drawn.figure() {
        Ok(figure) => json!({
            "file": figure.file(),
            "alt": figure.alt,
            "id": figure.id,
            "caption": figure.caption,
            "float": figure.float(),
        }),
        Err(problem) => json!({ "error": problem.sentence() }),
    };
    parts["html"] = drawn.inline_html().into();
    if page.needs_script() {
        parts["script"] = page.script().into();
    }
    parts["problems"] = json!(
        drawn
            .problems()
            .iter()
            .map(Problem::from)
            .collect::<Vec<_>>()
    );
    parts["fatal"] = drawn.problems().iter().any(Diagnostic::is_error).into();
    super::write_pictures(page.files, &settings, &files)?;
    streams::write_standard_output(format!("{parts}\n").as_bytes())?;
    Ok(())
}

fn nth_diagram(text: Passage, index: usize, options: &Options) -> Resolved {
    let input = Input::of_any_text(&text);
    let picked = input.pick_resolved(Some(index), "", Series::default(), options);
    picked.unwrap_or_else(|problem| Resolved {
        text,
        id: None,
        description: Err(problem),
    })
}
