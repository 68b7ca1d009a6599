//! Which of the choices ahead are joined anyway, and so how much it can be worth that a group reaches them.

use crate::grid::bits;

/// Some of a sweep's slots, one bit each.
pub type Slots = u64;

pub struct Ties {
    hubs: Slots,
    /// For the slot of a hub or of a choice ahead, the others that it is joined to if they are chorded.
    joined: [Slots; Slots::BITS as usize],
}

impl Ties {
    pub fn new() -> Self {
        Self { hubs: 0, joined: [0; Slots::BITS as usize] }
    }

    pub fn add(&mut self, slot: Slots, joined: Slots) {
        self.joined[slot.trailing_zeros() as usize] = joined;
        bits(joined).for_each(|other| self.joined[other] |= slot);
    }

    pub fn add_hub(&mut self, slot: Slots, joined: Slots) {
        self.hubs |= slot;
        self.add(slot, joined);
    }

    pub fn forget(&mut self, slots: Slots) {
        self.hubs &= !slots;
        self.joined.iter_mut().for_each(|joined| *joined &= !slots);
    }

    /// `reach` with all that its hubs reach.
    #[inline]
    pub fn through_hubs(&self, reach: Slots) -> Slots {
        bits(reach & self.hubs).fold(reach, |reach, hub| reach | self.joined[hub])
    }

    /// No more separate groups than this can lie among `slots`. Each costs a click unless an earlier chord reaches it.
    #[inline]
    pub fn most_groups(&self, slots: Slots) -> i32 {
        let mut groups = bits(slots & self.hubs).count() as i32;
        let mut left = slots & !self.through_hubs(slots & self.hubs);
        while left != 0 {
            // Takes off some slots that are all joined to each other.
            let mut joined_to_all = left;
            while joined_to_all != 0 {
                let place = joined_to_all.trailing_zeros();
                left &= !(1 << place);
                joined_to_all &= self.joined[place as usize];
            }
            groups += 1;
        }
        groups
    }
}
