//! The positions that A* has reached, eight bytes each.
//!
//! One large hash table would miss the processor's cache on every look-up, and need twice its
//! memory while it grows. Most moves leave the active robot where it is, so there is a hash table
//! for each of its places instead, and what is looked up together lies together.
//!
//! These use *extendible hashing*. The positions lie in small *pages*, and a *directory* gives the
//! page for each equal range of hashes. A page that fills is split in two, and only its directory
//! may have to double. So the search never stops to move everything.

use super::expand::{Child, NEVER, Node};
use super::key::{HELPERS_BITS, Key};

const PAGE_SLOTS: usize = 128;
/// A position's *home* is this many slots in one cache line. It is stored in the first free slot
/// from there on.
const HOME_SLOTS: usize = 4;
/// Positions whose home slots are fetched together.
const PREFETCH_BATCH: usize = 32;
/// Looking up gets slow in a fuller page.
const PAGE_LIMIT: u8 = 104;
/// Pages are allocated in chunks, because each growth of wasm memory is slow.
const CHUNK_PAGES: usize = 128;
/// A page, its header, and its share of a directory.
const BYTES_PER_PAGE: usize = size_of::<Page>() + size_of::<Header>() + 4 * size_of::<u32>();
const HASHES: u64 = 1 << u32::BITS;

const DUE_BITS: usize = 3;
const MOVES_BITS: usize = u64::BITS as usize - HELPERS_BITS - DUE_BITS;
pub(super) const MAX_MOVES: u16 = (1 << MOVES_BITS) - 1;

/// When a position is to be expanded again, for the children that were dropped. Rounds alternate
/// between odd and even, so that a round can tell its own new positions from the last one's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Due {
    /// It is new, and due in the next round of this parity.
    OddRound = 1,
    EvenRound,
    /// Once the rounds reach its page's `due_from`.
    WithPage,
    /// All its children have been made.
    Never,
}

impl Due {
    pub fn next(self) -> Self {
        if self == Self::OddRound { Self::EvenRound } else { Self::OddRound }
    }
}

/// From the highest bits down: the helpers, the moves so far, and the [`Due`].
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u64);

impl Entry {
    /// No [`Due`] is 0, so no position is this.
    const EMPTY: Self = Self(0);

    fn new(node: Node, due: Due) -> Self {
        let place = node.key.helpers_part() << MOVES_BITS | u64::from(node.moves);
        Self(place << DUE_BITS | due as u64)
    }

    fn node(self, directory: usize) -> Node {
        Node { key: Key::from_parts(directory, self.helpers()), moves: self.moves() }
    }

    fn helpers(self) -> u64 {
        self.0 >> (MOVES_BITS + DUE_BITS)
    }

    fn moves(self) -> u16 {
        (self.0 >> DUE_BITS) as u16 & MAX_MOVES
    }

    fn is_due(self, due: Due) -> bool {
        self.0 % (1 << DUE_BITS) == due as u64
    }
}

type Home = [Entry; HOME_SLOTS];
const EMPTY_HOME: Home = [Entry::EMPTY; HOME_SLOTS];

/// Whether one of the slots has the position, reached in as few moves. All such entries lie in one
/// range of numbers, so each slot takes one comparison.
#[inline(always)]
fn has(home: &Home, node: Node) -> bool {
    let least = Entry::new(Node { moves: 0, ..node }, Due::OddRound).0;
    let span = Entry::new(node, Due::Never).0 - least;
    let has = |slot: usize| home[slot].0.wrapping_sub(least) <= span;
    has(0) | has(1) | has(2) | has(3)
}

#[derive(Clone)]
#[repr(align(32))]
struct Page([Entry; PAGE_SLOTS]);

impl Page {
    const EMPTY: Self = Self([Entry::EMPTY; PAGE_SLOTS]);

    /// The first of the slots where `key` is looked for.
    #[inline(always)]
    fn home(key: Key) -> usize {
        key.hash() as usize % (PAGE_SLOTS / HOME_SLOTS) * HOME_SLOTS
    }

    #[inline(always)]
    fn home_slots(&self, key: Key) -> &Home {
        &self.0.as_chunks().0[Self::home(key) / HOME_SLOTS]
    }

