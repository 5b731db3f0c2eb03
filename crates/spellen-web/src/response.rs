//! What a client is answered.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};

use crate::fields::Fields;
use crate::request::Request;

/// A reverse proxy may refuse a longer one.
const MAX_LINK: usize = 7000;

/// A page's link is its key. So it must not be kept, passed on, framed or indexed.
const HEADERS: [(HeaderName, &str); 6] = [
    (header::CONTENT_TYPE, "text/html; charset=utf-8"),
    (header::CACHE_CONTROL, "no-store"),
    (header::REFERRER_POLICY, "no-referrer"),
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; \
         frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("x-robots-tag"), "noindex"),
];

/// An answer, with the headers that keep its address private. See [`serve`](crate::serve).
#[derive(Debug)]
pub struct Response(pub(crate) hyper::Response<Full<Bytes>>);

impl Response {
    /// A page of HTML.
    pub fn page(page: impl Into<Bytes>) -> Self {
        let mut response = hyper::Response::new(Full::new(page.into()));
        let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
        response.headers_mut().extend(headers);
        Self(response)
    }

    /// A file to save. Of its name, only what is safe in a header and on any system is kept.
    pub fn download(name: &str, content_type: &str, bytes: Vec<u8>) -> Self {
        let name = name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "-");
        Self::page(bytes)
            .header(header::CONTENT_TYPE, content_type)
            .header(header::CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))
    }

    /// A 303, so that reloading the next page does not send the form again.
    pub fn see_other(link: &str) -> Self {
        Self::page("").status(StatusCode::SEE_OTHER).header(header::LOCATION, link)
    }

    /// For a browser whose form was not carried out: a 303 to the page with those fields as its query.
    pub fn back_to_form(page: &str, fields: &Fields, request: &Request) -> Option<Self> {
        let link = format!("{page}?{fields}");
        (request.is_navigation() && link.len() <= MAX_LINK).then(|| Self::see_other(&link))
    }

    /// Sets its status.
    #[must_use]
    pub fn status(mut self, status: StatusCode) -> Self {
        *self.0.status_mut() = status;
        self
    }

    /// Sets a header. A value that no header can hold is left out.
    #[must_use]
    pub fn header(mut self, name: HeaderName, value: &str) -> Self {
        if let Ok(value) = HeaderValue::from_str(value) {
            self.0.headers_mut().insert(name, value);
        }
        self
    }
}
