//! Times the rest of the library: reading, writing, generating, shrinking and checking.
//!
//! Each cost is also given in naive solves of a random board, timed in the same run.
//! `cargo bench --bench library -- WORD` times only the work that has that word in its name.

mod timing;

use std::hint::black_box;

use tiltpop::check::{self, Input};
use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Field};
use tiltpop::{Budget, CheckError, Reach, Refusal};
use timing::{Contender, contender};

const BOARDS: usize = 2000;
const GENERATED: usize = 20;
const ROUNDS: usize = 3;

/// A pass gives the number of boards that it dealt with.
type Work<'a> = Contender<'a, usize>;

fn main() -> Result<(), Refusal> {
    time_puyo()?;
    time_marble()
}

fn time_puyo() -> Result<(), Refusal> {
    use puyo::generate::{Family, Request};
    let fields = Request::new().family(Family::Random).generate(2).take(BOARDS);
    let fields = &fields.collect::<Result<Vec<_>, _>>()?;
    let cells = |field: &Field| (0..72).filter_map(|at| field.cell(at / 6, at % 6)).count();
    let mut work =
        vec![each("naive", fields, puyo::naive::chains), each("72 cells", fields, cells)];
    work.extend(text_and_search(fields, |bytes| puyo::read_all(bytes).map_or(0, |all| all.len())));
    let families = Family::ALL.iter().map(|&one| (one.to_string(), Request::new().family(one)));
    let answers = [0, 6, 12, 18].map(|n| (format!("answer {n}"), Request::new().answers(n..=n)));
    let tidy = ("tidy".into(), Request::new().tidy());
    for (name, request) in families.chain(answers).chain([tidy]) {
        work.push(generating(&name, move || request.generate(2)));
    }
    let capped = &|field: &Field| puyo::fast::chains(field).min(12);
    work.push(each("agree, every back end", fields, puyo::agree));
    work.push(finding(|budget| puyo::check(capped, budget)));
    work.extend(checks(|budget| puyo::check(&puyo::fast::chains, budget)));
    report("puyo", work);
    Ok(())
}

fn time_marble() -> Result<(), Refusal> {
    use marble::generate::{Family, Request};
    let boards = Request::new().family(Family::Random).size(10, 10).generate(2).take(BOARDS);
    let boards = &boards.collect::<Result<Vec<_>, _>>()?;
    let mut work =
        vec![each("naive", boards, |board| marble::naive::fewest_tilts(board, Some(10)))];
    work.extend(text_and_search(boards, |bytes| {
        marble::read_all(bytes).map_or(0, |all| all.len())
    }));
    let families = Family::ALL.iter().map(|&one| (one.to_string(), Request::new().family(one)));
    let answering = |n| (format!("answer {n}"), Request::new().unlimited().answers(n..=n));
    let tidy = ("tidy".into(), Request::new().tidy());
    for (name, request) in families.chain([-1, 1, 10, 40].map(answering)).chain([tidy]) {
        work.push(generating(&name, move || request.generate(2)));
    }
    let capped =
        &|board: &Board, limit| marble::fast::fewest_tilts(board, limit).map(|n| n.min(20));
    work.push(each("agree, every back end", boards, marble::agree));
    work.push(finding(|budget| marble::check(capped, budget)));
    work.extend(checks(|budget| marble::check(&marble::fast::fewest_tilts, budget)));
    report("marble", work);
    Ok(())
}

fn each<'a, B, T>(name: &str, boards: &'a [B], work: impl Fn(&B) -> T + 'a) -> Work<'a> {
    contender(name, move || black_box(boards).iter().map(&work).map(black_box).count())
}

fn text_and_search<B: Input>(boards: &[B], read_all: fn(&[u8]) -> usize) -> [Work<'_>; 7] {
    let texts = Vec::from_iter(boards.iter().map(B::to_string));
    let reading = |name, text: String| contender(name, move || read_all(text.as_bytes()));
    let is_large = |board: &B| board.size() > 20;
    [
        each("write", boards, B::to_string),
        reading("read plain", texts.concat()),
        reading("read CRLF", texts.concat().replace('\n', "\r\n")),
        reading("read quoted", texts.concat().replace('\n', "\n> ")),
        contender("parse one", move || {
            texts.iter().flat_map(|text| text.parse::<B>().ok()).count()
        }),
        each("shrink", &boards[..GENERATED], move |board| check::shrink(board.clone(), is_large)),
        contender("samples", || check::Search::<B>::new(2).take(BOARDS).count()),
    ]
}

fn generating<B, I: Iterator<Item = Result<B, Refusal>>>(
    name: &str,
    boards: impl Fn() -> I + 'static,
) -> Work<'static> {
    contender(&format!("generate {name}"), move || boards().take(GENERATED).flatten().count())
}

/// The check is of a faulty solver.
fn finding<'a>(check: impl Fn(Budget) -> Result<Reach, CheckError> + 'a) -> Work<'a> {
    contender("find and shrink", move || check(Budget::boards(20_000)).is_err().into())
}

/// A short check pays mostly for starting, and a long one goes well past the corpus.
fn checks(check: fn(Budget) -> Result<Reach, CheckError>) -> [Work<'static>; 2] {
    [100, 20_000].map(|boards| {
        let pass = move || check(Budget::boards(boards).seed(2)).map_or(0, |run| run.boards() as _);
        contender(&format!("check {boards} boards"), pass)
    })
}

/// The first is the naive engine.
fn report(puzzle: &str, mut work: Vec<Work>) {
    let words = timing::arguments();
    work.retain(|(name, _)| name == "naive" || words.iter().all(|word| name.contains(word)));
    let results = timing::race(ROUNDS, &work);
    let each = |(time, boards): (std::time::Duration, usize)| time.as_secs_f64() / boards as f64;
    let naive = each(results[0]);
    println!("{puzzle}, for each board:");
    for ((name, _), result) in work.iter().zip(results) {
        assert!(result.1 > 0, "{name} did no work");
        println!(
            "  {name:<32}{:>12.3} µs{:>12.3} naive solves",
            each(result) * 1e6,
            each(result) / naive
        );
    }
}
