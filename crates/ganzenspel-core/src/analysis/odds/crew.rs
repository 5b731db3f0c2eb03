//! Sharing tasks out over threads, so that nothing depends on who does which.

use std::convert::Infallible;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A pass over a long vector is cut into parts of this many entries, whatever the number of threads.
/// So its sums are always added up in the same order.
pub(super) const PART: usize = 1 << 16;

/// The results of the tasks, in their order.
pub(super) fn map<Task: Send, Found: Send>(
    threads: usize,
    tasks: impl Iterator<Item = Task>,
    work: impl Fn(Task) -> Found + Sync,
) -> Vec<Found> {
    if threads == 1 {
        return tasks.map(work).collect();
    }
    let tasks: Vec<Task> = tasks.collect();
    let mut results: Vec<Option<Found>> = tasks.iter().map(|_| None).collect();
    let tasks = tasks.into_iter().zip(&mut results).collect();
    let work = |(): &mut (), (task, result): (Task, &mut Option<Found>)| *result = Some(work(task));
    let Ok(()) = share_out(&mut vec![(); threads], tasks, work, || Ok::<(), Infallible>(()));
    results.into_iter().flatten().collect()
}

/// Does each task with one of the workers, each on a thread of its own. The first has this thread.
///
/// `charge` is called once for each task, as it would be by a lone worker. Its error ends the work.
pub(super) fn share_out<Worker: Send, Task: Send, Error>(
    workers: &mut [Worker],
    tasks: Vec<Task>,
    work: impl Fn(&mut Worker, Task) + Sync,
    mut charge: impl FnMut() -> Result<(), Error>,
) -> Result<(), Error> {
    let all = tasks.len();
    let waiting = Mutex::new(tasks.into_iter());
    let lock = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    // The others work from the far end, so that a thread tends to get the same data as the last time.
    let (next, last) = (|| lock().next(), || lock().next_back());
    let Some((own, others)) = workers.split_first_mut() else { return Ok(()) };

    thread::scope(|scope| {
        for worker in others {
            let help = || std::iter::from_fn(last).for_each(|task| work(worker, task));
            // A thread that cannot start leaves its tasks to the others.
            _ = thread::Builder::new().spawn_scoped(scope, help);
        }

        let mut charged = 0;
        while charged < all {
            if let Some(task) = next() {
                work(own, task);
            }
            let begun = all - lock().len();
            let spent = (charged..begun).try_for_each(|_| charge());
            if spent.is_err() {
                lock().by_ref().for_each(drop);
                return spent;
            }
            charged = begun;
        }
        Ok(())
    })
}
