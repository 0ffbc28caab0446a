//! A diagnostic as JSON. There is one form, and each door that shows it picks its released keys.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::diagnostic::Diagnostic;

/// Serialises as an object.
pub(crate) struct DiagnosticJson<'a> {
    problem: &'a Diagnostic,
    keys: &'static [&'static str],
}

impl Diagnostic {
    /// The keys that every door has.
    pub(crate) const BRIEF_KEYS: &[&str] = &["message", "hint", "line", "column"];

    /// With only those of its keys.
    pub(crate) fn json(&self, keys: &'static [&'static str]) -> DiagnosticJson<'_> {
        DiagnosticJson {
            problem: self,
            keys,
        }
    }
}

impl Serialize for DiagnosticJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let problem = self.problem;
        let whole: [(&str, serde_json::Value); 9] = [
            ("severity", problem.severity().into()),
            ("code", problem.code().into()),
            ("message", problem.message().into()),
            ("hint", problem.hint().into()),
            ("file", problem.file().into()),
            ("page", problem.page().into()),
            ("line", problem.line().into()),
            ("column", problem.column().into()),
            ("length", problem.length().into()),
        ];
        let mut object = serializer.serialize_map(None)?;
        for (key, value) in whole.iter().filter(|(key, _)| self.keys.contains(key)) {
            object.serialize_entry(key, value)?;
        }
        object.end()
    }
}
