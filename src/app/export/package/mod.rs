//! All of an ICPC problem package but its data. The programs are C++, which every judge runs.

mod statement;

use super::{File, original_number};
use crate::app::problem::Problem;

const MARBLE_RULES: &str = include_str!("marble_rules.cpp");

/// No one version of the format is taken by every tool.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Version {
    Legacy,
    Draft2023,
    Of2025,
}

/// `samples` are the sample cases' files, each input before its answer.
pub(super) fn files(problem: Problem, version: Version, samples: &[File]) -> Vec<File> {
    let validator = match problem {
        Problem::Puyo => include_str!("validate_puyo.cpp"),
        _ => include_str!("validate_marble.cpp"),
    };
    let solution = solution(problem);
    let (mistake, right, wrong) = match problem {
        Problem::Puyo => ("exactly_four", "group.size() >= 4", "group.size() == 4"),
        _ => ("both_falling_wins", "red == GONE && blue != GONE", "red == GONE"),
    };
    let [statements, checker] = match version {
        Version::Legacy => ["problem_statement", "output_validators/route"],
        Version::Draft2023 | Version::Of2025 => ["statement", "output_validator"],
    };
    let mut files = vec![
        ("problem.yaml".into(), settings(problem, version)),
        (format!("{statements}/problem.en.tex"), statement::latex(problem)),
        // DOMjudge reads no LaTeX, and looks for this.
        ("problem.txt".into(), statement::plain(problem, samples)),
        ("input_validators/validate.cpp".into(), validator.into()),
        (format!("submissions/wrong_answer/{mistake}.cpp"), solution.replace(right, wrong)),
        ("submissions/accepted/solution.cpp".into(), solution),
    ];
    if problem == Problem::MarbleRoute {
        files.push((
            format!("{checker}/check.cpp"),
            [MARBLE_RULES, include_str!("check_route.cpp")].join("\n"),
        ));
    }
    if version == Version::Legacy {
        files.push((".timelimit".into(), format!("{}\n", problem.time_limit().as_secs())));
    }
    if version == Version::Of2025 {
        let validator = include_str!("validate_answer.cpp").replace("FORM", answer_form(problem));
        files.push(("answer_validators/validate.cpp".into(), validator));
        // A route in lower case is wrong.
        files.push((
            "data/test_group.yaml".into(),
            "output_validator_args: [case_sensitive]\n".into(),
        ));
    }
    files
}

fn answer_form(problem: Problem) -> &'static str {
    match problem {
        Problem::Puyo => "[0-9]|1[0-8]",
        Problem::Marble => "-1|[1-9]|10",
        Problem::MarblePossible => "0|1",
        Problem::MarbleRoute => r"-1|([1-9]|10)\n[LRUD]{1,10}",
        Problem::MarbleUnlimited => "-1|[1-9][0-9]*",
    }
}

fn settings(problem: Problem, version: Version) -> String {
    let about = format!(
        "name: {}\nsource: After Baekjoon Online Judge problem {}; data by tiltpop",
        statement::title(problem),
        original_number(problem)
    );
    let limits = format!("limits:\n  memory: {}", problem.megabytes());
    let version = match version {
        Version::Legacy => {
            let validation = if problem == Problem::MarbleRoute { "custom" } else { "default" };
            return format!("{about}\nvalidation: {validation}\n{limits}\n");
        }
        Version::Draft2023 => "2023-07-draft",
        Version::Of2025 => "2025-09",
    };
    let seconds = problem.time_limit().as_secs();
    format!(
        "problem_format_version: {version}\n{about}\nuuid: {}\n{limits}\n  time_limit: {seconds}\n",
        uuid::Uuid::new_v4()
    )
}

fn solution(problem: Problem) -> String {
    let printed = match problem {
        Problem::Puyo => return include_str!("solve_puyo.cpp").into(),
        Problem::Marble => "(tilts > 10 ? -1 : tilts)",
        Problem::MarblePossible => "(tilts != -1 && tilts <= 10)",
        Problem::MarbleRoute => {
            r#"(tilts == -1 || tilts > 10 ? "-1" : std::to_string(tilts) + '\n' + route)"#
        }
        Problem::MarbleUnlimited => "tilts",
    };
    [MARBLE_RULES, &include_str!("solve_marble.cpp").replace("<< tilts", &format!("<< {printed}"))]
        .join("\n")
}
