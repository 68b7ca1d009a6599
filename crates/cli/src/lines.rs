//! Lines of text, handed over as soon as they end, whichever way they end.

use anyhow::{bail, ensure};
use minesweeper_core::decode_text;
use std::io::{BufRead, Read};

/// The longest row is 1000 cells, which leaves plenty for spacing and a comment.
const LONGEST_LINE: usize = 64 << 10;
const LARGEST_UTF16: usize = 64 << 20;

/// Calls `take` with each line of UTF-8 or UTF-16 text. Only UTF-8 is read as a stream.
pub fn for_each(mut input: impl BufRead, take: impl FnMut(&str) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut start = Vec::new();
    input.by_ref().take(2).read_to_end(&mut start)?;
    let is_utf16 = start.iter().any(|byte| matches!(byte, 0 | 0xFE | 0xFF));
    let input = start.as_slice().chain(input);
    if !is_utf16 {
        return split(input, take);
    }
    let mut bytes = Vec::new();
    input.take(LARGEST_UTF16 as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= LARGEST_UTF16,
        "input that is not UTF-8 is limited to {} MiB",
        LARGEST_UTF16 >> 20
    );
    split(decode_text(&bytes)?.as_bytes(), take)
}

fn split(input: impl BufRead, mut take: impl FnMut(&str) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let (mut line, mut number) = (Vec::new(), 1);
    // A run of returns is one line ending if a line feed follows, and otherwise one ending each.
    let mut returns = 0;
    for byte in input.bytes() {
        let byte = byte?;
        let endings = match byte {
            b'\r' | b'\n' => usize::from(returns == 0),
            _ => returns.max(1) - 1,
        };
        for _ in 0..endings {
            take(&String::from_utf8_lossy(&line))?;
            line.clear();
            number += 1;
        }
        returns = if byte == b'\r' { returns + 1 } else { 0 };
        match byte {
            b'\r' | b'\n' => {}
            _ if line.len() == LONGEST_LINE => {
                bail!("line {number}: a line is limited to {} KiB", LONGEST_LINE >> 10)
            }
            _ => line.push(byte),
        }
    }
    if line.is_empty() { Ok(()) } else { take(&String::from_utf8_lossy(&line)) }
}
