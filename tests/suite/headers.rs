//! What a Markdown or LaTeX page says of a diagram in its own language.

use hexboard::{Images, Options, Syntax};

use crate::support::{Folder, HEXBOARD, assert_holds, svg};

const GAME: &str = "(;SZ[3];B[a1];W[b2])";

fn drawn(markdown: &str) -> String {
    let diagram = hexboard::parse_all(markdown, Syntax::Markdown, &Options::new()).next();
    let diagram = diagram.unwrap().unwrap();
    assert!(diagram.warnings().is_empty(), "{markdown}");
    let picture = diagram.render(hexboard::Format::Svg, &Options::new());
    String::from_utf8(picture.unwrap().data).unwrap()
}

#[test]
fn attributes_in_braces_count_in_any_order() {
    let expected = svg("size=3 orientation=diamond alt='a \"b\" }'");
    for opening in [
        r#"{.hexboard #fig:one orientation=diamond alt="a \"b\" }"}"#,
        r#"{#a .hexboard orientation="diamond" fig-alt='a "b" }'}"#,
        r#"hexboard {orientation=diamond, alt="a &quot;b&quot; }"}"#,
        r#"hexboard #a orientation=diamond alt='a "b" }'"#,
        r#"{ .hexboard .center orientation=diamond alt='a "b" }' }"#,
    ] {
        assert_eq!(drawn(&format!("```{opening}\nsize=3\n```")), expected);
    }
    assert_eq!(drawn("```{.hexboard size=3}\n```"), svg("size=3"));
    for other in ["{#hexboard}", "python {.hexboard}", "{a=\".hexboard\"}"] {
        let page = format!("```{other}\nsize=3\n```");
        assert_eq!(
            hexboard::parse_all(&page, Syntax::Markdown, &Options::new()).len(),
            0
        );
    }
}

#[test]
fn only_a_page_on_the_disk_can_name_a_file() {
    for page in [
        "```{.hexboard file=game.sgf}\nupto=1\n```\n",
        "![](game.sgf){.hexboard upto=1}\n",
    ] {
        let folder = Folder::new().with("game.sgf", GAME).with("page.md", page);
        let rendered = folder.hexboard(&["render", "page.md"]).succeeds().stdout;
        assert_eq!(
            rendered.trim(),
            svg(&format!("game='{GAME}' upto=1")).trim()
        );
        folder.hexboard(&["check", "page.md"]).succeeds();

        for command in [
            &["figure"][..],
            &["build", "-"],
            &["render", "-", "--syntax=markdown"],
        ] {
            let run = folder.pipe(HEXBOARD, command, page.as_bytes());
            assert!(!run.stdout.contains("<svg"), "{command:?}");
        }
        let rewritten = hexboard::rewrite(page, Syntax::Markdown, &Images::Inline, &Options::new());
        assert_holds(
            rewritten.unwrap().warnings[0].message(),
            &["cannot be read from here"],
        );
    }
}

#[test]
fn latex_reports_a_commands_slips_at_their_lines() {
    let page = "\\includehexdiagram[upto=1,\n  width=\\linewidth]{game.sgf}\n\\includehexdiagram{lost.sgf}\n\
                % \\includehexdiagram{commented.sgf}\n\
                \\begin{hexdiagram}\n\\caption{Inside}\nsize=2\n\\end{hexdiagram}\n";
    let folder = Folder::new().with("game.sgf", GAME).with("a.tex", page);
    for command in ["check", "build"] {
        let run = folder.hexboard(&[command, "a.tex"]);
        assert_holds(&run.stderr, &["a.tex:2:9", "a.tex:3:20", "a.tex:6:1"]);
        assert!(!run.stderr.contains("commented"));
    }
}

#[test]
fn markdown_for_a_docusaurus_site_is_mdx() {
    let page = "<details>\n    ```hexboard\n    size=2 moves=a1 steps=on\n    ```\n\n    <hexboard size=2/>\n\n    \
                `<hexboard size=9/>`\n</details>\n";
    let folder = Folder::new()
        .with("pages/a.md", page)
        .with("site/docusaurus.config.ts", "");
    folder
        .hexboard(&["build", "pages", "-o", "site/docs"])
        .succeeds();
    let built = folder.text("site/docs/a.md");
    assert_eq!(built.matches("className=\"hexboard\"").count(), 2);
    assert_holds(&built, &["`<hexboard size=9/>`", "<span ref={"]);
    assert_eq!(
        folder.hexboard(&["build", "pages/a.md", "--mdx"]).stdout,
        built
    );

    folder
        .hexboard(&["build", "pages", "-o", "site/docs", "--mdx=off"])
        .succeeds();
    assert!(!folder.text("site/docs/a.md").contains("className"));
}

#[test]
fn built_wikitext_warns_that_it_has_no_steps() {
    let folder = Folder::new().with("a.wiki", "\n<hexboard size=2 moves=a1 steps=on/>");
    let run = folder
        .hexboard(&["build", "a.wiki", "--format=png"])
        .succeeds();
    assert_holds(&run.stderr, &["a.wiki:2:1", "has no steps"]);
}

