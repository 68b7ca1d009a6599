//! Opens tracks one at a time, so that the last request wins however slow an earlier one is.

use std::sync::mpsc::{Receiver, Sender};

use crate::feed::Feed;
use crate::worker::MixChange;
use crate::{Track, TrackError, decode, send};

pub enum Load {
    Play(Track, Box<dyn FnOnce(Result<(), TrackError>) + Send>),
    Stop,
}

/// Runs until every sender is gone.
pub fn run(requests: &Receiver<Load>, worker: &Sender<MixChange>) {
    let switch_to = |feed| send(worker, MixChange::Music(feed));
    for request in requests {
        match request {
            Load::Play(track, done) => {
                done(decode::looped(track).map(|frames| switch_to(Some(Feed::start(frames)))));
            }
            Load::Stop => switch_to(None),
        }
    }
}
