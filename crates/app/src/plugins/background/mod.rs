//! The picture behind the board.

mod picture;

use crate::host::{FileRequest, Latest, Section};
use crate::shared::problems;
use crate::{Host, present};
use image::{RgbaImage, math::Rect};
use minesweeper_ui::{Backdrop, Background, Region, Theme};
use serde::{Deserialize, Serialize};
use slint::{ComponentHandle, Image, Model, ModelRc};
use std::{cell::RefCell, path::PathBuf, sync::Arc};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    picture: Choice,
    #[serde(serialize_with = "crate::host::storable_path")]
    file: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Choice {
    #[default]
    BuiltIn,
    None,
    File,
}

impl Section for Preferences {
    const NAME: &str = "background";
}

#[derive(Default)]
struct Painter {
    photo: RefCell<Option<Arc<RgbaImage>>>,
    loader: Latest,
    scaler: Latest,
}

pub fn install(host: &Host) {
    choose(host, host.setting());
    let ui = host.ui::<Background>();
    ui.set_file_name(
        host.setting::<Preferences>().file.as_deref().map(present::file_name).unwrap_or_default(),
    );
    ui.on_reshaped(host.handler(draw));
    ui.on_choose_file(host.handler(ask_for_file));
    ui.on_choose(host.handler_with(|host, backdrop| {
        let saved = host.setting::<Preferences>();
        let picture = match backdrop {
            Backdrop::BuiltIn => Choice::BuiltIn,
            Backdrop::None => Choice::None,
            Backdrop::File if saved.file.is_none() => return ask_for_file(host),
            Backdrop::File => Choice::File,
        };
        choose(host, Preferences { picture, ..saved });
    }));
}

fn ask_for_file(host: &Host) {
    let title = host.ui::<Background>().get_dialog_title();
    let request = FileRequest { title, extensions: &["png", "jpg", "jpeg"], save_as: None };
    host.spawn(async |host| {
        if let Some(file) = host.choose_file(request).await {
            choose(host, Preferences { picture: Choice::File, file: Some(file) });
        }
    });
}

/// A file is remembered only once it has been read. Until then, the picture stays as it is.
fn choose(host: &Host, choice: Preferences) {
    let loader = &host.state::<Painter>().loader;
    loader.forget();
    match (choice.picture, choice.file.clone()) {
        (Choice::File, Some(file)) => {
            let path = file.clone();
            let loaded = loader.ask(move |_| picture::load(&path));
            host.spawn(async move |host| match loaded.await {
                Ok(photo) => adopt(host, choice, Backdrop::File, Some(photo)),
                Err(cause) => problems::notify_unreadable(host, &file, cause),
            });
        }
        (Choice::None, _) => adopt(host, choice, Backdrop::None, None),
        _ => adopt(host, choice, Backdrop::BuiltIn, None),
    }
}

fn adopt(host: &Host, choice: Preferences, backdrop: Backdrop, photo: Option<RgbaImage>) {
    let ui = host.ui::<Background>();
    ui.set_file_name(choice.file.as_deref().map(present::file_name).unwrap_or_default());
    if ui.get_chosen() != backdrop {
        // A photo and the scenery are cut into different strips.
        ui.set_pictures(ModelRc::default());
    }
    ui.set_chosen(backdrop);
    host.change_setting(|saved| *saved = choice);
    host.state::<Painter>().photo.replace(photo.map(Arc::new));
    draw(host);
}

fn draw(host: &Host) {
    let painter = host.state::<Painter>();
    let theme = host.ui::<Theme>();
    let size = host.window().window().size();
    let scale = host.window().window().scale_factor();
    let strips =
        Vec::from_iter(host.window().get_background_strips().iter().map(|strip| in_pixels(&strip, scale)));
    let under = theme.get_window();
    let shows_scenery = theme.get_scenery() && host.ui::<Background>().get_chosen() == Backdrop::BuiltIn;
    let photo = painter.photo.borrow().clone();
    let pixels = painter.scaler.ask(move |_| match photo {
        // It shows through the board, so its one strip is the whole window.
        Some(photo) => vec![picture::cover(&photo, size, under)],
        None if shows_scenery => picture::scenery(size, &strips, under),
        None => Vec::new(),
    });
    host.spawn(async |host| {
        let pictures = pixels.await.into_iter().map(|strip| strip.map(Image::from_rgb8).unwrap_or_default());
        host.ui::<Background>().set_pictures(present::model(pictures));
    });
}

fn in_pixels(&Region { x, y, width, height }: &Region, scale: f32) -> Rect {
    let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| (edge * scale).round() as u32);
    Rect { x: left, y: top, width: right.saturating_sub(left), height: bottom.saturating_sub(top) }
}
