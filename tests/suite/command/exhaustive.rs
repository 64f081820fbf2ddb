//! A quick slice of `verify --exhaustive`.

use super::{answer_beside, tiltpop};
use serde_json::Value;

fn verified(arguments: &str) -> Value {
    let report = tiltpop(&format!("verify {arguments} --json"), "").says(0, &[]).json();
    assert_eq!(report["disagreements"], 0);
    report
}

#[test]
#[ignore = "slow; CI runs it"]
fn the_engines_agree_on_every_small_board_and_the_corpus_has_the_hardest() {
    let report = verified("marble-unlimited --exhaustive 10");
    assert_eq!(report["boards"], 270_780);
    for size in ["3x10", "4x4", "4x5", "4x6", "4x7", "5x5"] {
        let recorded = answer_beside(format!("corpus/marble/hardest-{size}.in").as_ref());
        assert_eq!(format!("{}\n", report["hardest"][size]["answer"]), recorded, "{size}");
    }
}

#[test]
fn the_engines_agree_on_every_small_field() {
    let report = verified("puyo --exhaustive 6");
    assert_eq!(report["boards"], 108_647);
    assert_eq!(report["hardest"]["12x6"]["answer"], 1);
}

#[test]
fn shards_add_up_to_the_whole() {
    for run in ["marble --exhaustive 6", "puyo --exhaustive 4", "puyo --boards 1000 --seed 1"] {
        let shards: Vec<_> =
            (1..=7).map(|part| verified(&format!("{run} --shard {part}/7"))).collect();
        for (answer, count) in verified(run)["answers"].as_object().unwrap() {
            let parts = shards.iter().filter_map(|shard| shard["answers"][answer].as_u64());
            assert_eq!(*count, parts.sum::<u64>(), "{run}: answer {answer}");
        }
    }
}

#[test]
fn senseless_requests_are_refused() {
    tiltpop("verify marble --exhaustive 2", "").says(2, &["no board is that small"]);
    tiltpop("verify marble --exhaustive 64", "").says(2, &["at most 40"]);
    tiltpop("verify puyo --shard 0/3", "").says(2, &["from 1 to N"]);
    tiltpop("verify puyo --shard 4/3", "").says(2, &["from 1 to N"]);
}
