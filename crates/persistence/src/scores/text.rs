//! A line's text, which shares the file's unless it has been changed.

use std::ops::{Deref, Range};
use std::rc::Rc;

pub(super) struct Text {
    source: Rc<str>,
    range: Range<usize>,
}

impl Text {
    /// The lines of `text` with their endings, in one allocation rather than one for each.
    pub(super) fn lines_of(text: &str) -> impl Iterator<Item = (&str, Self)> {
        let source = Rc::<str>::from(text);
        text.split_inclusive('\n').scan(0, move |end, line| {
            let start = *end;
            *end += line.len();
            Some((line, Self { source: source.clone(), range: start..*end }))
        })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self { source: text.into(), range: 0..text.len() }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.source[self.range.clone()]
    }
}
