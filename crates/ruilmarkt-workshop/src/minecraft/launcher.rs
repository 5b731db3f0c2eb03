//! Finding the game that the launcher has installed.

use std::path::{Path, PathBuf};

use super::{Fault, MinecraftError};

/// The launcher's `versions` folder, in its usual place on this system.
pub fn versions_folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_default();
    let game = if cfg!(windows) {
        let data = std::env::var_os("APPDATA").map(PathBuf::from);
        data.unwrap_or_else(|| home.join("AppData").join("Roaming")).join(".minecraft")
    } else if cfg!(target_os = "macos") {
        home.join("Library/Application Support/minecraft")
    } else {
        home.join(".minecraft")
    };
    game.join("versions")
}

/// The version and the jar of the newest release in that folder. A release is named by numbers alone, which
/// a snapshot and a mod loader are not.
///
/// ```
/// # let versions = tempfile::tempdir()?;
/// # let versions = versions.path();
/// for version in ["1.9.4", "1.21.4", "25w45a"] {
///     std::fs::create_dir(versions.join(version))?;
///     std::fs::write(versions.join(format!("{version}/{version}.jar")), "")?;
/// }
/// let (version, _jar) = ruilmarkt_workshop::minecraft::newest_release(versions)?;
/// assert_eq!(version, "1.21.4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the folder has no release with a jar.
pub fn newest_release(versions: &Path) -> Result<(String, PathBuf), MinecraftError> {
    let release = |folder: std::fs::DirEntry| {
        let version = folder.file_name().into_string().ok()?;
        let numbers =
            version.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>()?;
        let jar = folder.path().join(format!("{version}.jar"));
        jar.is_file().then_some((numbers, version, jar))
    };
    let folders = std::fs::read_dir(versions).into_iter().flatten().flatten();
    match folders.filter_map(release).max() {
        Some((_, version, jar)) => Ok((version, jar)),
        None => Err(MinecraftError::new(versions, Fault::NotInstalled)),
    }
}
