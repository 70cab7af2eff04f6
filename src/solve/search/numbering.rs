//! Numbers positions a page at a time: neighbouring keys get neighbouring numbers. A game that fills a
//! box of positions thus gets a dense table, without anyone knowing its bounds beforehand.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::graph::Node;
use super::packing::PACKED_BITS;
use super::store::Store;
use crate::base::{Budget, Exhausted};

/// Marks a number from the store, which is paged like a packed position.
const STORED: u64 = 1 << PACKED_BITS;
const PAGE_BITS: u32 = 4;
const WITHIN_PAGE: u64 = (1 << PAGE_BITS) - 1;
/// Its entry in each table, with room for the tables to double.
const BYTES_PER_PAGE: u64 = 48;
const NEW_PAGE_COST: u64 = 80;

#[derive(Default)]
pub(super) struct Numbering {
    store: Store,
    /// The first key and the first node of each page.
    nodes: HashTable<(u64, Node)>,
    /// The first key of each page, in the order of their nodes.
    keys: Vec<u64>,
}

#[derive(Clone, Copy)]
pub(super) enum Key<'a> {
    Packed(u64),
    Stored(&'a [i64]),
}

impl Numbering {
    pub fn stored(&mut self, key: &[i64], budget: &Budget) -> Result<Node, Exhausted> {
        let number = self.store.intern(key, budget)?;
        self.packed(STORED | u64::from(number), budget)
    }

    #[inline(always)]
    pub fn packed(&mut self, key: u64, budget: &Budget) -> Result<Node, Exhausted> {
        let first_key = key & !WITHIN_PAGE;
        let first_node = match self.nodes.find(hash(first_key), |page| page.0 == first_key) {
            Some(&(_, first_node)) => first_node,
            None => self.add(first_key, budget)?,
        };
        Ok(first_node + (key & WITHIN_PAGE) as Node)
    }

    pub fn key(&self, node: Node) -> Key<'_> {
        match self.keys[(node >> PAGE_BITS) as usize] + (u64::from(node) & WITHIN_PAGE) {
            key @ STORED.. => Key::Stored(self.store.key((key - STORED) as u32)),
            key => Key::Packed(key),
        }
    }

    #[inline(never)]
    fn add(&mut self, first_key: u64, budget: &Budget) -> Result<Node, Exhausted> {
        budget.spend(NEW_PAGE_COST)?;
        budget.reserve(BYTES_PER_PAGE)?;
        let node =
            Node::try_from(self.keys.len() << PAGE_BITS).map_err(|_| budget.out_of_memory())?;
        self.keys.push(first_key);
        self.nodes.insert_unique(hash(first_key), (first_key, node), |page| hash(page.0));
        Ok(node)
    }
}

#[inline(always)]
fn hash(key: u64) -> u64 {
    FixedState::default().hash_one(key)
}
