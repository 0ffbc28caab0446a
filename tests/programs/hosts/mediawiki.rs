//! The extension in Debian's MediaWiki, on SQLite.

use super::samples::{diagrams_in, released_sample, sample};
use crate::support::strategies::{examples, position};
use crate::support::wiki_tags::{READ_ALIKE, READ_OTHERWISE};
use crate::support::{Folder, Run, Service, assert_holds, project};

pub(super) const PASSWORD: &str = "a long test password";
pub(super) const EXTENSION: &str = "wfLoadExtension( 'Hexboard', 'FOLDER/extension.json' );";
const CATEGORY: &str = "Pages_with_problems_in_Hex_diagrams";
/// The program under test is a debug build, on a machine that may be busy.
const PATIENCE: &str = "$wgHexboardTimeLimit = 60;";
const SCRIPTS: &str = "/usr/share/mediawiki/maintenance";
pub(super) const HOSTILE: &str = r#"<hexboard size="2" alt="&lt;script&gt;1&lt;/script&gt; &quot; onload=&quot;x ''a'' [[b]] {{c}}"
  caption="&lt;img src=x&gt; &#10;* d" id="&quot;&gt;&lt;i" contents="R &lt;u&gt;:a1" float="&quot;&gt;&lt;i" />"#;

/// The sample beside a new wiki that has `settings`.
pub(super) fn wiki(settings: &str) -> Folder {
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
                    PASSWORD,
                    "--scriptpath",
                    "",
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
        format!(
            "{}\n{PATIENCE}\n{settings}\n",
            folder.text("LocalSettings.php")
        ),
    );
    folder
}

pub(super) fn parse(wiki: &Folder, wikitext: &str) -> String {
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

/// The settings of a wiki that draws by `service`, through the old entry point.
pub(super) fn by_service(service: &Service) -> String {
    let address = &service.address;
    format!(
        "require_once 'FOLDER/Hexboard.php'; {PATIENCE} $wgHexboardService = 'http://{address}/';"
    )
}

/// What the parser gives for a page.
#[derive(serde::Deserialize)]
struct Parsed {
    html: String,
    indicators: String,
    categories: Vec<String>,
    seconds_in_cache: u32,
}

/// Parses `wikitext` with PHP's usual memory, after the statements in `setup`.
fn parse_after(wiki: &Folder, setup: &str, wikitext: &str) -> Parsed {
    wiki.write("page.wiki", wikitext);
    let code = format!(
        "ini_set( 'memory_limit', '128M' ); $options = ParserOptions::newFromAnon(); {setup} \
         $page = MediaWiki\\MediaWikiServices::getInstance()->getParser()->parse( \
         file_get_contents( 'page.wiki' ), Title::newMainPage(), $options ); \
         echo json_encode( [ 'html' => $page->getText(), 'indicators' => implode( $page->getIndicators() ), \
         'categories' => $page->getCategoryNames(), 'seconds_in_cache' => $page->getCacheExpiry() ] );\n"
    );
    let json = maintain(wiki, "eval.php", &[], &code).succeeds().stdout;
    serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error}: {json}"))
}

fn preview(wiki: &Folder, wikitext: &str) -> Parsed {
    parse_after(wiki, "$options->setIsPreview( true );", wikitext)
}

pub(super) fn assert_only_text(html: &str) {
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
            !html
                .replace("<img loading=\"lazy\" src=\"http", "")
                .contains(markup),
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

    let many: String = examples(position(19, 30), 300)
        .iter()
        .map(|position| format!("<hexboard {position}/>\n\n"))
        .collect();
    let page = parse_after(&wiki, "", &many).html;
    assert!(diagrams_in(&page) == 300 && page.len() > 5_000_000);

    let page = preview(
        &wiki,
        &format!("{HOSTILE}<hex>R2</hex><hexref><u></hexref>"),
    )
    .html;
    assert_only_text(&page);
    assert_holds(
        &page,
        &["Warning: `&lt;u&gt;` is not a label", "how many columns"],
    );
}

