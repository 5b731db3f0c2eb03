//! Checks that no two modules of a crate import each other.
//!
//! A module is a file. It imports the module that defines what one of its paths names, however many
//! `use` lines lie between. Passing a name on with `pub use` is no import, and tests do not count.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};
use xshell::Shell;

/// A path as its names. That of a module starts below the crate's root.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each name that it brings in stands for.
    aliases: BTreeMap<String, Names>,
    /// The paths that it uses itself.
    used: Vec<Names>,
}

#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

pub(crate) fn check(sh: &Shell) -> Result<()> {
    let mut pairs = Vec::new();
    for folder in sh.read_dir("crates")?.into_iter().chain([sh.current_dir().join("xtask")]) {
        let mut modules = Crate::default();
        modules.read(sh, &folder.join("src"), &[])?;
        let name = folder.file_name().unwrap_or_default().display();
        pairs.extend(modules.circles().into_iter().map(|pair| format!("{name}: {pair}")));
    }
    ensure!(
        pairs.is_empty(),
        "these modules import each other; move what both need to a third:\n{}",
        pairs.join("\n")
    );
    Ok(())
}

impl Crate {
    fn read(&mut self, sh: &Shell, folder: &Path, parent: &[String]) -> Result<()> {
        for path in sh.read_dir(folder)? {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let is_the_folders_own = matches!(&*stem, "lib" | "main" | "mod");
            let names =
                if is_the_folders_own { parent.to_vec() } else { [parent, &[stem]].concat() };
            if path.is_dir() {
                self.read(sh, &path, &names)?;
            } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
                self.add(names, &sh.read_file(&path)?)
                    .with_context(|| path.display().to_string())?;
            }
        }
        Ok(())
    }

    fn add(&mut self, names: Names, source: &str) -> Result<()> {
        self.0.entry(names).or_default().visit_file(&syn::parse_file(source)?);
        Ok(())
    }

    fn circles(&self) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (names, module) in &self.0 {
            imports.extend(
                module
                    .used
                    .iter()
                    .filter_map(|path| Some((names.clone(), self.home(names, path)?))),
            );
        }
        let shown = |names: &Names| [&["crate".to_owned()], &names[..]].concat().join("::");
        let mutual = imports
            .iter()
            .filter(|(one, other)| one < other && imports.contains(&(other.clone(), one.clone())));
        mutual.map(|(one, other)| format!("{} and {}", shown(one), shown(other))).collect()
    }

    /// The module that defines what this path names in the module `from`. `None` for another crate's.
    fn home(&self, from: &[String], path: &[String]) -> Option<Names> {
        let mut at = from.to_vec();
        for (place, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match &**name {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                // A lone name is a variable or a type, also if a module has it too.
                _ if path.len() > 1 && self.0.contains_key(&child) => at = child,
                _ => {
                    return match self.0.get(&at)?.aliases.get(name).filter(|it| it[0] != *name) {
                        Some(alias) => self.home(&at, &[alias, &path[place + 1..]].concat()),
                        None => (place > 0).then_some(at),
                    };
                }
            }
        }
        Some(at)
    }
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Names, is_import: bool) {
        let (name, alias) = match tree {
            UseTree::Path(first) => {
                path.push(first.ident.to_string());
                return self.add_use(&first.tree, path, is_import);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.add_use(tree, path.clone(), is_import));
            }
            UseTree::Name(it) => (it.ident.to_string(), it.ident.to_string()),
            UseTree::Rename(it) => (it.ident.to_string(), it.rename.to_string()),
            UseTree::Glob(_) => ("self".into(), "*".into()),
        };
        let alias = if alias == "self" { path.last().cloned().unwrap_or(alias) } else { alias };
        path.push(name);
        self.used.extend(is_import.then(|| path.clone()));
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&item.tree, Vec::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// One that is written out within a file holds its tests.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// `pub(super)` names no import.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    fn circles(reach: &str) -> Vec<String> {
        let mut modules = Crate::default();
        let board = "pub struct Board(crate::reach::Reach);";
        modules.add(Vec::new(), "mod board; mod reach; pub use board::Board;").unwrap();
        modules.add(vec!["board".into()], board).unwrap();
        modules.add(vec!["reach".into()], reach).unwrap();
        modules.circles()
    }

    #[test]
    fn a_circle_is_found_through_a_name_that_is_passed_on() {
        assert_eq!(
            circles("use crate::Board; pub struct Reach;"),
            ["crate::board and crate::reach"]
        );
        assert!(circles("pub struct Reach; mod tests { use crate::Board; }").is_empty());
    }
}
