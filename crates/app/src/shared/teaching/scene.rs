//! What the coach shows at one time: a few sentences, and the marks on the board that they speak of.

use crate::{Host, present};
use minesweeper_core::Pos;
use minesweeper_ui::{HintWords, Mark, Ring, SceneView, Shade, Sign, StepWords, Words};
use slint::SharedString;

/// A screen reader is told where this many cells of a group are, and how many more there are.
const MOST_PLACES_SPOKEN: usize = 8;

pub struct Scene<'a> {
    pub host: &'a Host,
    pub heading: SharedString,
    pub pattern: SharedString,
    /// The cell to bring into view.
    pub subject: Option<Pos>,
    /// Whether it is about a guess, so that the best few can be listed.
    pub weighs_guesses: bool,
    /// A later mark is drawn over an earlier one.
    pub marks: Vec<(Vec<Pos>, Mark)>,
    paragraphs: Vec<Vec<SharedString>>,
    legend: Vec<SharedString>,
}

impl<'a> Scene<'a> {
    pub fn new(host: &'a Host, heading: SharedString) -> Self {
        let pattern = SharedString::new();
        Self {
            host,
            heading,
            pattern,
            subject: None,
            weighs_guesses: false,
            marks: Vec::new(),
            paragraphs: vec![Vec::new()],
            legend: Vec::new(),
        }
    }

    pub fn say(&mut self, sentence: SharedString) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.push(sentence);
        }
    }

    /// One thought to a paragraph keeps a step from being a wall of text.
    pub fn end_paragraph(&mut self) {
        self.paragraphs.push(Vec::new());
    }

    pub fn text(&self) -> SharedString {
        paragraph(self.host, self.paragraphs.concat())
    }

    pub fn ring(&mut self, cells: &[Pos], ring: Ring) {
        self.subject = self.subject.or(cells.first().copied());
        self.marks.push((cells.to_vec(), Mark { ring, ..Mark::default() }));
    }

    pub fn sign(&mut self, cells: &[Pos], sign: Sign, supposed: bool) {
        self.marks.push((cells.to_vec(), Mark { sign, supposed, ..Mark::default() }));
    }

    pub fn shade(&mut self, cells: &[Pos], shade: Shade) {
        self.marks.push((cells.to_vec(), Mark { shade, ..Mark::default() }));
    }

    /// Shades cells, and writes on them the letter by which the words name them.
    pub fn group(&mut self, cells: &[Pos], shade: Shade, letter: &SharedString) {
        self.subject = self.subject.or(cells.first().copied());
        self.marks.push((cells.to_vec(), Mark { shade, letter: letter.clone(), ..Mark::default() }));
        self.locate(letter.clone(), cells);
    }

    /// The cell to play. A guess must never look like a cell that is proved safe.
    pub fn target(&mut self, cell: Pos, is_certain: bool) {
        let (shade, letter) = if is_certain { (Shade::Safe, "") } else { (Shade::Guess, "?") };
        self.subject = Some(cell);
        self.marks
            .push((vec![cell], Mark { shade, ring: Ring::Target, letter: letter.into(), ..Mark::default() }));
        self.locate(self.host.ui::<HintWords>().invoke_target_name(is_certain), &[cell]);
    }

    /// The cells that the player chose.
    pub fn played(&mut self, cells: &[Pos]) {
        self.ring(cells, Ring::Played);
        self.locate(self.host.ui::<HintWords>().get_played_name(), cells);
    }

    /// Tells a screen reader the rows and columns of something that others see marked.
    pub fn locate(&mut self, name: SharedString, cells: &[Pos]) {
        let words = self.host.ui::<Words>();
        let step_words = self.host.ui::<StepWords>();
        let mut places = Vec::from_iter(
            cells.iter().take(MOST_PLACES_SPOKEN).map(|&cell| words.invoke_place(present::place(cell))),
        );
        if cells.len() > MOST_PLACES_SPOKEN {
            places.push(step_words.invoke_and_more((cells.len() - MOST_PLACES_SPOKEN) as i32));
        }
        self.legend.push(step_words.invoke_legend(name, places.join("; ").into()));
    }

    pub fn view(&self, has_others: bool) -> SceneView {
        let said = self.paragraphs.iter().filter(|sentences| !sentences.is_empty());
        let unbroken = |text: SharedString| text.replace(" %", "\u{a0}%").into();
        let paragraphs =
            present::model(said.map(|sentences| unbroken(paragraph(self.host, sentences.clone()))));
        let titles = [&self.heading, &self.pattern].into_iter().filter(|title| !title.is_empty());
        let titles = titles.map(|title| slint::format!("{title}."));
        let spoken = paragraph(self.host, titles.chain([self.text()]).chain(self.legend.iter().cloned()));
        SceneView {
            heading: self.heading.clone(),
            pattern: self.pattern.clone(),
            paragraphs,
            spoken,
            has_others,
            weighs_guesses: self.weighs_guesses,
        }
    }
}

pub fn chance(host: &Host, chance: f64, exact: bool) -> SharedString {
    let percent = present::chance(chance, 1);
    let no_tenths = format!("{}0", present::locale::language().decimal_mark);
    host.ui::<HintWords>().invoke_chance(percent.trim_end_matches(&no_tenths).into(), exact)
}

/// Not every language puts a space between sentences.
pub fn paragraph(host: &Host, sentences: impl IntoIterator<Item = SharedString>) -> SharedString {
    let words = host.ui::<StepWords>();
    sentences.into_iter().reduce(|text, next| words.invoke_joined(text, next)).unwrap_or_default()
}
