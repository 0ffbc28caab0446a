//! `hexboard figure`: one diagram from standard input, as the parts that a plugin needs.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::args::FigureArgs;
use crate::cli::files::{self, read_text};
use crate::cli::pictures::PictureSetup;
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::diagram::{DiagramText, Input, Series};
use crate::document::{Figure, Html, Outcome};
use crate::options::Options;
use crate::scan::{Found, Syntax};
use crate::source::{Diagnostic, Passage};

pub(in crate::cli) fn run(args: &FigureArgs) -> Result<(), Failure> {
    let mut settings = Settings::with_flags(Path::new("."), &args.options)?;
    settings.set_picture_flags(&args.pictures)?;
    let setup = PictureSetup::for_hook(&settings, &args.pictures.base, Syntax::Html)?;

    let whole = read_text(Path::new("-"))?;
    let source = match args.index {
        Some(index) => nth_diagram(whole, index, &settings.options),
        None => DiagramText::Found(Found::block(whole)),
    };
    let Outcome { figure, problems } =
        setup.with_maker(|maker| maker.make(&source, &settings.options))?;

    let mut parts = match &figure {
        Ok(figure) => figure_parts(figure),
        Err(problem) => error_parts(problem, &source),
    };
    if figure.as_ref().is_ok_and(Figure::has_steps) {
        parts["script"] = setup.with_maker(|maker| maker.script())?.into();
    }
    let all_problems = problems.iter().flat_map(Diagnostic::and_related);
    parts["problems"] = json!(
        all_problems
            .map(|problem| problem.json(Diagnostic::BRIEF_KEYS))
            .collect::<Vec<_>>()
    );
    parts["fatal"] = problems.iter().any(Diagnostic::is_error).into();
    files::write_standard_output(format!("{parts}\n").as_bytes())?;
    Ok(())
}

fn nth_diagram(text: Passage, index: usize, options: &Options) -> DiagramText {
    let input = Input::new(&text, Syntax::Unknown);
    let picked = input.pick_resolved(Some(index), "", Series::default(), options);
    picked.unwrap_or_else(|problem| DiagramText::Resolved {
        text,
        description: Box::new(Err(problem)),
    })
}

fn figure_parts(figure: &Figure) -> Value {
    json!({
        "html": Html::IN_A_PARAGRAPH.figure(figure),
        "file": figure.file(),
        "alt": figure.alt,
        "id": figure.id,
        "caption": figure.caption,
        "float": figure.float(),
    })
}

fn error_parts(problem: &Diagnostic, source: &DiagramText) -> Value {
    json!({
        "html": Html::IN_A_PARAGRAPH.note(problem, source),
        "error": problem.sentence(),
    })
}
