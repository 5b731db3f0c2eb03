//! The files that start the studio and the host with a double click.
//!
//! Both work in `Spellen` in the home folder, so that replacing a release deletes no board or game.
//! After an error the window stays open, so that the message can be read.

use std::path::Path;

use anyhow::Result;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum System {
    Linux,
    Macos,
    Windows,
}

/// Each launcher's name, and the arguments of the command that it runs.
const LAUNCHERS: [(&str, &str); 2] = [
    ("Make a board", "ganzenspel design my-board.toml"),
    ("Host Gotcha", "gotcha host games --listen 0.0.0.0:8080"),
];

const BATCH_FILE: &str = r#"@echo off
if not exist "%~dp0spellen.exe" (echo Unpack the whole archive first. & pause & exit /b 1)
if not exist "%USERPROFILE%\Spellen" mkdir "%USERPROFILE%\Spellen"
cd /d "%USERPROFILE%\Spellen" && "%~dp0spellen.exe" ARGUMENTS || pause
"#;

const SHELL_SCRIPT: &str = r#"here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$HOME/Spellen" && cd "$HOME/Spellen" && "$here/spellen" ARGUMENTS && exit
echo "Press Enter to close this window."
read -r _
exit 1
"#;

/// A file manager on Linux may run a script without a window, and then nothing could stop the server.
const OPEN_A_TERMINAL: &str = r#"if [ ! -t 1 ]; then
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
        command -v "${terminal% *}" >/dev/null && exec $terminal "$0"
    done
fi
"#;

pub(super) fn write(folder: &Path, system: System) -> Result<()> {
    let (extension, template) = match system {
        System::Linux => ("sh", ["#!/bin/sh\n", OPEN_A_TERMINAL, SHELL_SCRIPT].concat()),
        System::Macos => ("command", ["#!/bin/sh\n", SHELL_SCRIPT].concat()),
        System::Windows => ("bat", BATCH_FILE.replace('\n', "\r\n")),
    };
    for (name, arguments) in LAUNCHERS {
        let path = folder.join(name).with_extension(extension);
        std::fs::write(&path, template.replace("ARGUMENTS", arguments))?;
        #[cfg(unix)]
        make_executable(&path)?;
    }
    Ok(())
}

#[cfg(unix)]
fn make_executable(path: &Path) -> std::io::Result<()> {
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(all(test, unix))]
mod tests {
    use xshell::{Shell, cmd};

    use super::*;

    /// Runs a launcher beside a program that says where and how it was started. The terminal only
    /// says what it was asked to run.
    fn launch(system: System, name: &str) -> String {
        let sh = Shell::new().unwrap();
        let temporary = sh.create_temp_dir().unwrap();
        let home = temporary.path().canonicalize().unwrap();
        let folder = sh.create_dir(home.join("with a space")).unwrap();
        write(&folder, system).unwrap();
        for (program, says) in [("spellen", "$PWD $*"), ("x-terminal-emulator", "terminal $*")] {
            sh.write_file(folder.join(program), format!("#!/bin/sh\necho \"{says}\"\n")).unwrap();
            make_executable(&folder.join(program)).unwrap();
        }

        let launcher = folder.join(name);
        let path = format!("{}:/usr/bin:/bin", folder.display());
        let said = cmd!(sh, "sh {launcher}").env("HOME", &home).env("PATH", path).read().unwrap();
        said.replace(&*home.to_string_lossy(), "~")
    }

    #[test]
    fn a_launcher_works_in_the_home_folder_and_in_a_terminal() {
        let on_macos = launch(System::Macos, "Make a board.command");
        assert_eq!(on_macos, "~/Spellen ganzenspel design my-board.toml");
        let on_linux = launch(System::Linux, "Host Gotcha.sh");
        assert_eq!(on_linux, "terminal -e ~/with a space/Host Gotcha.sh");
    }
}
