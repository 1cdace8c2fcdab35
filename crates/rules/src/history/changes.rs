//! How a history differs from an earlier copy of itself. Shared nodes are skipped, so the cost is that of the change.

use super::{History, NodeId, Snapshot};

#[derive(Default)]
pub struct Changes {
    /// The first nodes of branches that only the earlier history has.
    pub removed: Vec<NodeId>,
    /// The first nodes of branches that only the later history has.
    pub added: Vec<NodeId>,
    /// Nodes that both histories have, with different notes.
    pub annotated: Vec<NodeId>,
}

impl<S: Snapshot> History<S> {
    pub fn changes_since(&self, earlier: &Self) -> Changes {
        let mut changes = Changes::default();
        for index in self.nodes.edited_since(&earlier.nodes) {
            let id = NodeId(index as u32);
            let node = self.node(id);
            match earlier.nodes.get(index) {
                None => {
                    let starts_a_branch = self.parent(id).is_some_and(|parent| parent.index() < earlier.id_limit());
                    changes.added.extend((starts_a_branch && self.contains(id)).then_some(id));
                }
                Some(old) if node.deleted && !old.deleted => changes.removed.extend(earlier.contains(id).then_some(id)),
                Some(old) if old.deleted && !node.deleted => changes.added.extend(self.contains(id).then_some(id)),
                Some(old) if old.note != node.note && self.contains(id) => changes.annotated.push(id),
                Some(_) => {}
            }
        }
        changes
    }
}
