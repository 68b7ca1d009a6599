//! Asks the player for a file: with the system's dialog, or a prompt where there is none.

use super::Host;
use minesweeper_ui::{Modal, PathPrompt, Shell};
use slint::{SharedString, winit_030::winit::event::WindowEvent};
use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Nobody dismisses a dialog this soon, so an earlier "no file" means that none appeared.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct FileRequest {
    pub title: SharedString,
    pub extensions: &'static [&'static str],
    /// The name to suggest, when the file is to be written.
    pub save_as: Option<String>,
}

#[derive(Default)]
pub(super) struct State {
    is_open: Cell<bool>,
    lost_focus: Cell<bool>,
    prompt: RefCell<Option<Prompt>>,
}

struct Prompt {
    saves: bool,
    chosen: Box<dyn FnOnce(PathBuf)>,
}

impl Host {
    pub(crate) fn choose_file(&self, request: FileRequest, chosen: impl FnOnce(PathBuf) + 'static) {
        if self.0.file_dialog.is_open.replace(true) {
            return;
        }
        self.0.file_dialog.lost_focus.set(false);
        let (host, began) = (self.clone(), Instant::now());
        let (dialog, saves) = (self.native_dialog(&request), request.save_as.is_some());
        let ask = move || if saves { dialog.save_file() } else { dialog.pick_file() };
        Self::in_background(ask, move |path| {
            let state = &host.0.file_dialog;
            state.is_open.set(false);
            // rfd gives the same answer for a cancelled dialog as for a desktop that has none.
            let appeared =
                !cfg!(target_os = "linux") || (state.lost_focus.get() && began.elapsed() > QUICKEST_CANCEL);
            match path {
                Some(path) => chosen(path),
                None if appeared => {}
                None => host.prompt(request, Prompt { saves, chosen: Box::new(chosen) }),
            }
        });
    }

    fn native_dialog(&self, request: &FileRequest) -> rfd::FileDialog {
        let both_cases =
            request.extensions.iter().flat_map(|&ending| [ending.to_owned(), ending.to_uppercase()]);
        let mut dialog = rfd::FileDialog::new()
            .set_title(request.title.as_str())
            .add_filter(request.extensions.join(", "), &both_cases.collect::<Vec<_>>());
        if let Some(name) = &request.save_as {
            dialog = dialog.set_file_name(name);
        }
        self.with_native_window(|window| dialog.clone().set_parent(window)).unwrap_or(dialog)
    }

    fn prompt(&self, request: FileRequest, prompt: Prompt) {
        let ui = self.ui::<PathPrompt>();
        let suggestion = request.save_as.map(|name| home().join(name)).unwrap_or_default();
        ui.set_title(request.title);
        ui.set_path(suggestion.to_string_lossy().as_ref().into());
        ui.set_would_replace(false);
        self.0.file_dialog.prompt.replace(Some(prompt));
        self.ui::<Shell>().invoke_show(Modal::Path);
    }

    fn accept_prompt(&self) {
        let ui = self.ui::<PathPrompt>();
        let Some(path) = typed_path(&ui.get_path()) else { return };
        let Some(prompt) = self.0.file_dialog.prompt.take() else { return };
        if prompt.saves && !ui.get_would_replace() && path.is_file() {
            ui.set_would_replace(true);
            self.0.file_dialog.prompt.replace(Some(prompt));
        } else {
            self.ui::<Shell>().invoke_clear();
            (prompt.chosen)(path);
        }
    }
}

pub(super) fn connect(host: &Host) {
    host.ui::<PathPrompt>().on_accept(with!([host], move || host.accept_prompt()));
    host.on_window_event(with!([host], move |event| {
        if let WindowEvent::Focused(false) = event {
            host.0.file_dialog.lost_focus.set(true);
        }
    }));
}

/// Takes a path as a shell or a file manager would have copied it.
fn typed_path(typed: &str) -> Option<PathBuf> {
    let text = typed.trim().trim_matches(['"', '\'']).trim_start_matches("file://");
    let path = text.strip_prefix("~/").map_or_else(|| text.into(), |rest| home().join(rest));
    std::path::absolute(path).ok()
}

fn home() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}
