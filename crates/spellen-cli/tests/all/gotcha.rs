//! `spellen gotcha`

use crate::desk::Desk;

#[test]
fn the_exercise() {
    insta::assert_snapshot!(Desk::new().with("names.txt", "jan\npiet\njoris\nkorneel\n").session(
        "gotcha new game names.txt --in-order
         gotcha kill game --by joris
         gotcha kill game --by joris
         gotcha kill game --victim JORIS --json
         gotcha ring game
         gotcha target game joris"
    ));
}