    /// The entry for `key`, or the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, key: Key) -> usize {
        let mut slot = Self::home(key);
        while self.0[slot] != Entry::EMPTY && self.0[slot].helpers() != key.helpers_part() {
            slot = (slot + 1) % PAGE_SLOTS;
        }
        slot
    }

    /// The slots of the entries that pass `test`, listed without a branch.
    #[inline(always)]
    fn slots_where(&self, test: impl Fn(Entry) -> bool) -> impl Iterator<Item = usize> + 'static {
        let (mut slots, mut count) = ([0; PAGE_SLOTS], 0);
        for (slot, &entry) in self.0.iter().enumerate() {
            slots[count % PAGE_SLOTS] = slot as u8;
            count += usize::from(test(entry));
        }
        (0..count).map(move |i| usize::from(slots[i % PAGE_SLOTS]) % PAGE_SLOTS)
    }
}

/// What is known of a page without reading it.
#[derive(Clone, Copy, Default)]
struct Header {
    len: u8,
    /// How many of their highest bits the hashes in the page share.
    local_depth: u8,
    /// No child of its positions is left to make below this estimate.
    due_from: u16,
}

/// A place in a walk through all pages. It stays right when pages split.
#[derive(Default)]
pub(super) struct Cursor {
    /// Counts through `Visited::directories_in_use`.
    directory: usize,
    hash: u64,
}

/// There is no memory left for another position.
pub(super) struct Full;

pub(super) struct Visited {
    /// A directory for each [`Key::active_part`]. It holds numbers of pages.
    directories: Vec<Vec<u32>>,
    directories_in_use: Vec<u16>,
    chunks: Vec<Vec<Page>>,
    headers: Vec<Header>,
    len: usize,
}

