//! Deflate in steps, between which the work can be cancelled.

use zlib_rs::{Deflate, DeflateFlush, Status};

use crate::cancel;
use crate::source::{Diagnostic, Result};

/// One zlib stream.
pub(super) struct Stream<'a> {
    compressor: &'a mut Deflate,
    /// The buffer may be longer than what has been written.
    output: Vec<u8>,
}

impl<'a> Stream<'a> {
    /// Whatever the compressor was doing is forgotten.
    pub fn new(compressor: &'a mut Deflate) -> Self {
        compressor.reset();
        Self {
            compressor,
            output: Vec::new(),
        }
    }

    /// Compresses a part that takes only a few milliseconds.
    pub fn push(&mut self, input: &[u8]) -> Result<()> {
        self.compress(input, DeflateFlush::NoFlush)
    }

    /// Compresses the `rest` of the input, `step` bytes at a time.
    pub fn finish(mut self, rest: &[u8], step: usize) -> Result<Vec<u8>> {
        let mut parts = rest.chunks(step);
        let last = parts.next_back().unwrap_or_default();
        for part in parts {
            self.push(part)?;
        }
        self.compress(last, DeflateFlush::Finish)?;
        self.output.truncate(self.compressor.total_out() as usize);
        Ok(self.output)
    }

    fn compress(&mut self, mut input: &[u8], flush: DeflateFlush) -> Result<()> {
        loop {
            cancel::check()?;
            let read = self.compressor.total_in();
            let written = self.compressor.total_out() as usize;
            if self.output.len() == written {
                let growth = written.clamp(1 << 13, 1 << 19);
                self.output.resize(written + growth, 0);
            }
            let status = self
                .compressor
                .compress(input, &mut self.output[written..], flush)
                .map_err(|error| Diagnostic::new("cannot-draw", error.as_str()))?;
            input = &input[(self.compressor.total_in() - read) as usize..];
            let wants_more_input = input.is_empty() && flush == DeflateFlush::NoFlush;
            if status == Status::StreamEnd || wants_more_input {
                return Ok(());
            }
        }
    }
}
