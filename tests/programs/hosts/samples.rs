//! Copies of the samples, and ways to read what was built from them.

use crate::support::{Folder, project};
use crate::tools;

pub const BAD: &str = "\n<hexboard size=\"huge\"/>\n";

/// What a label, a caption with markup, an alignment, a `<figcaption>` and a `<hexref>` become in the Hugo and mdBook
/// samples.
pub const MARKDOWN_FIGURES: [&str; 5] = [
    "id=\"opening\"",
    "The <em>opening</em>, before <a href=\"#reply\">",
    "margin:1em auto",
    "<strong>win</strong>",
    REFERENCE,
];

/// What `<hexref>4</hexref>` becomes on a sample's web page.
pub const REFERENCE: &str = "data-hexboard-cells=\"b5\" data-hexboard-rank=\"4\"";

/// A copy of the sample in `examples/sites`.
pub fn sample(name: &str) -> Folder {
    Folder::copy_of(&project("examples/sites").join(name))
}

/// A copy of the sample as it was released, which must go on building.
pub fn released_sample(name: &str) -> Folder {
    Folder::copy_of(&project("tests/released/sites").join(name))
}

pub fn tool(name: &str) -> String {
    tools(name).to_str().unwrap().into()
}

/// Gives the file and the line of the last thing added.
pub fn append(folder: &Folder, name: &str, text: &str) -> String {
    folder.write(name, folder.text(name) + text);
    format!("{name}:{}", folder.text(name).lines().count())
}

pub fn diagrams_in(html: &str) -> usize {
    html.matches("aria-label=\"Hex board").count()
        + html.matches("aria-label=\"Part of a Hex board").count()
}

#[track_caller]
pub fn assert_no_id_is_repeated(html: &str) {
    let mut seen = std::collections::HashSet::new();
    for rest in html.split(" id=\"").skip(1) {
        let (id, _) = rest.split_once('"').unwrap();
        assert!(seen.insert(id), "{id} is repeated");
    }
}

pub fn printed_text(folder: &Folder, pdf: &str) -> String {
    folder.run("pdftotext", &[pdf, "-"]).succeeds().stdout
}

/// How far right of the page's middle the midpoint of two words is, in points.
pub fn off_centre(folder: &Folder, pdf: &str, words: [&str; 2]) -> f64 {
    let boxes = folder
        .run("pdftotext", &["-bbox", pdf, "-"])
        .succeeds()
        .stdout;
    let number = |line_with: &str, name: &str| -> f64 {
        let line = boxes.lines().find(|line| line.contains(line_with)).unwrap();
        let (_, value) = line.split_once(&format!("{name}=\"")).unwrap();
        value.split('"').next().unwrap().parse().unwrap()
    };
    let [first, last] = words.map(|word| format!(">{word}<"));
    (number(&first, "xMin") + number(&last, "xMax") - number("<page ", "width")) / 2.0
}

pub fn pdflatex(folder: &Folder, name: &str) -> String {
    folder
        .run(
            "pdflatex",
            &[
                "-no-shell-escape",
                "-interaction=nonstopmode",
                "-halt-on-error",
                name,
            ],
        )
        .succeeds();
    folder.text(&name.replace(".tex", ".log"))
}

/// Opens `page` of the site in `root` at a phone's width. Its pictures must fit, and that many steppers must work.
/// It leaves the screenshot `name` in `target/tmp`.
#[track_caller]
pub fn visit(folder: &Folder, root: &str, page: &str, steppers: usize, name: &str) {
    let chromium = folder.run("sh", &["-c", "command -v chromium"]).succeeds();
    let output = folder
        .command("node")
        .current_dir(tools("node"))
        .arg(project("tests/programs/hosts/visit.mjs"))
        .arg(folder.path(root))
        .args([page, &steppers.to_string(), chromium.stdout.trim()])
        .arg(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")))
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{name}: {complaint}");
}
