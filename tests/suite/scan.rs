use hexboard::Syntax::{self, Html, Markdown, Unknown, Wikitext};
use hexboard::{Options, parse_all};

/// The number of rows of each diagram found; 0 for one that is refused.
fn rows(text: &str, syntax: Syntax) -> Vec<u32> {
    parse_all(text, syntax, &Options::new())
        .map(|diagram| diagram.map_or(0, |diagram| diagram.board().rows()))
        .collect()
}

#[test]
fn comments_nowiki_and_pre_keep_tags_as_text() {
    let text = "<!-- <hexboard size=1/> --><hexboard size=2/> <NOWIKI><hex>R3 C3</hex></nowiki >\n\
                <pre class=x><hexboard size=4/></pre><nowiki/><hex>R5 C5</hex><nowiki><hexboard size=6/>\n<!-- <hexboard size=7/>";
    for syntax in [Unknown, Markdown, Wikitext, Html] {
        assert_eq!(rows(text, syntax), [2, 5, 6], "{syntax:?}");
    }
}

#[test]
fn code_depends_on_the_syntax() {
    let text = "`<hexboard size=1/>`\n\n    <hexboard size=2/>\n\n~~~\n<hexboard size=3/>\n~~~\n\n<code><hexboard size=4/></code>\n\n```hexboard\nsize=5\n```\n";
    assert_eq!(rows(text, Markdown), [5]);
    assert_eq!(rows(text, Unknown), [2, 4, 5]);
    assert_eq!(rows(text, Wikitext), [1, 2, 3, 4]);
    assert_eq!(rows(text, Html), [1, 2, 3]);
    assert_eq!(
        rows("<hexboard size=1/>\n`<hexboard size=2/>`", Unknown),
        [1]
    );
}

#[test]
fn quotes_and_lists_are_no_part_of_a_diagram() {
    let text = "> <hexboard\n>   size=2\n>   contents=\"R\n> a1\"\n> />\n\n- item\n  > ```hexboard\n  > <hex>R3\n  > C3</hex>\n  > ```\n";
    let diagrams: Vec<_> = parse_all(
        text,
        Markdown,
        &Options::new().with("strict", "on").unwrap(),
    )
    .collect();
    assert!(diagrams.iter().all(Result::is_ok), "{diagrams:?}");
    assert_eq!(rows(text, Markdown), [2, 3]);
}

#[test]
fn an_unclosed_tag_does_not_swallow_the_next() {
    assert_eq!(
        rows(
            "<hexboard size=2 <hexboard size=3/> <hex>R4 C4 <hex>R5 C5</hex>",
            Wikitext
        ),
        [0, 3, 0, 5]
    );
    assert_eq!(
        rows(
            "Use the <hexboard> or the <hex> tag, not <hexagon size=3/>.",
            Wikitext
        ),
        [0; 0]
    );
}

#[test]
fn attributes_alone_do_not_revive_a_dead_tag() {
    for text in [
        "<!-- <hexboard size=3/> -->",
        "`<hexboard size=3/>`",
        "```\nsize=3\n```",
        "<font size=3>",
    ] {
        assert_eq!(rows(text, Unknown), [0; 0], "{text}");
    }
}

#[test]
fn escaped_tags_count_only_where_no_plain_one_does() {
    assert_eq!(
        rows(
            "&lt;hexboard size=&quot;2&quot;/&gt; &lt;hex&gt;R3<br />C3&lt;/hex&gt;",
            Unknown
        ),
        [2, 3]
    );
    assert_eq!(
        rows("&amp;lt;hexboard&lt;br /&gt;size=4/&amp;gt;", Unknown),
        [4]
    );
    assert_eq!(
        rows("&lt;hexboard size=2/&gt; <hexboard size=3/>", Unknown),
        [3]
    );
}

#[test]
fn an_export_is_read_page_by_page_in_its_latest_revisions() {
    let export = "<?xml version=\"1.0\"?>\n<mediawiki>\n\
        <page><title>A &amp; B</title>\n\
        <revision><timestamp>2021-01-01T00:00:00Z</timestamp><text>&lt;hexboard size=2 contents=&quot;R z9&quot;/&gt; &lt;!--</text></revision>\n\
        <revision><timestamp>2020-01-01T00:00:00Z</timestamp><text>&lt;hexboard size=9/&gt;</text></revision></page>\n\
        <page><title>Empty</title><revision><text bytes=\"0\" /></revision></page>\n\
        <page><title>Help</title><revision><comment>&lt;hexboard size=8/&gt;</comment>\
        <text xml:space=\"preserve\">&amp;lt;hexboard size=7/&amp;gt; &lt;hex&gt;R3 C3&lt;/hex&gt;</text></revision></page></mediawiki>";
    assert_eq!(rows(export, Unknown), [2, 3]);
    let first = parse_all(export, Unknown, &Options::new())
        .next()
        .unwrap()
        .unwrap();
    let warning = &first.warnings()[0];
    assert_eq!(
        (warning.page(), warning.line(), warning.column()),
        (Some("A & B"), Some(4), Some(97))
    );
}

