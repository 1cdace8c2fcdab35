//! What snapshots, files and the worker cost, by counting each thread's allocations.

use std::{
    alloc::{GlobalAlloc, Layout as Block, System},
    cell::Cell,
};
use takeback_mines::{Deal, Field, Move, Position, SquareState, deal::deal};
use takeback_records::{Format, MAX_BYTES, Overrides, Warning, export, read_file};
use takeback_rules::{grid::Size, history::History};
use test_support::at;

struct Counting;

thread_local! {
    /// The bytes held, and the most that ever were.
    static HELD: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

fn count(change: isize) {
    let (held, most) = HELD.get();
    HELD.set((held + change, most.max(held + change)));
}

// SAFETY: both calls go to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, block: Block) -> *mut u8 {
        count(block.size() as isize);
        unsafe { System.alloc(block) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, block: Block) {
        count(-(block.size() as isize));
        unsafe { System.dealloc(pointer, block) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn max_bytes_during(work: impl FnOnce()) -> isize {
    HELD.set((0, 0));
    work();
    HELD.get().1
}

#[test]
fn two_thousand_moves_on_the_largest_board_take_under_8_megabytes() {
    let field = Field::new(Size::new(100, 100), 2000, Deal::Safe).unwrap();
    let layout = deal(field, at("a1"), 1).unwrap();
    let bytes = max_bytes_during(|| {
        let mut history = History::new(Position::new(field));
        history.play(Move::Deal(at("a1"), layout.clone())).unwrap();
        for point in field.size().points() {
            if history.position().state_at(point) == SquareState::Covered && history.ply(history.shown()) < 2000 {
                history.play(if layout.is_mine(point) { Move::Flag(point) } else { Move::Open(point) }).unwrap();
            }
        }
        assert_eq!(history.ply(history.shown()), 2000);
    });
    assert!(bytes < 8_000_000, "{bytes}");
}

#[test]
fn the_largest_book_of_marks_alone_takes_under_300_megabytes() {
    let mut book = [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], b"\x78\x00"].concat();
    book.extend(b"\x68\x12".repeat((MAX_BYTES - book.len()) / 2));
    let bytes = max_bytes_during(|| {
        let record = read_file(&book).unwrap()[0].open(Overrides::default()).unwrap();
        assert!(record.warnings.contains(&Warning::TooManyProperties));
    });
    assert!(bytes < 300 << 20, "{bytes}");
}

#[test]
fn converting_a_book_takes_under_130_bytes_a_move() {
    const MOVES: isize = 1 + 45 + 45 * 45 + 45 * 45 * 45;
    /// Every way to play three moves, each on its own three rows.
    fn add_moves(book: &mut Vec<u8>, depth: u8) {
        for at in 0..45 {
            let flags = if at < 44 { 0x80 } else { 0 } | if depth == 2 { 0x40 } else { 0 };
            book.extend([16 * (4 * depth + at / 15) + at % 15 + 1, flags]);
            if depth < 2 {
                add_moves(book, depth + 1);
            }
        }
    }
    let mut book = [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], b"\x78\x00"].concat();
    add_moves(&mut book, 0);
    let bytes = max_bytes_during(|| {
        let record = read_file(&book).unwrap()[0].open(Overrides::default()).unwrap();
        let sgf = export(&record.play, "", Format::Sgf).unwrap().bytes;
        assert_eq!(sgf.iter().filter(|&&byte| byte == b';').count() as isize, 1 + MOVES);
    });
    assert!(bytes < 130 * MOVES, "{bytes}");
}

#[test]
fn the_games_of_a_database_take_little_more_than_their_text() {
    let moves = "h8 i9 j6 i8 i7 k5 g9 f10 j7 h7 ".repeat(4);
    let rif = format!("<database>{}</database>", format!("<game><move>{moves}</move></game>").repeat(150_000));
    let sgf = format!("(;SZ[15]{})", ";B[hh];W[ig]".repeat(20)).repeat(150_000);
    for file in [rif, sgf] {
        let bytes = max_bytes_during(|| assert_eq!(read_file(file.as_bytes()).unwrap().len(), 150_000));
        assert!(bytes < 3 * file.len() as isize, "{bytes} for {}", file.len());
    }
}

#[cfg(feature = "worker")]
#[test]
fn a_worker_that_has_reviewed_under_every_rule_stays_within_its_memory() {
    use takeback::worker::{Job, Report, Runner};
    use takeback_rules::row::{self, Rule, Rules};

    let mut runner = Runner::new(takeback_engine::system_clock);
    let bytes = max_bytes_during(|| {
        for rule in Rule::WITHOUT_GRAVITY {
            let start = (&row::Position::new(Rules::tournament(rule))).into();
            let moves = test_support::squares("h8i9k6").into_iter().map(row::Move::Place).collect();
            runner.run(&Job::Review { start, moves, dealt: 0, effort: 0 }, &mut |report| {
                assert!(matches!(report, Report::ReviewProgress { .. } | Report::Review(_)), "{report:?}");
            });
        }
    });
    // The shared tables take 20 MB of this, unless another test's thread built them first.
    assert!(bytes < 52 << 20, "{bytes}");
}
