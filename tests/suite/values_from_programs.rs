//! Tables of cells, printed arrays and an engine's analysis, alike in a file and in `values`.

use hexboard::{Diagram, Format, Options, Result, Severity, parse, parse_with};

use crate::support::{assert_holds, warning_codes};
use crate::values::listed;

const BOARD: &str = "size=2x3 contents='R b2'";
const VALUES: &str = "a1:0.5 b1:0.25 c1:0.125 a2:0.75 c2:0.0625";

const TABLES: [&str; 12] = [
    "a1,0.5\nb1,0.25\nc1,0.125\na2,0.75\nc2,0.0625\n",
    "cell,p\nc2,0.0625\na1,0.5\nb1,0.25\nc1,0.125\nb2,\na2,0.75\n",
    "prior,move\n0.5,a1\n0.25,b1\n0.125,c1\n0.75,a2\n0.0625,c2\n",
    ",move,p\n7,a1,0.5\n3,b1,0.25\n4,c1,0.125\n0,a2,0.75\n1,c2,0.0625\n",
    ",0\na1,0.5\nb1,0.25\nc1,0.125\na2,0.75\nc2,0.0625\n",
    "a1,b1,c1,a2,c2\n0.5,0.25,0.125,0.75,0.0625\n",
    "row,col,value\n0,0,0.5\n0,1,0.25\n0,2,0.125\n1,0,0.75\n1,2,0.0625\n",
    "row,col,value\n1,1,0.5\n1,2,0.25\n1,3,0.125\n2,1,0.75\n2,3,0.0625\n",
    "x,y,p\n0,0,0.5\n1,0,0.25\n2,0,0.125\n0,1,0.75\n2,1,0.0625\n",
    "column,row,p\na,1,0.5\nb,1,0.25\nc,1,0.125\na,2,0.75\nc,2,0.0625\n",
    ",a,b,c\n1,0.5,0.25,0.125\n2,0.75,nan,0.0625\n",
    "row,a,b,c\n1,0.5,0.25,0.125\n2,0.75,,0.0625\n",
];

const ARRAYS: [&str; 9] = [
    "[[0.5    0.25   0.125 ]\n [0.75      nan 0.0625]]\n",
    "[[5.00e-01 2.50e-01\n  1.25e-01]\n [7.50e-01 --\n  6.25e-02]]\n",
    "array([[0.5   , 0.25  , 0.125 ],\n       [0.75  ,    nan, 0.0625]], dtype=float32)\n",
    "tensor([[0.5000, 0.2500, 0.1250],\n        [0.7500,   -inf, 0.0625]], device='cuda:0',\n       grad_fn=<ViewBackward0>)\n",
    "policy: tensor([[[[0.5, 0.25, 0.125],\n [0.75, nan, 0.0625]]]])\n",
    "tf.Tensor(\n[[0.5 0.25 0.125]\n [0.75 nan 0.0625]], shape=(2, 3), dtype=float32)\n",
    "[[np.float32(0.5), 0.25, 0.125], [0.75, None, 0.0625]]\n",
    "[\n  [0.5, 0.25, 0.125],\n  [0.75, null, 0.0625]\n]\n",
    "[0.5, 0.25, 0.125]\n[0.75, nan, 0.0625]\n",
];

fn report(rates: &[(&str, f64)], separator: &str) -> String {
    let candidate = |(order, (cell, rate)): (usize, &(&str, f64))| {
        format!(
            "info move {cell} visits 9 utility 0.3 winrate {rate} prior 0.2 order {order} pv {cell} b1"
        )
    };
    let candidates: Vec<String> = rates.iter().enumerate().map(candidate).collect();
    candidates.join(separator)
}

fn analyses() -> [String; 3] {
    let rates = [
        ("a2", 0.75),
        ("a1", 0.5),
        ("b1", 0.25),
        ("c1", 0.125),
        ("c2", 0.0625),
    ];
    let early = report(&[("b2", 0.9), ("a1", 0.1)], " ");
    let last = report(&rates, " ");
    [
        format!("{last} rootInfo visits 45 winrate 0.7\n"),
        format!("kata-analyze 100\n=\n{early}\n{last}\n\n=\n"),
        report(&rates, "\n"),
    ]
}

