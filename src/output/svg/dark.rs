//! The CSS by which the theme `auto` turns dark. The attributes keep the light colours, for viewers that know no CSS.

use std::collections::BTreeSet;

use crate::drawing::{Ink, Scene};
use crate::theme::Color;

/// Each property of `ink` that changes on a dark page, with its colour.
pub(super) fn changing(ink: Ink) -> impl Iterator<Item = (&'static str, Color)> {
    let paints = [
        ("fill", ink.fill),
        ("stroke", ink.stroke.map(|stroke| stroke.color)),
    ];
    let changes = |(property, color): (_, Option<Color>)| {
        Some((property, color.filter(|color| color.on_dark().is_some())?))
    };
    paints.into_iter().filter_map(changes)
}

/// In a page, a shape follows the `color-scheme` that the site's own switch sets.
pub(super) fn rules(ink: Ink) -> String {
    let rule =
        |(property, color): (&str, Color)| format!("{property}:{}", color.css_for_either_page());
    changing(ink).map(rule).collect::<Vec<_>>().join(";")
}

/// In a file, a shape has classes. Viewers pass over a media query, where `light-dark()` would paint them black.
pub(super) fn classes(ink: Ink) -> String {
    let names: Vec<String> = dark_paints(ink)
        .map(|(property, css)| class(property, &css))
        .collect();
    format!(" class=\"{}\"", names.join(" "))
}

/// The `<style>` element for the [`classes`] of a scene, or nothing if it has none.
pub(super) fn style_sheet(scene: &Scene) -> String {
    let paints = scene.layers.iter().flat_map(|layer| dark_paints(layer.ink));
    let rule =
        |(property, css): (&str, String)| format!(".{}{{{property}:{css}}}", class(property, &css));
    let rules: String = paints
        .map(rule)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    if rules.is_empty() {
        return rules;
    }
    format!("<style>@media screen and (prefers-color-scheme:dark){{{rules}}}</style>")
}

fn dark_paints(ink: Ink) -> impl Iterator<Item = (&'static str, String)> {
    changing(ink).filter_map(|(property, color)| Some((property, color.on_dark()?.css())))
}

/// A class is named for what it does, so files that are pasted into one page agree on it.
fn class(property: &str, css: &str) -> String {
    css.replacen('#', &format!("{property}-"), 1)
}
