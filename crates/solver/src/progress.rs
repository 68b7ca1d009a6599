//! How long work reports to its caller, who may stop it.

use std::ops::ControlFlow;

/// The caller asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
pub struct Cancelled;

/// Is told what share of the work is done, from 0 to 1.
pub type Reporter<'a> = dyn FnMut(f32) -> ControlFlow<()> + 'a;

pub fn report(progress: &mut Reporter, share: f32) -> Result<(), Cancelled> {
    progress(share).continue_value().ok_or(Cancelled)
}
