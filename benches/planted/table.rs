//! When each method met each fault, and the summary of that.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Unit {
    pub name: &'static str,
    pub digits: usize,
    /// A try ends here, and a miss counts as this.
    pub most: f64,
}

pub const BOARDS: Unit = Unit { name: "boards", digits: 0, most: 100_000.0 };
pub const SECONDS: Unit = Unit { name: "CPU seconds", digits: 3, most: 60.0 };

#[derive(Default)]
pub struct Table(Vec<Method>);

struct Method {
    name: String,
    unit: Unit,
    tries: Vec<Try>,
}

/// One fault, with one seed.
struct Try {
    fault: &'static str,
    is_blind: bool,
    time: Option<f64>,
}

impl Table {
    pub fn add(
        &mut self,
        method: &str,
        unit: Unit,
        fault: &'static str,
        is_blind: bool,
        time: Option<f64>,
    ) {
        let known = self.0.iter().position(|known| known.name == method).unwrap_or_else(|| {
            self.0.push(Method { name: method.into(), unit, tries: Vec::new() });
            self.0.len() - 1
        });
        self.0[known].tries.push(Try { fault, is_blind, time });
    }
}

impl Method {
    /// How many of these tries met their fault, and how soon by the geometric mean.
    fn summary(&self, counts: impl Fn(&Try) -> bool) -> String {
        let times = Vec::from_iter(self.tries.iter().filter(|one| counts(one)).map(|one| one.time));
        if times.is_empty() {
            return format!("{:14}", "");
        }
        let logs: f64 = times.iter().map(|time| time.unwrap_or(self.unit.most).ln()).sum();
        let (met, mean) = (times.iter().flatten().count(), (logs / times.len() as f64).exp());
        format!("{met:3}/{:<3} {mean:6.*}", times.len(), self.unit.digits)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "For each method in the order below: the tries met, and their geometric mean."
        )?;
        let mut listed = Vec::new();
        for Try { fault, .. } in self.0.iter().flat_map(|method| &method.tries) {
            if !listed.contains(fault) {
                listed.push(fault);
                let cells = self.0.iter().map(|method| method.summary(|one| one.fault == *fault));
                writeln!(f, "{fault:60}{}", Vec::from_iter(cells).join(" |"))?;
            }
        }
        writeln!(f, "\n{:26}{:17}{:17}blind", "", "all", "sighted")?;
        for method in &self.0 {
            let parts = [[true, true], [true, false], [false, true]]
                .map(|counts| method.summary(|one| counts[usize::from(one.is_blind)]));
            writeln!(f, "{:26}{}  {}", method.name, parts.join("   "), method.unit.name)?;
        }
        Ok(())
    }
}
