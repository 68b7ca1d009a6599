//! Renders every screen in each theme and language, at scale 1, at scale 1.5, smallest and maximised, into a folder.
//!
//! `screens FOLDER [PART]` renders only the sets whose name, such as `dark-zh-CN-1.5`, contains `PART`.

#[path = "../tests/headless/screens.rs"]
mod screens;
#[path = "../tests/headless/stage.rs"]
mod stage;

use minesweeper::{LANGUAGES, PLUGINS};
use minesweeper_ui::Theme;
use slint::Model;
use std::{cell::Cell, path::PathBuf};

const THEMES: [&str; 4] = ["light", "dark", "classic", "contrast"];
/// A name, a scale, and a size unless the window is fitted to the board.
type Form = (&'static str, f32, Option<(f32, f32)>);
const FORMS: [Form; 4] = [
    ("1.0", 1.0, None),
    ("1.5", 1.5, None),
    ("smallest", 1.0, Some(screens::SMALLEST)),
    ("maximised", 1.0, Some((1920.0, 1020.0))),
];

fn main() {
    let mut args = std::env::args().skip(1);
    let root = PathBuf::from(args.next().expect("a folder to write to"));
    let part = args.next().unwrap_or_default();
    for (place, theme) in THEMES.into_iter().enumerate() {
        for (language, (form, scale, size)) in
            LANGUAGES.iter().flat_map(|language| FORMS.map(|form| (language.tag, form)))
        {
            let name = format!("{theme}-{language}-{form}");
            if !name.contains(&part) {
                continue;
            }
            let folder = root.join(&name);
            std::fs::create_dir_all(&folder).expect("a folder that can be written");
            println!("{}", folder.display());
            stage::play(PLUGINS.to_vec(), &["--lang", language], move |stage| {
                assert_eq!(stage.host.ui::<Theme>().get_all().row_count(), THEMES.len());
                stage.host.ui::<Theme>().set_chosen(place as i32);
                stage.set_scale(scale);
                let count = Cell::new(0);
                screens::visit_all(stage, size, &|screen| {
                    let file = folder.join(format!("{:02}-{screen}.png", count.replace(count.get() + 1)));
                    stage.picture().save(file).expect("a file that can be written");
                });
            });
        }
    }
}
