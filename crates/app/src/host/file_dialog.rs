//! Asks the player for a file: with the system's dialog, or a prompt where there is none.

use super::{DesktopEvent, Host, Layer, in_background, reply, work::Awaited};
use minesweeper_ui::{LayerName, PathPrompt};
use percent_encoding::percent_decode_str;
use slint::SharedString;
use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// The window draws nothing for it, but the clock stops as behind any other dialog.
const SYSTEM_DIALOG: Layer = Layer::dialog(LayerName::System).without_focus().on_escape(|_| {});
const PROMPT: Layer = Layer::dialog(LayerName::Path);

/// Nobody dismisses a dialog this soon, so an earlier "no file" means that none appeared.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct FileRequest {
    pub title: SharedString,
    pub extensions: &'static [&'static str],
    /// The name to suggest, when the file is to be written.
    pub save_as: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Wanted {
    #[default]
    File,
    NewFile,
    Folder,
}

#[derive(Default)]
struct Asking {
    is_open: Cell<bool>,
    lost_focus: Cell<bool>,
    wanted: Cell<Wanted>,
    answer_prompt: Awaited<PathBuf>,
}

impl Host {
    /// Gives `None` if the system's dialog is cancelled. Like a question, a cancelled prompt never answers.
    pub(crate) async fn choose_file(&self, request: FileRequest) -> Option<PathBuf> {
        let wanted = if request.save_as.is_some() { Wanted::NewFile } else { Wanted::File };
        self.choose(wanted, request).await
    }

    pub(crate) async fn choose_folder(&self, title: SharedString) -> Option<PathBuf> {
        self.choose(Wanted::Folder, FileRequest { title, extensions: &[], save_as: None }).await
    }

    async fn choose(&self, wanted: Wanted, request: FileRequest) -> Option<PathBuf> {
        let asking = self.state::<Asking>();
        if asking.is_open.replace(true) {
            return None;
        }
        asking.lost_focus.set(false);
        asking.wanted.set(wanted);
        let dialog = self.system_dialog(&request);
        let began = Instant::now();
        self.open(SYSTEM_DIALOG);
        let path = in_background(move || match wanted {
            Wanted::File => dialog.pick_file(),
            Wanted::NewFile => dialog.save_file(),
            Wanted::Folder => dialog.pick_folder(),
        })
        .await;
        asking.is_open.set(false);
        self.close(SYSTEM_DIALOG);
        // rfd gives the same answer for a cancelled dialog as for a desktop that has none.
        let appeared =
            !cfg!(target_os = "linux") || (asking.lost_focus.get() && began.elapsed() > QUICKEST_CANCEL);
        if path.is_some() || appeared { path } else { Some(self.prompt(request).await) }
    }

    fn system_dialog(&self, request: &FileRequest) -> rfd::FileDialog {
        let both_cases =
            request.extensions.iter().flat_map(|&ending| [ending.to_owned(), ending.to_uppercase()]);
        let mut dialog = rfd::FileDialog::new().set_title(request.title.as_str());
        if !request.extensions.is_empty() {
            dialog = dialog.add_filter(request.extensions.join(", "), &both_cases.collect::<Vec<_>>());
        }
        if let Some(name) = &request.save_as {
            dialog = dialog.set_file_name(name);
        }
        self.with_native_window(|window| dialog.clone().set_parent(window)).unwrap_or(dialog)
    }

    fn prompt(&self, request: FileRequest) -> impl Future<Output = PathBuf> + use<> {
        let ui = self.ui::<PathPrompt>();
        let suggestion = request.save_as.map(|name| home().join(name)).unwrap_or_default();
        ui.set_title(request.title);
        ui.set_path(suggestion.to_string_lossy().as_ref().into());
        ui.set_would_replace(false);
        ui.set_wants_folder(self.state::<Asking>().wanted.get() == Wanted::Folder);
        let (answer, path) = reply();
        self.state::<Asking>().answer_prompt.replace(Some(Box::new(answer)));
        self.open(PROMPT);
        path
    }
}

pub(super) fn connect(host: &Host) {
    host.ui::<PathPrompt>().on_accept(host.handler(accept_prompt));
    host.on_desktop_event(|host, event| {
        if let DesktopEvent::Focused(false) = event {
            host.state::<Asking>().lost_focus.set(true);
        }
    });
}

fn accept_prompt(host: &Host) {
    let ui = host.ui::<PathPrompt>();
    let asking = host.state::<Asking>();
    let Some(path) = typed_path(&ui.get_path()) else { return };
    if asking.wanted.get() == Wanted::NewFile && !ui.get_would_replace() && path.is_file() {
        ui.set_would_replace(true);
    } else if let Some(answer) = asking.answer_prompt.take() {
        host.close(PROMPT);
        answer(path);
    }
}

/// Takes a path as a shell or a file manager would have copied it.
fn typed_path(typed: &str) -> Option<PathBuf> {
    let text = typed.trim().trim_matches(['"', '\'']);
    let path = match (text.strip_prefix("file://"), text.strip_prefix("~/")) {
        (Some(url), _) => {
            percent_decode_str(url.trim_start_matches("localhost")).decode_utf8_lossy().as_ref().into()
        }
        (_, Some(in_home)) => home().join(in_home),
        _ => PathBuf::from(text),
    };
    std::path::absolute(path).ok()
}

fn home() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn only_a_url_has_its_escapes_decoded() {
        for (typed, path) in [
            ("file:///my%20games/b.txt", "/my games/b.txt"),
            ("file://localhost/%E6%A3%8B.txt\n", "/棋.txt"),
            ("'/my%20games/b.txt'", "/my%20games/b.txt"),
        ] {
            assert_eq!(super::typed_path(typed), Some(path.into()));
        }
    }
}
