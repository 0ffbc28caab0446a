//! The page core, through `build`, `check`, `hexboard page` and `POST /page`.

use serde_json::{Value, json};

use crate::support::{Folder, HEXBOARD, Service, assert_holds, host_cases};

const GAME: &str = "(;GM[11]SZ[3]PB[Ann];B[a1];W[b2])";

fn reply(folder: &Folder, request: Value) -> Value {
    let run = folder.pipe(HEXBOARD, &["page"], request.to_string().as_bytes());
    serde_json::from_str(&run.succeeds().stdout).unwrap()
}

#[test]
fn build_and_check_agree_on_the_table_of_cases() {
    for (case, folder) in host_cases::all() {
        let build = folder.hexboard(&["build", "site", "-o", "out"]).succeeds();
        let mut html = String::new();
        pulldown_cmark::html::push_html(
            &mut html,
            pulldown_cmark::Parser::new(&folder.text("out/page.md")),
        );
        case.assert_page(&html);
        case.assert_problems(&build.stderr);

        let check = folder.hexboard(&["check", "site"]);
        case.assert_problems(&check.stderr);
        // The folder's game is a diagram too.
        assert!(
            check
                .stdout
                .starts_with(&format!("{} diagrams", case.boards.len() + case.notes + 1)),
            "{}",
            check.stdout
        );
        let strict = folder.hexboard(&["build", "site", "-o", "strict", "--strict"]);
        let status = i32::from(!case.problems.is_empty());
        assert_eq!(
            (check.status, strict.status),
            (status, status),
            "{}",
            case.about
        );
    }
}

