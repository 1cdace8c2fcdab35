//! When a search must stop.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

/// Returns milliseconds since any fixed moment. The caller supplies the clock, since `Instant` panics in WebAssembly.
pub type Clock = fn() -> f64;

/// A search stops at whichever of these limits it reaches first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub depth: u8,
    pub nodes: u64,
    pub milliseconds: f64,
}

impl Limits {
    pub const NONE: Self = Self { depth: u8::MAX, nodes: u64::MAX, milliseconds: f64::INFINITY };

    pub const fn depth(depth: u8) -> Self {
        Self { depth, ..Self::NONE }
    }

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::NONE }
    }

    pub const fn milliseconds(milliseconds: f64) -> Self {
        Self { milliseconds, ..Self::NONE }
    }

    /// A share of the nodes and the time.
    pub fn share(self, share: f64) -> Self {
        let nodes = if self.nodes == u64::MAX { self.nodes } else { (self.nodes as f64 * share) as u64 };
        Self { nodes, milliseconds: self.milliseconds * share, ..self }
    }

    /// Adds a node limit that matches the depth limit, since the solver has no notion of depth.
    pub(super) fn with_depth_as_nodes(self) -> Self {
        let nodes = 2_u64.saturating_pow(self.depth.into()).saturating_mul(100);
        Self { nodes: self.nodes.min(nodes), ..self }
    }
}

/// A stop flag that lets another thread end a search early. Raises nest: each needs its own `lower`.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    pub fn raise(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn lower(&self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 0
    }
}

/// Tracks how much of some [`Limits`] has been spent.
pub struct Budget {
    limits: Limits,
    clock: Clock,
    began: f64,
    nodes: u64,
    spent: bool,
    interrupt: Option<Interrupt>,
    pause: Option<Limits>,
}

impl Budget {
    /// The clock is read once in this many nodes, since reading it can be slow.
    const CLOCK_INTERVAL: u64 = 128;
    /// Even an interrupted search gets this many nodes, so that its move is no blunder.
    const MIN_NODES: u64 = 2048;

    pub fn new(limits: Limits, clock: Clock) -> Self {
        Self { limits, clock, began: clock(), nodes: 0, spent: false, interrupt: None, pause: None }
    }

    pub(super) fn with_interrupt(self, interrupt: Option<Interrupt>) -> Self {
        Self { interrupt, ..self }
    }

    /// Once these limits are passed, the search stops at the next place from which it can go on with no loss.
    pub(super) fn with_pause(self, pause: Limits) -> Self {
        Self { pause: Some(pause), ..self }
    }

    pub(super) fn should_pause(&self) -> bool {
        self.pause.is_some_and(|pause| self.nodes > pause.nodes || self.elapsed() > pause.milliseconds)
    }

    /// Counts a node, and tells whether to stop.
    #[inline]
    pub(crate) fn tick(&mut self) -> bool {
        self.nodes += 1;
        self.spent |=
            self.nodes > self.limits.nodes || (self.nodes.is_multiple_of(Self::CLOCK_INTERVAL) && self.must_stop());
        self.spent
    }

    /// Counts nodes that were spent under another budget.
    pub(super) fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    fn must_stop(&self) -> bool {
        self.elapsed() >= self.limits.milliseconds || (self.nodes >= Self::MIN_NODES && self.is_interrupted())
    }

    fn is_interrupted(&self) -> bool {
        self.interrupt.as_ref().is_some_and(Interrupt::is_raised)
    }

    /// Whether the time is up or the interrupt is raised. Nodes are not considered.
    pub fn is_out_of_time(&self) -> bool {
        self.elapsed() >= self.limits.milliseconds || self.is_interrupted()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    #[inline]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(crate) fn depth(&self) -> u8 {
        self.limits.depth
    }

    /// Milliseconds since the budget was made.
    pub fn elapsed(&self) -> f64 {
        (self.clock)() - self.began
    }

    /// What has not been spent, as limits for the next step.
    pub fn left(&self) -> Limits {
        let Limits { depth, nodes, milliseconds } = self.limits;
        let nodes = if nodes == u64::MAX { nodes } else { nodes.saturating_sub(self.nodes) };
        Limits { depth, nodes, milliseconds: (milliseconds - self.elapsed()).max(0.0) }
    }
}

/// A monotonic [`Clock`] for native programs.
pub fn system_clock() -> f64 {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed().as_secs_f64() * 1000.0
}
