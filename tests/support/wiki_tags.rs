//! Tags that all show one red stone on a1 of a 3x3 board, by how MediaWiki takes them.

pub const READ_ALIKE: [&str; 5] = [
    "<hexboard size=3 contents=\"R a1\" / ></hexboard>",
    "<hexboard size=\"3\" contents=\"R a1\" />",
    "<HEXBOARD\nSIZE = 3\tcontents='R\n  a1'/>",
    "<hexboard size=3 contents=\"R a1\"></hexboard >",
    "<hexboard size=\"3\" , contents=\"R\u{a0}a1\" note=“a”/>",
];

pub const READ_OTHERWISE: [&str; 11] = [
    "<hexboard size=3 contents=\"R a1\">",
    "<hexboard size=3 contents=\"R a1\" / >",
    "<hexboard\u{a0}size=3 contents=\"R a1\"/>",
    "<hexboard size=3 contents=\"R a1\"></hexboard\u{a0}>",
    "<hexboard size=3 contents=“R a1”/>",
    "<hexboard size=‘3’ contents=\"R a1\"/>",
    "<hexboard contents=\"R a1” size=\"3\"/>",
    "<hexboard size=3 contents=R a1/>",
    "<hexboard size=\"3\",contents=\"R a1\"/>",
    "<hexboard size=3; contents=\"R a1\"/>",
    "<hexboard size=\"3\"\u{a0}contents=\"R a1\"/>",
];
