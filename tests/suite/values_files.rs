//! `--values-file`.

use hexboard::parse;

use crate::support::{Folder, Run, assert_holds};
use crate::values::listed;

fn as_tag(file: impl AsRef<[u8]>, more: &[&str]) -> Run {
    let command = ["render", "--values-file", "v.csv", "--format", "tag"];
    let folder = Folder::new().with("v.csv", file);
    folder.hexboard(&[&command, more].concat())
}

fn values_of(file: impl AsRef<[u8]>) -> String {
    listed(parse(&as_tag(file, &[]).succeeds().stdout).unwrap().board())
}

#[test]
fn a_grid_is_read_as_programs_save_it() {
    for file in [
        "0.5,-2\n,1250",
        "5.000000000000000000e-01 -2.000000000000000000e+00\nnan 1.25e+03\n",
        "# win rates\n  0.5   -2\n    _ 1250\n",
        ",0,1\n0,0.5,-2.0\n1,,1250.0\n",
        "0,1\n0.5,-2.0\n,1250.0\n",
        "1,0.5,-2.0\n2,,1250.0\n",
        "Epoch 3\n0.5 -2\n_ 1250\n",
        "V1,V2\n0.5,-2\n,1250\n",
        "row,a,b\n1,0.5,-2\n\n2,NA,\"1,250\"\n",
        "\"a\",\"b\"\n\"1\",0.5,-2\n\"2\",NA,1250\n",
        "\u{feff}Win rates, 2x2;;\r\n;;\r\n;A;B\r\n1;0,5;-2\r\n2;;1.250\r\n;;\r\n",
        "sep=;\n0,5;-2;\n;1250;\n",
        "a\tb\n0,5\t−2\n\t1250\n",
        ",,\n,\"0,5\",-2\n,,1250\n,,\n",
        "Run,7,\n,,\n0.5, -2,\n, 1250,\n",
    ] {
        assert_eq!(values_of(file), "a1:0.5 b1:-2 b2:1250", "{file}");
    }
    let utf16 = "\u{feff}1\t5\n3\t4\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    assert_eq!(values_of(utf16.collect::<Vec<u8>>()), "a1:1 b1:5 a2:3 b2:4");
}

#[test]
fn values_that_look_like_headings_stay_in_a_square_grid() {
    assert_eq!(values_of("1,2\n3,4\n"), "a1:1 b1:2 a2:3 b2:4");
    assert_eq!(values_of(",\n3,4\n"), "a2:3 b2:4");
    assert_eq!(values_of(",5\n,4\n"), "b1:5 b2:4");
}

#[test]
fn a_size_settles_whether_the_first_row_or_column_only_counts() {
    let with = |file: &str, more: &[&str]| {
        listed(
            parse(&as_tag(file, more).succeeds().stdout)
                .unwrap()
                .board(),
        )
    };
    let wide = "0,5,1\n1,7,2\n";
    as_tag(wide, &[]).fails(
        1,
        &["v.csv:1:1", "first column could hold values", "`size`"],
    );
    assert_eq!(with(wide, &["--size=2x3"]), "a1:0 b1:5 c1:1 a2:1 b2:7 c2:2");
    for size in ["--size=2", "size=2", "(;GM[11]SZ[2])"] {
        assert_eq!(with(wide, &[size]), "a1:5 b1:1 a2:7 b2:2");
    }
    as_tag(wide, &["--size=3x2"]).fails(1, &["is 2x3, but the board is 3x2"]);
    let tall = "0,1\n5,6\n7,8\n";
    as_tag(tall, &[]).fails(1, &["first row could hold values"]);
    assert_eq!(with(tall, &["--size=2"]), "a1:5 b1:6 a2:7 b2:8");
    assert_eq!(with(tall, &["--size=3x2"]), "a1:0 b1:1 a2:5 b2:6 a3:7 b3:8");
}

#[test]
fn an_unclear_file_is_an_error_at_its_place() {
    for (file, place, words) in [
        ("0.5,0.2\n0.1,oops\n", "2:5", "`oops` is not a number"),
        ("oops,0.2\n0.1,0.3\n", "1:1", "`oops` is not a number"),
        (
            "5,6,7\n8,9\n",
            "2:1",
            "2 values, but the grid has 3 columns",
        ),
        ("a,b\n0,5,0,7\n0,1,0,2\n", "2:1", "the grid has 2 columns"),
        ("0,53,0,48\n0,12,0,77\n", "1:1", "decimal commas"),
        ("1,234\t5\n7\t8\n", "1:1", "decimals or thousands"),
        ("0.5;0,7\n1;2\n", "1:5", "has a decimal comma"),
        ("0,1,2\n.5,.6,.7\n.1,.2,.3\n", "1:1", "or only count them"),
        (",b,a\n1,5,6\n2,7,8\n", "1:2", "where column a should"),
        (",a,b\n2,5,6\n1,7,8\n", "2:1", "where row 1 should"),
        (",0,2\n0,.5,.6\n1,.7,.8\n", "1:4", "where column 1 should"),
        (
            "0,0,.5\n0,1,.6\n1,0,.7\n1,1,.8\n",
            "1:1",
            "a row, a column and a value",
        ),
        ("a,b\n-,-\n5,6\n", "2:1", "row of dashes"),
        ("5,6,7,8\n,,,\n5,6,7,8\n", "2:4", "could be spacing"),
        (
            "0,0,9\nrow,col,value\n1,1,3\n0,1,3\n",
            "1:1",
            "`0,0,9` stands above",
        ),
        ("0.1 0.2\n3,4\n5,6\n", "2:1", "the grid has 1 column"),
        (
            "Zeile,Spalte,Wert\n0,0,0.5\n0,1,0.2\n1,0,0.1",
            "1:1",
            "`Zeile` heads a column",
        ),
        ("Nothing here\n", "1:1", "no grid of numbers"),
        ("", "1:1", "no grid of numbers"),
    ] {
        as_tag(file, &[]).fails(1, &[&format!("v.csv:{place}"), words]);
    }
}

#[test]
fn later_messages_point_into_the_file() {
    let file = "Title\n,a,b\n1,0.500,0.250\n2,0.750,inf\n";
    assert_holds(
        &as_tag(file, &[]).succeeds().stderr,
        &["v.csv:4:9", "finite"],
    );
    as_tag(file, &["--size", "3"]).fails(1, &["v.csv:3:3", "2x2", "3x3"]);
    as_tag(file, &["--max-source", "20"]).fails(1, &["v.csv", "--max-source"]);
}

#[test]
fn the_file_is_neither_overwritten_nor_named_in_a_link() {
    let folder = Folder::new().with("v.csv", "1,5\n3,4\n");
    folder
        .hexboard(&[
            "render",
            "--values-file=v.csv",
            "--format=svg",
            "-o",
            "v.csv",
        ])
        .fails(1, &["v.csv is the input"]);
    assert_eq!(folder.text("v.csv"), "1,5\n3,4\n");
    let link = folder.hexboard(&[
        "link",
        "--values-file=v.csv",
        "--base=https://hex.example.org",
    ]);
    let linked = parse(&link.succeeds().stdout).unwrap();
    assert_eq!(listed(linked.board()), "a1:1 b1:5 a2:3 b2:4");
}
