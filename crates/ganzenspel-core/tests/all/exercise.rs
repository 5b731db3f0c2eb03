//! `GanzenSpel`, as the exercise describes it.

use ganzenspel_core::GanzenSpel;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

fn example() -> GanzenSpel {
    GanzenSpel::new(20, ["Jan", "An"], [(3, 3), (6, 5), (15, -5), (19, -19)]).unwrap()
}

#[test]
fn the_example() {
    let mut g = example();
    assert_eq!(g.to_string(), "[20,[('Jan', 0), ('An', 0)]]");
    g += ("Jan", 2);
    assert_eq!(g.to_string(), "[20,[('Jan', 2), ('An', 0)]]");
    g += ("Jan", 1);
    assert_eq!(g.to_string(), "[20,[('Jan', 6), ('An', 0)]]");
    g += ("An", 6);
    assert_eq!(g.to_string(), "[20,[('Jan', 6), ('An', 11)]]");
    g += ("An", 4);
    assert_eq!(g.to_string(), "[20,[('Jan', 6), ('An', 10)]]");
    g += ("Jan", 6);
    g += ("Jan", 6);
    assert_eq!(g.to_string(), "[20,[('Jan', 18), ('An', 10)]]");
    g += ("Jan", 1);
    assert_eq!(g.to_string(), "[20,[('Jan', 0), ('An', 10)]]");
    g.reset();
    g += ("An", 5);
    g += (String::from("Jan"), 3);
    assert_eq!(g.to_string(), "[20,[('Jan', 6), ('An', 5)]]");
}

#[test]
fn display() {
    insta::assert_snapshot!(
        GanzenSpel::new(5, ["O'Brien", "Zoë", "a\\b", "a\tb", "a\u{a0}b"], []).unwrap()
    );
}

#[test]
fn the_largest_board_and_roll() {
    let mut g = GanzenSpel::new(u32::MAX, ["Jan"], [(3_000_000_000, i32::MIN)]).unwrap();
    assert_eq!(g.try_move("Jan", 3_000_000_000), Ok(852_516_352));
    assert_eq!(g.try_move("Jan", u32::MAX), Ok(852_516_352));
    assert_eq!(crate::round_trip(&g), g);
}

#[test]
#[should_panic = "there is no player 'Piet'"]
fn adding_to_a_stranger_panics() {
    let mut g = example();
    g += ("Piet", 1);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn it_follows_the_text(jumps in btree_map(0..12u32, 0..12u32, 0..8), rolls in vec(0..9u32, 0..30)) {
        let offsets = jumps.iter().map(|(&from, &to)| (from, to as i32 - from as i32));
        let mut g = GanzenSpel::new(12, ["An", "Jan"], offsets).unwrap();
        let mut square = 0;
        for roll in rolls {
            g += ("Jan", roll);
            if roll > 0 && square + roll < 12 {
                square = *jumps.get(&(square + roll)).unwrap_or(&(square + roll));
            }
            prop_assert_eq!((g.position("An"), g.position("Jan")), (Some(0), Some(square)));
        }
        prop_assert_eq!(crate::round_trip(&g), g);
    }
}