fn as_file_and_option(source: &str, text: &str) -> [Result<Diagram>; 2] {
    let file = Options::new().with_values_file("values.txt", text);
    let option = Options::new().with("values", text);
    [file, option].map(|options| parse_with(source, &options?))
}

fn assert_reads(text: &str) {
    for diagram in as_file_and_option(BOARD, text) {
        let diagram = diagram.unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(listed(diagram.board()), VALUES, "{text}");
        assert_eq!(warning_codes(&diagram), "", "{text}");
    }
}

/// The text with other line ends, in capitals, and under titles.
fn saved_again(text: &str) -> [String; 7] {
    [
        text.into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.to_uppercase(),
        format!("Win rates\n{text}"),
        format!("Run 7: after move 12 [final]\n\n{text}\n\n"),
        format!("# saved by a script\n{text}"),
    ]
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    for table in TABLES {
        let with_decimal_commas = table.replace(',', ";").replace('.', ",");
        for text in [
            table.into(),
            table.replace(',', ";"),
            table.replace(',', ", "),
            with_decimal_commas,
        ] {
            saved_again(&text)
                .iter()
                .for_each(|text| assert_reads(text));
        }
    }
    for separator in ["\t", " ", " | "] {
        for table in [TABLES[0], TABLES[2], TABLES[6]] {
            saved_again(&table.replace(',', separator))
                .iter()
                .for_each(|text| assert_reads(text));
        }
    }
}

#[test]
fn arrays_and_analyses_are_read_however_they_were_saved() {
    for text in ARRAYS.map(String::from).into_iter().chain(analyses()) {
        saved_again(&text)
            .iter()
            .for_each(|text| assert_reads(text));
        assert_reads(&text.replace(' ', "\t"));
        // A wiki turns the line ends in a tag into spaces.
        assert_reads(text.replace("\n\n=\n", "").replace('\n', " ").trim());
    }
}

#[test]
fn a_line_of_cells_and_our_own_forms_are_read_from_a_file_too() {
    assert_reads(VALUES);
    assert_reads("0.5 0.25 0.125 / 0.75 _ 0.0625\n");
    assert_reads("a1 0.5, b1 0.25, c1 0.125, a2 0.75, c2 0.0625");
    assert_reads("{'a1': 0.5, 'b1': 0.25, 'c1': 0.125, 'a2': 0.75, 'c2': 0.0625}");
}