impl Visited {
    pub fn new(area: usize) -> Self {
        Self {
            directories: vec![Vec::new(); Key::active_parts(area)],
            directories_in_use: Vec::new(),
            chunks: Vec::new(),
            headers: Vec::new(),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The fewest moves in which `key` has been reached.
    pub fn moves_to(&self, key: Key) -> Option<u16> {
        let page = self.page(self.page_for(key)?);
        let entry = page.0[page.slot(key)];
        (entry != Entry::EMPTY).then(|| entry.moves())
    }

    /// Most children have been reached before. This drops nearly all of those, by reading only
    /// their home slots. [`Self::insert`] finds the rest.
    pub fn drop_known(&self, children: &mut Vec<Child>) {
        let (mut kept, mut homes) = (0, [&EMPTY_HOME; PREFETCH_BATCH]);
        for first in (0..children.len()).step_by(PREFETCH_BATCH) {
            let batch = &children[first..];
            for (home, &Child { key, .. }) in homes.iter_mut().zip(batch) {
                *home =
                    self.page_for(key).map_or(&EMPTY_HOME, |page| self.page(page).home_slots(key));
            }
            // Few homes are in the processor's cache. Reading them in a loop that writes nothing
            // and has no branch lets the waits for memory overlap.
            let mut unknown = 0_u32;
            for (place, (home, &Child { key, moves, .. })) in homes.iter().zip(batch).enumerate() {
                unknown |= u32::from(!has(home, Node { key, moves })) << place;
            }
            while unknown != 0 {
                children[kept] = children[first + unknown.trailing_zeros() as usize];
                kept += 1;
                unknown &= unknown - 1;
            }
        }
        children.truncate(kept);
    }

    /// Stores `node`, and tells whether it is new or was reached in fewer moves than before.
    #[inline(always)]
    pub fn insert(&mut self, node: Node, due: Due, memory: &mut usize) -> Result<bool, Full> {
        loop {
            if let Some(index) = self.page_for(node.key) {
                let page = &mut self.chunks[index / CHUNK_PAGES][index % CHUNK_PAGES];
                let entry = &mut page.0[page.slot(node.key)];
                if *entry != Entry::EMPTY {
                    let is_sooner = node.moves < entry.moves();
                    if is_sooner {
                        *entry = Entry::new(node, due);
                        self.headers[index].due_from = 0;
                    }
                    return Ok(is_sooner);
                }
                if self.headers[index].len < PAGE_LIMIT {
                    *entry = Entry::new(node, due);
                    self.headers[index].len += 1;
                    self.headers[index].due_from = 0;
                    self.len += 1;
                    return Ok(true);
                }
            }
            self.make_room(node.key, memory)?;
        }
    }

    /// Expands what is due in the page at `cursor`, in the round for `estimate`, and moves the cursor
    /// on. Like `expand`, it returns the least estimate left out; `None` after the last page.
    #[inline(always)]
    pub fn visit_page(
        &mut self,
        cursor: &mut Cursor,
        (round, estimate): (Due, u16),
        mut expand: impl FnMut(Node) -> u16,
    ) -> Option<u16> {
        let directory = usize::from(*self.directories_in_use.get(cursor.directory)?);
        let pages = &self.directories[directory];
        let index = pages[(cursor.hash * pages.len() as u64 / HASHES) as usize] as usize;
        cursor.hash += HASHES >> self.headers[index].local_depth;
        if cursor.hash == HASHES {
            *cursor = Cursor { directory: cursor.directory + 1, hash: 0 };
        }

        if self.headers[index].due_from > estimate {
            return Some(self.headers[index].due_from);
        }
        let page = self.page_mut(index);
        let mut least = NEVER;
        for slot in page.slots_where(|entry| entry.is_due(round) | entry.is_due(Due::WithPage)) {
            let node = page.0[slot].node(directory);
            let later = expand(node);
            page.0[slot] =
                Entry::new(node, if later == NEVER { Due::Never } else { Due::WithPage });
            least = least.min(later);
        }
        let has_new = page.0.iter().any(|entry| entry.is_due(round.next()));
        self.headers[index].due_from = if has_new { 0 } else { least };
        Some(least)
    }

    #[inline(always)]
    fn page_for(&self, key: Key) -> Option<usize> {
        let pages = &self.directories[key.active_part()];
        pages.get(key.range_among(pages.len())).map(|&index| index as usize)
    }

    #[inline(always)]
    fn page(&self, index: usize) -> &Page {
        &self.chunks[index / CHUNK_PAGES][index % CHUNK_PAGES]
    }

    #[inline(always)]
    fn page_mut(&mut self, index: usize) -> &mut Page {
        &mut self.chunks[index / CHUNK_PAGES][index % CHUNK_PAGES]
    }

    /// Starts the directory for `key`, or splits its page.
    #[inline(never)]
    fn make_room(&mut self, key: Key, memory: &mut usize) -> Result<(), Full> {
        let new = self.add_page(memory)?;
        let Some(old) = self.page_for(key) else {
            self.directories[key.active_part()].push(new as u32);
            self.directories_in_use.push(key.active_part() as u16);
            return Ok(());
        };

        let local_depth = self.headers[old].local_depth + 1;
        let pages = &mut self.directories[key.active_part()];
        if pages.len() < 1 << local_depth {
            *pages = (0..2 * pages.len()).map(|range| pages[range / 2]).collect();
        }
        // The new page takes the upper half of the old one's ranges.
        let half = pages.len() >> local_depth;
        let first = key.range_among(pages.len()) / (2 * half) * (2 * half);
        pages[first + half..][..half].fill(new as u32);

        let whole = std::mem::replace(self.page_mut(old), Page::EMPTY);
        [self.headers[old], self.headers[new]] = [Header { local_depth, ..Header::default() }; 2];
        for slot in whole.slots_where(|entry| entry != Entry::EMPTY) {
            let key = whole.0[slot].node(key.active_part()).key;
            let index =
                [old, new][(key.hash() >> (u32::BITS - u32::from(local_depth))) as usize % 2];
            let page = self.page_mut(index);
            page.0[page.slot(key)] = whole.0[slot];
            self.headers[index].len += 1;
        }
        Ok(())
    }

    fn add_page(&mut self, memory: &mut usize) -> Result<usize, Full> {
        let index = self.headers.len();
        let affordable = *memory / BYTES_PER_PAGE;
        *memory = memory.checked_sub(BYTES_PER_PAGE).ok_or(Full)?;
        if index.is_multiple_of(CHUNK_PAGES) {
            let mut chunk = Vec::new();
            chunk.try_reserve_exact(CHUNK_PAGES.min(affordable)).map_err(|_| Full)?;
            self.chunks.push(chunk);
        }
        self.chunks[index / CHUNK_PAGES].push(Page::EMPTY);
        self.headers.push(Header::default());
        Ok(index)
    }
}
