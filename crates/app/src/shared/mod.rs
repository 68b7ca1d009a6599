//! What several plugins use. It knows the host, and no plugin.

pub mod arrangement;
pub mod board_size;
pub mod categories;
pub mod curriculum;
pub mod opening;
pub mod paces;
pub mod positions;
pub mod problems;
pub mod rank;
pub mod requests;
pub mod reviews;
pub mod submenus;
pub mod teaching;
pub mod watching;
