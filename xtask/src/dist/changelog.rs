//! This version's part of `CHANGELOG.md`, as each package wants it.

use anyhow::{Context, Result, ensure};

use crate::workspace::VERSION;

/// The items of the list, each as its lines of plain text.
pub struct Changes(Vec<Vec<String>>);

impl Changes {
    pub fn parse(changelog: &str) -> Result<Self> {
        let heading = format!("## {VERSION}");
        let mut lines = changelog.lines();
        lines.find(|line| *line == heading).with_context(|| format!("CHANGELOG.md lacks \"{heading}\""))?;
        let mut items: Vec<Vec<String>> = Vec::new();
        for line in lines.take_while(|line| !line.starts_with("## ")) {
            let line = line.replace(['*', '`'], "");
            if let Some(first) = line.strip_prefix("- ") {
                items.push(vec![first.to_owned()]);
            } else if let (Some(more), Some(item)) = (line.strip_prefix("  "), items.last_mut()) {
                item.push(more.to_owned());
            }
        }
        ensure!(!items.is_empty(), "CHANGELOG.md lists no change under \"{heading}\"");
        Ok(Self(items))
    }

    pub fn for_debian(&self) -> String {
        self.each(|lines| format!("  * {}", lines.join("\n    ")))
    }

    /// Percent signs are doubled, or rpmbuild would take them for macros.
    pub fn for_rpm(&self) -> String {
        self.each(|lines| format!("- {}", lines.join("\n  ").replace('%', "%%")))
    }

    pub fn for_appstream(&self) -> String {
        self.each(|lines| format!("<li>{}</li>", lines.join(" ").replace('&', "&amp;").replace('<', "&lt;")))
    }

    fn each(&self, write: impl Fn(&[String]) -> String) -> String {
        Vec::from_iter(self.0.iter().map(|lines| write(lines))).join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_version_is_taken_and_its_text_stays_text() {
        let changelog =
            format!("## {VERSION}\n\nProse.\n\n- **A** < `b`,\n  5 %\n- c\n\n## 0.1.0\n\n- old\n");
        let changes = Changes::parse(&changelog).unwrap();
        assert_eq!(changes.for_debian(), "  * A < b,\n    5 %\n  * c");
        assert_eq!(changes.for_rpm(), "- A < b,\n  5 %%\n- c");
        assert_eq!(changes.for_appstream(), "<li>A &lt; b, 5 %</li>\n<li>c</li>");
    }

    #[test]
    fn a_version_with_no_changes_is_not_packed() {
        assert!(Changes::parse("## 0.1.0\n\n- old\n").is_err());
        assert!(Changes::parse(&format!("## {VERSION}\n\n## 0.1.0\n\n- old\n")).is_err());
    }
}
