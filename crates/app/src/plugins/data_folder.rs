//! Says in Settings where the player's data is, and opens that folder.

use crate::host::in_background;
use crate::{Host, present};
use minesweeper_ui::DataFolder;
use std::path::{self, PathBuf};

pub fn install(host: &Host) {
    host.spawn(async |host| {
        let folder = folder(host).await;
        host.ui::<DataFolder>().set_path(present::path(&folder));
    });
    host.ui::<DataFolder>().on_open(host.handler(|host| host.spawn(show)));
}

async fn folder(host: &Host) -> PathBuf {
    host.ask_disk(|store| path::absolute(store.data_folder()).unwrap_or_else(|_| store.data_folder().into()))
        .await
}

async fn show(host: &Host) {
    let folder = folder(host).await;
    // Until something has been stored, there is no folder yet.
    let shown = in_background(move || std::fs::create_dir_all(&folder).and_then(|()| open::that(folder)));
    if let Err(error) = shown.await {
        log::warn!("cannot show the data folder: {error}");
        host.notify(host.ui::<DataFolder>().get_cannot_open());
    }
}
