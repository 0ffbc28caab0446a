//! `<hexref>`: prose that points at a diagram.

use hexboard::{Images, Options, Rewritten, Syntax, rewrite};

use crate::support::{Folder, assert_holds};

const TREE: &str = "<hexboard id=tree size=5 moves='c3 b4 (d2 c4) a5' steps=on />";

fn built(page: &str) -> Rewritten {
    rewrite(page, Syntax::Markdown, &Images::Inline, &Options::new()).unwrap()
}

/// What each reference shows, and then the number of its diagram and the cells that it lights.
fn references(page: &str) -> Vec<String> {
    let built = built(page);
    assert_eq!(built.warnings, []);
    let describe = |html: &str| {
        let html = html.split("</span>").next().unwrap();
        let value = |name: &str| Some(html.split_once(&format!("{name}=\""))?.1.split_once('"')?.0);
        let shown = value("aria-label").unwrap_or_else(|| html.split_once('>').unwrap().1);
        let parts = [
            Some(shown),
            value("data-hexboard-of"),
            value("data-hexboard-cells"),
        ];
        html_escape::decode_html_entities(
            &parts.into_iter().flatten().collect::<Vec<_>>().join("|"),
        )
        .into()
    };
    built
        .text
        .split("hexboard-reference\"")
        .skip(1)
        .map(describe)
        .collect()
}

fn problems(page: &str) -> Vec<String> {
    built(page)
        .warnings
        .iter()
        .map(|warning| warning.message().into())
        .collect()
}

#[test]
fn a_bare_stone_needs_no_diagram_and_no_script() {
    let page = "<hexref>B 4</hexref> and <hexref> R </hexref> and <HEXREF>r *</HEXREF>";
    assert_eq!(references(page), ["Blue 4", "Red", "Red *"]);
    assert!(!built(page).text.contains("<script"));
}

#[test]
fn a_stone_has_the_colours_of_its_diagram() {
    let page = "<hexboard size=3 moves='a1 b2' convention=hexgui width=500 caption=No /> <hexref>2</hexref> <hexref>R</hexref>\n\n\
                <hexboard size=3 moves='a1 b2' transform='invert half-turn' /> <hexref>1</hexref>";
    assert_eq!(references(page), ["White 2|1|b2", "Black", "Blue 1|2|c3"]);
}

#[test]
fn it_names_moves_cells_and_labels() {
    let page = format!(
        "{TREE}\n\n<hexboard size=4 contents='E x:a1,b1 x1:c1 B A:d4' />\n\n\
         <hexref>a1--a3</hexref> <hexref>x</hexref> <hexref>x1</hexref> <hexref>A</hexref> \
         <hexref of=tree>2</hexref> <hexref of='tree' variation=2>3</hexref> <hexref tree>E5, a1</hexref>"
    );
    let expected = [
        "a1--a3|2|a1 a2 a3",
        "x|2|a1 b1",
        "x1|2|c1",
        "Blue A|2|d4",
        "Blue 2|1|b4",
        "Red 3|1|",
        "E5, a1|1|a1 e5",
    ];
    assert_eq!(references(&page), expected);
}

#[test]
fn a_number_is_first_the_one_that_the_picture_shows() {
    let game = "<hexboard game='(;SZ[5];B[a2];W[swap-pieces];B[c3];W[d4])'";
    assert_eq!(
        references(&format!(
            "{game} numbers=3-4 numbers-from=1 /><hexref>2</hexref>"
        )),
        ["Blue 2|1|d4"]
    );
    assert_eq!(
        references(&format!("{game} /><hexref>1</hexref><hexref>2</hexref>")),
        ["Red 1|1|b1", "Blue 2|1|b1"]
    );
}

#[test]
fn a_still_figure_has_the_stones_of_its_side_lines() {
    assert_eq!(
        references("<hexboard size=3 moves='a1 b2 (c3)' /> <hexref variation=2>2</hexref>"),
        ["Blue 2"]
    );
}

#[test]
fn a_puzzle_lights_no_cell_of_its_answer() {
    assert_eq!(
        references("<hexboard size=3 moves=b2 steps=puzzle /> <hexref>1</hexref>"),
        ["Red 1|1|"]
    );
}

