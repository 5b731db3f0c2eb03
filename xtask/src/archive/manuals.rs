//! Following the links between the manuals.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// These Markdown files, and all files that their links lead to, relative to `root`. A link to a
/// folder leads to its README. It fails on a link to a file or a heading that is not there.
pub(super) fn reachable_from(root: &Path, starts: &[&str]) -> Result<BTreeSet<PathBuf>> {
    let mut found: BTreeSet<PathBuf> = starts.iter().map(PathBuf::from).collect();
    let mut unread = Vec::from_iter(found.clone());
    while let Some(page) = unread.pop() {
        for link in links(&fs::read_to_string(root.join(&page))?) {
            let broken = || format!("{} has a broken link to {link}", page.display());
            let target = follow(root, &page, link).with_context(broken)?;
            let is_page = target.extension().is_some_and(|it| it == "md");
            if found.insert(target.clone()) && is_page {
                unread.push(target);
            }
        }
    }
    Ok(found)
}

/// The targets of the links that stay within the project.
fn links(markdown: &str) -> impl Iterator<Item = &str> {
    let prose = markdown.split("```").step_by(2);
    let targets =
        prose.flat_map(|text| text.split("](").skip(1)).filter_map(|rest| rest.split(')').next());
    targets.filter(|target| !target.contains("://"))
}

fn follow(root: &Path, page: &Path, link: &str) -> Result<PathBuf> {
    let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
    let mut target = page.to_owned();
    if !path.is_empty() {
        target.pop();
    }
    for component in Path::new(path).components() {
        if component == Component::ParentDir {
            ensure!(target.pop(), "it leaves the project");
        } else {
            target.push(component);
        }
    }
    if root.join(&target).is_dir() {
        target.push("README.md");
    }

    ensure!(root.join(&target).is_file(), "there is no such file");
    if !anchor.is_empty() {
        let text = fs::read_to_string(root.join(&target))?;
        ensure!(
            text.lines().filter_map(anchor_of).any(|it| it == anchor),
            "there is no such heading"
        );
    }
    Ok(target)
}

/// The anchor that GitHub gives this line, if it is a heading.
fn anchor_of(line: &str) -> Option<String> {
    let heading = line.strip_prefix('#')?.trim_start_matches('#').trim();
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-');
    Some(kept.collect::<String>().to_lowercase().replace(' ', "-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_file_or_heading_is_an_error() {
        let sh = xshell::Shell::new().unwrap();
        let folder = sh.create_temp_dir().unwrap();
        sh.change_dir(folder.path());
        sh.write_file("other/README.md", "## Who wins?").unwrap();

        for (link, works) in
            [("other#who-wins", true), ("other#who-loses", false), ("gone.md", false)]
        {
            sh.write_file("page.md", format!("See [this]({link}).")).unwrap();
            assert_eq!(reachable_from(folder.path(), &["page.md"]).is_ok(), works, "{link}");
        }
    }
}
