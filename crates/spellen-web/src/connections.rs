//! Accepting connections, and dropping those that stall.

use std::convert::Infallible;
use std::io;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{interval, sleep, timeout};

use crate::request::Request;
use crate::response::Response;

/// For the head of a request, and so also for an idle connection.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);
/// After this a connection takes no new request, and the one under way has [`GRACE`] to finish.
/// Between them they drop a client that never reads its answer.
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
                    Ok((stream, _)) => _ = tokio::spawn(talk(stream, answer.clone(), stop.subscribe())),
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
    stream: TcpStream,
    answer: impl Fn(Request) -> F,
    mut stop: watch::Receiver<()>,
) {
    let service = service_fn(move |request| {
        let response = answer(Request::new(request));
        async { Ok::<_, Infallible>(response.await.0) }
    });

    _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIMEOUT)
        .max_buf_size(64 << 10)
        .serve_connection(TokioIo::new(stream), service);
    tokio::pin!(connection);

    tokio::select! {
        _ = &mut connection => return,
        _ = stop.changed() => {}
        () = sleep(LIFETIME) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(GRACE, connection).await;
}