#[test]
fn what_cannot_be_accounted_for_is_refused() {
    let line = report(&[("a1", 0.5), ("b1", 0.25)], " ");
    for (text, words) in [
        (
            "[[0.1 0.2 ... 0.3]\n ...\n [0.1 0.2 ... 0.3]]",
            "`...` in place of",
        ),
        (
            "tensor([[1., 2., 3.],\n ...,\n [4., 5., 6.]])",
            "`...` in place of",
        ),
        (
            "1.00000e-02 *\n[[1,2,3],[4,5,6]]",
            "`1.00000e-02 *` stands outside",
        ),
        ("-[[1,2,3],[4,5,6]]", "`-` stands outside"),
        ("exp([[1,2,3],[4,5,6]])", "`exp` stands outside"),
        ("array([[1,2,3],[4,5,6]] * 2)", "`* 2)` stands outside"),
        ("[[1,2,3],[4,5,6]]\n1 2 3)", "`1 2 3)` stands outside"),
        ("cell,visits,value\na1,5,\nb1,6,", "`value` is empty"),
        ("a1;0.5\nb1,0.3\nc1,0.2", "`a1;0.5` stands above"),
        ("a1 0.5\nb1,0.3\nc1,0.2", "`a1 0.5` stands above"),
        ("run 1\n1,2,3\n4,5,6\na1,5", "`1,2,3` stands above"),
        (
            "cell,value\na1,0.5\nb2,0.6\nTotal,1.1",
            "`Total` is not a cell",
        ),
        ("Nothing\nat all", "the values hold no grid"),
        (
            "[[1 2 3]\n [4 5 6]]\n[[7 8 9]\n [1 2 3]]",
            "outside the grid",
        ),
        ("7 8 9\n[[1 2 3]\n [4 5 6]]", "outside the grid"),
        ("array([1, 2, 3, 4, 5, 6])", "one dimension"),
        (
            "move,visits,prior\na1,5,0.5\nb1,3,0.2",
            "2 columns of numbers",
        ),
        ("a1,0,5\nb1,0,2", "2 columns of numbers"),
        ("cell,p\na1,0.5\nb1,0,2", "has 3 fields"),
        ("cell,p\nbb,0.5\nb1,0.2", "`bb` is not a cell"),
        (
            "cell,p\na1,about 0.5\nb1,0.2",
            "`about 0.5` is not a number",
        ),
        (&line[12..], "lost its `info move`"),
        ("cell,p\na1,0.5\nb1,high", "`high` is not a number"),
        ("row,col,value\n1,1,0.5\n1,2,0.2", "from 0 or from 1"),
        ("row,col,value\n0,0,0.5\n0,1.5,0.2", "`1.5` is not a column"),
        (
            &format!("{line}\ninfo move a1 visits 12 order 0"),
            "no `winrate`",
        ),
        (&format!("{line} info move c1 winrate 0."), "cut off"),
        (&format!("{line}\nplay b a1\n=\n{line}"), "another follows"),
        (
            &line.replace(" prior", "\nprior").replace(" info", "\ninfo"),
            "no part of the analysis",
        ),
        (&line.replace('.', ","), "`0,5` is not a win rate"),
    ] {
        for diagram in as_file_and_option(BOARD, text) {
            assert_holds(diagram.expect_err(text).message(), &[words]);
        }
    }
}

#[test]
fn a_mistake_at_the_start_does_not_make_markup_a_table() {
    for (size, text, values) in [
        ("", "O.5 x\n3 4\n5 6", "a2:3 b2:4 a3:5 b3:6"),
        ("", "x 2\n3 4", "b1:2 a2:3 b2:4"),
        ("", "l2 2\n3 4", "b1:2 a2:3 b2:4"),
        ("", "[x,2]\n[3,4]\n[5,6]", "b1:2 a2:3 b2:4 a3:5 b3:6"),
        ("", "[[exp(1),2],[3,4]]", "b1:2 a2:3 b2:4"),
        ("", "1 2 / 3 ...", "a1:1 b1:2 a2:3"),
        ("size=3x2", "x x\n3 4\n5 6", "a2:3 b2:4 a3:5 b3:6"),
        ("size=3x2", "a,b\n3,4\n5,6", "a2:3 b2:4 a3:5 b3:6"),
        ("size=2", "foo a1:1\nb1:2", "a1:1 b1:2"),
    ] {
        let diagram = parse(&format!("{size} values='{text}'")).expect(text);
        assert_eq!(listed(diagram.board()), values, "{text}");
        assert_ne!(warning_codes(&diagram), "", "{text}");
    }
}

#[test]
fn a_faulty_array_that_is_still_a_grid_is_refused_only_in_a_file() {
    for (text, words, values) in [
        ("[[1,2],[3,4]", "never closed", "a1:1 b1:2 a2:3 b2:4"),
        ("[[1,2],[3,...]]", "`...` in place of", "a1:1 b1:2 a2:3"),
        ("[[[1 2]]\n[[3 4]]]", "several grids", "a1:1 b1:2 a2:3 b2:4"),
        ("[1 2 3]", "one dimension", "a1:1 b1:2 c1:3"),
    ] {
        let [file, option] = as_file_and_option("", text);
        assert_holds(file.expect_err(text).message(), &[words]);
        let diagram = option.expect(text);
        assert_eq!(listed(diagram.board()), values, "{text}");
        assert_holds(diagram.warnings()[0].message(), &[words]);
    }
}

