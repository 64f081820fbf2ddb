//! For each comparison, an engine that is wrong in only that way; and then our own engines.

use std::cell::Cell;

use super::compare::{compare_alone, compare_batch};
use super::*;
use crate::puyo::generate::samples;
use crate::puyo::{Color, Snapshot, enumerate, fast, naive};

#[derive(Clone, Copy, PartialEq)]
enum Wrong {
    Not,
    Answer,
    Popped,
    Fall,
    LastStepMissing,
    ExtraStep,
    BatchAnswer,
    BatchLength,
    BatchSteps,
    BatchStepsLength,
    InAVariant,
    Panics,
    GivesUpOnSteps,
}

/// A right engine for [`TWO_STEPS`], but for its one fault.
impl Engine for Wrong {
    fn chains(&self, _: &Field) -> u32 {
        assert!(*self != Self::Panics, "out of luck");
        2 + u32::from(*self == Self::Answer)
    }

    fn steps(&self, field: &Field) -> Option<Vec<Snapshot>> {
        if *self == Self::GivesUpOnSteps && field.puyos() > 0 {
            return None;
        }
        let rows = |text: &str| text.parse::<Field>().unwrap().rows();
        let first = Snapshot::new(rows("BB....\nBBG..."));
        let (mut last_rows, reds) = (rows("..G..."), [(9, 0), (10, 0), (11, 0), (11, 1)]);
        last_rows[0][5] = (*self == Self::Fall).then_some(Color::Yellow);
        let popped = &reds[usize::from(*self == Self::Popped)..];
        let steps = [first.with_popped(popped.to_vec()), Snapshot::new(last_rows), first];
        let count =
            2 + usize::from(*self == Self::ExtraStep) - usize::from(*self == Self::LastStepMissing);
        Some(steps[..count].to_vec())
    }

    fn chains_batch(&self, fields: &[Field]) -> Option<Vec<u32>> {
        let answer = |field| naive::chains(field) + u32::from(*self == Self::BatchAnswer);
        Some(fields.iter().map(answer).chain((*self == Self::BatchLength).then_some(0)).collect())
    }

    fn steps_batch(&self, fields: &[Field]) -> Option<Vec<Vec<Snapshot>>> {
        let lost = usize::from(*self == Self::BatchSteps);
        let steps = |field| naive::steps(field).into_iter().skip(lost).map(Into::into).collect();
        Some(fields.iter().skip(usize::from(*self == Self::BatchStepsLength)).map(steps).collect())
    }

    fn variants(&self) -> Vec<&dyn Engine> {
        if *self == Self::InAVariant { vec![&Self::Not, &Self::Answer] } else { Vec::new() }
    }
}

const TWO_STEPS: &str = "B.....\nB.....\nRB....\nRB....\nRRG...\n";

#[test]
fn each_comparison_catches_its_own_fault() {
    let field: Field = TWO_STEPS.parse().unwrap();
    agree_with(&Wrong::Not, &field).unwrap();
    for (engine, phrases) in [
        (Wrong::Answer, ["on the answer", "naive    your engine\n2        3   <"]),
        (Wrong::Popped, ["what pops (*) in step 1", ".*. . . . .     . . . . . .    <"]),
        (
            Wrong::Fall,
            ["the field after step 2", ". . . . . Y    <\n. . . . . .     . . . . . .\n"],
        ),
        (Wrong::LastStepMissing, ["on step 2", "no such step"]),
        (Wrong::ExtraStep, ["on step 3", "no such step"]),
        (Wrong::BatchAnswer, ["the answer in lane 1 of a batch of 1,", "2        3"]),
        (Wrong::BatchSteps, ["what pops (*) in step 1 in lane 1", "starts 0 steps into"]),
        (Wrong::BatchStepsLength, ["how many answers", "1        0"]),
        (Wrong::InAVariant, ["on the answer", "2        3   <"]),
        (Wrong::BatchLength, ["how many answers", "1        2"]),
        (Wrong::GivesUpOnSteps, ["gave `None` from `steps`", "always or never"]),
        (Wrong::Panics, ["your engine panicked at src/puyo/agree/tests.rs:", "out of luck"]),
    ] {
        let report = format!("{:?}", agree_with(&engine, &field).unwrap_err());
        assert!(phrases.iter().all(|phrase| report.contains(phrase)), "{report}");
        assert!(engine != Wrong::Fall || !report.contains('*'), "{report}");
        assert!(report.ends_with(&field.to_string()), "{report}");
    }
}

#[test]
fn a_finding_is_shrunk() {
    let found = find_disagreement(&|_: &Field| 0, samples(1).take(100)).unwrap();
    assert_eq!(found.board().matches(char::is_alphabetic).count(), 4, "{found}");
}

