//! Work that waits for the disk, one job after another.

use std::collections::VecDeque;
use std::fmt::{self, Formatter};
use std::sync::{Arc, Mutex};

use tokio::sync::oneshot;

use crate::lock::lock;

type Job = Box<dyn FnOnce() + Send>;

/// Jobs that run in order.
///
/// It takes up at most one thread, so one that is stuck leaves the others to other queues. That
/// thread goes straight from job to job, with no wait for the one that answers requests.
#[derive(Default)]
pub struct Queue {
    /// `None` while no thread is at work on it.
    waiting: Arc<Mutex<Option<VecDeque<Job>>>>,
}

/// Does slow work on a thread that holds up no other request. `None` if it has panicked.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    tokio::task::spawn_blocking(work).await.ok()
}

impl Queue {
    /// The work runs to its end even if the client hangs up. `None` if it has panicked.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let (answer, answered) = oneshot::channel();
        self.push(Box::new(move || _ = answer.send(work())));
        answered.await.ok()
    }

    fn push(&self, job: Job) {
        let mut waiting = lock(&self.waiting);
        if waiting.is_none() {
            let waiting = self.waiting.clone();
            tokio::task::spawn_blocking(move || {
                while let Some(job) = next(&waiting) {
                    _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(job));
                }
            });
        }
        waiting.get_or_insert_default().push_back(job);
    }
}

impl fmt::Debug for Queue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Queue").finish_non_exhaustive()
    }
}

fn next(waiting: &Mutex<Option<VecDeque<Job>>>) -> Option<Job> {
    let mut waiting = lock(waiting);
    let job = waiting.as_mut()?.pop_front();
    if job.is_none() {
        *waiting = None;
    }
    job
}