#[test]
fn stale_prose_gets_a_warning_and_stays_text() {
    let still = "<hexboard size=5 moves='c3 b4 (d2) a5' upto=2 visible=-e5 />";
    for (page, message) in [
        (
            format!("{TREE}<hexref>4</hexref>"),
            "the diagram has no move 4",
        ),
        (
            format!("{TREE}<hexref>f9</hexref>"),
            "`f9` is off the board",
        ),
        (
            format!("{TREE}<hexref>zz</hexref>"),
            "the diagram has no move, cell or label `zz`",
        ),
        (
            format!("{TREE}<hexref variation=3>2</hexref>"),
            "fork 1 has only 2 branches: 1 is b4, 2 is d2",
        ),
        (
            format!("{TREE}<hexref of=tre>2</hexref>"),
            "no earlier diagram has the id `tre`",
        ),
        (
            format!("{TREE}<hexref off=tree>2</hexref>"),
            "a reference has no attribute `off`",
        ),
        (
            format!("{TREE}<hexref></hexref>"),
            "this reference is empty",
        ),
        (
            format!("{TREE}<hexref>2<hexref>."),
            "this reference is never closed",
        ),
        (
            format!("{still}<hexref>3</hexref>"),
            "the diagram does not show move 3",
        ),
        (
            format!("{still}<hexref>e5</hexref>"),
            "the diagram does not show `e5`",
        ),
        (
            "<hexboard size=5 moves='a1 a2 a3 a4' span=2-3 steps=on /><hexref>4</hexref>".into(),
            "the diagram does not show move 4",
        ),
        (
            "<hexboard size=40 /><hexref>all</hexref>".into(),
            "a reference can light 1000 cells, and this names 1600",
        ),
        (
            "<hexref>c3</hexref>".into(),
            "no diagram stands before this reference",
        ),
        (
            "<hexref>B far too long</hexref>".into(),
            "`far too long` is not a label",
        ),
    ] {
        assert_eq!(problems(&page), [message], "{page}");
        assert!(!built(&page).text.contains("hexboard-error"), "{page}");
    }
    assert_eq!(
        problems("<hexboard size=huge /> <hexref>3</hexref>").len(),
        1
    );
    assert_holds(
        &built("<hexref>&lt;b&gt;*x*</hexref>").text,
        &[">&#60;b&#62;&#42;x&#42;</span>"],
    );
}

#[test]
fn a_tag_in_code_or_in_prose_about_tags_is_left_alone() {
    let page = "`<hexref>3</hexref>` is the tag <hexref> at work.";
    assert_eq!((built(page).text.as_str(), problems(page).len()), (page, 0));
}

#[test]
fn check_finds_stale_prose_in_every_language_and_render_passes_over_it() {
    let folder = Folder::new()
        .with("page.md", format!("{TREE}\n<hexref>9</hexref> <hexref>1</hexref>"))
        .with("page.wiki", format!("{TREE}\n<hexref>9</hexref>"))
        .with("page.rst", ".. hexboard::\n   :name: one\n\n   size=3\n\nSee :hexref:`9 <one>`, not ``:hexref:`8```.\n")
        .with("page.tex", "\\begin{hexdiagram}size=3 id=one\\end{hexdiagram}\n\\hexref[of=one,variation=1]{9} % \\hexref{8}\n")
        .with("myst/conf.py", "extensions = ['myst_parser', 'hexboard_docs.sphinx']")
        .with("myst/page.md", format!("{TREE}\n\n{{hexref}}`9`"));
    for file in [
        "page.md",
        "page.wiki",
        "page.rst",
        "page.tex",
        "myst/page.md",
    ] {
        let run = folder.hexboard(&["check", file, "--message-format", "short"]);
        let told = run.stdout + &run.stderr;
        assert_holds(
            &told,
            &["the diagram has no move 9", "1 diagram", "1 warning"],
        );
    }
    assert_eq!(
        folder.hexboard(&["render", "page.wiki"]).succeeds().stderr,
        ""
    );
    assert_ne!(folder.hexboard(&["build", "page.md", "--strict"]).status, 0);
}

#[test]
fn a_move_that_the_reader_cannot_see_gets_a_warning() {
    let cropped =
        "<hexboard size=5 moves='c3 b4 e5' visible='area(a1,a4,d4,d1)'/><hexref>3</hexref>";
    assert_eq!(problems(cropped), ["the diagram does not show `3`"]);
    let past_the_span = "<hexboard size=7 moves='a1 b2 c3 d4 (f6 g7) e5' span=1-2 steps=on />\
                         <hexref variation=2>4</hexref>";
    assert_eq!(
        problems(past_the_span),
        ["the diagram does not show move 4"]
    );
}

#[test]
fn a_reference_can_wrap_in_a_block_quote() {
    let page = format!("{TREE}\n\n> <hexref>c3\n> b4</hexref>");
    let [reference] = &references(&page)[..] else {
        panic!("there is one reference")
    };
    assert!(!reference.contains('>'), "{reference}");
}

#[test]
fn the_references_of_a_page_share_one_limit() {
    let game = format!("size=3 game='(;B[a1]C[{}])'", "x".repeat(100_000));
    let page = format!("<hexboard id=g {game}/><hexboard id=h {game}/><hexboard size=1/>");
    let both = "<hexref of=g>1</hexref><hexref of=h>1</hexref>";
    assert_eq!(problems(&(page.clone() + &both.repeat(3))), [""; 0]);
    assert_holds(&problems(&(page + &both.repeat(30)))[0], &["steps of work"]);
}
