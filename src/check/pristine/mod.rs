//! A fork server: a copy of the process from before the solver ran. It sleeps until the solver
//! fails.
//!
//! The server then forks again for each *trial*, a run of the solver on some inputs. So every trial
//! starts from the solver's initial state, and may hang or crash without harm to the next.
//!
//! ```text
//! the check  --history-->  the copy  --forks-->  a trial, under a guard of its own
//!            <--finding--            <--failure--
//! ```

mod child;
mod trials;

use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::time::Duration;

use self::child::{Child, receive, send};
use self::trials::Failure;
use super::guard::{Fatal, Guard, Limits, Scene, exit_now, install_handlers};
use super::investigate::Inquiry;
use super::{Disagreement, Input, Solver, panics};

/// It has no child if the process could not be copied.
pub(super) struct Pristine(Option<Child>);

impl Pristine {
    pub fn fork<I: Input>(solver: &mut dyn Solver<I>, limits: Limits) -> Self {
        // No other thread lives on in the copy, so none may be half way through these.
        panics::install_hook();
        install_handlers();
        I::corpus();
        Self(Child::fork(longest_trial(limits).saturating_mul(4), |socket| {
            _ = serve(&socket, solver, limits)
        }))
    }

    pub fn investigate<I: Input>(&self, scene: &Scene<I>, fatal: Option<Fatal>) -> Inquiry {
        let Some(Child { socket, .. }) = &self.0 else { return Inquiry::Failed };
        let head = [Fatal::code(fatal).to_string(), scene.slowest.as_millis().to_string()];
        send(socket, head.into_iter().chain(scene.history.iter().map(I::to_string)));
        match receive(socket).as_deref() {
            Some([]) => Inquiry::Flaky,
            words => words.and_then(read_report::<I>).map_or(Inquiry::Failed, Inquiry::Explained),
        }
    }
}

/// The life of the copy: it answers one request.
fn serve<I: Input>(socket: &UnixStream, solver: &mut dyn Solver<I>, limits: Limits) -> Option<()> {
    let request = receive(socket)?;
    let ([fatal, slowest], history) = request.split_first_chunk()?;
    let history: Vec<I> = history.iter().map(|text| text.parse().ok()).collect::<Option<_>>()?;
    let (fatal, slowest) = (Fatal::of_code(fatal.parse().ok()?), slowest.parse().ok()?);
    let mut is_any_lost = false;
    let run = &mut |inputs: &[I], limits| {
        let outcome = trial(solver, inputs, limits);
        is_any_lost |= outcome.is_none();
        outcome?
    };
    match trials::explain(run, &history, fatal, limits, Duration::from_millis(slowest)) {
        Inquiry::Explained(report) => send(socket, report_words(report)),
        Inquiry::Flaky if !is_any_lost => send(socket, []),
        _ => {}
    }
    Some(())
}

/// A copy may wait for ever on a lock that another thread held at the fork, before it has a guard.
fn longest_trial(limits: Limits) -> Duration {
    limits.time.saturating_mul(10).saturating_add(trials::LONGEST_INQUIRY)
}

/// `None` if the trial itself is lost.
fn trial<I: Input>(
    solver: &mut dyn Solver<I>,
    inputs: &[I],
    limits: Limits,
) -> Option<Option<Failure>> {
    let child = Child::fork(longest_trial(limits), |socket| {
        let socket = Arc::new(socket);
        let reply = Arc::clone(&socket);
        let fail = move |scene: Scene<I>, fatal, report| {
            let head = [(scene.tested - 1).to_string(), Fatal::code(fatal).to_string()];
            send(&reply, head.into_iter().chain(report_words(report)));
            exit_now(0);
        };
        let fatally = fail.clone();
        let guard =
            Guard::start(limits, move |scene, fatal, seen| fatally(scene, Some(fatal), seen));
        if let Some(seen) = inputs.iter().find_map(|input| guard.test(solver, input, |_| ()).err())
        {
            fail(guard.scene(), None, seen);
        }
        send(&socket, []);
        exit_now(0);
    })?;
    let reply = receive(&child.socket)?;
    let Some(([at, fatal], report)) = reply.split_first_chunk() else { return Some(None) };
    let (at, fatal) = (at.parse().ok()?, Fatal::of_code(fatal.parse().ok()?));
    Some(Some(Failure { at, fatal, report: read_report::<I>(report)? }))
}

fn report_words(report: Disagreement) -> impl Iterator<Item = String> {
    [report.detail, report.input].into_iter().chain(report.victim)
}

fn read_report<I: Input>(words: &[String]) -> Option<Disagreement> {
    let ([detail, input], victim) = words.split_first_chunk()?;
    let report = Disagreement::new::<I>(&input.parse().ok()?, detail.clone());
    Some(Disagreement { victim: victim.first().cloned(), ..report })
}
