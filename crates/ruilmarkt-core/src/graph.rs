//! Adjacency lists, and the strongly connected components of a graph.

use std::mem::replace;

/// A list of numbers for each number below some size, in one allocation.
#[derive(Clone, Debug)]
pub(crate) struct Lists {
    starts: Vec<usize>,
    members: Vec<usize>,
}

impl Lists {
    /// Each pair is an owner and a member of its list. Members keep their order.
    pub(crate) fn new(size: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        // The starts stand one place too far while the lists fill, and end up in place.
        let mut starts = vec![0; size + 2];
        for (owner, _) in pairs.clone() {
            starts[owner + 2] += 1;
        }
        for owner in 0..=size {
            starts[owner + 1] += starts[owner];
        }

        let mut members = vec![0; starts[size + 1]];
        for (owner, member) in pairs {
            members[starts[owner + 1]] = member;
            starts[owner + 1] += 1;
        }
        Self { starts, members }
    }

    pub(crate) fn of(&self, owner: usize) -> &[usize] {
        &self.members[self.starts[owner]..self.starts[owner + 1]]
    }
}

/// Numbers each node's component, so that every edge leads to the same number or a higher one.
///
/// Two nodes share a component if each leads to the other. This is Kosaraju's method: a search
/// along the reversed edges, from the node that finished last, cannot leave that node's component.
pub(crate) fn components(size: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    const UNNUMBERED: usize = usize::MAX;
    let predecessors = Lists::new(size, edges.iter().map(|&(from, to)| (to, from)));

    let mut numbers = vec![UNNUMBERED; size];
    let mut pending = Vec::new();
    for (number, root) in finishing_order(size, edges).into_iter().rev().enumerate() {
        pending.push(root);
        while let Some(node) = pending.pop() {
            if numbers[node] == UNNUMBERED {
                numbers[node] = number;
                pending.extend(predecessors.of(node));
            }
        }
    }
    numbers
}

/// The nodes in the order in which a depth-first search is done with them.
fn finishing_order(size: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let successors = Lists::new(size, edges.iter().copied());
    let mut is_seen = vec![false; size];
    let mut finished = Vec::with_capacity(size);

    // Each node on the path, with the number of its edges that were followed.
    let mut path = Vec::new();
    for root in (0..size).rev() {
        if !replace(&mut is_seen[root], true) {
            path.push((root, 0));
        }
        while let Some((node, followed)) = path.pop() {
            let Some(&next) = successors.of(node).get(followed) else {
                finished.push(node);
                continue;
            };
            path.push((node, followed + 1));
            if !replace(&mut is_seen[next], true) {
                path.push((next, 0));
            }
        }
    }
    finished
}
