//! A list that grows without moving, so that no memory goes to copies or outgrown blocks.

use std::ops::{Index, IndexMut};

use crate::limits::{Meter, Stop};

/// The length of the first block. Each later one is twice the one before.
const FIRST: usize = 1024;

pub struct Arena<T> {
    blocks: Vec<Vec<T>>,
    len: usize,
    /// How many items the meter has paid for. The rest of a block is never touched, so the system
    /// spends no memory on it.
    paid: usize,
}

/// The block that holds an item, and its place there.
fn locate(index: usize) -> (usize, usize) {
    let bits = (index + FIRST).ilog2();
    ((bits - FIRST.ilog2()) as usize, index + FIRST - (1 << bits))
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Arena { blocks: Vec::new(), len: 0, paid: 0 }
    }
}

impl<T> Arena<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.blocks.iter().flatten()
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.blocks.iter_mut().for_each(Vec::clear);
        self.len = 0;
    }

    /// Returns the item's index, which is below `u32::MAX`.
    #[inline]
    pub fn push(&mut self, item: T, meter: &mut Meter) -> Result<u32, Stop> {
        if self.len == self.paid {
            self.grow(meter)?;
        }
        self.blocks[locate(self.len).0].push(item);
        self.len += 1;
        Ok(self.len as u32 - 1)
    }

    #[cold]
    fn grow(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        u32::try_from(self.paid + FIRST).map_err(|_| Stop::OutOfMemory)?;
        meter.take_memory(FIRST * size_of::<T>())?;
        if locate(self.len).0 == self.blocks.len() {
            let mut block = Vec::new();
            block.try_reserve_exact(FIRST << self.blocks.len()).map_err(|_| Stop::OutOfMemory)?;
            self.blocks.push(block);
        }
        self.paid += FIRST;
        Ok(())
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        let (block, place) = locate(index as usize);
        &self.blocks[block][place]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        let (block, place) = locate(index as usize);
        &mut self.blocks[block][place]
    }
}
