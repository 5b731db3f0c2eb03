//! Sharing tasks out over threads, so that nothing depends on who does which.

use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::analysis::{Cancelled, Meter};

/// Does each task with one of the workers, each on a thread of its own. The first has this thread.
///
/// `meter` is charged `steps` for each task, one by one, as it would be by a lone worker.
pub(super) fn share_out<Worker: Send, Task: Send>(
    workers: &mut [Worker],
    tasks: Vec<Task>,
    work: impl Fn(&mut Worker, Task) + Sync,
    steps: usize,
    meter: &mut Meter<'_>,
) -> Result<(), Cancelled> {
    let all = tasks.len();
    let waiting = Mutex::new(tasks.into_iter());
    let lock = || waiting.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().next();
    let Some((own, others)) = workers.split_first_mut() else { return Ok(()) };

    thread::scope(|scope| {
        for worker in others {
            let help = || std::iter::from_fn(next).for_each(|task| work(worker, task));
            // A thread that cannot start leaves its tasks to the others.
            _ = thread::Builder::new().spawn_scoped(scope, help);
        }

        let mut charged = 0;
        while charged < all {
            if let Some(task) = next() {
                work(own, task);
            }
            let begun = all - lock().len();
            let spent = (charged..begun).try_for_each(|_| meter.spend(steps));
            if spent.is_err() {
                lock().by_ref().for_each(drop);
                return spent;
            }
            charged = begun;
        }
        Ok(())
    })
}
