//! What a client asks.

use std::fmt::{self, Formatter};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::Method;
use hyper::body::{Bytes, Incoming};
use tokio::sync::Notify;
use tokio::time::timeout;

use crate::fields::Fields;

/// For a whole form, or for the next piece of one with a file.
const BODY_TIMEOUT: Duration = Duration::from_secs(15);

/// A request, whose body has not been read yet. See [`serve`](crate::serve).
pub struct Request {
    inner: hyper::Request<Incoming>,
    /// Tells the connection that a file is still arriving.
    progress: Arc<Notify>,
}

/// Why a request's body was not read.
#[derive(Clone, Copy, Debug)]
pub enum BodyError {
    /// It is past the limit.
    TooLarge,
    /// It did not all arrive in time.
    CutShort,
}

/// The file of a form.
#[derive(Debug, Default)]
pub struct File {
    /// As the browser gave it.
    pub name: String,
    /// Its content.
    pub bytes: Bytes,
}

impl Request {
    pub(crate) fn new(inner: hyper::Request<Incoming>, progress: Arc<Notify>) -> Self {
        Self { inner, progress }
    }

    /// As it was sent. No token or name in a route has a character that is ever escaped.
    pub fn path(&self) -> &str {
        self.inner.uri().path()
    }

    /// The fields of its address.
    pub fn query(&self) -> Fields {
        Fields::parse(self.inner.uri().query().unwrap_or(""))
    }

    /// Whether it sends a form.
    pub fn is_post(&self) -> bool {
        self.inner.method() == Method::POST
    }

    /// Whether it only reads.
    pub fn is_get(&self) -> bool {
        matches!(*self.inner.method(), Method::GET | Method::HEAD)
    }

    /// Whether a browser will show the answer as a page, and so can reload it.
    pub fn is_navigation(&self) -> bool {
        self.header("sec-fetch-mode") == "navigate" || self.header("accept").contains("text/html")
    }

    /// The name and port by which the client asked for the site.
    pub fn host(&self) -> &str {
        self.header("host")
    }

    /// Where the client has reached the site, such as `http://192.168.1.20:8080`.
    pub fn origin(&self) -> String {
        let scheme = if self.header("x-forwarded-proto") == "https" { "https" } else { "http" };
        format!("{scheme}://{}", self.header("host"))
    }

    /// Whether the browser says that the form is another site's than the one asked, or than `url`.
    ///
    /// Under `no-referrer` our own forms have the origin `null`, which any site can send too. So a
    /// form also needs a secret of its own.
    pub fn is_cross_site(&self, url: Option<&str>) -> bool {
        let host_of = |url: &str| url.split('/').nth(2).map(str::to_ascii_lowercase);
        let is_ours = match self.header("origin") {
            "" | "null" => true,
            origin => {
                let host = host_of(origin);
                host.as_deref() == Some(self.header("host")) || host == url.and_then(host_of)
            }
        };
        !is_ours || matches!(self.header("sec-fetch-site"), "cross-site" | "same-site")
    }

    /// The tags of the languages that the browser asks for, without their regions.
    pub fn languages(&self) -> impl Iterator<Item = &str> {
        self.header("accept-language")
            .split(',')
            .filter_map(|it| it.trim().split(['-', ';']).next())
    }

    /// The form in the body, which may have so many bytes.
    ///
    /// # Errors
    /// If it has more, or does not all arrive.
    pub async fn form(&mut self, limit: usize) -> Result<Fields, BodyError> {
        Ok(Fields::parse(self.body(limit).await?))
    }

    /// Whether its form has a file.
    pub fn has_file(&self) -> bool {
        self.header("content-type").starts_with("multipart/form-data")
    }

    /// As [`form`](Self::form), for one that [has a file](Self::has_file). That may take any time, as long as
    /// it keeps arriving, so call this only for a client whom you trust.
    ///
    /// # Errors
    /// As for `form`.
    pub async fn form_with_file(&mut self, limit: usize) -> Result<(Fields, File), BodyError> {
        let mut body = Vec::new();
        let mut received = 0;
        while let Some(piece) = self.next_piece().await? {
            // A browser that is cut off while it sends shows its own error page, and not our answer.
            // So the rest of a file that is too large is read too, though without extra time.
            received += piece.len();
            if received <= limit {
                body.extend_from_slice(&piece);
                self.progress.notify_one();
            }
        }
        if received > limit {
            return Err(BodyError::TooLarge);
        }
        parse_multipart(body.into(), self.header("content-type"))
            .await
            .map_err(|_| BodyError::CutShort)
    }

    async fn next_piece(&mut self) -> Result<Option<Bytes>, BodyError> {
        match timeout(BODY_TIMEOUT, self.inner.body_mut().frame()).await {
            Ok(None) => Ok(None),
            Ok(Some(Ok(frame))) => Ok(Some(frame.into_data().unwrap_or_default())),
            Ok(Some(Err(_))) | Err(_) => Err(BodyError::CutShort),
        }
    }

    async fn body(&mut self, limit: usize) -> Result<Bytes, BodyError> {
        let body = Limited::new(self.inner.body_mut(), limit).collect();
        match timeout(BODY_TIMEOUT, body).await {
            Ok(Ok(body)) => Ok(body.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => Err(BodyError::TooLarge),
            Ok(Err(_)) | Err(_) => Err(BodyError::CutShort),
        }
    }

    fn header(&self, name: &str) -> &str {
        self.inner.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or("")
    }
}

async fn parse_multipart(body: Bytes, content_type: &str) -> multer::Result<(Fields, File)> {
    let boundary = multer::parse_boundary(content_type)?;
    let mut parts = multer::Multipart::new(Full::new(body).into_data_stream(), boundary);

    let (mut fields, mut file) = (Vec::new(), File::default());
    while let Some(part) = parts.next_field().await? {
        match part.file_name().map(String::from) {
            Some(name) => file = File { name, bytes: part.bytes().await? },
            None => fields.push((part.name().unwrap_or("").to_owned(), part.text().await?)),
        }
    }
    Ok((Fields::from_iter(fields), file))
}

/// Shows no path, since that holds a token.
impl fmt::Debug for Request {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Request").finish_non_exhaustive()
    }
}
