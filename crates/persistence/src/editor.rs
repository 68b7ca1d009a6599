//! `editor.toml`: the last position that was set up in the editor.

use crate::Damage;
use crate::toml_file::{FileContent, parse, rows, value_of};
use minesweeper_core::Position;
use toml::Table;

pub(crate) struct EditorFile(Table);

impl EditorFile {
    pub(crate) fn position(&self) -> Option<Position> {
        value_of(&self.0, "position")?.as_str()?.parse().ok()
    }
}

impl FileContent for EditorFile {
    const NAME: &str = "editor.toml";
    const SIZE_LIMIT: u64 = 4 << 20;
    const BLANK: &str = "version = 1";
    const VERSION: i64 = 1;
    /// The position, as text.
    type Change = String;

    fn parse(text: &str) -> Result<Self, Damage> {
        parse(text).map(Self)
    }

    fn version(&self) -> i64 {
        rows::version(&self.0)
    }

    fn apply(&mut self, position: &String) {
        self.0.insert("position".into(), position.as_str().into());
    }

    fn to_text(&self) -> String {
        self.0.to_string()
    }
}
