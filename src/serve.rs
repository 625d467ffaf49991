//! `duelyard serve`

use std::io::IsTerminal;
use std::net::IpAddr;

use clap::Args;
use web::{Config, Server};

use crate::failure::Failure;
use crate::options::Data;

/// Serve the four games to your browser (the default command)
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard serve --host 0.0.0.0 --port 9000")]
pub(crate) struct Serve {
    /// The address to listen on; 0.0.0.0 lets your local network in
    #[arg(long, default_value = "127.0.0.1")]
    host: IpAddr,
    /// The port; 0 picks a free one [default: 8080, or a free one if that is busy]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    data: Data,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(crate) fn run(self) -> Result<(), Failure> {
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
        let mut config = Config::new(self.data.folder()?);
        config.host = self.host;
        config.port = self.port;
        tokio::runtime::Runtime::new().map_err(Failure::system)?.block_on(async {
            let server = Server::bind(config).await?;
            let address = format!("http://{}", server.address());
            say!("{address}")?;
            if !self.no_open && at_a_desktop() {
                // The address is on the screen for anyone whose browser does not start.
                _ = open::that_detached(&address);
            }
            server.run(stop_signal()).await.map_err(Failure::system)
        })
    }
}

fn at_a_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some();
    let has_screen =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_screen && std::io::stdout().is_terminal() && !is_set("SSH_CONNECTION")
}

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! { _ = terminate.recv() => {}, _ = tokio::signal::ctrl_c() => {} };
    }
    _ = tokio::signal::ctrl_c().await;
}
