//! Memoised depth-first search on a stack of its own. It stops at the first move that decides.

use super::graph::{Edge, Edges, Graph, Node};
use super::measures::Measure;
use crate::base::{Budget, Exhausted, Fallible, in_own_call};
use crate::games::Game;

const COST_PER_MOVE: u64 = 4;
/// With fewer, their order is not worth a look.
const MANY_MOVES: usize = 16;

/// What is known of each position.
pub(super) struct Memo<M>(Vec<Slot<M>>);

#[derive(Clone)]
enum Slot<M> {
    Unvisited,
    /// On the line being searched.
    Open,
    Done(M),
}

pub(super) enum Halt<M> {
    Done(M),
    Cycle,
    /// The line reached the given depth. The search can be run on from there.
    TooDeep,
}

pub(super) struct DepthFirst<'a, M> {
    root: Node,
    memo: &'a mut Memo<M>,
    budget: &'a Budget,
    line: Vec<Frame>,
    edges: Edges,
    reached: Vec<M>,
    reserved: u64,
}

struct Frame {
    node: Node,
    /// Its moves run from here to the next frame's.
    first_edge: usize,
    next_edge: usize,
}

impl<'a, M: Measure> DepthFirst<'a, M> {
    pub fn new(root: Node, memo: &'a mut Memo<M>, budget: &'a Budget) -> Self {
        let (line, edges, reached) = Default::default();
        Self { root, memo, budget, line, edges, reached, reserved: 0 }
    }

    pub fn memo(&mut self) -> &mut Memo<M> {
        self.memo
    }

    pub fn run(&mut self, graph: &mut Graph, rules: &dyn Game, depth: usize) -> Fallible<Halt<M>> {
        loop {
            if let Some(measure) = self.memo.get(self.root) {
                return Ok(Halt::Done(measure.clone()));
            }
            if let Some(halt) = in_own_call(|| self.step(graph, rules, depth))? {
                return Ok(halt);
            }
        }
    }

    /// Enters a position, leaves one, or finds why the search cannot go on.
    #[inline(always)]
    fn step(
        &mut self,
        graph: &mut Graph,
        rules: &dyn Game,
        depth: usize,
    ) -> Fallible<Option<Halt<M>>> {
        let Some(frame) = self.line.last_mut() else {
            return self.enter(self.root, graph, rules).map(|()| None);
        };
        // Most moves lead to positions that are known already, and decide nothing.
        let is_idle =
            |edge: &&Edge| self.memo.reached(**edge).is_some_and(|to| to.decides().is_none());
        frame.next_edge += self.edges.targets[frame.next_edge..].iter().take_while(is_idle).count();
        let Some(&edge) = self.edges.targets.get(frame.next_edge) else {
            let first_edge = frame.first_edge;
            let measure = self.combine(first_edge)?;
            self.leave(measure)?;
            return Ok(None);
        };
        match (self.memo.reached(edge), edge) {
            (None, Edge::To(node)) if self.memo.is_open(node) => return Ok(Some(Halt::Cycle)),
            (None, Edge::To(_)) if self.line.len() >= depth => return Ok(Some(Halt::TooDeep)),
            (None, Edge::To(node)) => self.enter(node, graph, rules)?,
            (known, _) => {
                if let Some(measure) = known.and_then(|measure| measure.decides()) {
                    self.leave(measure)?;
                }
            }
        }
        Ok(None)
    }

    fn enter(&mut self, node: Node, graph: &mut Graph, rules: &dyn Game) -> Fallible<()> {
        let first_edge = self.edges.targets.len();
        self.memo.set(node, Slot::Open, self.budget)?;
        self.line.push(Frame { node, first_edge, next_edge: first_edge });
        graph.expand(rules, node, &mut self.edges, self.budget)?;
        if self.edges.targets.len() == first_edge {
            return Ok(self.leave(M::when_stuck(&graph.stuck(rules, node, self.budget)?))?);
        }
        // Small positions are quick to settle, and keep the line short.
        let moves = &mut self.edges.targets[first_edge..];
        if let [first, .., last] = *moves
            && moves.len() >= MANY_MOVES
            && self.edges.gains.is_empty()
            && graph.size(last) < graph.size(first)
        {
            moves.reverse();
        }

        let moves = &self.edges.targets[first_edge..];
        self.budget.spend(COST_PER_MOVE * moves.len() as u64)?;
        let needed = self.edges.bytes() + size_of_val(self.line.as_slice()) as u64;
        if needed > self.reserved {
            self.budget.reserve(needed - self.reserved)?;
            self.reserved = needed;
        }
        // A move already known to decide saves searching the ones before it.
        match moves.iter().find_map(|&edge| self.memo.reached(edge)?.decides()) {
            Some(measure) => Ok(self.leave(measure)?),
            None => Ok(()),
        }
    }

    fn leave(&mut self, measure: M) -> Result<(), Exhausted> {
        let Some(frame) = self.line.pop() else { return Ok(()) };
        self.edges.truncate(frame.first_edge);
        self.memo.finish(frame.node, measure, self.budget)
    }

    fn combine(&mut self, first_edge: usize) -> Result<M, Exhausted> {
        let moves = &self.edges.targets[first_edge..];
        self.reached.clear();
        self.reached.extend(moves.iter().filter_map(|&edge| self.memo.reached(edge)));
        let gains = self.edges.gains.get(first_edge..).unwrap_or_default();
        self.budget.spend(M::cost(&self.reached, gains))?;
        Ok(M::combine(&self.reached, gains))
    }
}

/// An abandoned line must not look like a cycle to the next search.
impl<M> Drop for DepthFirst<'_, M> {
    fn drop(&mut self) {
        for frame in &self.line {
            if self.memo.is_open(frame.node) {
                self.memo.0[frame.node as usize] = Slot::Unvisited;
            }
        }
        self.budget.release(self.reserved);
    }
}

impl<M> Default for Memo<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M> Memo<M> {
    pub fn get(&self, node: Node) -> Option<&M> {
        match self.0.get(node as usize) {
            Some(Slot::Done(measure)) => Some(measure),
            _ => None,
        }
    }

    fn is_open(&self, node: Node) -> bool {
        matches!(self.0.get(node as usize), Some(Slot::Open))
    }
}

impl<M: Measure> Memo<M> {
    pub fn finish(&mut self, node: Node, measure: M, budget: &Budget) -> Result<(), Exhausted> {
        budget.reserve(measure.heap_bytes())?;
        self.set(node, Slot::Done(measure), budget)
    }

    /// The measure of the position that a move reaches, if it is known.
    pub fn reached(&self, edge: Edge) -> Option<M> {
        match edge {
            Edge::To(node) => self.get(node).cloned(),
            Edge::Ends(verdict) => Some(M::at_end(verdict)),
        }
    }

    fn set(&mut self, node: Node, slot: Slot<M>, budget: &Budget) -> Result<(), Exhausted> {
        let index = node as usize;
        if index >= self.0.len() {
            budget.reserve(((index + 1 - self.0.len()) * size_of::<Slot<M>>()) as u64)?;
            self.0.resize(index + 1, Slot::Unvisited);
        }
        self.0[index] = slot;
        Ok(())
    }
}
