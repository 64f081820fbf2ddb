//! What a learner can get wrong is said in Korean, with the same figures as in English.

use std::collections::BTreeSet;

use super::{FIELD, tiltpop};

fn figures(text: &str) -> Vec<&str> {
    let numbers = text.split(|sign: char| !sign.is_ascii_digit());
    let mut figures = Vec::from_iter(numbers.filter(|number| !number.is_empty()));
    figures.sort_unstable();
    figures.dedup();
    figures
}

#[test]
fn faults_and_notes_are_translated() {
    let board = |rows: &str| format!("3 5\n#####\n{rows}\n#####\n");
    for (arguments, input, phrase) in [
        ("solve puyo", " \n".into(), "비어 있습니다"),
        ("solve puyo", "x".into(), "찾지 못했습니다. 한 줄에"),
        ("solve puyo", format!("Example\n{FIELD}\nAnother one\n{FIELD}"), "(그 밖에 1곳)"),
        ("solve puyo", "RRGG..\n".into(), "1줄뿐"),
        ("explain puyo", "RRGG..\n".into(), "표준 입력: "),
        ("solve puyo", FIELD.replacen("......", "..R...", 1), "3번째 열의 뿌요"),
        ("solve puyo", FIELD.replacen("......", ".....", 1), "6칸이어야 하는데 5칸"),
        ("solve puyo", format!("......\n{FIELD}"), "13줄"),
        ("solve marble", board("#R0B#"), "문자('0')"),
        ("solve marble", board("#R.B#"), "O 칸이 없습니다"),
        ("solve marble", board("#ROR#"), "4번째 열에 R"),
        ("solve marble", board("#ROB."), "5번째 열이 뚫려"),
        ("solve marble", board("#ROB#\n#...#"), "3행 5열이라고 적혀 있는데 보드는 4행 5열"),
        ("solve marble", board("#ROB#")[4..].into(), "3행 5열로"),
        ("solve puyo 없는.txt", String::new(), "없는.txt 파일을 열 수 없습니다"),
        ("judge puyo --seed 1 없는.py", String::new(), "없는.py 파일을 열 수 없습니다"),
        ("judge puyo --seed 1 README.md", String::new(), "확장자"),
        ("practice marble --level 9", String::new(), "1부터 8까지"),
        ("gen puyo --answer 19", String::new(), "0부터 18까지"),
        ("gen puyo --colors 6", String::new(), "5가지까지"),
        ("gen puyo --size 7x7", String::new(), "언제나 12x6"),
        ("gen puyo --family staircase", String::new(), "다른 퍼즐"),
        ("gen puyo --family sparse --answer 9", String::new(), "0부터 4까지"),
        ("gen marble --size 3x3", String::new(), "3x5나 4x4부터"),
        ("gen marble --size 3x5 --answer 5", String::new(), "가능한 가장 어려운 3x5"),
        ("gen marble --size 3x5 --count 4 --seed 1", String::new(), "4번째 입력을 찾지"),
        ("gen marble --family walled-off --answer 5", String::new(), "-1뿐"),
        ("gen marble --family collisions --answer 1", String::new(), "2 이상"),
        ("practice marble --answer 11", String::new(), "-1이거나 1부터 10까지"),
        ("explain puyo --html README.md", FIELD.into(), "덮어쓰려면"),
    ] {
        let [english, korean] =
            ["en", "ko"].map(|language| tiltpop(&format!("{arguments} --lang {language}"), &input));
        assert!(korean.err.contains(phrase), "{phrase}: {}", korean.err);
        assert_eq!((korean.status, figures(&korean.err)), (english.status, figures(&english.err)));
    }
}

#[test]
fn the_help_of_practice_is_korean_and_has_every_option() {
    let options = |help: &str| {
        let words = help
            .lines()
            .filter_map(|line| line.trim().trim_start_matches("-h, ").split(' ').next());
        BTreeSet::from_iter(words.filter(|word| word.starts_with("--")).map(String::from))
    };
    let english = tiltpop("practice --help", "").success();
    for arguments in ["practice --help --lang ko", "--lang=ko practice puyo -h"] {
        let korean = tiltpop(arguments, "").success();
        assert!(korean.contains("사용법") && options(&english).len() > 10, "{korean}");
        assert_eq!(options(&korean), options(&english));
    }
}

#[test]
fn a_round_can_be_played_in_korean_words() {
    let options = "marble --tidy --answer 4 --seed 1 --count 1";
    let board = tiltpop(&format!("gen {options}"), "").success();
    let answer = tiltpop("solve marble-route --engine naive", board).success();
    for words in [["왼쪽", "오른쪽\n", "위쪽 ", "아래"], ["왼쪽\n", "오른쪽, ", "위", "아래쪽"]]
    {
        let word = |letter| words["LRUD".find(letter).unwrap()];
        let route = String::from_iter(answer.lines().nth(1).unwrap().chars().map(word));
        let screen =
            tiltpop(&format!("practice {options} --lang ko"), format!("도움말\n{route}")).success();
        assert_eq!(screen.matches("기울일 방향").count(), 2, "{screen}");
        assert!(screen.ends_with("점수: 1/1\n") && !screen.contains("hint"), "{screen}");
    }
}
