//! The extension in Debian's MediaWiki, on SQLite.

use super::samples::{diagrams_in, released_sample, sample, visit};
use crate::support::strategies::{examples, position};
use crate::support::wiki_tags::{READ_ALIKE, READ_OTHERWISE};
use crate::support::{Folder, Run, Service, assert_holds, project, svg};

const SCRIPTS: &str = "/usr/share/mediawiki/maintenance";
const HOSTILE: &str = r#"<hexboard size="2" alt="&lt;script&gt;1&lt;/script&gt; &quot; onload=&quot;x ''a'' [[b]] {{c}}"
  caption="&lt;img src=x&gt; &#10;* d" id="&quot;&gt;&lt;i" contents="R &lt;u&gt;:a1" float="&quot;&gt;&lt;i" />"#;

/// The sample beside a new wiki that has `settings`.
fn wiki(settings: &str) -> Folder {
    let folder = sample("mediawiki");
    let here = folder.path("").display().to_string();
    let install = [
        &format!("{SCRIPTS}/install.php"),
        "--dbtype",
        "sqlite",
        "--dbpath",
        &here,
        "--confpath",
        &here,
    ];
    folder
        .run(
            "php",
            &[
                &install[..],
                &[
                    "--pass",
                    "a long test password",
                    "--server",
                    "http://localhost",
                    "Hex",
                    "Admin",
                ],
            ]
            .concat(),
        )
        .succeeds();
    let settings = settings.replace(
        "FOLDER",
        project("integrations/mediawiki/Hexboard").to_str().unwrap(),
    );
    folder.write(
        "LocalSettings.php",
        format!("{}\n{settings}\n", folder.text("LocalSettings.php")),
    );
    folder
}

fn parse(wiki: &Folder, wikitext: &str) -> String {
    wiki.write("page.wiki", wikitext);
    let settings = wiki.path("LocalSettings.php");
    wiki.run(
        "php",
        &[
            &format!("{SCRIPTS}/parse.php"),
            "--conf",
            settings.to_str().unwrap(),
            "page.wiki",
        ],
    )
    .succeeds()
    .stdout
}

fn assert_only_text(html: &str) {
    for markup in [
        "<script",
        "<img src=x",
        "<i",
        "<u>",
        "\" onload",
        "<a ",
        "<li",
    ] {
        assert!(
            !html.replace("<img src=\"http", "").contains(markup),
            "{markup} is in {html}"
        );
    }
}

#[test]
fn the_local_program_draws_a_page_of_300_with_warnings() {
    let wiki = wiki(EXTENSION);
    let page = parse(&wiki, &released_sample("mediawiki").text("Bridge.wiki"));
    assert_eq!(diagrams_in(&page), 4);
    assert_holds(&page, &["&lt;hexboard size=\"9\"/&gt;", "id=\"bridge\""]);

    let many: String = examples(position(19, 150), 300)
        .iter()
        .map(|position| format!("<hexboard {position}/>\n\n"))
        .collect();
    let page = parse(&wiki, &many);
    assert!(diagrams_in(&page) == 300 && page.len() > 5_000_000);

    let page = parse(&wiki, &format!("{HOSTILE}<hex>R2</hex>"));
    assert_only_text(&page);
    assert_holds(
        &page,
        &["Warning: `&lt;u&gt;` is not a label", "how many columns"],
    );
}

#[test]
fn a_program_that_hangs_is_stopped() {
    let wiki = wiki(
        "require_once 'FOLDER/Hexboard.php'; $wgHexboardProgram = __DIR__ . '/hang'; $wgHexboardTimeLimit = 0.2;",
    );
    wiki.write("hang", "#!/bin/sh\nexec sleep 600\n");
    wiki.run("chmod", &["+x", "hang"]).succeeds();
    assert_holds(
        &parse(&wiki, "<hexboard size=2/>"),
        &["took over 0.2 seconds", "&lt;hexboard size="],
    );
}

#[test]
fn links_point_at_the_service_through_the_old_entry_point() {
    let service = Service::start(&[]);
    let wiki = wiki(&format!(
        "require_once 'FOLDER/Hexboard.php'; $wgHexboardService = 'http://{}/';",
        service.address
    ));
    let page = parse(
        &wiki,
        "<hexboard size=3 contents='R é:a1' alt='a &amp; &quot;b&quot;'/> <hex>R2 C2\nVa1</hex>",
    );
    let pictures: Vec<String> = page
        .split(&service.address)
        .skip(1)
        .map(|rest| service.get(rest.split('"').next().unwrap()).text())
        .collect();
    assert_eq!(
        pictures,
        [
            svg("size=3 contents='R é:a1' alt='a & \"b\"'"),
            svg("<hex>R2 C2 Va1</hex>")
        ]
    );
    assert_only_text(&parse(&wiki, HOSTILE));
}

