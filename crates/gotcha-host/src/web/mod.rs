//! What any site needs, and no game knows: connections, requests, forms and answers.

mod connections;
mod fields;
mod queue;
mod request;
mod response;
mod secrets;

pub use self::connections::serve;
pub(crate) use self::fields::Fields;
pub(crate) use self::queue::Queue;
pub use self::request::Request;
pub(crate) use self::request::{BodyError, File};
pub use self::response::Response;
pub(crate) use self::secrets::{digest, form_key, is_form_key, is_same, unique};