#[test]
fn headings_and_first_rows_are_told_apart() {
    for (size, text, values) in [
        ("", "[None,2]\n[3,4]\n[5,6]", "b1:2 a2:3 b2:4 a3:5 b3:6"),
        ("", "[_,2]\n[3,4]\n[5,6]", "b1:2 a2:3 b2:4 a3:5 b3:6"),
        ("", "a,b\n5,6\n7,8", "a1:5 b1:6 a2:7 b2:8"),
        (
            "",
            "     0    1\n0  0.1  0.2\n1  0.3  0.4",
            "a1:0.1 b1:0.2 a2:0.3 b2:0.4",
        ),
        ("size=3", "row,col,b\n0,0,1\n0,1,2\n0,2,3", "a1:1 b1:2 c1:3"),
        ("size=1x2", "V1,V2\n1,2", "a1:1 b1:2"),
        ("size=2", "a1,a2\n1,2", "a1:1 a2:2"),
    ] {
        for diagram in as_file_and_option(size, text) {
            let diagram = diagram.expect(text);
            assert_eq!(listed(diagram.board()), values, "{text}");
            assert_eq!(warning_codes(&diagram), "", "{text}");
        }
    }
}

#[test]
fn what_is_not_drawn_is_told_of() {
    let with_pass = report(&[("a1", 0.5), ("pass", 0.1), ("b1", 0.25)], " ");
    for (text, code, severity) in [
        (
            "move,visits,winrate\na1,9,0.5\nb1,3,0.25",
            "unused-column",
            Severity::Warning,
        ),
        ("a1,0.5\nb1,0.25\nz9,0.1", "off-board", Severity::Warning),
        (
            "a1,0.9\nb1,0.25\na1,0.5",
            "repeated-value",
            Severity::Warning,
        ),
        ("a1,0.5\nb1,0.25\npass,0.1", "no-cell", Severity::Note),
        (&with_pass, "no-cell", Severity::Note),
    ] {
        for diagram in as_file_and_option(BOARD, text).map(Result::unwrap) {
            assert_eq!(listed(diagram.board()), "a1:0.5 b1:0.25", "{text}");
            assert_eq!(warning_codes(&diagram), code, "{text}");
            assert_eq!(diagram.warnings()[0].severity(), severity);
        }
    }
}

#[test]
fn a_table_of_every_cell_gives_the_size() {
    for text in [
        "row,col,value\n1,1,5\n1,2,6\n2,1,7\n2,2,8",
        "a1,5\nb1,6\na2,7\nb2,8",
    ] {
        for diagram in as_file_and_option("", text).map(Result::unwrap) {
            assert_eq!(
                diagram.board(),
                parse("values='5 6 / 7 8'").unwrap().board()
            );
        }
    }
}

#[test]
fn nan_is_a_mistake_only_on_an_empty_cell() {
    for (more, codes) in [
        ("contents='R b1'", ""),
        ("moves=b1", ""),
        ("game='a2 swap-pieces'", ""),
        ("game='(;GM[11]SZ[2];B[b1])'", ""),
        ("visible=-b1", ""),
        ("contents='R a1'", "bad-number"),
    ] {
        let diagram = parse(&format!("values='1 nan / 3 4' {more}")).unwrap();
        assert_eq!(warning_codes(&diagram), codes, "{more}");
    }
}

#[test]
fn a_link_holds_only_the_numbers_of_a_table() {
    let [file, _] = as_file_and_option("", "Private run\n,a,b,c\n1,5,,\n2,,,6\n");
    let [plain, _] = as_file_and_option("", ",a,b,c\n1,5.0,,\n2,,,6.0\n");
    let [file, plain] = [file.unwrap(), plain.unwrap()];
    let link = file.link("https://hex.example.org", Format::Svg);
    assert_eq!(link, plain.link("https://hex.example.org", Format::Svg));
    assert_eq!(parse(&link).unwrap().board(), file.board());
}
