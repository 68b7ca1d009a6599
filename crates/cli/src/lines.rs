//! Lines of text, handed over as soon as they end, whichever way they end.

use anyhow::{bail, ensure};
use minesweeper_core::{NotText, decode_text};
use std::io::BufRead;

/// The longest row is 1000 cells, which leaves plenty for spacing and a comment.
const LONGEST_LINE: usize = 64 << 10;

/// Calls `take` with each line of UTF-8, or of whatever a byte order mark names.
pub fn for_each(
    mut input: impl BufRead,
    mut take: impl FnMut(&str) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if let (_, Some(fault @ NotText::UnmarkedUtf16)) = decode_text(input.fill_buf()?) {
        bail!(fault);
    }
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut line = String::new();
    let mut number = 1;
    // A run of returns is one line ending if a line feed follows, and otherwise one ending each.
    let mut returns = 0;
    loop {
        let bytes = input.fill_buf()?;
        let has_ended = bytes.is_empty();
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, used, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
        input.consume(used);
        for c in text.chars() {
            let is_ending = matches!(c, '\r' | '\n');
            let endings = if is_ending { usize::from(returns == 0) } else { returns.max(1) - 1 };
            for _ in 0..endings {
                take(&line)?;
                line.clear();
                number += 1;
            }
            returns = if c == '\r' { returns + 1 } else { 0 };
            line.extend((!is_ending).then_some(c));
            ensure!(
                line.len() <= LONGEST_LINE,
                "line {number}: a line is limited to {} KiB",
                LONGEST_LINE >> 10
            );
        }
        if has_ended {
            return if line.is_empty() { Ok(()) } else { take(&line) };
        }
    }
}
