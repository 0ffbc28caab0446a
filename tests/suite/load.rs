//! The service when it is busy, and when its clients are slow or gone. Times are for the benchmark.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::service::{Reply, request};
use crate::support::{Service, eventually, svg};

/// A picture that takes minutes, under the limits that go with it.
const ENDLESS: &str = "/board.gif?size=19&width=6000&game=";
const ENDLESS_LIMITS: [&str; 4] = ["--max-pixels", "100000000000", "--max-side", "512"];

fn start_endless(service: &Service) -> TcpStream {
    // Each node shades another half of the board, so every frame is drawn whole.
    let game = "%3BB[]SL[a1:s9]%3BW[]SL[a10:s19]".repeat(200);
    let target = format!("{ENDLESS}(%3BGM[11]{game})");
    request(&service.address, "GET", &target, &[], b"")
}

/// Fails if the metrics do not come to hold `line`.
fn wait_for_metric(service: &Service, line: &str) {
    let wanted = format!("hexboard_{line}\n");
    eventually(line, || service.get("/metrics").text().contains(&wanted));
}

#[test]
fn a_page_of_diagrams_all_get_their_turn() {
    // Too little memory for more than a few at once.
    let service = Service::start(&["--max-memory", "32", "--timeout", "600"]);
    let targets = [
        "png?scale=2",
        "png?arrows=a1--b2",
        "png?width=200",
        "svg?lines=a1--c3",
        "gif?moves=a1+b2",
    ];
    let send = |target| {
        request(
            &service.address,
            "GET",
            &format!("/board.{target}&size=3"),
            &[],
            b"",
        )
    };
    let pending: Vec<TcpStream> = targets.iter().cycle().take(300).map(send).collect();
    for stream in pending {
        assert_eq!(Reply::read(stream).status, 200);
    }
}

#[test]
fn costly_work_holds_up_no_cheap_work_and_stops_when_its_client_goes() {
    let mut service = Service::start(&[&ENDLESS_LIMITS[..], &["--timeout", "600"]].concat());
    let client = start_endless(&service);
    wait_for_metric(&service, "jobs 1");
    assert_eq!(service.get("/board.png?size=11&arrows=a1--c3").status, 200);
    wait_for_metric(&service, "jobs 1");

    drop(client);
    wait_for_metric(&service, "jobs 0");
    wait_for_metric(&service, "work_in_flight_bytes 0");
    assert!(service.process.try_wait().unwrap().is_none());
}

#[test]
fn work_stops_when_its_time_is_up() {
    let service = Service::start(&[&ENDLESS_LIMITS[..], &["--timeout", "2"]].concat());
    let reply = Reply::read(start_endless(&service));
    assert!(
        reply.status == 503 && reply.text().contains("took too long"),
        "{}",
        reply.text()
    );
    wait_for_metric(&service, "jobs 0");
}

#[test]
fn a_wait_that_is_too_long_is_given_up() {
    let service = Service::start(&[&ENDLESS_LIMITS[..], &["--timeout", "3"]].concat());
    // Each one that gets a turn keeps it for the whole timeout, so some never get one.
    let cores = std::thread::available_parallelism().unwrap().get();
    let clients: Vec<TcpStream> = (0..3 * cores).map(|_| start_endless(&service)).collect();
    let mut replies = clients.into_iter().map(Reply::read);
    let refused = replies.find(|reply| reply.text().contains("busy")).unwrap();
    assert_eq!(
        (
            refused.status,
            refused.header("retry-after"),
            refused.header("cache-control")
        ),
        (503, "1", "no-store")
    );
    assert_eq!(service.get("/board.png?size=5").status, 200);
}

#[test]
fn heavy_work_that_finds_no_room_to_wait_is_refused_at_once() {
    let flags = ["--timeout", "600", "--max-memory", "1"];
    let service = Service::start(&[&ENDLESS_LIMITS[..], &flags].concat());
    let _drawing = start_endless(&service);
    // It has left the light lane once it holds all of the heavy lane's half.
    wait_for_metric(&service, "work_in_flight_bytes 524288");
    let _waiting = start_endless(&service);
    wait_for_metric(&service, "work_in_flight_bytes 786432");

    let refused = service.get("/board.svg?size=128");
    assert!(refused.text().contains("busy"), "{}", refused.text());
    assert_eq!(service.get("/board.png?size=5").status, 200);
}

