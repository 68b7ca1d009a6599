//! How large a board or a replay may be.

/// A file of this many bytes or more is refused, so a caller need read no further.
pub const SIZE_LIMIT: u64 = 8 << 20;

/// Nearly three hours of a pointer that never rests, at 100 events a second.
pub(crate) const MOST_EVENTS: usize = 1_000_000;
