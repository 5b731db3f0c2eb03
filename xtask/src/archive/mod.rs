//! `cargo xtask archive`: the folder that a release is packed from.

mod launchers;
mod manuals;

use std::path::Path;

use anyhow::{Context, Result};
use xshell::Shell;

pub(crate) use self::launchers::System;

const FIRST_PAGE: &str = "\
Spellen

To make a race game, double-click \"Make a board\".
To run a game of Gotcha, double-click \"Host Gotcha\".
(On GNOME, right-click it and choose \"Run as a Program\".)

Each opens a window and then your browser. Leave that window open while you work.
Your board and your games are saved in the folder Spellen in your home folder, so
they are still there after you replace this folder with a newer release.

The program is not signed, so macOS and Windows ask you to allow it the first time.
The manual starts at manuals/crates/spellen-cli/README.md.
";

/// Fills `folder` with the binary, its launchers, the manuals and the licences.
pub(crate) fn run(sh: &Shell, binary: &Path, system: System, folder: &Path) -> Result<()> {
    let folder = sh.create_dir(folder)?;
    sh.copy_file(binary, folder.join(binary.file_name().context("the binary has no name")?))?;
    launchers::write(&folder, system)?;
    sh.write_file(folder.join("README.txt"), FIRST_PAGE)?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        sh.copy_file(licence, &folder)?;
    }

    // They keep their places in the tree, so that the links between them need no change.
    let starts = ["crates/spellen-cli/README.md", "CHANGELOG.md"];
    for file in manuals::reachable_from(&sh.current_dir(), &starts)? {
        let copy = folder.join("manuals").join(&file);
        sh.create_dir(copy.parent().context("a manual has no folder")?)?;
        sh.copy_file(file, copy)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_the_checkout() -> Shell {
        let sh = Shell::new().unwrap();
        sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap());
        sh
    }

    #[test]
    fn every_link_in_the_archive_works() {
        let sh = in_the_checkout();
        let temporary = sh.create_temp_dir().unwrap();
        run(&sh, "Cargo.toml".as_ref(), System::Windows, temporary.path()).unwrap();

        let start = ["manuals/crates/spellen-cli/README.md"];
        let files = manuals::reachable_from(temporary.path(), &start).unwrap();
        assert!(files.contains(Path::new("manuals/crates/ruilmarkt-core/README.md")));
        assert!(files.contains(Path::new("manuals/crates/spellen-cli/player.png")));
    }

    #[test]
    fn every_link_in_the_checkout_works() {
        let files =
            manuals::reachable_from(&in_the_checkout().current_dir(), &["README.md"]).unwrap();
        assert!(files.contains(Path::new("crates/gotcha-core/README.md")));
    }
}
