//! The signals that stop the service.

use std::io;

/// Ends with the first signal that asks the service to stop.
#[cfg(unix)]
pub(super) fn stop() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hangup = signal(SignalKind::hangup())?;
    // SIGHUP means that a terminal has closed. With none, as under nohup, it is an operator's wish to reload.
    let has_terminal = io::stderr().is_terminal();
    Ok(async move {
        let name = loop {
            tokio::select! {
                _ = terminate.recv() => break "SIGTERM",
                _ = interrupt.recv() => break "SIGINT",
                _ = hangup.recv() => {
                    if has_terminal {
                        break "SIGHUP";
                    }
                    tracing::warn!("SIGHUP is ignored; restart the service to read its files again");
                }
            }
        };
        tracing::info!("stopping on {name}");
    })
}

#[cfg(not(unix))]
pub(super) fn stop() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
