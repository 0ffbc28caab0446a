//! `hexboard figure`: one diagram from standard input, as the parts that a plugin needs.

use std::path::Path;

use serde_json::json;

use crate::cli::args::FigureArgs;
use crate::cli::build::PICTURE_FOLDER;
use crate::cli::files;
use crate::cli::input::read_text;
use crate::cli::report::Failure;
use crate::diagram::DiagramText;
use crate::document::{Html, Images, Outcome, Picture, Pictures};
use crate::options::Float;
use crate::output::json::ProblemRecord;
use crate::scan::{Form, Found, Syntax};
use crate::source::Diagnostic;

pub(in crate::cli) fn run(args: &FigureArgs) -> Result<(), Failure> {
    let settings = args
        .options
        .settings(Path::new("."))?
        .with_pictures(&args.pictures)?;
    let (images, format) = settings.images_for(Syntax::Html);
    let url = if images == Images::Links {
        settings.base(&args.pictures.base)?
    } else {
        settings.image_url.clone().unwrap_or_default()
    };
    let folder = settings
        .image_dir
        .clone()
        .unwrap_or_else(|| PICTURE_FOLDER.into());
    let store = |name: &str, data: &[u8]| files::update(&folder.join(name), data);

    let whole = read_text(Path::new("-"))?;
    let source = DiagramText::Found(Found {
        form: Form::Block(whole.clone()),
        whole,
    });
    let Outcome { figure, problems } = Pictures {
        images,
        format,
        url,
        sharpness: 1,
        store: &store,
    }
    .draw(&source, &settings.options)?;
    let all = problems.iter().flat_map(Diagnostic::and_related);
    let mut parts = match &figure {
        Ok(figure) => {
            let file = if let Picture::File { name, .. } = &figure.picture {
                Some(name)
            } else {
                None
            };
            let (html, float) = (
                Html::IN_A_PARAGRAPH.figure(figure),
                figure.float.map(Float::name),
            );
            json!({ "html": html, "file": file, "alt": figure.alt, "id": figure.id, "caption": figure.caption, "float": float })
        }
        Err(problem) => {
            json!({ "html": Html::IN_A_PARAGRAPH.note(problem, &source), "error": problem.sentence() })
        }
    };
    parts["problems"] = json!(all.map(ProblemRecord::from).collect::<Vec<_>>());
    parts["fatal"] = problems.iter().any(Diagnostic::is_error).into();
    Ok(files::write_standard_output(
        format!("{parts}\n").as_bytes(),
    )?)
}
