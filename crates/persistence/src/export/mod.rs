//! Writing games for other programs to read.

mod replays;
mod table;

pub use replays::ExportReport;
pub(crate) use table::csv;