/// As a visit stamp in a `u8` would be.
#[test]
fn an_engine_that_is_wrong_on_every_256th_call_is_unsteady() {
    let (calls, wronged) = (Cell::new(0_u8), Cell::new(None));
    let engine = |field: &Field| {
        calls.set(calls.get().wrapping_add(1));
        if calls.get() == 0 {
            wronged.set(wronged.get().or(Some(*field)));
        }
        naive::chains(field) + u32::from(calls.get() == 0)
    };
    let found = find_disagreement(&engine, samples(1).take(1000)).unwrap();
    assert!(found.is_unsteady() && found.to_string().contains("is unsteady"), "{found}");
    assert_eq!(found.board().parse().ok(), wronged.get());
}

#[test]
fn a_passing_fault_does_not_lead_the_shrinker_away_from_a_steady_one() {
    let calls = Cell::new(0);
    let engine = |field: &Field| {
        calls.set(calls.get() + 1);
        naive::chains(field).min(1) + u32::from(calls.get() % 7 == 0)
    };
    let found = find_disagreement(&engine, [TWO_STEPS.parse().unwrap()]).unwrap();
    assert_eq!(naive::chains(&found.board().parse().unwrap()), 2, "{found}");
    assert!(!found.is_unsteady() && !found.to_string().contains("unsteady"), "{found}");
}

/// No legal field tells the engines apart, but only the naive one drops a floating puyo.
#[test]
fn every_engine_of_ours_gives_its_steps_and_takes_part() {
    let illegal = ["RRRR..".parse::<Field>().unwrap().painted(1 << 85, Color::Green)];
    assert!(agree(&illegal[0]).is_err() && agree_batch(&illegal).is_err());
    let (play, variants) = (Play::of(&illegal[0]), FastEngine.variants());
    assert_eq!(variants.len(), crate::simd::Backend::available().count());
    for engine in variants.iter().copied().chain([&FastEngine as _]) {
        let report = compare_alone(engine, &Offers::of(engine), &play).unwrap_err().to_string();
        assert!(report.contains("after step 1"), "{report}");
        assert!(engine.chains_batch(&[]).is_some());
    }
    let names = Vec::from_iter(variants.iter().map(|variant| variant.name()));
    assert_eq!(
        names,
        Vec::from_iter(crate::simd::Backend::available().map(|backend| backend.name))
    );
    assert_eq!(FastEngine.name(), "fast");
    for backend in variants {
        let report =
            compare_batch(backend, &Offers::of(backend), &play.batch()).unwrap_err().to_string();
        assert!(report.contains("after step 1 in lane"), "{report}");
    }
}

#[test]
fn a_batch_of_many_fields_blames_the_one_that_is_wrong() {
    let (right, illegal) = (Field::default(), Field::default().painted(0xF << 4, Color::Green));
    let plays = [illegal.painted(1 << 85, Color::Red), right].map(|field| Play::of(&field));
    let lanes = plays.each_ref().map(|play| Lane { play, steps_in: 0 });
    let backend = FastEngine.variants()[0];
    let found = compare_batch(backend, &Offers::of(backend), &lanes).unwrap_err();
    assert_eq!(found.board(), plays[0].field.to_string());
}

#[test]
fn a_fault_in_a_far_lane_is_met_and_its_board_repeats_it() {
    struct DropsLane64;
    impl Engine for DropsLane64 {
        fn chains(&self, field: &Field) -> u32 {
            naive::chains(field)
        }

        fn chains_batch(&self, fields: &[Field]) -> Option<Vec<u32>> {
            let answer = |(lane, field)| if lane == 64 { 0 } else { naive::chains(field) };
            Some(fields.iter().enumerate().map(answer).collect())
        }
    }
    let found = find_disagreement(&DropsLane64, samples(1).take(5000)).unwrap();
    assert!(found.to_string().contains("lane 65"), "{found}");
    assert_eq!(agree_with(&DropsLane64, &found.board().parse().unwrap()), Err(found));
}

#[test]
fn the_engines_agree() {
    // A single puyo falls by each distance, and each tetromino stands alone.
    let tower = |height| format!("G.....\n{}", "R.....\n".repeat(height)).parse().unwrap();
    let (total, small) = enumerate::fields(4);
    let fields: Vec<_> =
        (0..total).map(small).chain((4..12).map(tower)).chain(samples(1).take(400)).collect();
    for field in &fields {
        agree(field).unwrap();
        assert_eq!(fast::popping(field), naive::steps(field).first().map_or(0, |step| step.popped));
    }
    // More than one block of the batch engine.
    agree_batch(&fields).unwrap();
}
