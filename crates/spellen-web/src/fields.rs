//! The fields of a form, from a query or a body.

use std::fmt::{self, Display, Formatter};

/// The fields of a form. [`Display`] gives them as a query, without its question mark.
///
/// ```
/// use spellen_web::Fields;
///
/// let fields = Fields::parse("name=Zo%C3%AB+").with("page", 2);
/// assert_eq!((fields.get("name"), fields.get("page"), fields.get("other")), ("Zoë", "2", ""));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// From names and values.
    pub fn new(fields: &[(&str, &str)]) -> Self {
        Self(fields.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect())
    }

    /// From a query or a body. A browser sends each line break as two characters, whatever the page had.
    pub fn parse(encoded: impl AsRef<[u8]>) -> Self {
        let fields = form_urlencoded::parse(encoded.as_ref());
        Self(fields.map(|(name, value)| (name.into(), value.replace("\r\n", "\n"))).collect())
    }

    /// The value of a field, without outer spaces.
    pub fn find(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(known, _)| known == name).map(|(_, value)| value)
    }

    /// As [`find`](Self::find), but a field that is not there is empty.
    pub fn get(&self, name: &str) -> &str {
        self.find(name).unwrap_or("")
    }

    /// Whether a box was ticked, or a field filled in.
    pub fn has(&self, name: &str) -> bool {
        !self.get(name).is_empty()
    }

    /// Each name with its value, without outer spaces.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, value.trim()))
    }

    /// Sets a field.
    #[must_use]
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let mut fields = self.without(&[name]);
        fields.0.push((name.to_owned(), value.to_string()));
        fields
    }

    /// Drops these fields.
    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.0.retain(|(name, _)| !names.contains(&&**name));
        self
    }

    /// A link to the page that it is on, with these fields as its query.
    pub fn link(&self) -> String {
        format!("?{self}")
    }
}

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Self {
        Self(Vec::from_iter(fields))
    }
}

/// Shows no value, since a form can hold a secret.
impl fmt::Debug for Fields {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(|(name, _)| name)).finish()
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}
