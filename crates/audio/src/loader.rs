//! Opens tracks one at a time, so that the last request wins however slow an earlier one is.

use std::sync::mpsc::{Receiver, Sender};

use crate::feed::Feed;
use crate::worker::Command;
use crate::{Track, TrackError, decode, send};

pub enum Request {
    Play(Track, Box<dyn FnOnce(Result<(), TrackError>) + Send>),
    Stop,
}

/// Runs until every sender is gone.
pub fn run(requests: &Receiver<Request>, worker: &Sender<Command>) {
    let switch_to = |feed| send(worker, Command::Music(feed));
    for request in requests {
        match request {
            Request::Play(track, done) => {
                done(decode::looped(track).map(|frames| switch_to(Some(Feed::start(frames)))));
            }
            Request::Stop => switch_to(None),
        }
    }
}