#[test]
fn a_request_has_the_authors_own_places() {
    let folder = Folder::new().with("docs/game.sgf", GAME);
    let reply = reply(
        &folder,
        json!({"page": "docs/a.md", "folder": "docs", "parts": [
            {"header": {"text": "hexboard #a uptoo=1", "line": 3, "column": 8},
             "source": {"text": "size=3\ncontents='R z9'", "line": 4, "column": 5, "indent": 4}},
            {"header": "python", "source": "size=3"},
            {"file": "game.sgf", "title": "*{red}*", "attributes": [["upto", "1"]]},
            {"text": {"text": "é <hexboard extends=a moves=b2 steps=on/> <hexbord size=2/>", "line": 9}},
        ]}),
    );
    let places: Vec<Value> = reply["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|told| json!([told["part"], told["file"], told["line"], told["column"]]))
        .collect();
    assert_eq!(
        json!(places),
        json!([
            [0, "docs/a.md", 3, 20],
            [0, "docs/a.md", 5, 17],
            [3, "docs/a.md", 9, 43]
        ])
    );
    assert_eq!(
        (&reply["parts"][1], &reply["fatal"]),
        (&json!([]), &json!(false))
    );
    assert_eq!(reply["parts"][2][0]["title"], "*Ann*");
    assert_eq!(reply["parts"][3][0]["span"], json!({"start": 3, "end": 42}));
    assert_holds(reply["script"].as_str().unwrap(), &["<script>"]);
    assert_holds(
        &reply["read"].to_string().replace(r"\\", "/"),
        &["docs/game.sgf", "docs/hexboard.toml"],
    );
}

#[test]
fn a_request_can_stop_short_of_drawing_or_ask_for_files() {
    let folder = Folder::new();
    let ask = |more: Value| {
        let mut request =
            json!({"parts": [{"text": "<hexboard id=a size=2 contents='R a1 z9'/>"}]});
        request
            .as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        reply(&folder, request)
    };
    let found = ask(json!({"stage": "find"}));
    assert_eq!(
        (&found["parts"], &found["problems"]),
        (&json!([[{"span": {"start": 0, "end": 42}}]]), &json!([]))
    );
    let read = ask(json!({"stage": "read"}));
    assert!(read["parts"][0][0]["id"] == "a" && read["parts"][0][0]["html"].is_null());
    assert_eq!(read["problems"][0]["code"], "off-board");

    let printed = ask(json!({"medium": "print", "format": "png"}));
    assert_eq!(printed["files"][0]["name"], printed["parts"][0][0]["file"]);
    assert!(
        printed["files"][0]["base64"]
            .as_str()
            .unwrap()
            .starts_with("iVBOR")
    );
    assert_holds(
        ask(json!({"medium": "text"}))["files"][0]["text"]
            .as_str()
            .unwrap(),
        &["X ."],
    );
    assert_eq!(ask(json!({"settings": {"strict": "on"}}))["fatal"], true);
    let bad = ask(json!({"settings": {"scal": "2"}}));
    assert!(bad["fatal"] == true && bad["parts"] == json!([]));
}

#[test]
fn without_a_folder_a_request_names_no_file() {
    let folder = Folder::new()
        .with("game.sgf", GAME)
        .with("hexboard.toml", "broken");
    let reply = reply(
        &folder,
        json!({"page": "a.md", "parts": [{"file": "game.sgf"}]}),
    );
    assert_eq!(
        (&reply["parts"][0][0]["error"]["code"], &reply["read"]),
        (&json!("no-file"), &json!([]))
    );
}

#[test]
fn the_service_answers_as_the_command_does_and_opens_nothing() {
    let folder = Folder::new()
        .with("game.sgf", GAME)
        .with("wood.toml", "cell = '#eecc88'");
    let service = Service::start_in(&folder, &[]);
    let post = |request: &Value| service.send("POST", "/page", &[], request.to_string().as_bytes());
    let request = json!({"settings": {"scale": "2"}, "parts": [{"source": "size=3 id=a"}, {"text": "<hexboard extends=a/>"}, {"file": "game.sgf"}]});
    assert_eq!(
        serde_json::from_slice::<Value>(&post(&request).body).unwrap(),
        reply(&folder, request)
    );
    for refused in [
        json!({"folder": "."}),
        json!({"settingsFile": "wood.toml"}),
        json!({"settings": {"theme": "wood.toml"}}),
        json!({"settings": {"sources.a": "game.sgf"}}),
        json!({"settings": {"max-side": "999"}}),
        json!({"partz": []}),
    ] {
        assert_eq!(post(&refused).status, 400, "{refused}");
    }
}

#[test]
fn check_reads_a_page_as_its_site_does() {
    let mkdocs = "<hexboard size=2/>{ #a }\n\n??? note\n\n    ```hexboard\n    extends=a contents='R z9'\n    ```\n";
    let myst = "::::{note}\n:::{hexboard} /game.sgf\n:name: a\n:upto: x\n:::\n::::\n\n```{hexboard}\n:extends: a\n```\n";
    let folder = Folder::new()
        .with("m/mkdocs.yml", "plugins: [hexboard]")
        .with("m/docs/a.md", mkdocs)
        .with("s/conf.py", "extensions = ['hexboard_docs.sphinx']")
        .with("s/game.sgf", GAME)
        .with("s/part/a.md", myst);
    for (page, problem) in [
        ("m/docs/a.md", "a.md:6:27: warning: `z9`"),
        ("s/part/a.md", "a.md:4:8: warning: `x`"),
    ] {
        let run = folder
            .hexboard(&["check", page, "--message-format=short"])
            .fails(1, &[problem]);
        assert_holds(&run.stdout, &["2 diagrams in 1 file: 0 errors, 1 warning"]);
    }
}

#[test]
fn check_says_what_only_the_host_can_judge() {
    let folder = Folder::new()
        .with("mkdocs.yml", "plugins:\n- hexboard:\n    options:\n      sources: {final: a.sgf}")
        .with("a.md", "```hexboard #a\n--8<-- \"game.sgf\"\n```\n\n<hexboard extends=a/>\n")
        .with("b.md", "<hexboard extends=final/>")
        .with("c.rst", "+--------------------------+\n| .. hexboard:: size=x     |\n+--------------------------+\n")
        .with("d.md", "<hexboard extends=lost/>");
    let run = folder
        .hexboard(&["check", "a.md", "b.md", "c.rst"])
        .succeeds();
    assert_holds(&run.stdout, &["0 errors, 0 warnings, 4 not judged"]);
    assert_holds(
        &run.stderr,
        &["a.md:2:1", "a.md:5:", "b.md:1:", "c.rst:2:3"],
    );
    folder.hexboard(&["check", "d.md"]).fails(1, &["`lost`"]);
}

#[test]
fn braces_that_never_close_are_told() {
    for page in [
        "![](a.sgf){.hexboard upto=1\n\nText}",
        "```{.hexboard upto=1\nsize=2\n```",
    ] {
        Folder::new()
            .with("a.md", page)
            .hexboard(&["check", "a.md"])
            .fails(1, &["never closed", "a.md:1:"]);
    }
}

#[test]
fn a_title_in_mdx_has_its_placeholders_filled() {
    let page = "~~~hexboard file=game.sgf title=\"{red} against {x} `{y}`\"\n~~~\n";
    let folder = Folder::new().with("game.sgf", GAME).with("a.mdx", page);
    assert_holds(
        &folder.hexboard(&["build", "a.mdx"]).stdout,
        &[">Ann against &#123;x&#125; `{y}`<"],
    );
}

#[test]
fn check_follows_a_papers_chapters_as_build_does() {
    let chapter = "\\begin{hexdiagram}size=x\\end{hexdiagram}";
    let folder = Folder::new().with("m.tex", "\\input{ch/a} \\input ch/b\n\\import{ch/}{c}");
    for name in ["a", "b", "c"] {
        folder.write(&format!("ch/{name}.tex"), chapter);
    }
    for command in [&["check", "m.tex", "ch/a.tex"][..], &["build", "m.tex"]] {
        let told = folder.hexboard(command).stderr;
        assert_eq!(told.matches("`x` is not").count(), 3, "{told}");
    }
}
