//! Values from the text of a file.

use crate::notation::values::values_of_file;
use crate::options::{OptionId, Options};
use crate::source::{Passage, Result};

impl Options {
    /// Sets `values` to the `text` of a file, by the rules of `--values-file`. Messages call the file `name`.
    ///
    /// The text is read together with a diagram, whose size settles whether a first row or column is a heading.
    ///
    /// ```
    /// let options = hexboard::Options::new().with_values_file("rates.csv", ",a,b\n1,0.1,0.2\n2,0.3,0.4")?;
    /// let diagram = hexboard::parse_with("", &options)?;
    /// assert_eq!(diagram.board().value("a2".parse()?), Some(0.3));
    /// # Ok::<(), hexboard::Diagnostic>(())
    /// ```
    pub fn with_values_file(mut self, name: &str, text: &str) -> Result<Self> {
        let values = values_of_file(&Passage::new(name, text));
        let entry = self.entry(OptionId::VALUES, &values)?;
        self.overrides.insert(entry);
        Ok(self)
    }
}
