//! The fonts that only one language needs. Until that is chosen, their bytes are never read from the program's file.

use crate::languages::{JAPANESE, KOREAN, SIMPLIFIED, TRADITIONAL};
use slint::fontique_011::{fontique::Blob, shared_collection};
use std::sync::Arc;

macro_rules! weights {
    ($face:literal) => {
        [
            include_bytes!(concat!("../../../../../assets/fonts/", $face, "-regular.otf")).as_slice(),
            include_bytes!(concat!("../../../../../assets/fonts/", $face, "-bold.otf")).as_slice(),
        ]
    };
}

pub fn register(family: &str) {
    let files: [&'static [u8]; 2] = match family {
        SIMPLIFIED => weights!("sc"),
        TRADITIONAL => weights!("tc"),
        JAPANESE => weights!("jp"),
        KOREAN => weights!("kr"),
        // `theme.slint` imports the European one.
        _ => return,
    };
    let mut collection = shared_collection();
    if collection.family_id(family).is_none() {
        for file in files {
            collection.register_fonts(Blob::new(Arc::new(file)), None);
        }
    }
}
