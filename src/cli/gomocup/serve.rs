//! Carries lines between a manager and the [`Brain`].

use super::{Brain, deadline::Deadline};
use crate::cli::lines::{TooLong, next_line};
use std::{
    io,
    io::{BufRead, Write},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};
use takeback_engine::Interrupt;

const MAX_LINE_BYTES: u64 = 1 << 16;
/// More than the stones of any board, so a `yxstop` behind a whole position still arrives.
const LINES_AHEAD: usize = 1024;

type InputLine = Result<String, TooLong>;

fn is_command(line: &InputLine, command: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case(command))
}

/// Passes lines on until `END` or the end of the input.
fn read_ahead(mut input: impl BufRead, lines: mpsc::SyncSender<InputLine>, interrupt: &Interrupt) -> io::Result<()> {
    while let Some(line) = next_line(&mut input, MAX_LINE_BYTES)?.filter(|line| !is_command(line, "END")) {
        if is_command(&line, "YXSTOP") {
            interrupt.raise();
        }
        if lines.send(line).is_err() {
            break;
        }
    }
    Ok(())
}

impl Brain {
    /// As long as a move takes by default, so a script that ends its input at once still gets full searches.
    pub const GRACE: Duration = Duration::from_secs(1);

    /// Answers commands until `END` or the end of the input. No input is read during a search.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = next_line(&mut input, MAX_LINE_BYTES)?.filter(|line| !is_command(line, "END")) {
            self.answer(line, &mut output)?;
        }
        Ok(())
    }

    /// Like [`Brain::serve`], but another thread reads on while it thinks, so that `yxstop` ends a search.
    ///
    /// After `END` or the end of the input every command is still answered, but a search stops `grace` after it began.
    pub fn serve_interruptibly(
        &mut self,
        input: impl BufRead + Send + 'static,
        mut output: impl Write,
        grace: Duration,
    ) -> io::Result<()> {
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        let (still_serving, serving) = mpsc::channel();
        let deadline = Arc::new(Deadline::new(grace, self.interrupt.clone()));
        let reader = thread::Builder::new().spawn({
            let (interrupt, deadline) = (self.interrupt.clone(), deadline.clone());
            move || {
                let read = read_ahead(input, sender, &interrupt);
                deadline.enforce(&serving);
                read
            }
        })?;
        for line in lines {
            deadline.restart();
            // This `yxstop` has stopped whatever was asked before it, and must not stop what is asked next.
            if is_command(&line, "YXSTOP") {
                self.interrupt.lower();
            }
            self.answer(line, &mut output)?;
        }
        drop(still_serving);
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn answer(&mut self, line: InputLine, output: &mut impl Write) -> io::Result<()> {
        let mut send = |text: &str| output.write_all(format!("{text}\n").as_bytes()).and_then(|()| output.flush());
        let reply = match line {
            // If a message cannot be sent, neither can the reply, which reports it.
            Ok(line) => self.reply_to_line(&line, &mut |message| drop(send(message))),
            Err(too_long) => Some(format!("ERROR {too_long}")),
        };
        reply.map_or(Ok(()), |reply| send(&reply))
    }
}