#[test]
fn the_tags_that_check_warns_of_are_those_that_the_wiki_draws_otherwise() {
    let wiki = wiki(EXTENSION);
    let expected = parse(&wiki, "<hexboard size=3 contents='R a1'/>");
    assert_eq!(diagrams_in(&expected), 1);
    for tag in READ_ALIKE {
        assert_eq!(parse(&wiki, tag), expected, "{tag}");
    }
    for tag in READ_OTHERWISE {
        assert_ne!(parse(&wiki, tag), expected, "{tag}");
    }
}

const EXTENSION: &str = "wfLoadExtension( 'Hexboard', 'FOLDER/extension.json' );";

fn maintain(wiki: &Folder, script: &str, args: &[&str], input: &str) -> Run {
    let script = format!("{SCRIPTS}/{script}");
    let settings = wiki.path("LocalSettings.php").display().to_string();
    let args = [&[script.as_str(), "--conf", &settings], args].concat();
    wiki.pipe("php", &args, input.as_bytes())
}

/// The sample `Games.wiki` as a page, with what the parser gives for its head and its indicators.
fn games_page(wiki: &Folder) -> String {
    maintain(
        wiki,
        "edit.php",
        &["Opening.sgf"],
        &wiki.text("Opening.sgf"),
    )
    .succeeds();
    let code = "$page = MediaWiki\\MediaWikiServices::getInstance()->getParser()->parse( \
                file_get_contents( 'Games.wiki' ), Title::newMainPage(), ParserOptions::newFromAnon() ); \
                echo '<!doctype html>', implode( $page->getHeadItems() ), \
                '<header>', implode( $page->getIndicators() ), '</header>', $page->getText();\n";
    let page = maintain(wiki, "eval.php", &[], code).succeeds().stdout;
    wiki.write("games.html", &page);
    assert_holds(
        &page,
        &[
            "The <i>opening</i>, from <a href=",
            "id=\"opening\"",
            "href=\"#reply\"",
        ],
    );
    for leftover in ["data-hexboard=", "UNIQ", "Warning", "hexboard-error"] {
        assert!(!page.contains(leftover), "{leftover} is in {page}");
    }
    page
}

#[test]
fn the_local_program_has_indicators_captions_extends_and_steps() {
    let wiki = wiki(EXTENSION);
    let page = games_page(&wiki);
    assert_eq!(diagrams_in(&page), 5);
    assert_eq!(diagrams_in(page.split_once("</header>").unwrap().0), 1);
    assert_holds(&page, &["a&#124;b &#38; &#60;c&#62; stays text"]);
    visit(&wiki, "", "games.html", 2, "mediawiki-program");

    let slips = "<hexboard extends=opening/> {{#hexfigure: <hexboard size=2/> | 200px | A caption}} \
                 {{#tag:hexboard||size=2|caption=A <pre>b</pre>}}";
    assert_holds(
        &parse(&wiki, slips),
        &[
            "no earlier diagram",
            "200px",
            "is not understood",
            "inside an attribute is left out",
        ],
    );
}

#[test]
fn a_service_has_indicators_captions_extends_and_steps() {
    let service = Service::start(&[]);
    let wiki = wiki(&format!(
        "require_once 'FOLDER/Hexboard.php'; $wgHexboardService = 'http://{}';",
        service.address
    ));
    let page = games_page(&wiki);
    assert_holds(
        &page,
        &[
            "<header><span class=\"hexboard\"",
            "a|b &amp; &lt;c&gt; stays text",
        ],
    );
    visit(&wiki, "", "games.html", 2, "mediawiki-service");
}

#[test]
fn a_disabled_proc_open_costs_only_the_pictures() {
    let wiki = wiki(EXTENSION).with("page.wiki", "Before <hexboard size=2/> after.");
    let script = format!("{SCRIPTS}/parse.php");
    let settings = wiki.path("LocalSettings.php").display().to_string();
    let args = [
        "-d",
        "disable_functions=proc_open",
        &script,
        "--conf",
        &settings,
        "page.wiki",
    ];
    assert_holds(
        &wiki.run("php", &args).succeeds().stdout,
        &[
            "Before",
            "proc_open disabled",
            "$wgHexboardService",
            "after.",
        ],
    );
}

#[test]
fn built_wikitext_shows_as_png_in_a_wiki_with_no_extension() {
    let wiki = wiki("$wgUploadDirectory = __DIR__ . '/images';");
    let build = |flags: &[&str]| {
        wiki.hexboard(&[&["build", "Bridge.wiki"], flags].concat())
            .succeeds()
    };
    assert_holds(
        &build(&["-o", "svg"]).stderr,
        &["refuses SVG", "--format png"],
    );
    let upload = |folder: &str| maintain(&wiki, "importImages.php", &[folder], "");
    assert_holds(&upload("svg/hexboard").stdout, &["No suitable files"]);

    let inline = build(&["--images", "inline"]);
    assert_holds(&inline.stderr, &["as its source text", "--format png"]);
    assert_holds(&parse(&wiki, &inline.stdout), &["&lt;svg"]);

    let png = build(&["--format", "png"]);
    assert_eq!(png.stderr, "");
    upload("hexboard").succeeds();
    assert_eq!(parse(&wiki, &png.stdout).matches("<img ").count(), 4);
}
