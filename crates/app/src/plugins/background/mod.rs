//! The picture behind the board.

mod picture;

use crate::host::{FileRequest, Latest, Setting};
use crate::{Host, present};
use image::RgbaImage;
use minesweeper_ui::{Backdrop, Background, Theme};
use serde::{Deserialize, Serialize};
use slint::{ComponentHandle, Image};
use std::{cell::RefCell, path::PathBuf, rc::Rc, sync::Arc};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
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

struct Plugin {
    host: Host,
    saved: Setting<Saved>,
    photo: RefCell<Option<Arc<RgbaImage>>>,
    loader: Latest,
    scaler: Latest,
}

pub fn install(host: &Host) {
    let plugin = Rc::new(Plugin {
        host: host.clone(),
        saved: host.setting("background"),
        photo: RefCell::default(),
        loader: Latest::default(),
        scaler: Latest::default(),
    });
    plugin.choose(plugin.saved.get());

    let ui = host.ui::<Background>();
    ui.on_reshaped(with!([plugin], move || plugin.draw()));
    ui.on_choose(with!([plugin], move |backdrop| {
        let picture = match backdrop {
            Backdrop::BuiltIn => Choice::BuiltIn,
            Backdrop::None => Choice::None,
            Backdrop::File => Choice::File,
        };
        plugin.choose(Saved { picture, ..plugin.saved.get() });
    }));
    ui.on_choose_file(move || {
        let title = plugin.host.ui::<Background>().get_dialog_title();
        let request = FileRequest { title, extensions: &["png", "jpg", "jpeg"], save_as: None };
        let chosen =
            with!([plugin], move |file| plugin.choose(Saved { picture: Choice::File, file: Some(file) }));
        plugin.host.choose_file(request, chosen);
    });
}

impl Plugin {
    /// A file is remembered only once it has been read. Until then, the picture stays as it is.
    fn choose(self: &Rc<Self>, choice: Saved) {
        self.loader.forget();
        match (choice.picture, choice.file.clone()) {
            (Choice::File, Some(file)) => {
                let plugin = self.clone();
                self.loader.ask(with!([file], move || picture::load(&file)), move |loaded| match loaded {
                    Ok(photo) => plugin.adopt(choice, Backdrop::File, Some(photo)),
                    Err(cause) => plugin.host.notify_unreadable(&file, cause),
                });
            }
            (Choice::None, _) => self.adopt(choice, Backdrop::None, None),
            _ => self.adopt(choice, Backdrop::BuiltIn, None),
        }
    }

    fn adopt(&self, choice: Saved, backdrop: Backdrop, photo: Option<RgbaImage>) {
        let ui = self.host.ui::<Background>();
        ui.set_file_name(choice.file.as_deref().map(present::file_name).unwrap_or_default());
        ui.set_chosen(backdrop);
        self.saved.change(|saved| *saved = choice);
        self.photo.replace(photo.map(Arc::new));
        self.draw();
    }

    fn draw(&self) {
        let (host, theme) = (self.host.clone(), self.host.ui::<Theme>());
        let (size, under) = (host.window().window().size(), theme.get_window());
        let shows_scenery = theme.get_scenery() && host.ui::<Background>().get_chosen() == Backdrop::BuiltIn;
        let photo = self.photo.borrow().clone();
        self.scaler.ask(
            move || match photo {
                Some(photo) => picture::cover(&photo, size, under),
                None if shows_scenery => picture::scenery(size, under),
                None => None,
            },
            move |pixels| {
                host.ui::<Background>().set_picture(pixels.map(Image::from_rgb8).unwrap_or_default())
            },
        );
    }
}
