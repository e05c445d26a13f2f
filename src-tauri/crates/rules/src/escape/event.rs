//! What can happen in ESCAPE!

use crate::core::log::PUBLIC;

events! {
    EscapeBegan {} => Milestone, PUBLIC;
    EscapeEnded { escaped: bool } => if *escaped { Milestone } else { Harm }, PUBLIC;
}
