//! The one method of every benchmark: take turns, and keep each contender's fastest pass. On a
//! shared machine that is far steadier than a mean.

use std::time::{Duration, Instant};

const ROUND: Duration = Duration::from_millis(20);

/// A name, and one pass over the workload.
pub type Contender<'a, T> = (String, Box<dyn Fn() -> T + 'a>);

pub fn contender<'a, T>(name: &str, pass: impl Fn() -> T + 'a) -> Contender<'a, T> {
    (name.into(), Box::new(pass))
}

/// Each contender's fastest pass, and what it gave.
pub fn race<T>(rounds: usize, contenders: &[Contender<T>]) -> Vec<(Duration, T)> {
    let timed = |(_, pass): &Contender<T>| {
        let (start, result) = (Instant::now(), pass());
        (start.elapsed(), result)
    };
    let mut fastest = Vec::from_iter(contenders.iter().map(timed));
    for _ in 1..rounds {
        for (contender, (least, _)) in contenders.iter().zip(&mut fastest) {
            let round = Instant::now();
            while round.elapsed() < ROUND {
                *least = timed(contender).0.min(*least);
            }
        }
    }
    fastest
}

/// The words after `--` on the command line.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|word| word != "--bench").collect()
}
