//! The one place where the Puyo engines are compared.

use super::fast::Backend;
use super::{Field, Step, naive};
use crate::Disagreement;

/// Checks that the engines pop the same cells and leave the same field at every step, on every
/// back end that this CPU can run.
///
/// # Errors
/// If they differ, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    agree_batch(std::slice::from_ref(field))
}

/// As [`agree`] for each field, with the fields side by side in the batch engine's lanes.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree_batch(fields: &[Field]) -> Result<(), Disagreement> {
    let expected: Vec<_> = fields.iter().map(naive::steps).collect();
    let mut steps = vec![Vec::new(); fields.len()];
    for backend in Backend::available() {
        let answers = backend.chains_batch(fields, Some(&mut steps));
        for (index, (field, steps)) in fields.iter().zip(&mut steps).enumerate() {
            same_chain(field, &expected[index], steps, answers[index], (backend, "batch"))?;
            steps.clear();
            backend.chains(field, Some(steps));
            same_chain(
                field,
                &expected[index],
                steps,
                backend.chains(field, None),
                (backend, "one field"),
            )?;
            steps.clear();
        }
    }
    Ok(())
}

fn same_chain(
    field: &Field,
    naive: &[Step],
    fast: &[Step],
    answer: u32,
    (backend, mode): (Backend, &str),
) -> Result<(), Disagreement> {
    let name = backend.name();
    for index in 0..naive.len().max(fast.len()) {
        let number = index + 1;
        Disagreement::unless_equal(
            field,
            format_args!("step {number} ({name}, {mode})"),
            naive.get(index),
            fast.get(index),
        )?;
    }
    Disagreement::unless_equal(
        field,
        format_args!("the answer ({name}, {mode})"),
        naive.len(),
        answer as usize,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::puyo::generate::varied;
    use crate::puyo::{Color, fast};

    #[test]
    fn the_engines_agree() {
        let mut fields: Vec<_> =
            (0..400).map(|number| varied(&mut Dice::new(1, number), 0)).collect();
        // A single puyo falls by each distance.
        fields.extend((4..12).map(|height| {
            format!("G.....\n{}", "R.....\n".repeat(height)).parse::<Field>().unwrap()
        }));
        // Each tetromino that can stand alone.
        let (total, small) = crate::puyo::every::fields(4);
        fields.extend((0..total).map(small).filter(|field| fast::popping(field) != 0));
        agree_batch(&fields).unwrap();
        let answers: Vec<_> = fields.iter().map(naive::chains).collect();
        assert_eq!(fast::chains_batch(&fields), answers);
        for (field, answer) in fields.iter().zip(answers) {
            let steps = fast::steps(field);
            assert_eq!([fast::chains(field), steps.len() as u32], [answer; 2]);
            assert_eq!(fast::popping(field), steps.first().map_or(0, |step| step.popped));
        }
    }

    #[test]
    fn a_batch_of_many_blocks_keeps_its_order() {
        let fields: Vec<_> = (0..5000).map(|number| varied(&mut Dice::new(2, number), 0)).collect();
        let answers = fast::chains_batch(&fields);
        assert_eq!(answers.len(), fields.len());
        for (field, answer) in fields.iter().zip(answers) {
            assert_eq!(answer, fast::chains(field), "{field:?}");
        }
    }

    /// No legal field tells the engines apart, but only the naive one drops a floating puyo.
    #[test]
    fn a_disagreement_is_reported_with_the_field() {
        let illegal = "RRRR..".parse::<Field>().unwrap().painted(1 << 85, Color::Green);
        let report = format!("{:?}", agree(&illegal).unwrap_err());
        assert!(
            report.contains("step 1 (portable, batch)") && report.ends_with(&illegal.to_string()),
            "{report}"
        );
    }
}
