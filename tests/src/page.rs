use minesweeper_core::Pos;
use std::collections::BTreeMap;
use std::fmt;

const SYMBOLS: [(&str, char); 7] = [
    ("covered", '.'),
    ("flagged", 'F'),
    ("question mark", '?'),
    ("empty", '0'),
    ("mine", '*'),
    ("exploded mine", '#'),
    ("wrong flag", 'X'),
];

/// Everything in the window at one moment, from the back to the front.
pub struct Page {
    nodes: Vec<Node>,
}

/// One thing in the window, as assistive technology is told of it.
#[derive(Clone, Debug)]
pub struct Node {
    /// What kind of thing it is.
    pub role: Role,
    /// Its accessible name.
    pub name: String,
    /// What more is said of it.
    pub description: String,
    /// Whether it has a check mark.
    pub checked: bool,
    /// Whether it has the keyboard.
    pub focused: bool,
    /// Whether it is the highlighted row.
    pub selected: bool,
    pub(crate) program: String,
    pub(crate) path: String,
}

/// The roles that tests tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A button, a cell, a tab or a plain row of a menu.
    Button,
    /// A switch.
    Check,
    /// One of several choices.
    Radio,
    /// A menu, or a list of games.
    List,
    /// A row of a list of games.
    Row,
    /// Anything else.
    Other,
}

impl Page {
    pub(crate) fn new(nodes: Vec<Node>) -> Self {
        Self { nodes }
    }

    /// Everything with a name, apart from the cells.
    pub fn controls(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.nodes.iter().filter(|node| !node.name.is_empty() && node.cell().is_none())
    }

    /// The frontmost thing of this name.
    pub fn find(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().rfind(|node| node.name == name)
    }

    /// The frontmost button, switch or choice of this name.
    pub fn button(&self, name: &str) -> Option<&Node> {
        self.nodes.iter().rfind(|node| node.is_pressable() && node.name == name)
    }

    /// Whether something has this name.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The rest of the frontmost name that starts with `prefix`.
    pub fn after(&self, prefix: &str) -> Option<&str> {
        self.nodes.iter().rev().find_map(|node| node.name.strip_prefix(prefix))
    }

    /// Everything in a role.
    pub fn all(&self, role: Role) -> Vec<&Node> {
        self.controls().filter(|node| node.role == role).collect()
    }

    /// The rows of the open menu, which is the one list without a name.
    pub fn menu(&self) -> impl Iterator<Item = &Node> {
        let from_menu = self.nodes.iter().skip_while(|node| node.role != Role::List || !node.name.is_empty());
        from_menu.filter(|node| node.is_pressable())
    }

    /// What has the keyboard.
    pub fn focus(&self) -> Option<&Node> {
        self.nodes.iter().rfind(|node| node.focused)
    }

    /// The cell at a place.
    pub fn cell(&self, at: Pos) -> Option<&Node> {
        self.nodes.iter().find(|node| node.cell().is_some_and(|(pos, _)| pos == at))
    }

    /// A cell's symbol in [`board`](Self::board).
    pub fn symbol(&self, at: Pos) -> Option<char> {
        Some(self.cell(at)?.cell()?.1)
    }

    /// The cells, a line to a row: `.` covered, `F` flagged, `?`, `0` to `8`, `*` a mine, `#` an
    /// exploded one, `X` a wrong flag, and `-` a safe cell that is shown but was not opened.
    pub fn board(&self) -> String {
        let mut rows = BTreeMap::<u16, String>::new();
        for (pos, symbol) in self.nodes.iter().filter_map(Node::cell) {
            rows.entry(pos.y).or_default().push(symbol);
        }
        rows.into_values().collect::<Vec<_>>().join("\n")
    }
}

impl Node {
    fn is_pressable(&self) -> bool {
        matches!(self.role, Role::Button | Role::Check | Role::Radio)
    }

    /// Its place and symbol, if it is a cell with an English name.
    pub fn cell(&self) -> Option<(Pos, char)> {
        let (row, rest) = self.name.strip_prefix("Row ")?.split_once(", column ")?;
        let (column, state) = rest.split_once(": ")?;
        let (state, more) = state.split_once(", ").unwrap_or((state, ""));
        let symbol = match SYMBOLS.iter().find(|(word, _)| *word == state) {
            _ if more.starts_with("not opened") => '-',
            Some(&(_, symbol)) => symbol,
            None => state.parse().ok()?,
        };
        Some((Pos::new(column.parse::<u16>().ok()? - 1, row.parse::<u16>().ok()? - 1), symbol))
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.controls().map(|node| &node.name).collect();
        write!(f, "{names:?}\nfocus: {:?}\n{}", self.focus().map(|node| &node.name), self.board())
    }
}
