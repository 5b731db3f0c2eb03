//! The wording of every error.

use std::fmt::{Debug, Display};

use gotcha_core::{Ring, ik_ben_vermoord, ik_heb_gemoord};
use insta::assert_snapshot;

pub(crate) fn message<T: Debug, E: Display>(result: Result<T, E>) -> String {
    result.map_err(|error| format!("{error}\n")).unwrap_err()
}

#[test]
fn rings_and_lists() {
    let mut ring = Ring::new(["jan", "piet"]).unwrap();
    ring.kill("jan").unwrap();
    let (before, foreign) = (ring.clone(), Ring::new(["a", "b", "c"]).unwrap().id("c").unwrap());
    let messages = [
        message(ik_heb_gemoord(&["jan", "joris"], "jors")),
        message(ik_ben_vermoord(&[""; 0], "jan")),
        message(ik_ben_vermoord(&["jan", "piet", "piet"], "jan")),
        message(Ring::new([""; 0])),
        message(ring.target("piet")),
        message(ring.hunter(foreign)),
        message(ring.kill("jan")),
        message(ring.join("piet", "jan")),
        message(ring.rejoin("jan", "jan")),
        message(serde_json::from_str::<Ring>(r#"{"players": ["jan", "piet"], "ring": [0, 1, 0]}"#)),
    ];
    assert_eq!(ring, before);
    assert_snapshot!(messages.concat());
}
