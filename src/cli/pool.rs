//! Runs jobs on several threads, and gives their results in order.

use std::{
    collections::VecDeque,
    io,
    sync::{Arc, Mutex, mpsc},
    thread,
};

/// So many jobs may wait behind a slow one before a thread goes idle.
const JOBS_PER_THREAD: usize = 16;

/// Maps each job by `work`, and keeps its tag beside it. The result is `None` if `work` panicked.
///
/// Only a few jobs are taken ahead. The threads are never joined, so a caller that gives up does not wait for them.
pub fn map_in_order<Tag, Job: Send + 'static, Done: Send + 'static>(
    jobs: impl Iterator<Item = (Tag, Job)>,
    threads: usize,
    work: fn(Job) -> Done,
) -> io::Result<impl Iterator<Item = (Tag, Option<Done>)>> {
    let (submit, queue) = mpsc::channel::<(Job, mpsc::Sender<Done>)>();
    let queue = Arc::new(Mutex::new(queue));
    for _ in 0..threads {
        let queue = queue.clone();
        thread::Builder::new().spawn(move || {
            while let Some((job, reply)) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                let _ = reply.send(work(job));
            }
        })?;
    }
    let (mut jobs, mut pending) = (jobs.fuse(), VecDeque::new());
    Ok(std::iter::from_fn(move || {
        for (tag, job) in jobs.by_ref().take(threads * JOBS_PER_THREAD - pending.len()) {
            let (reply, result) = mpsc::channel();
            let _ = submit.send((job, reply));
            pending.push_back((tag, result));
        }
        pending.pop_front().map(|(tag, result)| (tag, result.recv().ok()))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::Barrier;

    #[test]
    fn jobs_run_side_by_side_and_an_endless_supply_is_taken_as_needed() {
        // No job ends until another has begun.
        let barrier = Arc::new(Barrier::new(2));
        let jobs = (0..).map(|number| (number, (number, barrier.clone())));
        let double = |(number, barrier): (u32, Arc<Barrier>)| {
            barrier.wait();
            2 * number
        };
        let results = map_in_order(jobs, 2, double).unwrap().take(100);
        assert!(results.eq((0..100).map(|number| (number, Some(2 * number)))));
    }
}
