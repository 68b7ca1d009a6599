//! Decodes music ahead of the device, on a thread that may wait for the disk.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::decode::Frames;
use crate::{Frame, RATE, spawn};

/// Decoded music, waiting to be mixed. Its thread sleeps while it is full and ends when it is dropped.
pub struct Feed {
    chunks: Receiver<Vec<Frame>>,
    current: std::vec::IntoIter<Frame>,
    ended: bool,
}

const CHUNK_FRAMES: usize = RATE / 5;
const CHUNKS_AHEAD: usize = 3;

impl Feed {
    pub fn start(mut frames: Frames) -> Feed {
        let mut next_chunk = move || {
            let mut chunk = Vec::with_capacity(CHUNK_FRAMES);
            chunk.extend(frames.by_ref().take(CHUNK_FRAMES));
            Some(chunk).filter(|chunk| !chunk.is_empty())
        };
        let (decoded, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        spawn("audio-music", move || while next_chunk().is_some_and(|chunk| decoded.send(chunk).is_ok()) {});
        Feed { chunks, current: Vec::new().into_iter(), ended: false }
    }

    /// Never waits: there is no frame while the decoder is behind.
    pub fn next_frame(&mut self) -> Option<Frame> {
        if self.current.len() == 0 {
            match self.chunks.try_recv() {
                Ok(chunk) => self.current = chunk.into_iter(),
                Err(error) => self.ended = error == TryRecvError::Disconnected,
            }
        }
        self.current.next()
    }

    /// Whether the decoder gave up or panicked.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// A feed that is already decoded.
    #[cfg(test)]
    pub fn of(frames: Vec<Frame>) -> Feed {
        Feed { chunks: mpsc::sync_channel(0).1, current: frames.into_iter(), ended: false }
    }
}
