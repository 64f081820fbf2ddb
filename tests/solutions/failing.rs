//! A user's crate, whose Puyo solver fails on chains of three in the way that `FAULT` names.

#![allow(unsafe_code)]

use std::hint::black_box;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};
use std::time::Duration;

use tiltpop::puyo::{Field, fast};

static FAULT: LazyLock<String> = LazyLock::new(|| std::env::var("FAULT").unwrap_or_default());

/// The number of steps, or worse.
pub fn my_solver(field: &Field) -> u32 {
    static CALLS: AtomicU8 = AtomicU8::new(1);
    static IS_DIRTY: AtomicBool = AtomicBool::new(false);
    let chains = fast::chains(field);
    match FAULT.as_str() {
        "wraps" => return chains + u32::from(CALLS.fetch_add(1, Relaxed) == 0),
        "spoils" => return chains + u32::from(IS_DIRTY.fetch_or(chains >= 3, Relaxed)),
        _ if chains < 3 => {}
        "counts" => return 2,
        "panics" => return [0, 1, 2][chains as usize],
        "loops" => while black_box(true) {},
        "waits" => drop(std::io::stdin().read_line(&mut String::new())),
        "polls" => loop {
            std::thread::sleep(Duration::from_millis(1));
        },
        "overflows" => return depth(0),
        "aborts" => std::process::abort(),
        "is-refused-memory" => drop(black_box(vec![1_u8; 1 << 60])),
        "grows" => loop {
            black_box(vec![1_u8; 1 << 20].leak());
        },
        "exits" => std::process::exit(0),
        "exits-in-a-thread" => drop(std::thread::spawn(|| std::process::exit(0)).join()),
        // SAFETY: It is not safe, on purpose.
        "crashes" => return unsafe { black_box(std::ptr::dangling::<u32>()).read_volatile() },
        "reads-past-the-end" => {
            let cells = black_box(vec![0_u32; 3]);
            // SAFETY: It is not safe, on purpose.
            black_box(unsafe { cells.as_ptr().add(3).read_volatile() });
        }
        _ => {}
    }
    chains
}

fn depth(so_far: u32) -> u32 {
    if black_box(true) { black_box(depth(so_far + 1)) } else { so_far }
}

/// The forked copy of the process has no worker, and would wait on every board.
#[test]
fn by_a_worker() {
    let ((ask, asked), (reply, replies)) = (std::sync::mpsc::channel(), std::sync::mpsc::channel());
    std::thread::spawn(move || asked.iter().try_for_each(|field| reply.send(my_solver(&field))));
    let solver = |field: &Field| ask.send(*field).map(|()| replies.recv().unwrap()).unwrap();
    let budget = tiltpop::Budget::boards(1000).timeout(Duration::from_secs(1));
    tiltpop::puyo::check(&solver, budget).unwrap();
}

#[test]
fn matches_tiltpop() {
    let budget = tiltpop::Budget::boards(1000).timeout(Duration::from_secs(1)).memory(128 << 20);
    println!("{}", tiltpop::puyo::check(&my_solver, budget).unwrap());
}
