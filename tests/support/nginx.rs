//! nginx in front of two replicas.

use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use super::{Folder, Service, project};

/// With the shipped configuration, in which only addresses and paths are changed, beside a default server
/// as Debian has one, and with Debian's number of connections.
pub fn nginx(folder: &Folder, replicas: &[Service; 2]) -> Service {
    let address = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .to_string();
    let documented = std::fs::read_to_string(project("deploy/nginx.conf")).unwrap();
    let site = documented
        .replace("127.0.0.1:8081", &replicas[0].address)
        .replace("127.0.0.1:8082", &replicas[1].address);
    let site = site
        .replace("listen 80", &format!("listen {address}"))
        .replace("hex.example.org", "127.0.0.1")
        .replace("/var/cache/nginx/hexboard", "cache");
    let other = format!("server {{ listen {address} default_server; return 418; }}");
    let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    folder.write(
        "nginx.conf",
        format!(
            "daemon off; master_process off; pid pid; events {{ worker_connections 768; }} http {{ access_log off; {scratch} {site} {other} }}"
        ),
    );
    let root = folder.path("");
    let process = folder
        .command("nginx")
        .args(["-e", "errors", "-c", "nginx.conf", "-p"])
        .arg(root)
        .spawn()
        .unwrap();
    let mut nginx = Service {
        process,
        address,
        log: Default::default(),
    };
    while TcpStream::connect(&nginx.address).is_err() {
        assert!(
            nginx.process.try_wait().unwrap().is_none(),
            "{}",
            folder.text("errors")
        );
        std::thread::sleep(Duration::from_millis(20));
    }
    nginx
}
