//! The Pandoc filter.

mod nodes;

use std::path::Path;

use base64::Engine;
use serde_json::{Value, json};

use self::nodes::{is_space, kind, node, raw_html, source_text, visible_text, words};
use super::origins::Origins;
use super::read_json;
use crate::cli::build::PICTURE_FOLDER;
use crate::cli::files;
use crate::cli::report::Failure;
use crate::cli::settings::Settings;
use crate::diagram::DiagramText;
use crate::document::{Figure, Html, Images, Outcome, Picture, Pictures};
use crate::options::{Float, Options};
use crate::render::Format;
use crate::scan::{self, Form, Found, Syntax};
use crate::source::{Diagnostic, Passage, Result};

const HTML_FORMATS: [&str; 9] = [
    "html",
    "html4",
    "html5",
    "chunkedhtml",
    "revealjs",
    "slidy",
    "slideous",
    "dzslides",
    "s5",
];
const NAME: &str = "<pandoc>";

pub(in crate::cli) fn run(target: &str) -> Result<(), Failure> {
    let mut document = read_json("Pandoc")?;
    let mut settings = Settings::nearest(Path::new("."))?;
    settings.options.start_stronger_defaults();
    for (key, value) in document["meta"]["hexboard"]["c"]
        .as_object()
        .into_iter()
        .flatten()
    {
        settings.set_from("metadata", key, source_text(value).trim(), Path::new("."))?;
    }
    let is_html = HTML_FORMATS.contains(&target);
    let (images, format, sharpness) = match target {
        _ if is_html => (Images::Inline, Format::Svg, 1),
        "epub" | "epub2" | "epub3" | "typst" => (Images::Inline, Format::Svg, 1),
        "latex" | "beamer" | "context" => (Images::Files, Format::Pdf, 1),
        _ => (Images::Inline, Format::Png, 3),
    };
    let folder = settings
        .image_dir
        .clone()
        .unwrap_or_else(|| PICTURE_FOLDER.into());
    let store = |name: &str, data: &[u8]| files::update(&folder.join(name), data);
    let mut filter = Filter {
        pictures: Pictures {
            images,
            format,
            url: format!("{}/", folder.display()),
            sharpness,
            store: &store,
        },
        options: &settings.options,
        origins: Origins::under(Path::new(".")),
        is_html,
        keeps_raw_html: is_html
            || ["epub", "markdown", "commonmark", "gfm"]
                .iter()
                .any(|name| target.starts_with(name)),
        has_figure_nodes: document["pandoc-api-version"][1].as_u64() >= Some(23),
        has_failed: false,
    };
    filter.walk(&mut document)?;
    if filter.has_failed {
        Err(Failure::Reported)
    } else {
        Ok(files::write_standard_output(
            document.to_string().as_bytes(),
        )?)
    }
}

struct Filter<'a> {
    pictures: Pictures<'a>,
    options: &'a Options,
    origins: Origins,
    is_html: bool,
    keeps_raw_html: bool,
    has_figure_nodes: bool,
    has_failed: bool,
}

/// The diagram that raw HTML at the start of `inlines` opens, and how many nodes it takes.
fn inline_diagram(inlines: &[Value]) -> Option<(DiagramText, usize)> {
    let opening = raw_html(inlines.first()?, "RawInline")
        .filter(|html| scan::starts_with_any_case(html, "<hex"))?;
    let is_closing = |node: &Value| {
        raw_html(node, "RawInline").is_some_and(|html| scan::starts_with_any_case(html, "</hex"))
    };
    let next_raw = inlines
        .iter()
        .skip(1)
        .position(|node| kind(node) == "RawInline")
        .map(|at| at + 1);
    let closing = next_raw.filter(|at| !opening.ends_with("/>") && is_closing(&inlines[*at]));
    // With the words after it, an old tag that a blank line has cut from its end is reported, not passed over.
    let end = closing.map_or(next_raw.unwrap_or(inlines.len()).min(4), |closing| {
        closing + 1
    });
    let text = Passage::new(
        NAME,
        inlines[..end].iter().map(source_text).collect::<String>(),
    );
    let found = scan::plain(&text, Syntax::Html).into_iter().next()?;
    let length = if found.whole.len() == text.len() {
        closing.unwrap_or(0) + 1
    } else {
        1
    };
    Some((DiagramText::Found(found), length))
}

