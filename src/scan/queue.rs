//! Hands blocks to idle threads. Nothing ever waits: when the queue is full, its producer does the oldest job itself.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Extra queued jobs, which keep the other threads busy while the producer inflates an archive or parses resources.
const SPARE_JOBS: usize = 8;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

#[derive(Default)]
pub struct Queue<'a>(Mutex<State<'a>>);

#[derive(Default)]
struct State<'a> {
    jobs: VecDeque<Job<'a>>,
    helpers: usize,
}

/// Locks `mutex` even if it is poisoned, since a panic on another thread ends the program anyway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Queue<'a> {
    pub fn submit<'s>(&'s self, scope: &rayon::Scope<'s>, job: Job<'a>) {
        let most_helpers = rayon::current_num_threads() - 1;
        let mut state = lock(&self.0);
        state.jobs.push_back(job);
        if state.helpers < most_helpers {
            state.helpers += 1;
            scope.spawn(|_| self.help());
        }
        let overflow = (state.jobs.len() > most_helpers + SPARE_JOBS)
            .then(|| state.jobs.pop_front())
            .flatten();
        drop(state);
        if let Some(job) = overflow {
            job();
        }
    }

    fn help(&self) {
        loop {
            let mut state = lock(&self.0);
            let Some(job) = state.jobs.pop_front() else {
                state.helpers -= 1;
                return;
            };
            drop(state);
            job();
        }
    }
}
