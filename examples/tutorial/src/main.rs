//! React's tic-tac-toe tutorial, in Yew. Run `trunk serve` in this folder.

use yew::prelude::*;

/// The board has `WIDTH` rows and columns, and `RUN` marks in a line win. Try 9 and 5.
const WIDTH: usize = 3;
const RUN: usize = 3;

/// `Debug` lets `{:?}` print a mark as its name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    X,
    O,
}

/// The board, row by row. An array is copied where JavaScript would share it, so no move can change an earlier one.
type Squares = [Option<Mark>; WIDTH * WIDTH];

#[derive(Properties, PartialEq)]
struct SquareProps {
    value: Option<Mark>,
    on_click: Callback<MouseEvent>,
}

#[component]
fn Square(SquareProps { value, on_click }: &SquareProps) -> Html {
    let text = value.map(|mark| format!("{mark:?}")).unwrap_or_default();
    html! { <button class="square" onclick={on_click}>{ text }</button> }
}

#[derive(Properties, PartialEq)]
struct BoardProps {
    next: Mark,
    squares: Squares,
    on_play: Callback<Squares>,
}

#[component]
fn Board(props: &BoardProps) -> Html {
    let BoardProps { next, squares, .. } = *props;
    let winner = calculate_winner(&squares, WIDTH, RUN);
    let status = match winner {
        Some(mark) => format!("Winner: {mark:?}"),
        None => format!("Next player: {next:?}"),
    };

    let handle_click = |index: usize| {
        // A callback outlives this render, so it owns what it uses. Cloning a `Callback` copies a pointer.
        let on_play = props.on_play.clone();
        Callback::from(move |_| {
            if winner.is_none() && squares[index].is_none() {
                let mut next_squares = squares;
                next_squares[index] = Some(next);
                on_play.emit(next_squares);
            }
        })
    };

    html! {
        <div>
            <p class="status">{ status }</p>
            for row in 0..WIDTH {
                <div class="board-row">
                    for index in row * WIDTH..(row + 1) * WIDTH {
                        <Square value={squares[index]} on_click={handle_click(index)} />
                    }
                </div>
            }
        </div>
    }
}

#[component]
fn Game() -> Html {
    let history = use_state(|| vec![[None; WIDTH * WIDTH]]);
    let current_move = use_state(|| 0_usize);
    let next = if current_move.is_multiple_of(2) { Mark::X } else { Mark::O };

    let handle_play = {
        let (history, current_move) = (history.clone(), current_move.clone());
        move |next_squares: Squares| {
            // A move that is made in the past drops the moves that followed.
            let mut next_history = history[..=*current_move].to_vec();
            next_history.push(next_squares);
            current_move.set(next_history.len() - 1);
            history.set(next_history);
        }
    };

    let jump_to = |move_number: usize| {
        let current_move = current_move.clone();
        move |_| current_move.set(move_number)
    };

    let describe = |move_number: usize| match move_number {
        0 => "Go to game start".to_string(),
        _ => format!("Go to move #{move_number}"),
    };

    html! {
        <div class="game">
            <Board {next} squares={history[*current_move]} on_play={handle_play} />
            <ol>
                for move_number in 0..history.len() {
                    <li key={move_number}>
                        <button onclick={jump_to(move_number)}>{ describe(move_number) }</button>
                    </li>
                }
            </ol>
        </div>
    }
}

/// Every straight line of `run` squares on a board of this width, as indices. React's tutorial lists its eight by hand.
fn win_lines(width: usize, run: usize) -> Vec<Vec<usize>> {
    let mut lines = Vec::new();
    for start in 0..width * width {
        // Right, down, and the two diagonals.
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let square_at = |steps: usize| {
                let row = start / width + steps * down;
                let column = (start % width).checked_add_signed(steps as isize * right)?;
                (row < width && column < width).then_some(row * width + column)
            };
            // Collecting gives `None` if any square is off the board.
            if let Some(line) = (0..run).map(square_at).collect() {
                lines.push(line);
            }
        }
    }
    lines
}

fn calculate_winner(squares: &[Option<Mark>], width: usize, run: usize) -> Option<Mark> {
    win_lines(width, run).iter().find_map(|line| {
        let mark = squares[line[0]]?;
        line.iter().all(|&index| squares[index] == Some(mark)).then_some(mark)
    })
}

fn main() {
    yew::Renderer::<Game>::new().render();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_are_reacts_eight_and_gomokus_572() {
        let mut lines = win_lines(3, 3);
        lines.sort();
        assert_eq!(lines, [[0, 1, 2], [0, 3, 6], [0, 4, 8], [1, 4, 7], [2, 4, 6], [2, 5, 8], [3, 4, 5], [6, 7, 8]]);
        assert_eq!(win_lines(15, 5).len(), 572);
    }

    #[test]
    fn only_a_full_line_of_one_mark_wins() {
        let (x, o) = (Some(Mark::X), Some(Mark::O));
        assert_eq!(calculate_winner(&[x, x, o, x, o, None, o, None, None], 3, 3), o);
        assert_eq!(calculate_winner(&[o, x, x, x, o, None, None, None, None], 3, 3), None);
        assert_eq!(calculate_winner(&[None; 9], 3, 3), None);
    }
}