impl Filter<'_> {
    fn walk(&mut self, value: &mut Value) -> Result<()> {
        match value {
            Value::Object(fields) => fields.values_mut().try_for_each(|field| self.walk(field)),
            Value::Array(items) => self.list(items).map(|replaced| *items = replaced),
            _ => Ok(()),
        }
    }

    /// A list of blocks, of inlines, or of anything else.
    fn list(&mut self, items: &mut [Value]) -> Result<Vec<Value>> {
        let (mut replaced, mut at, mut verbatim_until) = (Vec::with_capacity(items.len()), 0, None);
        while at < items.len() {
            let html = raw_html(&items[at], "RawInline")
                .unwrap_or_default()
                .to_ascii_lowercase();
            verbatim_until = match verbatim_until {
                Some(name) => (!html.starts_with(&format!("</{name}"))).then_some(name),
                None => ["nowiki", "code", "pre"]
                    .into_iter()
                    .find(|name| html.starts_with(&format!("<{name}")) && !html.ends_with("/>")),
            };
            if let Some((source, length)) =
                inline_diagram(&items[at..]).filter(|_| verbatim_until.is_none())
            {
                let figure = self.draw(&source)?;
                replaced.push(self.inline(&figure, &source));
                at += length;
                continue;
            }
            match self.block(&items[at])? {
                Some(blocks) => replaced.extend(blocks),
                None => self
                    .walk(&mut items[at])
                    .map(|()| replaced.push(items[at].take()))?,
            }
            at += 1;
        }
        Ok(replaced)
    }

    /// What replaces `block`, if it is a diagram or raw HTML that holds any.
    fn block(&mut self, block: &Value) -> Result<Option<Vec<Value>>> {
        let content = &block["c"];
        let source = match kind(block) {
            "CodeBlock"
                if content[0][1]
                    .as_array()
                    .is_some_and(|classes| classes.contains(&"hexboard".into())) =>
            {
                let whole = Passage::new(NAME, source_text(&content[1]));
                DiagramText::Found(Found {
                    form: Form::Block(whole.clone()),
                    whole,
                })
            }
            "Para" => {
                match content
                    .as_array()
                    .and_then(|inlines| Some((inline_diagram(inlines)?, inlines)))
                {
                    Some(((source, length), inlines)) if inlines[length..].iter().all(is_space) => {
                        source
                    }
                    _ => return Ok(None),
                }
            }
            _ => return raw_html(block, "RawBlock").map_or(Ok(None), |html| self.raw_block(html)),
        };
        Ok(Some(vec![self.standing_alone(&source)?]))
    }

    fn raw_block(&mut self, html: &str) -> Result<Option<Vec<Value>>> {
        let (text, mut blocks, mut copied) = (Passage::new(NAME, html), Vec::new(), 0);
        // Text that merely follows a tag is in this block too, and most formats would drop it as raw.
        let keeps_raw_html = self.keeps_raw_html;
        let between = |html: &str| match keeps_raw_html {
            true => (!html.trim().is_empty()).then(|| node("RawBlock", json!(["html", html]))),
            false => Some(words(&visible_text(html)))
                .filter(|words| !words.is_empty())
                .map(|words| node("Para", words.into())),
        };
        for found in scan::plain(&text, Syntax::Html) {
            let span = text.range_of(&found.whole);
            blocks.extend(between(&html[copied..span.start]));
            blocks.push(self.standing_alone(&DiagramText::Found(found))?);
            copied = span.end;
        }
        Ok((copied > 0).then(|| blocks.into_iter().chain(between(&html[copied..])).collect()))
    }

    fn draw(&mut self, source: &DiagramText) -> Result<Result<Figure>> {
        let Outcome { figure, problems } = self.pictures.draw(source, self.options)?;
        if !problems.is_empty() {
            self.origins.report(source, &problems, "", self.options);
        }
        self.has_failed |= problems.iter().any(Diagnostic::is_error);
        Ok(figure)
    }

    fn standing_alone(&mut self, source: &DiagramText) -> Result<Value> {
        Ok(match &self.draw(source)? {
            Ok(figure) if self.is_html => node(
                "RawBlock",
                json!([
                    "html",
                    Html {
                        is_block: true,
                        ..Html::IN_A_PARAGRAPH
                    }
                    .figure(figure)
                ]),
            ),
            Ok(
                figure @ Figure {
                    caption: Some(caption),
                    id,
                    float,
                    ..
                },
            ) if *float != Some(Float::Inline) => {
                let id = id.as_deref().unwrap_or_default();
                if self.has_figure_nodes {
                    let [caption, image] = [
                        words(caption),
                        vec![self.image(figure, "", &figure.alt, "")],
                    ]
                    .map(|inlines| node("Plain", inlines.into()));
                    node("Figure", json!([[id, [], []], [null, [caption]], [image]]))
                } else {
                    node("Para", json!([self.image(figure, id, caption, "fig:")]))
                }
            }
            other => node("Para", json!([self.inline(other, source)])),
        })
    }

    fn inline(&self, figure: &Result<Figure>, source: &DiagramText) -> Value {
        let span =
            |class: &str, inlines: Vec<Value>| node("Span", json!([["", [class], []], inlines]));
        match figure {
            Ok(figure) if self.is_html => node(
                "RawInline",
                json!(["html", Html::IN_A_PARAGRAPH.figure(figure)]),
            ),
            Ok(figure) => {
                let image = self.image(
                    figure,
                    figure.id.as_deref().unwrap_or_default(),
                    &figure.alt,
                    "",
                );
                let caption = figure.caption.iter().flat_map(|caption| {
                    [json!({ "t": "Space" }), node("Emph", words(caption).into())]
                });
                span("hexboard", [image].into_iter().chain(caption).collect())
            }
            Err(problem) => {
                let message = node(
                    "Strong",
                    words(&format!("hexboard: {}", problem.sentence())).into(),
                );
                span(
                    "hexboard-error",
                    vec![
                        message,
                        json!({ "t": "Space" }),
                        node("Code", json!([["", [], []], &**source.text()])),
                    ],
                )
            }
        }
    }

    fn image(&self, figure: &Figure, id: &str, description: &str, title: &str) -> Value {
        let url = match &figure.picture {
            Picture::Data(data) => format!(
                "data:{};base64,{}",
                self.pictures.format.media_type(),
                base64::engine::general_purpose::STANDARD.encode(data)
            ),
            Picture::File { url, .. } | Picture::Link(url) => url.clone(),
        };
        let width = format!("{:.4}in", f64::from(figure.width) / 96.0);
        node(
            "Image",
            json!([
                [id, [], [["width", width]]],
                words(description),
                [url, title]
            ]),
        )
    }
}
