//! The extension behind a web server, as its editors and readers use it.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::mediawiki::{EXTENSION, HOSTILE, PASSWORD, assert_only_text, by_service, parse, wiki};
use crate::run_script;
use crate::support::{Folder, Service, assert_holds, project};

const MEDIAWIKI: &str = "/usr/share/mediawiki";
/// Serves the files of an extension that has been unpacked beside the wiki's settings, and leaves the rest to MediaWiki.
const ROUTER: &str = r#"<?php
$path = parse_url( $_SERVER['REQUEST_URI'], PHP_URL_PATH );
if ( strpos( $path, '/extensions/Hexboard/' ) !== 0 ) return false;
header( 'Content-Type: ' . ( substr( $path, -3 ) === '.js' ? 'text/javascript' : 'application/octet-stream' ) );
readfile( __DIR__ . substr( $path, strlen( '/extensions' ) ) );
"#;

/// Puts `wiki` behind PHP's own web server, without zlib's functions.
fn serve(wiki: &Folder) -> Service {
    wiki.write("router.php", ROUTER);
    let mut process = wiki
        .command("php")
        .env("MW_CONFIG_FILE", wiki.path("LocalSettings.php"))
        .args(["-d", "disable_functions=gzcompress,gzuncompress"])
        .args(["-d", "opcache.enable_cli=1"])
        .args(["-S", "127.0.0.1:0", "-t", MEDIAWIKI])
        .arg(wiki.path("router.php"))
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut log = BufReader::new(process.stderr.take().unwrap())
        .lines()
        .map_while(Result::ok);
    let address = log
        .find_map(|line| Some(line.split_once("(http://")?.1.split_once(')')?.0.to_owned()))
        .unwrap();
    // A log that nobody reads would fill its pipe and stop the server.
    std::thread::spawn(move || log.count());
    Service {
        process,
        address,
        log: Default::default(),
    }
}

/// Edits and reads the sample `Lesson.wiki` in Chromium. It leaves screenshots that start with `name` in `target/tmp`.
fn use_in_a_browser(wiki: &Folder, name: &str) {
    let server = serve(wiki);
    let address = format!("http://{}", server.address);
    let settings = format!(
        "$wgServer = '{address}'; $wgCSPHeader = [ 'default-src' => true ]; $wgHexboardEditor = '/editor/';\n"
    );
    wiki.write(
        "LocalSettings.php",
        wiki.text("LocalSettings.php") + &settings,
    );
    let chromium = wiki.run("sh", &["-c", "command -v chromium"]).succeeds();
    let lesson = wiki.path("Lesson.wiki").display().to_string();
    let screenshots = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let args = [
        &address,
        PASSWORD,
        &lesson,
        chromium.stdout.trim(),
        &screenshots,
    ];
    run_script(wiki, "hosts/mediawiki.mjs", &args);
}

/// A wiki with the extension that `integrations/build mediawiki` has packed.
fn wiki_with_the_package(settings: &str) -> Folder {
    let extension = "wfLoadExtension( 'Hexboard', __DIR__ . '/Hexboard/extension.json' );";
    let wiki = wiki(&format!("{extension} {settings}"));
    let version = env!("CARGO_PKG_VERSION");
    let archive = project(&format!(
        "target/packages/hexboard-mediawiki-{version}.tar.gz"
    ));
    wiki.run("tar", &["-xzf", archive.to_str().unwrap()])
        .succeeds();
    wiki
}

#[test]
#[ignore = "it needs WebAssembly, so .ci/javascript runs it"]
fn the_packed_extension_works_in_a_browser_by_the_program() {
    let wiki = wiki_with_the_package("");
    assert_holds(
        &wiki.list("Hexboard").join(" "),
        &[" references.js", " steps.js"],
    );
    use_in_a_browser(&wiki, "mediawiki-program");
}

#[test]
#[ignore = "it needs WebAssembly, so .ci/javascript runs it"]
fn the_packed_extension_draws_in_the_browser_with_no_program() {
    let wiki =
        wiki_with_the_package("$wgHexboardInBrowser = true; $wgHexboardProgram = './absent';");
    let page = parse(&wiki, HOSTILE);
    assert_holds(&page, &["language-hexboard"]);
    assert_only_text(&page);
    use_in_a_browser(&wiki, "mediawiki-in-browser");
}

#[test]
fn the_source_folder_says_that_it_cannot_draw_in_the_browser() {
    let wiki = wiki(&format!("{EXTENSION} $wgHexboardInBrowser = true;"));
    assert_holds(
        &parse(&wiki, "<hexboard size=2/>"),
        &["needs the packed extension"],
    );
}

#[test]
fn the_source_folder_works_in_a_browser_by_a_service() {
    let service = Service::start(&[]);
    use_in_a_browser(&wiki(&by_service(&service)), "mediawiki-service");
}