#[test]
fn prose_about_markup_is_no_markup() {
    let text = "A comment starts with <!-- and <hex> ends with </hex>; <hexboard></hexboard> \\<hexboard size=2/> \\\\<hexboard size=3/>";
    assert_eq!(rows(text, Markdown), [3]);
}

#[test]
fn fences_are_found_with_any_line_end() {
    for (end, syntax) in [
        ("\n", Markdown),
        ("\r\n", Markdown),
        ("\r", Markdown),
        ("\r", Unknown),
    ] {
        let text =
            "# A\n\n```hexboard\nsize=2\n```\n\n```\n<hexboard size=3/>\n```\n<hexboard size=4/>";
        assert_eq!(rows(&text.replace('\n', end), syntax), [2, 4], "{end:?}");
    }
}

#[test]
fn what_a_fences_opening_line_cannot_mean_gets_a_warning() {
    for (opening, warnings) in [
        ("hexboard scale=2", 0),
        ("{.hexboard,upto=1}", 0),
        ("hexboard title=a", 0),
        ("hexboard,ignore", 1),
        ("hexboard {linenos=true scale=big}", 2),
    ] {
        let diagram = hexboard::parse(&format!("```{opening}\nsize=2\n```")).unwrap();
        assert_eq!(diagram.warnings().len(), warnings, "{opening}");
    }
}

#[test]
fn front_matter_is_left_alone() {
    assert_eq!(
        rows(
            "---\r\ntitle: \"<hexboard size=2/>\"\r\n---\r\n<hexboard size=3/>",
            Markdown
        ),
        [3]
    );
    assert_eq!(rows("---\n\n<hexboard size=2/>\n\n---\n", Markdown), [2]);
    assert_eq!(
        rows("---\n---\n\n<hexboard size=2/>\n\n---\n", Markdown),
        [2]
    );
    assert_eq!(
        rows(
            "---\nhead:\n  <div>\n---\n```hexboard\nsize=3\n```\n",
            Markdown
        ),
        [3]
    );
}

#[test]
fn each_item_of_a_feed_may_be_escaped_in_its_own_way() {
    let feed = "<rss><channel><description><![CDATA[<hexboard size=1/>]]></description>\n\
        <item><title>A</title><description>&lt;hexboard size=2/&gt;</description></item>\n\
        <item><title><![CDATA[B & C]]></title><description><![CDATA[</item>\n\
        <hexboard size=3 contents=\"R z9\"/>]]></description></item>\n\
        <item><description>&amp;lt;hexboard size=4/&amp;gt;</description>\
        <content><![CDATA[&lt;hexboard size=5/&gt;]]></content></item></channel></rss>";
    assert_eq!(rows(feed, Unknown), [1, 2, 3, 4, 5]);
    let in_cdata = parse_all(feed, Unknown, &Options::new()).nth(2).unwrap();
    let in_cdata = in_cdata.unwrap();
    let warning = &in_cdata.warnings()[0];
    assert_eq!(warning.page(), Some("B & C"));
    assert_eq!((warning.line(), warning.column()), (Some(4), Some(30)));
}

#[test]
fn a_feed_that_is_cut_short_is_warned_of() {
    let codes = |feed: &str| -> Vec<String> {
        let diagram = hexboard::parse(feed).unwrap();
        diagram
            .warnings()
            .iter()
            .map(|warning| warning.code().into())
            .collect()
    };
    let start = "<feed><entry>&lt;hexboard size=2/&gt;</entry>";
    assert_eq!(codes(start), ["cut-short"]);
    assert!(codes(&format!("{start}</feed>")).is_empty());
}

fn page(wikitext: &str) -> String {
    format!("<page><title>A</title><revision><text>{wikitext}</text></revision></page>")
}

#[test]
fn an_export_may_hold_cdata() {
    let first = page("<![CDATA[</text> <hexboard size=2/>]]>");
    let second = page("&#60;hexboard size=3/&#62;");
    let export = format!("\u{feff}<mediawiki>{first}{second}</mediawiki>");
    assert_eq!(rows(&export, Unknown), [2, 3]);
}

#[test]
fn damage_to_an_export_hides_no_diagram() {
    let first = page("&lt;hexboard size=2/&gt; end");
    let second = page("&lt;hexboard size=3/&gt;");
    for (whole, damaged) in [
        ("end", "a < b"),
        ("end", "a <b's"),
        ("end", "R & B"),
        ("end", "<!-- "),
        ("end", "<![CDATA["),
        ("end", "<?"),
        ("end", "<!x>"),
        ("end", "</b>"),
        ("<text>", "<text bytes=\"9>"),
        ("<page>", ""),
        ("</title>", ""),
        ("</text>", ""),
        ("</revision>", ""),
        ("</page>", ""),
    ] {
        let first = first.replace(whole, damaged);
        let export = format!("<mediawiki>{first}{second}</mediawiki>");
        assert_eq!(rows(&export, Unknown), [2, 3], "{export}");
    }
}

