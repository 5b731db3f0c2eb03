//! A three-way merge of boards: what one side changed in a base, carried over to the other side.
//!
//! It works on a board as its file has it. The fields are each rule, each card and question, and a
//! square's effect, name and picture.

use std::collections::BTreeSet;

use ganzenspel_core::{Board, BoardError};
use serde_json::{Map, Value};
use similar::{Algorithm, capture_diff_slices};

pub(super) struct Merged {
    /// Two changes that are each allowed may not be so together.
    pub(super) board: Result<Board, BoardError>,
    /// Whether both sides changed one field in different ways. The board then has `mine`.
    pub(super) has_conflict: bool,
}

/// One part of the base, of mine and of theirs. A side may lack it.
type Sides<'a> = [Option<&'a Value>; 3];

#[derive(Default)]
struct Merger {
    has_conflict: bool,
}

/// How a list differs from that of the base.
struct Edits<'a> {
    /// By item of the base, what has become of it.
    kept: Vec<Option<&'a Value>>,
    /// The new items before each of those, and after the last.
    added: Vec<Vec<&'a Value>>,
}

pub(super) fn merge(base: &Board, mine: &Board, theirs: &Board) -> Merged {
    if let Some(board) = settled([base, mine, theirs]) {
        return Merged { board: Ok(board.clone()), has_conflict: false };
    }
    let files = [base, mine, theirs].map(|board| serde_json::to_value(board).unwrap_or_default());
    let mut merger = Merger::default();
    let merged = merger.board(files.each_ref().map(Some));
    Merged { board: Board::from_json(&merged.to_string()), has_conflict: merger.has_conflict }
}

/// The result, unless the two sides have changed it in different ways.
fn settled<T: PartialEq>([base, mine, theirs]: [T; 3]) -> Option<T> {
    if mine == base { Some(theirs) } else { (theirs == base || theirs == mine).then_some(mine) }
}

impl Merger {
    fn board(&mut self, sides: Sides<'_>) -> Value {
        self.table(sides, |merger, key, sides| match key {
            "squares" => Some(merger.table(sides, |merger, _, sides| merger.square(sides))),
            "colours" => Some(merger.table(sides, |_, _, sides| coloured(sides))),
            "chances" => Some(merger.table(sides, |merger, _, sides| merger.list(sides))),
            "quizzes" => Some(merger.table(sides, |merger, _, sides| merger.quiz(sides))),
            "faces" => merger.list(sides),
            _ => merger.field(sides),
        })
    }

    fn field(&mut self, sides: Sides<'_>) -> Option<Value> {
        let merged = settled(sides);
        self.has_conflict |= merged.is_none();
        merged.unwrap_or(sides[1]).cloned()
    }

    /// Merges each key by itself. A side without the table has none of its keys.
    fn table(
        &mut self,
        sides: Sides<'_>,
        each: impl Fn(&mut Self, &str, Sides<'_>) -> Option<Value>,
    ) -> Value {
        let tables = sides.into_iter().filter_map(|side| side?.as_object());
        let keys: BTreeSet<&String> = tables.flat_map(Map::keys).collect();
        let entry =
            |key: &String| Some((key.clone(), each(self, key, sides.map(|side| side?.get(key)))?));
        Value::Object(keys.into_iter().filter_map(entry).collect())
    }

    fn square(&mut self, sides: Sides<'_>) -> Option<Value> {
        let mut effects = sides.map(|side| match side {
            Some(Value::Object(table)) => table.clone(),
            word => word.map(|word| ("is".to_owned(), word.clone())).into_iter().collect(),
        });
        let looks = ["name", "picture"].map(|key| {
            let sides = effects.each_mut().map(|effect| effect.remove(key));
            Some((key.to_owned(), self.field(sides.each_ref().map(Option::as_ref))?))
        });

        let mut square =
            self.field(effects.map(Value::Object).each_ref().map(Some))?.as_object()?.clone();
        square.extend(looks.into_iter().flatten());
        (!square.is_empty()).then_some(square.into())
    }

    fn quiz(&mut self, sides: Sides<'_>) -> Option<Value> {
        if sides[1..].contains(&None) {
            return self.field(sides);
        }
        Some(self.table(sides, |merger, key, sides| {
            if key == "questions" { merger.list(sides) } else { merger.field(sides) }
        }))
    }

    /// What both sides add is added once, so a form that is sent twice counts once.
    fn list(&mut self, sides: Sides<'_>) -> Option<Value> {
        let [base, Some(mine), Some(theirs)] = sides.map(|side| side?.as_array()) else {
            return self.field(sides);
        };
        let base = base.map_or(&[][..], Vec::as_slice);
        let [mine, theirs] = [mine, theirs].map(|side| Edits::new(base, side));
        let they_add = theirs.added.concat();

        let mut merged = Vec::new();
        for place in 0..=base.len() {
            let only_mine = mine.added[place].iter().filter(|item| !they_add.contains(item));
            merged.extend(theirs.added[place].iter().chain(only_mine).map(|&item| item.clone()));
            if place < base.len() {
                merged.extend(self.field([base.get(place), mine.kept[place], theirs.kept[place]]));
            }
        }
        Some(merged.into())
    }
}

impl<'a> Edits<'a> {
    /// Where some items have made way for others, those count as changes of them in their order.
    fn new(base: &[Value], side: &'a [Value]) -> Self {
        let mut edits =
            Self { kept: vec![None; base.len()], added: vec![Vec::new(); base.len() + 1] };
        let [old, new] = [base, side].map(|list| Vec::from_iter(list.iter().map(Value::to_string)));
        for run in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let mut items = side[run.new_range()].iter();
            edits.kept[run.old_range()].iter_mut().for_each(|kept| *kept = items.next());
            edits.added[run.old_range().end].extend(items);
        }
        edits
    }
}

/// The squares of one colour. Each is a field of its own, which cannot conflict.
fn coloured(sides: Sides<'_>) -> Option<Value> {
    let sets = sides.map(|side| {
        let squares = side.and_then(Value::as_array).into_iter().flatten();
        BTreeSet::from_iter(squares.filter_map(Value::as_u64))
    });
    let is_kept =
        |square: &&u64| settled(sets.each_ref().map(|set| set.contains(square))) == Some(true);
    let squares: Vec<u64> = sets[1].union(&sets[2]).filter(is_kept).copied().collect();
    let is_listed = settled(sides.map(|side| side.is_some())) == Some(true);
    (is_listed || !squares.is_empty()).then(|| squares.into())
}
