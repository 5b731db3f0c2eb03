//! What any site needs, and no game knows: connections, requests, forms and answers.

mod connections;
mod fields;
mod request;
mod response;
mod secrets;

pub use self::connections::serve;
pub(crate) use self::fields::Fields;
pub(crate) use self::request::BodyError;
pub use self::request::Request;
pub use self::response::Response;
pub(crate) use self::secrets::{digest, is_same, unique};
