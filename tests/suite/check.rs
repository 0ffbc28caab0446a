use crate::support::{Folder, assert_holds};

#[test]
fn check_fails_on_any_problem_in_files_and_folders() {
    let folder = Folder::new()
        .with("docs/good.md", "<hexboard size=2/> `<hexboard size=x/>`")
        .with("docs/notes.txt", "size=large")
        .with("docs/.cache/bad.md", "<hexboard size=x/>");
    assert_eq!(
        folder.hexboard(&["check", "docs"]).succeeds().stdout,
        "1 diagram in 2 files: 0 errors, 0 warnings\n"
    );
    folder.write(
        "docs/deep/slip.wiki",
        "\n<hexboard id=a size=2 contents='R c1'/><hexboard id=A size=2/><hexboard size=9 width=9/>",
    );
    let words = [
        "slip.wiki:2:35: warning: `c1` is off the board",
        "both called `A`",
        "under 4 pixels",
        "missing.md: no such file",
    ];
    let run = folder
        .hexboard(&["check", "docs", "missing.md", "--message-format", "short"])
        .fails(1, &words);
    assert_eq!(run.stderr.lines().count(), 4);
}

#[test]
fn bad_settings_are_one_more_problem() {
    let folder = Folder::new()
        .with("a/hexboard.toml", "scal = 2")
        .with("a/x.md", "")
        .with("b/y.md", "<hexboard size=x/>");
    let run = folder
        .hexboard(&["check", ".", "--message-format", "json"])
        .fails(1, &[]);
    assert_holds(&run.stdout, &["no setting `scal`", "y.md", "\"errors\":2"]);
}

#[test]
fn an_export_gets_pages_and_counts() {
    let page = |title: &str, tag: &str| {
        format!(
            "<page><title>{title}</title><revision><text>&lt;hexboard {tag}/&gt;</text></revision></page>\n"
        )
    };
    let pages = [
        page("Bridge", "size=2 xcontents=x contents='R z1 z2'"),
        page("Ladder", "size=500"),
        page("Fine", "size=2 xcontents=y Class=z"),
    ];
    let folder = Folder::new().with(
        "export.xml",
        format!("<mediawiki>\n{}</mediawiki>", pages.concat()),
    );
    let run = folder.hexboard(&["check", "export.xml"]).fails(
        1,
        &[
            "on the page \"Bridge\"",
            "on the page \"Ladder\"",
            "export.xml:3:",
        ],
    );
    assert_holds(
        &run.stdout,
        &[
            "3 diagrams in 1 file: 1 error, 2 warnings",
            "2  off-board",
            "1  limit",
            "2  xcontents",
            "1  class",
        ],
    );

    let run = folder
        .hexboard(&["check", "export.xml", "--message-format", "json"])
        .fails(1, &[]);
    let lines: Vec<serde_json::Value> = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        lines[2]["page"] == "Ladder" && lines[2]["severity"] == "error" && lines[2]["line"] == 3
    );
    assert_eq!(lines[3]["summary"]["unknown_attributes"]["xcontents"], 2);
}

#[test]
fn a_named_file_passes_only_if_it_was_read() {
    let folder = Folder::new()
        .with("page.md", "No diagram.\n")
        .with("page.rst", "No diagram.\n")
        .with("page.adoc", "[hexboard]\n")
        .with("empty.sgf", "")
        .with("picture.md", b"\x89PNG\0\0<hexboard size=2/>");
    folder
        .hexboard(&["check", "page.md", "page.rst"])
        .succeeds();
    folder
        .hexboard(&["check", "page.adoc", "--syntax", "html"])
        .succeeds();
    for file in ["page.adoc", "empty.sgf", "picture.md"] {
        folder
            .hexboard(&["check", "page.md", file])
            .fails(1, &[&format!("{file} was not checked")]);
    }
}

#[test]
fn directives_with_options_or_a_file_are_checked() {
    let page = "\
.. hexboard:: size=2

.. hexboard:: games/final.sgf

.. hexboard::
   :name: start
   :caption: Two
      lines
   :upto: x
   :width: 50%
   :scale: 50

   size=3

.. hexboard:: extends=start
";
    let run = Folder::new()
        .with("a.rst", page)
        .with("games/final.sgf", "(;GM[11]SZ[3];B[a1])")
        .hexboard(&["check", "a.rst"])
        .fails(1, &["a.rst:9:11", "`x` is not a valid `upto`"]);
    assert_holds(&run.stdout, &["4 diagrams in 1 file: 0 errors, 1 warning"]);
}

