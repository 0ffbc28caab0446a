use hexboard::{Options, edit};
use serde_json::{Value, json};

pub(super) fn ask(question: Value) -> Value {
    let answer = edit::ask(&question.to_string(), &Options::new()).unwrap();
    serde_json::from_str(&answer).unwrap()
}

pub(super) fn view(source: &str, edit: Value) -> Value {
    ask(json!({ "source": source, "edit": edit }))
}

/// The text after an edit that has to succeed.
#[track_caller]
pub(super) fn edited(source: &str, edit: Value) -> String {
    let answer = view(source, edit);
    assert_eq!(answer["refusal"], Value::Null, "{source}");
    answer["source"].as_str().unwrap().into()
}

/// From words such as `red a1 b2` or `shade=green a1`.
pub(super) fn stroke(words: &str) -> Value {
    let mut words = words.split(' ');
    let first = words.next().unwrap();
    let (tool, choice) = first.split_once('=').unwrap_or((first, ""));
    json!({ "stroke": { "tool": tool, "choice": choice, "cells": words.collect::<Vec<_>>() } })
}

pub(super) fn option(name: &str, value: &str) -> Value {
    json!({ "option": { "name": name, "value": value } })
}
