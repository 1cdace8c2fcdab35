//! Carries lines between a manager and the [`Brain`].

use super::Brain;
use crate::cli::lines::TooLong;
use crate::cli::lines::next_line;
use std::io;
use std::io::BufRead;
use std::io::Write;
use std::sync::mpsc;
use std::thread;

const LONGEST_LINE: u64 = 1 << 16;
/// More than the stones of any board, so a `yxstop` behind a whole position is still heard.
const LINES_AHEAD: usize = 1024;

type Heard = Result<String, TooLong>;

fn is(line: &Heard, command: &str) -> bool {
    line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case(command))
}

impl Brain {
    /// Answers commands until `END` or the end of the input. It reads nothing while it thinks.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = next_line(&mut input, LONGEST_LINE)?.filter(|line| !is(line, "END")) {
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
            while let Some(line) = next_line(&mut input, LONGEST_LINE)?.filter(|line| !is(line, "END")) {
                if is(&line, "YXSTOP") {
                    interrupt.raise();
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
            Ok(())
        })?;
        for line in lines {
            // It has stopped whatever was asked before it, and must not stop what is asked next.
            if is(&line, "YXSTOP") {
                self.interrupt.lower();
            }
            self.answer(line, &mut output)?;
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn answer(&mut self, line: Heard, output: &mut impl Write) -> io::Result<()> {
        let reply = line.map_or_else(|too_long| Some(format!("ERROR {too_long}")), |line| self.hear(&line));
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
        Ok(())
    }
}
