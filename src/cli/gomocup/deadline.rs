//! Stops the searches that outlast the input.

use std::{
    mem,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};
use takeback_engine::Interrupt;

const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// The time by which the current command must be answered, once the input has ended.
pub struct Deadline {
    grace: Duration,
    interrupt: Interrupt,
    command: Mutex<Command>,
}

struct Command {
    began: Instant,
    is_interrupted: bool,
}

impl Command {
    fn new() -> Self {
        Self { began: Instant::now(), is_interrupted: false }
    }
}

impl Deadline {
    pub fn new(grace: Duration, interrupt: Interrupt) -> Self {
        Self { grace, interrupt, command: Mutex::new(Command::new()) }
    }

    /// Gives the next command its own time.
    pub fn restart(&self) {
        if mem::replace(&mut *self.command(), Command::new()).is_interrupted {
            self.interrupt.lower();
        }
    }

    /// Interrupts each command that passes its deadline, until the sender of `serving` is dropped.
    pub fn enforce(&self, serving: &Receiver<()>) {
        while serving.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            let mut command = self.command();
            if !command.is_interrupted && command.began.elapsed() >= self.grace {
                command.is_interrupted = true;
                self.interrupt.raise();
            }
        }
    }

    fn command(&self) -> MutexGuard<'_, Command> {
        self.command.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