#[test]
fn a_page_takes_one_call_and_both_ways_give_the_same_figures() {
    let service = Service::start(&[]);
    let wiki = wiki(&format!(
        "{EXTENSION} $wgHexboardProgram = __DIR__ . '/counted'; \
         $wgHexboardOptions = [ 'images' => 'inline', 'scale' => 0.5, 'words' => [ 'red' => 'Rouge' ] ];"
    ));
    wiki.write("counted", "#!/bin/sh\necho $1 >>calls\nexec hexboard $1\n");
    wiki.run("chmod", &["+x", "counted"]).succeeds();
    let slips = "<hexboard size=200/><hexboard size=2 contents='R z9'/>";
    let page = format!("{}{slips} __FORCETOC__", wiki.text("Lesson.wiki"));
    let by_program = preview(&wiki, &page).html;
    assert_eq!(diagrams_in(&by_program), 5);
    assert_eq!(by_program.matches("hexboard-reference").count(), 9);
    assert_holds(&by_program, &["Going on from <span>c4</span>"]);

    let setup = format!(
        "$options->setIsPreview( true ); $GLOBALS['wgHexboardService'] = 'http://{}';",
        service.address
    );
    let figures = |html: &str| html.split("NewPP limit report").next().unwrap().to_owned();
    let by_service = parse_after(&wiki, &setup, &page).html;
    assert_eq!(figures(&by_service), figures(&by_program));
    assert_eq!(wiki.text("calls"), "page\n");

    let small = parse(&wiki, "<hexboard size=3 turn=red caption={turn} />");
    assert_holds(&small, &["Rouge"]);
    let full_size = parse(&wiki, "<hexboard size=3 turn=red caption={turn} scale=1 />");
    assert_ne!(small, full_size);
}

#[test]
fn a_failure_leaves_a_note_and_is_soon_tried_again() {
    let wiki = wiki(EXTENSION);
    wiki.write("hang", "#!/bin/sh\nexec sleep 600\n");
    wiki.run("chmod", &["+x", "hang"]).succeeds();
    let service = Service::start(&[]);
    let address = &service.address;
    let misspelt = "$GLOBALS['wgHexboardOptions'] = [ 'scal' => 2 ];";
    for (setup, words) in [
        (
            "$GLOBALS['wgHexboardProgram'] = './hang'; $GLOBALS['wgHexboardTimeLimit'] = 0.2;",
            "took over 0.2 seconds",
        ),
        (
            "$GLOBALS['wgHexboardProgram'] = './absent';",
            "cannot start the program",
        ),
        // As under PHP-FPM, there is no PATH. The program is found all the same, and says nothing.
        (
            "putenv( 'PATH=' ); $GLOBALS['wgHexboardProgram'] = 'true';",
            "the program gave no pictures",
        ),
        (
            &format!("$GLOBALS['wgHexboardService'] = 'http://{address}/elsewhere';"),
            "the service gave no pictures",
        ),
        (misspelt, "there is no setting `scal`"),
        (
            &format!("{misspelt} $GLOBALS['wgHexboardService'] = 'http://{address}';"),
            "there is no setting `scal`",
        ),
    ] {
        let page = parse_after(&wiki, setup, "<hexboard size=2/> See <hexref>a1</hexref>.");
        assert_holds(&page.html, &[words, "&lt;hexboard size=", "See a1."]);
        assert!(page.seconds_in_cache == 30 && page.categories.is_empty());
    }
}

#[test]
fn a_page_cannot_exhaust_the_memory() {
    let wiki = wiki(EXTENSION);
    let huge =
        "<hexboard size=128 contents='R 88880:all'/><hexboard size=128 contents='B 88880:all'/>";
    maintain(
        &wiki,
        "edit.php",
        &["Template:Often"],
        &"{{{1}}}".repeat(2000),
    )
    .succeeds();
    for wikitext in [huge, "{{Often|<hexboard size=19 contents='R 88:all'/>}}"] {
        let page = parse_after(&wiki, "", &format!("{wikitext} The end."));
        assert!(page.html.contains("too large to show") && page.html.contains("The end."));
        assert!(page.html.len() < 17 << 20);
        assert_eq!(page.categories, [CATEGORY]);
    }
}

