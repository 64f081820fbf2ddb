//! A package's statement, in LaTeX and as plain text.

use regex_lite::Regex;

use crate::app::export::File;
use crate::app::problem::Problem;

pub(super) fn title(problem: Problem) -> &'static str {
    match problem {
        Problem::Puyo => "Puyo Chains",
        _ => "Marble Escape",
    }
}

pub(super) fn latex(problem: Problem) -> String {
    let text = match problem {
        Problem::Puyo => include_str!("puyo.tex").into(),
        _ => include_str!("marble.tex").to_owned() + marble_output(problem),
    };
    format!("\\problemname{{{}}}\n\n{text}", title(problem))
}

pub(super) fn plain(problem: Problem, samples: &[File]) -> String {
    let command = Regex::new(r"\\\w+\*?\{(.*?)\}").expect("a valid pattern");
    let text =
        command.replace_all(&latex(problem), "$1").replace("\\le", "<=").replace(['$', '\\'], "");
    let labels = ["Sample input", "Sample output"].into_iter().cycle();
    labels
        .zip(samples)
        .fold(text, |text, (label, (_, sample))| format!("{text}\n{label}\n\n{sample}"))
}

fn marble_output(problem: Problem) -> &'static str {
    match problem {
        Problem::MarblePossible => {
            "Print $1$ if you can win in at most $10$ tilts, and $0$ if not.\n"
        }
        Problem::MarbleUnlimited => {
            "Print the smallest number of tilts that wins, or $-1$ if you cannot win.\n"
        }
        Problem::MarbleRoute => {
            "Print the smallest number of tilts that wins, or $-1$ if you cannot win in at most $10$.\n\
             Unless it is $-1$, print those tilts on a second line, as one word of the letters\n\
             \\texttt{L}, \\texttt{R}, \\texttt{U} and \\texttt{D}. Any winning sequence of that length is accepted.\n"
        }
        _ => {
            "Print the smallest number of tilts that wins, or $-1$ if you cannot win in at most $10$.\n"
        }
    }
}
