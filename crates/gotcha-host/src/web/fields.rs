//! The fields of a form, from a query or a body.

use std::fmt::{self, Display, Formatter};

/// [`Display`] gives them as a query, without its question mark.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(crate) fn new(fields: &[(&str, &str)]) -> Self {
        Self(fields.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// A browser sends each line break as two characters, whatever the page had.
    pub(crate) fn parse(encoded: impl AsRef<[u8]>) -> Self {
        let fields = form_urlencoded::parse(encoded.as_ref());
        Self(fields.map(|(name, value)| (name.into(), value.replace("\r\n", "\n"))).collect())
    }

    /// Without outer spaces.
    pub(crate) fn find(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    /// As [`find`](Self::find), but a field that is not there is empty.
    pub(crate) fn get(&self, name: &str) -> &str {
        self.find(name).unwrap_or("")
    }

    /// Whether a box was ticked, or a field filled in.
    pub(crate) fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, value.trim()))
    }

    pub(crate) fn with(self, name: &str, value: impl Display) -> Self {
        let mut fields = self.without(&[name]);
        fields.0.push((name.to_owned(), value.to_string()));
        fields
    }

    pub(crate) fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&&**name));
        self
    }

    /// A link to the page that it is on, with these fields as its query.
    pub(crate) fn link(&self) -> String {
        format!("?{self}")
    }
}

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Self {
        Self(Vec::from_iter(fields))
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
