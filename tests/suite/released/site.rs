//! The links that the site of `b30d918` gave out, and the boards that it stored in a browser.
//! `tests/clients/test_released_site.py` opens all of them in a real one.

#[path = "../../../web/src/link.rs"]
mod link;

use serde_json::Value;
use tiltpop::app::problem::Problem;
use tiltpop::marble::Board;
use tiltpop::puyo::Field;

fn recorded(part: &str) -> serde_json::Map<String, Value> {
    let all: Value =
        serde_json::from_str(include_str!("../../released/b30d918/site.json")).unwrap();
    all[part].as_object().unwrap().clone()
}

fn opened(text: &str) -> String {
    let as_board = |_| text.parse::<Board>().unwrap().to_string();
    text.parse::<Field>().map_or_else(as_board, |field| field.to_string())
}

#[test]
fn each_link_opens_its_board() {
    for (fragment, board) in recorded("links") {
        let (_, rows) = link::read(&fragment, Problem::Marble).unwrap();
        assert_eq!(opened(&rows), board, "{fragment}");
    }
}

#[test]
fn each_stored_board_opens_as_it_was() {
    let values = recorded("storage").into_iter().map(|(_, text)| text);
    let values = values.map(|text| serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap());
    let boards = values
        .filter_map(|value| value["board"].as_str().or(value["legal"].as_str()).map(String::from));
    assert_eq!(boards.inspect(|board| assert_eq!(opened(board), *board)).count(), 5);
}
