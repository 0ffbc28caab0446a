//! Our service on a free loopback port, and a client that sends exactly what it is told to.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};

use super::{Folder, HEXBOARD};

pub struct Service {
    pub process: Child,
    pub address: String,
    pub log: Arc<Mutex<String>>,
}

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(String, String)>,
    pub body: Vec<u8>,
}

impl Service {
    pub fn start(args: &[&str]) -> Self {
        Self::start_in(&Folder::new(), args)
    }

    pub fn start_in(folder: &Folder, args: &[&str]) -> Self {
        Self::start_program(folder, HEXBOARD, args)
    }

    pub fn start_program(folder: &Folder, program: &str, args: &[&str]) -> Self {
        #[cfg(unix)]
        allow_many_sockets();
        let mut command = folder.command(program);
        let mut process = command
            .args(["serve", "--listen", "127.0.0.1:0"])
            .args(args)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stderr.take().unwrap())
            .lines()
            .map_while(Result::ok);
        let first = lines.next().unwrap();
        let log = Arc::<Mutex<String>>::default();
        let shared = Arc::clone(&log);
        std::thread::spawn(move || {
            lines.for_each(|line| *shared.lock().unwrap() += &(line + "\n"))
        });
        let address = first
            .split("http://")
            .nth(1)
            .unwrap_or_else(|| panic!("{first}"))
            .trim()
            .to_owned();
        Self {
            process,
            address,
            log,
        }
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -s {name} {}", self.process.id());
        Folder::new().run("sh", &["-c", &command]).succeeds();
    }

    #[track_caller]
    pub fn wait_for_log(&self, words: &str) {
        super::eventually(words, || self.log.lock().unwrap().contains(words));
    }

    pub fn get(&self, target: &str) -> Reply {
        self.send("GET", target, &[], b"")
    }

    pub fn send(&self, method: &str, target: &str, headers: &[&str], body: &[u8]) -> Reply {
        Reply::read(request(&self.address, method, target, headers, body))
    }
}

/// Several tests at once hold a thousand sockets each, and many systems allow a process only 1,024 or 256.
#[cfg(unix)]
fn allow_many_sockets() {
    use rustix::process::{Resource, getrlimit, setrlimit};
    const WANTED: u64 = 8192;
    let mut limit = getrlimit(Resource::Nofile);
    if limit.current.is_some_and(|current| current < WANTED) {
        limit.current = Some(limit.maximum.map_or(WANTED, |most| most.min(WANTED)));
        setrlimit(Resource::Nofile, limit).unwrap();
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn request(
    address: &str,
    method: &str,
    target: &str,
    headers: &[&str],
    body: &[u8],
) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    let headers: String = headers
        .iter()
        .map(|header| format!("{header}\r\n"))
        .collect();
    let length = body.len();
    let head = format!(
        "{method} {target} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n"
    );
    // A refusal may come, and the connection close, before all is sent.
    _ = stream.write_all(&[head.as_bytes(), body].concat());
    stream
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        _ = stream.read_to_end(&mut bytes);
        const BLANK_LINE: &[u8] = b"\r\n\r\n";
        let head_length = memchr::memmem::find(&bytes, BLANK_LINE).expect("a reply");
        let head = str::from_utf8(&bytes[..head_length]).unwrap();
        let (_version, after_version) = head.split_once(' ').unwrap();
        let (status, _) = after_version.split_once(' ').unwrap();
        let headers = head
            .lines()
            .filter_map(|line| line.split_once(": "))
            .map(|(name, value)| (name.to_lowercase(), value.to_owned()));
        Self {
            status: status.parse().unwrap(),
            headers: headers.collect(),
            body: without_chunks(head, &bytes[head_length + BLANK_LINE.len()..]),
        }
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .iter()
            .find(|(known, _)| known == name)
            .map_or("", |(_, value)| value)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }
}

/// A compressed reply comes in chunks, each after a line with its length.
fn without_chunks(head: &str, mut body: &[u8]) -> Vec<u8> {
    if !head.to_lowercase().contains("transfer-encoding: chunked") {
        return body.to_vec();
    }
    let mut joined = Vec::new();
    while let Some(line_end) = body.iter().position(|byte| *byte == b'\r') {
        let length = usize::from_str_radix(str::from_utf8(&body[..line_end]).unwrap(), 16).unwrap();
        let (chunk, rest) = body[line_end + 2..].split_at(length);
        joined.extend(chunk);
        body = &rest[2..];
    }
    joined
}