#[test]
fn sphinx_directives_and_collections_of_games_are_checked() {
    let page = "\
.. hexboard::

   size=2
   contents='R c1'

.. note::

   - .. HexBoard:: size=2 contents='R d1'

Literal::

   .. hexboard:: size=x

.. code-block:: rst

   .. hexboard:: <hexboard size=x/>

.. A comment
   .. hexboard:: size=x

.. hexboard::

.. hexboard:

   size=2
";
    let games = "(;GM[11]SZ[3];B[a1])\n(;GM[11]SZ[3];B[b1])\n";
    for line_end in ["\n", "\r\n", "\r"] {
        let run = Folder::new()
            .with("docs/a.rst", page.replace('\n', line_end))
            .with("docs/b.sgfs", games)
            .hexboard(&["check", "docs", "--message-format", "short"])
            .fails(
                1,
                &[
                    "a.rst:4:16: warning: `c1`",
                    "a.rst:8:39: warning: `d1`",
                    "a.rst:21:1: error",
                    "a.rst:23:1: error",
                ],
            );
        assert_holds(
            &run.stdout,
            &["6 diagrams in 2 files: 2 errors, 2 warnings"],
        );
    }
}

#[test]
fn a_wiki_joins_the_lines_of_a_value_and_an_old_one_drops_more() {
    let check = |attributes: &str| {
        let folder = Folder::new().with("a.wiki", format!("<hexboard {attributes}/>"));
        folder.hexboard(&["check", "a.wiki"])
    };
    for (attributes, words) in [
        ("values='1 2\n3 4'", "will join the lines of `values`"),
        (
            "game='boardsize 3\nplay b a1\nplay w b2'",
            "will join the lines of `game`",
        ),
        ("contents='R a1'size=3", "1.23 will not see `contents`"),
        ("size=3 caption='a < b'", "1.23 will not see `caption`"),
        ("size=3×3", "1.23 will not see `size`"),
        ("size=3 caption=a+b", "1.23 will not see `caption`"),
    ] {
        check(attributes).fails(1, &[words]);
    }
    for attributes in [
        "values='\n1 2 /\n3 4\n'",
        "values='1 2&#10;3 4'",
        "game='(;SZ[3]\n;B[a1]\n;W[b2])'",
        "size='3×3' contents='R a1\nB b2' caption='a &lt; b'",
    ] {
        check(attributes).succeeds();
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let folder = Folder::new().with("a\x1b]0;x\x07\nb.md", "<hexboard size=2 contents='R z9'/>");
    for format in ["short", "human"] {
        let args = ["check", ".", "gone\x1b[2J.md", "--message-format", format];
        let run = folder
            .hexboard(&args)
            .fails(1, &["x\u{fffd} b.md:1:", "gone\u{fffd}[2J"]);
        assert!(!run.stderr.contains(['\x1b', '\x07']), "{:?}", run.stderr);
    }
}

#[test]
fn a_long_export_is_read_in_parts_with_every_place_right() {
    let revision = |day: usize, text: &str| {
        format!("<revision><timestamp>2020-{day:05}</timestamp><text>{text}</text></revision>")
    };
    let prose = "Rouge gagne à l'échelle.\n".repeat(200);
    let bad = "&lt;hexboard size=2 contents=\"R z9\"/&gt;";
    // The latest revision comes first, and the rest of the history fills several parts.
    let history: String = (0..700)
        .map(|day| revision(day, &format!("{prose}{bad}")))
        .collect();
    let quoted = format!(
        "<![CDATA[{}<hexboard size=2 contents=\"R z9\"/>]]>",
        "</revision>".repeat(250_000)
    );
    let export = format!(
        "<mediawiki><page><title>Old</title>{}{history}</page><page><title>Quoted</title>{}</page>\
         <page><title>Last</title>{}</page>",
        revision(999, bad),
        revision(1, &quoted),
        revision(1, bad),
    );
    let place = |offset: usize| {
        let before = &export[..offset];
        let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
        format!("<stdin>:{}:{column}:", before.matches('\n').count() + 1)
    };
    let cells: Vec<usize> = export
        .match_indices("z9")
        .map(|(offset, _)| offset)
        .collect();
    let args = ["check", "-", "--message-format", "short"];
    let run = Folder::new().pipe(crate::support::HEXBOARD, &args, export.as_bytes());
    let lines: Vec<&str> = run.stderr.lines().collect();
    assert_eq!(lines.len(), 4, "{}", run.stderr);
    for (line, (cell, page)) in lines
        .iter()
        .zip([(0, "Old"), (701, "Quoted"), (702, "Last")])
    {
        crate::support::assert_holds(line, &[&place(cells[cell]), page]);
    }
    crate::support::assert_holds(lines[3], &[&place(export.len() - 1)]);
    assert!(
        run.stdout.starts_with("3 diagrams in 1 file"),
        "{}",
        run.stdout
    );
}
