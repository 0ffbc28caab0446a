//! PDF, the man page and completions, read by the programs that they are for.

use crate::support::image::distance;
use crate::support::{Folder, Image, assert_holds, png, project};

fn printed(folder: &Folder, pdf: &str, flags: &[&str]) -> Image {
    let run = folder
        .run(
            "pdftoppm",
            &[&["-png", "-singlefile"], flags, &[pdf, "page"]].concat(),
        )
        .succeeds();
    assert_eq!(run.stderr, "");
    Image::open(folder.path("page.png"))
}

#[test]
fn the_chapters_cells_measure_six_millimetres_each_way() {
    let (folder, chapter) = (Folder::new(), project("examples/chapter/chapter.md"));
    let probes = "S #00ff00:b1 #ff00ff:a2 #00ffff:b2";
    let args = [
        "render",
        chapter.to_str().unwrap(),
        "-o",
        "{id}.pdf",
        "--visible",
        "all",
        "--contents",
        probes,
        "--lines",
        "",
    ];
    folder.hexboard(&args).succeeds();
    assert_eq!(folder.list("").len(), 5);
    for pdf in folder.list("") {
        // Twenty pixels to the millimetre.
        let image = printed(&folder, &pdf, &["-r", "508"]);
        let [a, b, c] =
            [[0, 255, 0], [255, 0, 255], [0, 255, 255]].map(|color| image.centre_of(color));
        for millimetres in
            [distance(a, b), distance(b, c), distance(c, a)].map(|pixels| pixels / 20.0)
        {
            assert!((millimetres - 6.0).abs() < 0.03, "{pdf}: {millimetres}");
        }
    }
}

#[test]
fn a_pdf_is_vector_and_shows_what_the_png_does() {
    let source = "size=4 background=white width=1200 contents='R 17:a1 B *:b2 E x:c3 S green:d4' arrows=red:a4--d1";
    let folder = Folder::new();
    folder
        .hexboard(&["render", source, "-o", "board.pdf"])
        .succeeds();
    let ours = png(source);
    let theirs = printed(&folder, "board.pdf", &["-r", "96"]).crop(0, 0, ours.width, ours.height);
    assert!(theirs.blurred_difference(&ours, 12) < 28);
    assert_eq!(
        folder
            .run("pdfimages", &["-list", "board.pdf"])
            .succeeds()
            .stdout
            .lines()
            .count(),
        2
    );
}

#[test]
fn the_man_page_and_completions_load() {
    let folder = Folder::new();
    let page = folder
        .run("sh", &["-c", "hexboard man | groff -man -Tascii -P-cbou"])
        .succeeds();
    assert_holds(
        &page.stdout,
        &[
            "HEXBOARD RENDER",
            "--orientation",
            "figures/{n}.png",
            "EXIT STATUS",
        ],
    );
    assert_eq!(page.stderr, "");
    let script = "eval \"$(hexboard completions bash)\"; COMP_WORDS=(hexboard render --ori); COMP_CWORD=2; _hexboard hexboard --ori render; echo $COMPREPLY";
    assert_eq!(
        folder.run("bash", &["-c", script]).succeeds().stdout,
        "--orientation\n"
    );
}
