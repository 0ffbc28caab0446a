//! The extension in Debian's MediaWiki, on SQLite.

use super::samples::{diagrams_in, sample};
use crate::support::strategies::{examples, position};
use crate::support::wiki_tags::{READ_ALIKE, READ_OTHERWISE};
use crate::support::{Folder, Service, assert_holds, project, svg};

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
    let wiki = wiki("wfLoadExtension( 'Hexboard', 'FOLDER/extension.json' );");
    let page = parse(&wiki, &wiki.text("Bridge.wiki"));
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
    let wiki = wiki("wfLoadExtension( 'Hexboard', 'FOLDER/extension.json' );");
    let expected = parse(&wiki, "<hexboard size=3 contents='R a1'/>");
    assert_eq!(diagrams_in(&expected), 1);
    for tag in READ_ALIKE {
        assert_eq!(parse(&wiki, tag), expected, "{tag}");
    }
    for tag in READ_OTHERWISE {
        assert_ne!(parse(&wiki, tag), expected, "{tag}");
    }
}
