//! The HTTP server: its thread and its connections.

mod guard;
mod page;
mod routes;
mod stream;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::watch;
use tokio::time::timeout;
use tower_layer::Layer;

#[cfg(any(test, fuzzing))]
pub use self::guard::{is_own_host, secret_in};
#[cfg(test)]
pub use self::page::{FILES, keys};
use super::guests::Guests;
use super::program::Program;
use crate::reason::Reason;

/// A whole dormitory's phones can share one address. The oldest connection makes room.
pub const CONNECTIONS_PER_ADDRESS: usize = 128;
pub const CONNECTIONS: usize = 384;
/// For a request's head, which is also how long a connection may be idle, and then for its body.
pub const PATIENCE: Duration = Duration::from_secs(if cfg!(test) { 2 } else { 15 });
/// Frees a connection whose reader has gone without a word. A page just connects again.
const LIFE: Duration = Duration::from_secs(3600);
pub const MOST_HEAD_BYTES: usize = 16 << 10;
/// How long the farewells may take to leave.
const LINGER: Duration = Duration::from_millis(300);

/// Dropping it closes the port and ends the thread.
pub struct Server {
    pub port: u16,
    stop: Option<watch::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Server {
    pub fn bind(ip: Ipv4Addr, port: u16) -> Result<TcpListener, Reason> {
        TcpListener::bind((ip, port)).map_err(|error| match error.kind() {
            std::io::ErrorKind::AddrInUse => Reason::new("phones_port_taken").with("port", port),
            _ => failed(error),
        })
    }

    pub fn start(
        listener: TcpListener,
        guests: Arc<Guests>,
        program: Option<Arc<Program>>,
    ) -> Result<Self, Reason> {
        let port = listener.local_addr().map_err(failed)?.port();
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .max_blocking_threads(2)
            .thread_name("web disk")
            .build()
            .map_err(failed)?;
        listener.set_nonblocking(true).map_err(failed)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) });
        let (listener, router) = (listener.map_err(failed)?, routes::router(guests, program, port));
        let (stop, stopped) = watch::channel(());
        let thread = std::thread::Builder::new().name("web".into());
        let thread = thread.spawn(move || runtime.block_on(serve(listener, router, stopped)));
        Ok(Self { port, stop: Some(stop), thread: Some(thread.map_err(failed)?) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn failed(error: std::io::Error) -> Reason {
    Reason::new("phones_failed").with("cause", error)
}

/// `axum::serve` limits neither the number of connections nor their idle time.
async fn serve(
    mut listener: tokio::net::TcpListener,
    router: Router,
    mut stopped: watch::Receiver<()>,
) {
    let mut connections: Vec<(IpAddr, tokio::task::JoinHandle<()>)> = Vec::new();
    loop {
        let (stream, from) = tokio::select! {
            accepted = axum::serve::Listener::accept(&mut listener) => accepted,
            _ = stopped.changed() => break,
        };
        connections.retain(|(_, task)| !task.is_finished());
        let oldest = crowded_out(&Vec::from_iter(connections.iter().map(|(ip, _)| *ip)), from.ip());
        oldest.into_iter().for_each(|at| connections.remove(at).1.abort());
        connections.push((
            from.ip(),
            tokio::spawn(converse(stream, from, router.clone(), stopped.clone())),
        ));
    }
    drop(listener);
    let _or_they_are_cut = timeout(LINGER, async {
        for (_, task) in connections {
            let _ = task.await;
        }
    })
    .await;
}

/// Which of the connections from these addresses, oldest first, makes room for one more.
pub fn crowded_out(addresses: &[IpAddr], newcomer: IpAddr) -> Option<usize> {
    let alike = addresses.iter().filter(|&&ip| ip == newcomer).count();
    let own = addresses.iter().position(|&ip| ip == newcomer);
    own.filter(|_| alike >= CONNECTIONS_PER_ADDRESS)
        .or((addresses.len() >= CONNECTIONS).then_some(0))
}

async fn converse(
    stream: tokio::net::TcpStream,
    from: SocketAddr,
    router: Router,
    mut stopped: watch::Receiver<()>,
) {
    let _only_slower = stream.set_nodelay(true);
    let service = TowerToHyperService::new(Extension(from.ip()).layer(router));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_HEAD_BYTES);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = timeout(LIFE, connection.as_mut()) => return,
        _ = stopped.changed() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