#[test]
fn a_service_gives_lazy_pictures_with_their_size_and_words() {
    let service = Service::start(&[]);
    let wiki = wiki(&by_service(&service));
    let page = parse(&wiki, "<hexboard size=3 contents='R é:a1'/>");
    assert_holds(
        &page,
        &[
            "<img loading=\"lazy\"",
            "alt=\"Hex board, 3 by 3. Red: ",
            "width=\"191\" height=\"143\"",
        ],
    );
    let (_, rest) = page.split_once(&service.address).unwrap();
    let picture = service.get(rest.split('"').next().unwrap()).text();
    assert_holds(&picture, &["<svg", "3 by 3. Red: ", "é"]);
    assert_only_text(&preview(&wiki, HOSTILE).html);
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

fn maintain(wiki: &Folder, script: &str, args: &[&str], input: &str) -> Run {
    let script = format!("{SCRIPTS}/{script}");
    let settings = wiki.path("LocalSettings.php").display().to_string();
    let args = [&[script.as_str(), "--conf", &settings], args].concat();
    wiki.pipe("php", &args, input.as_bytes())
}

#[test]
fn a_page_has_indicators_captions_extends_and_a_game_from_another_page() {
    let wiki = wiki(EXTENSION);
    let record = wiki.text("Opening.sgf");
    maintain(&wiki, "edit.php", &["Opening.sgf"], &record).succeeds();
    let page = preview(&wiki, &wiki.text("Games.wiki"));
    assert_eq!(diagrams_in(&page.html), 4);
    assert_eq!(diagrams_in(&page.indicators), 1);
    assert!(page.categories.is_empty());
    assert_holds(
        &page.html,
        &[
            "The <i>opening</i>, from <a href=",
            "id=\"opening\"",
            "href=\"#reply\"",
            "a&#124;b &#38; &#60;c&#62; stays text",
        ],
    );
    for leftover in ["data-hexboard-tag", "UNIQ", "Warning", "hexboard-error"] {
        assert!(!page.html.contains(leftover), "{leftover} is in the page");
    }
}

#[test]
fn hints_speak_of_the_wiki_and_only_a_preview_has_every_warning() {
    let wiki = wiki(EXTENSION);
    let errors = "<hexboard id=start size=2 src=a.sgf/> <hexboard extends=strat/> <hexboard size=200/> \
                  {{#tag:hexboard|{{:Absent.sgf}}}} <hexboard game={{:Opening.sgf}} />";
    let page = preview(&wiki, errors).html;
    assert_holds(
        &page,
        &[
            "to draw a game from another page",
            "did you mean `start`? `extends` takes the `id` of a diagram that stands earlier on this page",
            "whoever runs this wiki",
            "the page &quot;Absent.sgf&quot; does not exist",
            "a template is expanded only in {{#tag:}}",
        ],
    );
    assert!(!page.contains("toml"));

    for (slip, words) in [
        (
            "{{#hexfigure: <hexboard size=2/> | upright | A caption}}",
            "is not understood",
        ),
        (
            "{{#tag:hexboard||size=2|caption=A <pre>b</pre>}}",
            "inside an attribute is left out",
        ),
        ("<hexboard size=2/> <hexref>7</hexref>", "has no move"),
    ] {
        assert_holds(&preview(&wiki, slip).html, &[words]);
        let saved = parse_after(&wiki, "", slip);
        assert!(!saved.html.contains(words));
        assert_eq!(saved.categories, [CATEGORY]);
    }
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
        &build(&["-o", "svg", "--format", "svg"]).stderr,
        &["refuses SVG", "leave out"],
    );
    let upload = |folder: &str| maintain(&wiki, "importImages.php", &[folder], "");
    assert_holds(&upload("svg/hexboard").stdout, &["No suitable files"]);

    let inline = build(&["--images", "inline"]);
    assert_holds(&inline.stderr, &["as its source text", "leave out"]);
    assert_holds(&parse(&wiki, &inline.stdout), &["&lt;svg"]);

    let png = build(&[]);
    assert_eq!(png.stderr, "");
    upload("hexboard").succeeds();
    assert_eq!(parse(&wiki, &png.stdout).matches("<img ").count(), 4);
}
