//! Accepts connections, drops those that dawdle, and finishes the rest when told to stop.

mod activity;
mod timed_stream;

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{Request, Response};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

pub(super) use self::activity::Activity;
use self::activity::Slack;
use self::timed_stream::TimedStream;

/// A head has room for the longest URL that hyper takes, 64 KiB, and headers.
const LARGEST_HEAD: usize = 96 << 10;
/// With [`LARGEST_HEAD`], this bounds the memory of unfinished requests, and so the length of every queue.
const MOST_CONNECTIONS: usize = 1000;
/// This many connections can wait in the kernel. Past that, a client's first packet is lost, and it tries again a second later.
const BACKLOG: u32 = 4096;
const RETRY: Duration = Duration::from_millis(20);

/// Listens on the first free address of those that `name` stands for.
pub(super) async fn listen(name: &str) -> io::Result<TcpListener> {
    let mut outcome = Err(io::ErrorKind::AddrNotAvailable.into());
    for address in tokio::net::lookup_host(name).await? {
        let socket = if address.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        };
        outcome = socket.and_then(|socket| {
            // On Windows this would let another program take the port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        });
        if outcome.is_ok() {
            break;
        }
    }
    outcome
}

pub(super) async fn serve(
    listener: TcpListener,
    app: Router,
    timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    // The header timeout also ends an idle connection, which is waiting for its next header.
    http.timer(TokioTimer::new())
        .header_read_timeout(timeout)
        .max_buf_size(LARGEST_HEAD);
    let mut connections = Connections {
        http,
        app,
        timeout,
        room: Arc::new(Semaphore::new(MOST_CONNECTIONS)),
        open: Vec::new(),
        shutdown: GracefulShutdown::new(),
    };
    tokio::select! {
        () = stop => {}
        () = connections.accept_all(&listener) => {}
    }
    drop(listener);
    tracing::info!("finishing the requests in flight");
    connections.shutdown.shutdown().await;
}

struct Connections {
    http: http1::Builder,
    app: Router,
    timeout: Duration,
    room: Arc<Semaphore>,
    /// Some of these connections may have closed since they were listed.
    open: Vec<Weak<Activity>>,
    shutdown: GracefulShutdown,
}

impl Connections {
    async fn accept_all(&mut self, listener: &TcpListener) {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => {
                    let place = self.make_room().await;
                    self.start(stream, place);
                }
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    // The likely cause is that no file descriptor is left.
                    self.evict_slackest();
                    sleep(RETRY).await;
                }
            }
        }
    }

    async fn make_room(&self) -> OwnedSemaphorePermit {
        loop {
            if self.room.available_permits() == 0 {
                self.evict_slackest();
            }
            if let Ok(Ok(place)) = timeout(RETRY, Arc::clone(&self.room).acquire_owned()).await {
                return place;
            }
        }
    }

    fn evict_slackest(&self) {
        let open = self.open.iter().filter_map(Weak::upgrade);
        let slack = open.filter_map(|activity| Some((activity.slack()?, activity)));
        if let Some((_, activity)) = slack.min_by(|(one, _), (other, _)| one.cmp(other)) {
            activity.eviction.notify_waiters();
        }
    }

    fn start(&mut self, stream: TcpStream, place: OwnedSemaphorePermit) {
        let activity = Activity::new();
        if self.open.len() >= 2 * MOST_CONNECTIONS {
            self.open.retain(|activity| activity.strong_count() > 0);
        }
        self.open.push(Arc::downgrade(&activity));

        _ = stream.set_nodelay(true);
        let stream = TokioIo::new(TimedStream::new(
            stream,
            self.timeout,
            Arc::clone(&activity),
        ));
        let service = tracked(self.app.clone(), Arc::clone(&activity));
        let connection = self
            .shutdown
            .watch(self.http.serve_connection(stream, service));
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            loop {
                tokio::select! {
                    // A request that has just arrived is seen first, and keeps the connection.
                    biased;
                    ended = &mut connection => {
                        match ended {
                            // hyper has answered it with 400, 414 or 431.
                            Err(error) if error.is_parse() => tracing::info!(reason = error.to_string(), "refused"),
                            Err(error) => tracing::debug!("a connection ended: {error}"),
                            Ok(()) => {}
                        }
                        break;
                    }
                    () = activity.eviction.notified() => match activity.slack() {
                        Some(Slack::Idle(_)) => break,
                        Some(Slack::Stalled(_)) => {
                            tracing::info!("closed a stalled connection, to make room");
                            break;
                        }
                        None => {}
                    }
                }
            }
            drop(place);
        });
    }
}

/// Wraps `app`, so that the connection is in use from a request's head until its reply's body has been taken.
fn tracked(
    app: Router,
    activity: Arc<Activity>,
) -> impl Service<Request<Incoming>, Response = Response<Body>, Error = Infallible, Future: Send> + Send
{
    let app = TowerToHyperService::new(app);
    service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&activity));
        let in_use = activity.start_using();
        let response = app.call(request);
        async move {
            // The closure does nothing but live as long as the body does.
            let keep_in_use = move |error| {
                let _kept = &in_use;
                error
            };
            Ok(response
                .await?
                .map(|body| Body::new(body.map_err(keep_in_use))))
        }
    })
}
