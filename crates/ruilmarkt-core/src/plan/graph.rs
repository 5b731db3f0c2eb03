//! Lists by number, and the cycles of a graph.

/// A list of numbers for each number below some size, in one allocation.
#[derive(Clone, Debug)]
pub(super) struct Lists {
    starts: Vec<usize>,
    all: Vec<usize>,
}

impl Lists {
    /// Each pair puts its second in the list of its first.
    pub(super) fn new(size: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Self {
        let mut starts = vec![0; size + 2];
        pairs.clone().for_each(|(owner, _)| starts[owner + 2] += 1);
        (0..=size).for_each(|at| starts[at + 1] += starts[at]);
        let mut all = vec![0; starts[size + 1]];
        pairs.for_each(|(owner, member)| {
            all[starts[owner + 1]] = member;
            starts[owner + 1] += 1;
        });
        Self { starts, all }
    }

    pub(super) fn of(&self, owner: usize) -> &[usize] {
        &self.all[self.starts[owner]..self.starts[owner + 1]]
    }
}

/// Numbers each node's cycle, so that every edge leads to the same number or a higher one. Two nodes
/// share a cycle if each leads to the other. This is Kosaraju's method, without recursion.
pub(super) fn cycles(size: usize, edges: &[(usize, usize)]) -> Vec<usize> {
    let onward = Lists::new(size, edges.iter().copied());
    let (mut is_seen, mut finished, mut path) =
        (vec![false; size], Vec::with_capacity(size), Vec::new());
    for root in (0..size).rev() {
        path.extend((!std::mem::replace(&mut is_seen[root], true)).then_some((root, 0)));
        while let Some((node, done)) = path.pop() {
            let Some(&next) = onward.of(node).get(done) else {
                finished.push(node);
                continue;
            };
            path.push((node, done + 1));
            path.extend((!std::mem::replace(&mut is_seen[next], true)).then_some((next, 0)));
        }
    }
    let back = Lists::new(size, edges.iter().map(|&(from, to)| (to, from)));
    let (mut numbers, mut unseen) = (vec![usize::MAX; size], Vec::new());
    for (number, &root) in finished.iter().rev().enumerate() {
        unseen.push(root);
        while let Some(node) = unseen.pop() {
            if numbers[node] == usize::MAX {
                numbers[node] = number;
                unseen.extend(back.of(node));
            }
        }
    }
    numbers
}
