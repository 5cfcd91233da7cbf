//! The positions found so far, within a fixed amount of memory.

/// A position in 62 bits: 12 for each robot's cell, and 2 for the hero's axes. Helpers are
/// interchangeable, so they are sorted. Never 0, since two robots never share cell 0.
pub(super) type Key = u64;

pub(super) const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub(super) struct Node {
    pub key: Key,
    pub parent: u32,
    /// The node below this one on the stack where it waits.
    pub below: u32,
    pub moves: u16,
}

/// Nodes live in chunks: one growing vector would need twice its size while it moves. They are large
/// because each growth of wasm memory is slow.
const CHUNK: usize = 1 << 16;
const FIRST_SLOTS: usize = 1024;

pub(super) struct Store {
    chunks: Vec<Vec<Node>>,
    len: usize,
    capacity: usize,
    /// The keys, by open addressing.
    slots: Vec<Key>,
}

impl Store {
    pub fn new(memory: usize) -> Self {
        // When full, the set has five slots for every four nodes.
        let capacity = memory / (size_of::<Node>() + size_of::<Key>() * 5 / 4);
        Self {
            chunks: Vec::new(),
            len: 0,
            capacity: capacity.min(1 << 26),
            slots: vec![0; FIRST_SLOTS],
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn node(&mut self, index: u32) -> &mut Node {
        &mut self.chunks[index as usize / CHUNK][index as usize % CHUNK]
    }

    #[inline]
    fn home(&self, key: Key) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((hash * self.slots.len() as u64) >> 32) as usize
    }

    /// Wasm has no prefetch instruction, but the cache misses of reads that depend on nothing overlap.
    pub fn prefetch(&self, nodes: &[Node]) {
        std::hint::black_box(
            nodes.iter().fold(0, |all, node| all ^ self.slots[self.home(node.key)]),
        );
    }

    /// Makes room for `count` more nodes, unless the limit or the allocator refuses.
    pub fn reserve(&mut self, count: usize) -> Option<()> {
        let needed = Some(self.len + count).filter(|&needed| needed <= self.capacity)?;
        while self.chunks.len() * CHUNK < needed {
            let mut chunk = Vec::new();
            chunk.try_reserve_exact(CHUNK.min(self.capacity - self.chunks.len() * CHUNK)).ok()?;
            self.chunks.push(chunk);
        }
        let most_slots = self.capacity * 5 / 4 + 1;
        if needed * 2 > self.slots.len() && self.slots.len() < most_slots {
            // Halving from the largest size makes the last step a doubling too.
            let halvings = (most_slots / (needed * 3)).checked_ilog2().unwrap_or(0);
            self.rehash(most_slots >> halvings)?;
        }
        Some(())
    }

    /// The nodes hold every key, so the old slots are freed before the new are taken.
    fn rehash(&mut self, slots: usize) -> Option<()> {
        self.slots = Vec::new();
        self.slots.try_reserve_exact(slots).ok()?;
        self.slots.resize(slots, 0);
        let chunks = std::mem::take(&mut self.chunks);
        for nodes in chunks.iter().flat_map(|chunk| chunk.chunks(256)) {
            self.prefetch(nodes);
            nodes.iter().for_each(|node| _ = self.claim(node.key));
        }
        self.chunks = chunks;
        Some(())
    }

    #[inline]
    fn claim(&mut self, key: Key) -> bool {
        let mut slot = self.home(key);
        while self.slots[slot] != 0 {
            if self.slots[slot] == key {
                return false;
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
        self.slots[slot] = key;
        true
    }

    /// Adds `node` if its position is new, into room made by [`Self::reserve`].
    #[inline]
    pub fn insert(&mut self, node: Node) -> Option<u32> {
        self.claim(node.key).then(|| {
            self.chunks[self.len / CHUNK].push(node);
            self.len += 1;
            self.len as u32 - 1
        })
    }
}
