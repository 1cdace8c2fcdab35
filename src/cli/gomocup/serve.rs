//! Carries lines between a manager and the [`Brain`].

use super::Brain;
use crate::cli::lines::{TooLong, next_line};
use std::{
    io,
    io::{BufRead, Write},
    sync::mpsc,
    thread,
};

const MAX_LINE_BYTES: u64 = 1 << 16;
/// More than the stones of any board, so a `yxstop` behind a whole position still arrives.
const LINES_AHEAD: usize = 1024;

type InputLine = Result<String, TooLong>;

fn is_command(line: &InputLine, command: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case(command))
}

impl Brain {
    /// Answers commands until `END` or the end of the input. No input is read during a search.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = next_line(&mut input, MAX_LINE_BYTES)?.filter(|line| !is_command(line, "END")) {
            self.answer(line, &mut output)?;
        }
        Ok(())
    }

    /// Like [`Brain::serve`], but another thread reads on while it thinks, so that `yxstop` ends a search.
    pub fn serve_interruptibly(
        &mut self,
        mut input: impl BufRead + Send + 'static,
        mut output: impl Write,
    ) -> io::Result<()> {
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        let interrupt = self.interrupt.clone();
        let reader = thread::Builder::new().spawn(move || {
            while let Some(line) = next_line(&mut input, MAX_LINE_BYTES)?.filter(|line| !is_command(line, "END")) {
                if is_command(&line, "YXSTOP") {
                    interrupt.raise();
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
            Ok(())
        })?;
        for line in lines {
            // This `yxstop` has stopped whatever was asked before it, and must not stop what is asked next.
            if is_command(&line, "YXSTOP") {
                self.interrupt.lower();
            }
            self.answer(line, &mut output)?;
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn answer(&mut self, line: InputLine, output: &mut impl Write) -> io::Result<()> {
        let reply = line.map_or_else(|too_long| Some(format!("ERROR {too_long}")), |line| self.reply_to_line(&line));
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
        Ok(())
    }
}
