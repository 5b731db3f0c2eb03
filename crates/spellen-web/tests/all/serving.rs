//! Requests to a real server on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};

use spellen_web::{BodyError, Request, Response, StatusCode, serve};

const LIMIT: usize = 200;

/// Says what it has read of a form.
async fn echo(mut request: Request) -> Response {
    if request.is_cross_site(None) {
        return Response::page("").status(StatusCode::FORBIDDEN);
    }
    if request.is_get() {
        return Response::download(request.query().get("name"), "text/csv", Vec::new());
    }

    let read = if request.has_file() {
        let form = request.form_with_file(LIMIT).await;
        form.map(|(fields, file)| format!("{fields} {} {:?}", file.name, file.bytes))
    } else {
        request.form(LIMIT).await.map(|fields| format!("{:?}", fields.get("text")))
    };
    match read {
        Ok(text) => Response::page(text),
        Err(BodyError::TooLarge) => Response::page("").status(StatusCode::PAYLOAD_TOO_LARGE),
        Err(BodyError::CutShort) => Response::page("").status(StatusCode::BAD_REQUEST),
    }
}

/// Starts a server, sends it one request and stops it. Each of the `headers` ends its line.
fn exchange(start: &str, headers: &str, body: &str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let length = body.len();
    let request = format!(
        "{start} HTTP/1.1\r\nHost: site\r\nConnection: close\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
    );
    client.write_all(request.as_bytes()).unwrap();

    let is_done = AtomicBool::new(false);
    let mut answer = String::new();
    std::thread::scope(|threads| {
        threads.spawn(|| serve(listener, &|| is_done.load(Ordering::Relaxed), echo).unwrap());
        // A server that refuses a body may reset the connection after its answer.
        _ = client.read_to_string(&mut answer);
        is_done.store(true, Ordering::Relaxed);
    });
    answer
}

#[test]
fn a_form_is_read_and_its_answer_is_kept_private() {
    let answer = exchange("POST /", "", "text=+Zo%C3%AB%0D%0Aand+An+");
    assert!(answer.ends_with(r#""Zoë\nand An""#), "{answer}");
    for header in
        ["cache-control: no-store", "referrer-policy: no-referrer", "x-robots-tag: noindex"]
    {
        assert!(answer.contains(header), "{answer}");
    }
}

#[test]
fn a_form_past_the_limit_is_refused() {
    assert!(exchange("POST /", "", &"x".repeat(LIMIT)).starts_with("HTTP/1.1 200"));
    assert!(exchange("POST /", "", &"x".repeat(LIMIT + 1)).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_file_comes_with_the_other_fields() {
    let body = "--cut\r\nContent-Disposition: form-data; name=\"key\"\r\n\r\n7\r\n\
                --cut\r\nContent-Disposition: form-data; name=\"sheet\"; filename=\"a.csv\"\r\n\r\nAn\r\n\
                --cut--\r\n";
    let content_type = "Content-Type: multipart/form-data; boundary=cut\r\n";
    assert!(exchange("POST /", content_type, body).ends_with(r#"key=7 a.csv b"An""#));
    assert!(exchange("POST /", content_type, &body[..60]).starts_with("HTTP/1.1 400"));
}

#[test]
fn a_form_of_another_site_is_recognised() {
    for (header, status) in [
        ("Origin: http://site", "200"),
        ("Origin: null", "200"),
        ("Origin: http://site.example.org", "403"),
        ("Sec-Fetch-Site: same-site", "403"),
        ("Sec-Fetch-Site: cross-site", "403"),
    ] {
        assert_eq!(&exchange("POST /", &format!("{header}\r\n"), "")[9..12], status, "{header}");
    }
}

#[test]
fn the_name_of_a_download_cannot_add_a_header() {
    let answer = exchange("GET /?name=a%22%0D%0AX:1.csv", "", "");
    assert!(answer.contains("attachment; filename=\"a--X-1.csv\"\r\n"), "{answer}");
}