#[test]
fn a_title_keeps_its_markup_and_a_caption_does_not() {
    let page =
        "```hexboard title=\"*a*\"\nsize=2\n```\n\n```hexboard caption=\"*b*\"\nsize=2\n```\n";
    let built = hexboard::rewrite(page, Syntax::Markdown, &Images::Inline, &Options::new());
    assert_holds(
        &built.unwrap().text,
        &[">*a*</span>", ">&#42;b&#42;</figcaption>"],
    );
}

#[test]
fn a_tag_warns_of_what_other_tags_have_taught() {
    let diagram = hexboard::parse("<hexboard size=2 align=right src=a.sgf title=a/>").unwrap();
    let hints: Vec<_> = diagram
        .warnings()
        .iter()
        .filter_map(|warning| warning.hint())
        .collect();
    assert_eq!(hints.len(), 3);
    assert_holds(&hints.concat(), &["float=", "[sources]", "caption="]);
}

#[test]
fn mdx_takes_literals_in_braces() {
    let folder = Folder::new()
        .with("jsx.mdx", "<hexboard size={ 2 } contents={'R a1'} alt={`\"a\" }`} strict={true} caption='b={1}' />")
        .with("plain.mdx", "<hexboard size=2 contents='R a1' alt='\"a\" }' caption='b={1}' />")
        .with("code.mdx", "<hexboard size=2 scale={zoom} />");
    let built = |page| folder.hexboard(&["build", page]).succeeds();
    assert_eq!(built("jsx.mdx").stdout, built("plain.mdx").stdout);
    assert_holds(&built("code.mdx").stderr, &["code.mdx:1:24", "{zoom}"]);
}

#[test]
fn a_plugin_gets_a_title_as_the_caption() {
    let mut figures = hexboard::Figures::new(&Images::Inline, &Options::new());
    let drawn = figures.draw_all("```hexboard title=One\nsize=2\n```", Syntax::Markdown);
    let (_, figure) = &drawn[0];
    assert_eq!(figure.figure().unwrap().caption.as_deref(), Some("One"));
}

#[test]
fn a_title_holds_no_html_and_no_expression() {
    let page = "```hexboard title=\"<img src=x> {y}\"\nsize=2\n```\n";
    let folder = Folder::new().with("a.md", page).with("a.mdx", page);
    let built = |name| folder.hexboard(&["build", name]).stdout;
    assert_holds(&built("a.md"), &["&lt;img src=x> {y}"]);
    assert_holds(&built("a.mdx"), &["&lt;img src=x> &#123;y&#125;"]);
}

#[test]
fn commas_and_braces_end_a_bare_value() {
    for opening in [
        "hexboard,size=3,lines=a1--b2,b1--c1",
        "hexboard {size=3}{lines=a1--b2,b1--c1}",
    ] {
        let expected = svg("size=3 lines=a1--b2,b1--c1");
        assert_eq!(drawn(&format!("```{opening}\n```")), expected);
    }
}

#[test]
fn a_file_is_found_however_the_page_names_it() {
    for (name, page) in [
        ("a.md", "![](my%20game.sgf){.hexboard}"),
        ("a.md", "![Words][g]{.hexboard}\n\n[g]: <my game.sgf>"),
        ("a.md", "![g]{.hexboard}\n\n[g]: my%20game.sgf"),
        ("a.tex", "\\includehexdiagram[caption={a ] b}]{my game.sgf}"),
    ] {
        let folder = Folder::new().with("my game.sgf", GAME).with(name, page);
        assert_eq!(
            folder.hexboard(&["render", name]).succeeds().stdout,
            svg(GAME),
            "{page}"
        );
    }
}

#[test]
fn what_cannot_be_read_of_a_header_is_told() {
    for (name, page, words) in [
        (
            "a.md",
            "```hexboard file=game.sgf include=other.sgf\n```",
            "other.sgf",
        ),
        (
            "a.tex",
            "\\includehexdiagram[upto=1{game.sgf}",
            "never closed",
        ),
        (
            "a.mdx",
            "<hexboard size={2} caption={`move ${n}`} />",
            "expression",
        ),
        (
            "a.mdx",
            "<hexboard size={2} contents={'R a1\\nB b2'} />",
            "expression",
        ),
    ] {
        let folder = Folder::new().with("game.sgf", GAME).with(name, page);
        folder.hexboard(&["check", name]).fails(1, &[words]);
    }
}

#[test]
fn a_string_in_mdx_can_hold_both_quotes() {
    let page = "<hexboard size={2} caption={`it's \"x\"`} />";
    let built = Folder::new()
        .with("a.mdx", page)
        .hexboard(&["build", "a.mdx"]);
    assert_holds(&built.stdout, &["it&#39;s &#34;x&#34;"]);
}
