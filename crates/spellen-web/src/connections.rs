//! Accepting connections, and dropping those that stall.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::time::{interval, sleep, timeout};

use crate::request::Request;
use crate::response::Response;

/// For the head of a request, and so also for an idle connection.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// After this a connection takes no new request, and the one under way has [`GRACE`] to finish.
/// Between them they drop a client that never reads its answer. Each piece of an upload starts the
/// grace anew.
const LIFETIME: Duration = Duration::from_secs(35);
const GRACE: Duration = Duration::from_secs(20);
const TICK: Duration = Duration::from_millis(100);
/// Enough that a few locked files hold up no others. The allocator keeps memory for each.
const DISK_THREADS: usize = 4;

/// Gives each request to `answer` until `is_stopped`, and then lets those under way finish.
///
/// ```no_run
/// use spellen_web::{Response, serve};
///
/// let listener = std::net::TcpListener::bind("127.0.0.1:8080")?;
/// serve(listener, &|| false, |_| async { Response::page("<p>Hello") })?;
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// If the system cannot start the server.
pub fn serve<F: Future<Output = Response> + Send + 'static>(
    listener: std::net::TcpListener,
    is_stopped: &dyn Fn() -> bool,
    answer: impl Fn(Request) -> F + Clone + Send + 'static,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(DISK_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let (stop, _) = watch::channel(());
        let listener = TcpListener::from_std(listener)?;
        let mut ticks = interval(TICK);

        while !is_stopped() {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, _)) => {
                        _ = stream.set_nodelay(true);
                        tokio::spawn(talk(stream, answer.clone(), stop.subscribe()));
                    }
                    // Out of file handles, most likely. Stalled clients will soon be dropped.
                    Err(_) => sleep(TICK).await,
                },
                _ = ticks.tick() => {}
            }
        }

        drop(listener);
        _ = stop.send(());
        stop.closed().await;
        Ok(())
    })
}

/// A connection's errors are its client's, so nobody hears of them.
async fn talk<F: Future<Output = Response>>(
    stream: impl AsyncRead + AsyncWrite + Unpin + 'static,
    answer: impl Fn(Request) -> F,
    mut stop: watch::Receiver<()>,
) {
    let progress = Arc::new(Notify::new());
    let of_requests = progress.clone();
    let service = service_fn(move |request| {
        let response = answer(Request::new(request, of_requests.clone()));
        async { Ok::<_, Infallible>(response.await.0) }
    });

    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(stream), service);
    tokio::pin!(connection);

    let is_stopping = tokio::select! {
        _ = &mut connection => return,
        _ = stop.changed() => true,
        () = sleep(LIFETIME) => false,
    };
    connection.as_mut().graceful_shutdown();
    loop {
        tokio::select! {
            _ = timeout(GRACE, &mut connection) => return,
            () = progress.notified(), if !is_stopping && stop.has_changed().is_ok_and(|has| !has) => {}
        }
    }
}

/// These run on Tokio's paused clock, which jumps ahead whenever all tasks wait.
#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt, duplex};

    use super::*;
    use crate::StatusCode;

    /// What the manual promises.
    const A_MINUTE: Duration = Duration::from_secs(60);
    const BUFFER: usize = 4096;

    /// Sends this and then neither sends nor reads. Gives what the server wrote before it hung up.
    async fn stall_after(sent: &str) -> String {
        let (mut client, server) = duplex(BUFFER);
        let (_stop, not_stopped) = watch::channel(());
        client.write_all(sent.as_bytes()).await.unwrap();

        let answer = |mut request: Request| async move {
            match request.form(100).await {
                Ok(_) => Response::page("x".repeat(10 * BUFFER)),
                Err(_) => Response::page("").status(StatusCode::REQUEST_TIMEOUT),
            }
        };
        timeout(A_MINUTE, talk(server, answer, not_stopped)).await.expect("the client is dropped");

        let mut received = String::new();
        client.read_to_string(&mut received).await.unwrap();
        received
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_before_the_end_of_its_head_is_dropped() {
        assert_eq!(stall_after("").await, "");
        assert_eq!(stall_after("GET / HTTP/1.1\r\nHost: si").await, "");
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_that_stalls_in_its_body_is_told_and_dropped() {
        let received = stall_after("POST / HTTP/1.1\r\nContent-Length: 50\r\n\r\ncode=").await;
        assert!(received.starts_with("HTTP/1.1 408"), "{received}");
    }

    #[tokio::test(start_paused = true)]
    async fn an_upload_that_keeps_arriving_may_take_minutes() {
        let (mut client, server) = duplex(BUFFER);
        let (_stop, not_stopped) = watch::channel(());
        let answer = |mut request: Request| async move {
            Response::page(request.form_with_file(1000).await.unwrap().1.name)
        };
        let body = "--b\r\nContent-Disposition: form-data; name=f; filename=\"an.csv\"\r\n\r\nAn\r\n--b--\r\n";
        let send = async {
            let kind = "Content-Type: multipart/form-data; boundary=b";
            let head =
                format!("POST / HTTP/1.1\r\n{kind}\r\nContent-Length: {}\r\n\r\n", body.len());
            client.write_all(head.as_bytes()).await.unwrap();
            for byte in body.bytes() {
                sleep(Duration::from_secs(10)).await;
                client.write_all(&[byte]).await.unwrap();
            }
        };
        tokio::join!(talk(server, answer, not_stopped), send);

        let mut received = String::new();
        client.read_to_string(&mut received).await.unwrap();
        assert!(received.ends_with("an.csv"), "{received}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_client_that_never_reads_its_answer_is_dropped() {
        let received = stall_after("GET / HTTP/1.1\r\n\r\n").await;
        assert!(received.starts_with("HTTP/1.1 200") && received.len() == BUFFER);
    }
}