#[test]
fn idle_connections_give_way_and_busy_ones_stay() {
    let service = Service::start(&["--timeout", "600"]);
    let mut uploading = unfinished_post(&service, 6);
    let mut idle = Vec::new();
    for number in 0..1050 {
        let mut stream = TcpStream::connect(&service.address).unwrap();
        if number % 2 == 1 {
            stream.write_all(b"GET /healthz HT").unwrap();
        }
        idle.push(stream);
        if idle.len() == 1000 {
            let mut oldest: TcpStream = idle.remove(0);
            assert_eq!(oldest.read(&mut [0]).unwrap_or(0), 0);
        }
    }
    assert_eq!(service.get("/healthz").status, 200);
    uploading.write_all(b"size=2").unwrap();
    let mut status_line = [0; 12];
    uploading.read_exact(&mut status_line).unwrap();
    assert_eq!(&status_line, b"HTTP/1.1 200");
}

#[test]
fn stalled_uploads_give_way() {
    // With this timeout, nothing but giving way can make room.
    let service = Service::start(&["--timeout", "600"]);
    let mut stalled = Vec::new();
    for _ in 0..1010 {
        stalled.push(unfinished_post(&service, 6));
        // The service has closed the oldest.
        if stalled.len() > 1000 {
            assert_eq!(stalled.remove(0).read(&mut [0]).unwrap_or(0), 0);
        }
    }
    assert_eq!(service.get("/healthz").status, 200);
    service.wait_for_log("closed a stalled connection");
}

/// A POST that has been let in, and whose body is still to come.
fn unfinished_post(service: &Service, length: usize) -> TcpStream {
    let mut stream = TcpStream::connect(&service.address).unwrap();
    write!(
        stream,
        "POST /board.svg HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: {length}\r\n\r\n"
    )
    .unwrap();
    stream
        .read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()])
        .unwrap();
    stream
}

/// A reply that has begun, and is more than the sockets' buffers hold: each & comes back as five bytes.
fn unread_reply(service: &Service) -> TcpStream {
    let source = format!("size=1 alt='{}'", "&".repeat(3_000_000));
    let mut stream = request(
        &service.address,
        "POST",
        "/board.svg",
        &[],
        source.as_bytes(),
    );
    stream.read_exact(&mut [0; 1]).unwrap();
    stream
}

#[test]
fn stalled_uploads_and_unread_replies_leave_cheap_work_alone() {
    let service = Service::start(&[
        "--max-memory",
        "16",
        "--max-source",
        "9000000",
        "--timeout",
        "120",
    ]);
    let _stalled: Vec<TcpStream> = (0..30)
        .map(|_| unfinished_post(&service, 1_000_000))
        .collect();
    let mut hog = unread_reply(&service);
    let waiting = request(&service.address, "GET", "/board.svg?size=128", &[], b"");
    wait_for_metric(&service, "jobs 1");
    assert_eq!(service.get("/board.svg?size=5").status, 200);

    assert!(hog.read_to_end(&mut Vec::new()).unwrap() > 15_000_000);
    assert_eq!(Reply::read(waiting).status, 200);
}

#[test]
fn slow_and_idle_clients_are_dropped() {
    let service = Service::start(&["--timeout", "4", "--max-source", "40000000"]);
    let mut idle = TcpStream::connect(&service.address).unwrap();
    let slow_sender = unfinished_post(&service, 10);
    let slow_reader = unread_reply(&service);

    assert_eq!(idle.read(&mut [0; 1]).unwrap(), 0);
    assert_eq!(Reply::read(slow_sender).status, 408);
    wait_for_metric(&service, "work_in_flight_bytes 0");
    assert!(
        Read::bytes(std::io::BufReader::new(slow_reader))
            .map_while(Result::ok)
            .count()
            < 15_000_000
    );
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_request_in_flight_finish() {
    let mut service = Service::start(&[]);
    let mut pending = unfinished_post(&service, 6);
    service.signal("TERM");
    while TcpStream::connect(&service.address).is_ok() {
        std::thread::sleep(Duration::from_millis(10));
    }
    pending.write_all(b"size=2").unwrap();
    assert_eq!(Reply::read(pending).text(), svg("size=2"));
    assert!(service.process.wait().unwrap().success());
}
