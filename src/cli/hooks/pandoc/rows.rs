//! Figures with `float=inline` in the LaTeX that Pandoc writes.

use serde_json::Value;

use super::nodes::{has_class, is_space, parts, raw_inline, space, span, words};
use crate::options::PIXELS_PER_INCH;
use crate::page::Figure;

const CLASS: &str = "hexboard-inline";
const SMALL_CLASS: &str = "hexboard-small";
/// The least width of a caption, in pixels. A narrower one would have one word to a line.
const LEAST_CAPTION_WIDTH: u32 = 120;

/// `image` centred on the line, with any caption hanging below it.
pub(super) fn latex_figure(figure: &Figure, image: Value) -> Value {
    let latex = |code: &str| raw_inline("latex", code);
    let mut inlines = vec![
        latex(r"\raisebox{\dimexpr.5ex-.5\height}{"),
        image,
        latex("}"),
    ];
    if figure.is_small() {
        return span(SMALL_CLASS, inlines);
    }
    let mut width = figure.width;
    if let Some(caption) = &figure.caption {
        width = width.max(LEAST_CAPTION_WIDTH);
        inlines.push(latex(r"\par\smallskip\small{}"));
        inlines.extend(words(caption));
    }
    let inches = f64::from(width) / f64::from(PIXELS_PER_INCH);
    let opening = format!(r"\begin{{minipage}}[t]{{{inches:.4}in}}\centering");
    inlines.insert(0, latex(&opening));
    // The fills let a full row end short of the margin.
    inlines.push(latex(
        r"\par\kern1em\end{minipage}\nobreak\hfil\penalty0\hfilneg\hskip.6em\relax",
    ));
    span(CLASS, inlines)
}

/// Adds `block` to `blocks`. A lone inline figure joins the row of them that it follows.
pub(super) fn push_block(blocks: &mut Vec<Value>, mut block: Value) {
    if is_row(&block)
        && let Some(row) = blocks.last_mut().filter(|last| is_row(last))
        && let (Some(row), Some(more)) = (row["c"].as_array_mut(), block["c"].as_array_mut())
    {
        row.push(space());
        row.append(more);
    } else {
        blocks.push(block);
    }
}

/// Centres each row among `blocks`, as a single figure is centred. Small figures alone stay where words would.
pub(super) fn centre_rows(blocks: &mut [Value]) {
    // The margins stretch so much more than the fill after each figure that the fill does not count.
    let opening = r"{\leftskip0pt plus1000fil\rightskip\leftskip\noindent{}";
    for row in blocks.iter_mut().filter(|block| is_row(block)) {
        if let Some(inlines) = row["c"].as_array_mut()
            && inlines.iter().any(|inline| has_class(inline, CLASS))
        {
            inlines.insert(0, raw_inline("latex", opening));
            inlines.push(raw_inline("latex", r"\unskip\par}"));
        }
    }
}

fn is_row(block: &Value) -> bool {
    let belongs = |inline: &Value| {
        has_class(inline, CLASS) || has_class(inline, SMALL_CLASS) || is_space(inline)
    };
    parts(block, "Para").is_some_and(|inlines| inlines.iter().all(belongs))
}
