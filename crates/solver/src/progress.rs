//! How long work reports to its caller, who may stop it.

use std::ops::ControlFlow;

/// The caller asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

/// Is told what share of the work is done, from 0 to 1.
pub type Progress<'a> = dyn FnMut(f32) -> ControlFlow<()> + 'a;

pub fn report(progress: &mut Progress, share: f32) -> Result<(), Cancelled> {
    progress(share).continue_value().ok_or(Cancelled)
}
