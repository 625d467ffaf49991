//! The real server on a loopback port, inside the fuzzer's process so that its coverage counts.

use std::net::SocketAddr;
use std::sync::{LazyLock, mpsc};
use std::{future, thread};

use ureq::Agent;
use web::{Config, Server};

/// Where the server listens.
pub static ADDRESS: LazyLock<SocketAddr> = LazyLock::new(|| {
    let (sender, address) = mpsc::channel();
    thread::spawn(move || {
        let data = tempfile::tempdir().expect("there is a temporary folder");
        let mut config = Config::new(data.path().into());
        (config.port, config.rate_limit) = (Some(0), "off".parse().expect("that is a setting"));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.expect("a runtime starts").block_on(async {
            let server = Server::bind(config).await.expect("the server starts");
            sender.send(server.address()).expect("the address is awaited");
            server.run(future::pending()).await
        })
    });
    address.recv().expect("the server starts")
});

/// A client that follows no redirect and takes every status as an answer.
pub static CLIENT: LazyLock<Agent> = LazyLock::new(|| {
    let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
    config.max_response_header_size(1 << 20).proxy(None).build().into()
});

/// The address of a path, which starts with a slash.
pub fn url(path: &str) -> String {
    format!("http://{}{path}", *ADDRESS)
}

/// Runs a client off the main thread, where the fuzzer's alarm would interrupt its reads.
pub fn undisturbed<T: Send>(client: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| scope.spawn(client).join().expect("a panic ends the process"))
}
