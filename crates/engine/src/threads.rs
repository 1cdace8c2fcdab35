//! Lazy SMP: every thread searches the whole tree, and they help each other through the shared table.

use super::{
    Budget, Engine, Interrupt, Limits, Question, SearchResult,
    board::Board,
    evaluator::Evaluator,
    root::RootState,
    search::{Search, SearchHistory},
};
use std::thread;
use takeback_rules::row::Position;

impl Engine {
    /// Sets the threads of [`Engine::search`]. With more than one, a search is no longer repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.helpers.resize_with(threads.saturating_sub(1), SearchHistory::default);
    }

    pub(super) fn search_on_threads(
        &mut self,
        evaluator: &(impl Evaluator + Sync),
        position: &Position,
        question: &Question,
        progress: &mut dyn FnMut(&SearchResult),
    ) -> SearchResult {
        // WebAssembly has no threads. There, engines work together through `ResumableSearch`.
        if cfg!(target_arch = "wasm32") || self.helpers.is_empty() || position.is_over() {
            return self.search_with(evaluator, position, question, progress);
        }
        self.table.new_generation();
        let nodes = question.limits.share(1.0 / (self.helpers.len() + 1) as f64).nodes;
        let limits = Limits { nodes, ..question.limits };
        let (budget, board, is_over) = (self.budget(limits), Board::new(position), Interrupt::default());
        let (table, params, clock) = (&self.table, self.params, self.clock);
        let search = |history: &mut SearchHistory, budget, progress: &mut dyn FnMut(&SearchResult)| {
            let mut search = Search::new(board.clone(), table, history, evaluator, params, budget);
            search.iterative_deepening(&mut RootState::default(), question, progress)
        };
        thread::scope(|scope| {
            // A thread that the system refuses only makes the search slower.
            let helpers: Vec<_> = (self.helpers.iter_mut())
                .filter_map(|history| {
                    let budget = Budget::new(limits, clock).with_interrupt(Some(is_over.clone()));
                    thread::Builder::new().spawn_scoped(scope, || search(history, budget, &mut |_| ())).ok()
                })
                .collect();
            let own = search(&mut self.history, budget, progress);
            is_over.raise();
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(own, |best, other| {
                let nodes = best.nodes + other.nodes;
                SearchResult { nodes, ..if other.depth > best.depth { other } else { best } }
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{score::is_decisive, system_clock};
    use takeback_rules::{move_string::read_move_string, row::Rules};

    fn search(moves: &str, limits: Limits) -> SearchResult {
        let moves = read_move_string(moves).unwrap();
        let position =
            moves.into_iter().try_fold(Position::new(Rules::GOMOKU), |position, point| position.place(point));
        let mut engine = Engine::new(1 << 20, system_clock);
        engine.set_threads(4);
        engine.search(&position.unwrap(), &Question::best_lines(limits, 1), &mut |_| ())
    }

    #[test]
    fn threads_share_the_nodes_and_all_of_them_count() {
        // A helper that starts late is stopped, but never before it has searched a little.
        assert!((15_000..40_100).contains(&search("h8i9k6g9k9", Limits::nodes(40_000)).nodes));
    }

    #[test]
    fn threads_find_a_win_and_then_stop_though_they_have_no_limit() {
        let answer = search("f8a1g8o1h6a15h7o15", Limits::NONE);
        assert!(answer.score() > 0 && is_decisive(answer.score()));
    }
}