#[test]
fn a_cut_loses_no_diagram_before_it() {
    let tag = "&lt;hexboard size=2/&gt;";
    let later = "<revision><timestamp>2021</timestamp><text bytes=\"9\">Later";
    for (start, rest) in [
        (
            format!("<mediawiki><page><revision><timestamp>2020</timestamp><text>{tag}"),
            format!(" &amp; </text></revision>{later}"),
        ),
        (
            "<rss><item><description><![CDATA[<hexboard size=2/>".into(),
            "]]></description></item></rss>".into(),
        ),
    ] {
        for cut in 0..=rest.len() {
            let text = format!("{start}{}", &rest[..cut]);
            assert_eq!(rows(&text, Unknown), [2], "{text}");
        }
    }
}

#[test]
fn a_blanked_page_has_no_diagrams() {
    let export = "<mediawiki><page>\
        <revision><timestamp>2020</timestamp><text>&lt;hexboard size=2/&gt;</text></revision>\
        <revision><timestamp>2021</timestamp><text bytes=\"0\"/></revision></page></mediawiki>";
    assert_eq!(rows(export, Unknown), [0; 0]);
}

/// Asserts that a tag in place of `TAG` is text, and that the tag after `page` still counts.
fn assert_hides(page: &str, syntaxes: &[Syntax]) {
    for tag in [
        "<hexboard size=2/>",
        "<hex>R2 C2</hex>",
        "<hexbord size=2/>",
    ] {
        let text = format!("{}\n\n<hexboard size=3/>", page.replace("TAG", tag));
        for syntax in syntaxes {
            let strict = Options::new().with("strict", "on").unwrap();
            assert!(
                parse_all(&text, *syntax, &strict).all(|diagram| diagram.is_ok()),
                "{text}"
            );
            assert_eq!(rows(&text, *syntax), [3], "{syntax:?}: {text}");
        }
    }
}

#[test]
fn a_tag_in_an_attribute_is_text() {
    for page in [
        "<a title=\"TAG\">b</a>",
        "<div\nclass=a data-b = 'é &amp; TAG TAG' c>",
        "<img alt=\"TAG\"/>",
    ] {
        assert_hides(page, &[Unknown, Markdown, Wikitext, Html]);
    }
    assert_hides("<a b=\"1 > 0\"\r\n title='TAG'>", &[Markdown, Html]);
    assert_hides("> <a\n> title=\"TAG\">b</a>", &[Markdown]);
    assert_eq!(rows("<a title=\"<hexboard size=\"2\"/>\">", Html), [0; 0]);
}

#[test]
fn broken_html_hides_no_diagram() {
    for text in [
        "a <b and <hexboard size=2/>",
        "<div style=\"a><hexboard size=\"2\"/></div>",
        "<div style='a><hexboard size=2/></div>",
        "<p title=\"it's\"><hexboard size=2/> it's <b>",
        "{% raw %} {{< highlight go >}} {% <hexboard size=2/>",
    ] {
        for syntax in [Unknown, Markdown, Wikitext, Html] {
            assert_eq!(rows(text, syntax), [2], "{syntax:?}: {text}");
        }
    }
}

#[test]
fn only_the_text_of_a_markdown_link_holds_diagrams() {
    for page in [
        "[a](b \"TAG\")",
        "[](b 'TAG') [*a*](b (TAG))",
        "![a TAG `b`](c \"TAG\")",
        "[![a](b)](c \"TAG\")",
        "[a]: b \"TAG\"\n[a]: c\n  'TAG'",
        "> - [a]: b \"TAG\"",
        "![TAG][a]\n\n[a]: b",
        "| a |\n|---|\n| [a](b \"TAG\") |",
    ] {
        assert_hides(page, &[Markdown]);
    }
    for text in ["[a](<hexboard size=2/>)", "[a]: <hexboard size=2/>"] {
        assert_eq!(rows(text, Markdown), [0; 0], "{text}");
    }
    for text in [
        "[<hexboard size=2/>](a \"b\")",
        "[^1]: <hexboard size=2/>",
        "| a |\n|---|\n| b | <hexboard size=2/> |",
        "[a](b)<hexboard size=2\n\ncaption='[a](b)'/>",
    ] {
        assert_eq!(rows(text, Markdown), [2], "{text}");
    }
}

#[test]
fn templates_keep_their_arguments_and_listings() {
    for page in [
        "{{< highlight html >}}\nTAG\n{{< /highlight >}}",
        "{{%highlight html%}}\n\nTAG\n\n{{% / highlight %}}",
        "{{< figure caption=\"TAG\" >}} {{% note `TAG` %}}",
        "{% highlight html linenos %}TAG{% endhighlight %}",
        "{%- raw -%}{% if %}TAG{%- endraw -%}",
        "{% comment %}\n```hexboard\nsize=2\n```\nTAG{%endcomment%}",
        "{% include a.html b='TAG' %}",
    ] {
        assert_hides(page, &[Markdown, Html]);
    }
    for text in [
        "{{< note >}}<hexboard size=2/>{{< /note >}}",
        "{% if a %}<hexboard size=2/>{% endif %}",
        "`{% raw %}` <hexboard size=2/> `{% endraw %}`",
    ] {
        assert_eq!(rows(text, Markdown), [2], "{text}");
    }
}
