//! A web page that holds one figure and needs no other file.

use std::fmt::Write;

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::steps::{StepsData, script_element};
use crate::theme::Color;

/// A stepper's controls and comments need this many pixels, however small its board is.
pub(crate) const LEAST_STEPPER_WIDTH: u32 = 280;

pub(crate) struct Page<'a> {
    pub svg: &'a str,
    /// Of the picture, in pixels.
    pub width: u32,
    /// The colour of its cells, which tells the pages that it suits.
    pub cell: Color,
    pub caption: Option<&'a str>,
    pub steps: Option<&'a StepsData>,
    pub alt: &'a str,
    pub links: &'a PageLinks,
}

/// The addresses that a page has only at a service.
#[derive(Default)]
pub(crate) struct PageLinks {
    /// Where the diagram can be edited.
    pub editor: Option<String>,
    /// The whole address of a PNG, which a chat shows beside a link to the page.
    pub preview: Option<String>,
}

/// Whether cells of this colour belong on a dark page.
pub(crate) fn suits_dark_page(cell: Color) -> bool {
    cell.contrast(Color::WHITE) > cell.contrast(Color::BLACK)
}

impl Page<'_> {
    pub fn write(&self) -> String {
        let title = encode_text(self.title());
        let scheme = match self.cell.on_dark() {
            Some(_) => "light dark",
            None if suits_dark_page(self.cell) => "dark",
            None => "light",
        };
        let width = self.width.max(LEAST_STEPPER_WIDTH);
        let preview = self.open_graph_tags();
        let mut page = format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n{preview}<style>\
             html{{color-scheme:{scheme};font-family:system-ui,sans-serif;text-align:center}}\
             figure{{width:{width}px;max-width:100%;margin:1em auto}}\
             svg{{max-width:100%;height:auto}}\
             @media print{{nav{{display:none}}}}\
             </style>\n</head>\n<body>\n<figure class=\"hexboard\">"
        );
        match self.steps {
            Some(steps) => page += &steps.around(self.svg, |text| encode_text(text).into()),
            None => page += self.svg,
        }
        if self.caption.is_some() {
            _ = write!(page, "<figcaption>{title}</figcaption>");
        }
        page += "</figure>\n";
        if let Some(editor) = &self.links.editor {
            let address = encode_double_quoted_attribute(editor);
            _ = writeln!(
                page,
                "<nav><a href=\"{address}\">Open in the editor</a></nav>"
            );
        }
        if self.steps.is_some() {
            _ = writeln!(page, "{}", script_element());
        }
        page + "</body>\n</html>\n"
    }

    fn title(&self) -> &str {
        self.caption.unwrap_or("Hex diagram")
    }

    fn open_graph_tags(&self) -> String {
        let Some(picture) = &self.links.preview else {
            return String::new();
        };
        // Without this, most chats show the picture as a thumbnail.
        let mut tags =
            String::from("<meta name=\"twitter:card\" content=\"summary_large_image\">\n");
        for (property, content) in [
            ("type", "website"),
            ("title", self.title()),
            ("image", picture),
            ("description", self.alt),
        ] {
            let content = encode_double_quoted_attribute(content);
            _ = writeln!(
                tags,
                "<meta property=\"og:{property}\" content=\"{content}\">"
            );
        }
        tags
    }
}
