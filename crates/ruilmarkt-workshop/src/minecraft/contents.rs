//! The recipes, tags and names of some packs, each laid over the ones before it.

use std::collections::BTreeMap;

use serde_json::Value;
use spellen_text::{counted, harmless};

use super::id;
use super::pack::{Kind, PackFile};
use super::recipe::{Recipe, Skipped};

#[derive(Default)]
pub(super) struct Contents {
    /// By id.
    pub(super) recipes: BTreeMap<String, Result<Recipe, Skipped>>,
    /// The items and tags in each tag.
    pub(super) tags: BTreeMap<String, Vec<String>>,
    /// By keys such as `block.minecraft.stone`.
    pub(super) names: BTreeMap<String, String>,
    /// The paths of the files that the game would refuse too.
    unreadable: Vec<String>,
}

impl Contents {
    pub(super) fn add(&mut self, file: PackFile) {
        let json = file.json.unwrap_or_default();
        let is_read = match file.kind {
            Kind::Recipe(id) => {
                let recipe = Recipe::read(&json);
                let is_read = !matches!(recipe, Err(Skipped::Unreadable));
                self.recipes.insert(id, recipe);
                is_read
            }
            Kind::Tag(id) => self.add_tag(id, &json).is_some(),
            Kind::Names => self.add_names(&json).is_some(),
        };
        if !is_read {
            self.unreadable.push(file.path);
        }
    }

    fn add_tag(&mut self, id: String, json: &Value) -> Option<()> {
        let member = |value: &Value| id::short(value.as_str().or(value["id"].as_str())?);
        let added = json["values"].as_array()?.iter().filter_map(member);
        let members = self.tags.entry(id).or_default();
        if json["replace"] == true {
            members.clear();
        }
        members.extend(added);
        Some(())
    }

    fn add_names(&mut self, json: &Value) -> Option<()> {
        for (key, name) in json.as_object()? {
            if let Some(name) = name.as_str()
                && (key.starts_with("item.") || key.starts_with("block."))
            {
                self.names.insert(key.clone(), name.to_owned());
            }
        }
        Some(())
    }

    /// A sentence for each reason why files were left out.
    pub(super) fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        let others =
            self.recipes.values().filter(|recipe| matches!(recipe, Err(Skipped::OtherKind)));
        if let count @ 1.. = others.count() {
            notes.push(format!("Skipped {} of special kinds.", counted(count, "recipe")));
        }
        if let Some(first) = self.unreadable.first() {
            let files = counted(self.unreadable.len(), "file");
            notes.push(format!(
                "Skipped {files} that could not be read, starting with {}.",
                harmless(first)
            ));
        }
        notes
    }
}
