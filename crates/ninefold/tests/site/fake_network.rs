//! Names that a test makes up, and a push service on loopback. No request leaves the machine.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};

use ninefold_server::{Internet, Network};
use ureq::http::Request;

/// What the push service was sent.
#[derive(Clone)]
pub struct Received {
    pub head: String,
    pub body: Vec<u8>,
}

pub struct FakeNetwork {
    /// What every name resolves to.
    pub addresses: Mutex<Vec<IpAddr>>,
    pub lookups: Mutex<usize>,
    /// Where the server meant each request to go.
    pub aimed_at: Mutex<Vec<SocketAddr>>,
    pub received: Arc<Mutex<Vec<Received>>>,
    pub status: Arc<Mutex<u16>>,
    service: SocketAddr,
}

impl Default for FakeNetwork {
    fn default() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let service = listener.local_addr().unwrap();
        let (received, status) =
            (Arc::<Mutex<Vec<Received>>>::default(), Arc::new(Mutex::new(201)));
        let (log, answer) = (received.clone(), status.clone());

        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let status = *answer.lock().unwrap();
                log.lock().unwrap().push(read(BufReader::new(&stream)));
                let _ = write!(
                    stream,
                    "HTTP/1.1 {status} -\r\nlocation: http://{service}/moved\r\ncontent-length: 0\r\n\r\n"
                );
            }
        });
        Self {
            addresses: Mutex::default(),
            lookups: Mutex::default(),
            aimed_at: Mutex::default(),
            received,
            status,
            service,
        }
    }
}

fn read(mut stream: impl BufRead) -> Received {
    let head: Vec<_> =
        stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());

    let mut body = vec![0; length.unwrap_or(0)];
    stream.read_exact(&mut body).unwrap();
    Received { head: head.join("\n"), body }
}

impl Network for FakeNetwork {
    fn resolve(&self, _: &str) -> io::Result<Vec<IpAddr>> {
        let addresses = self.addresses.lock().unwrap().clone();
        *self.lookups.lock().unwrap() += 1;
        Ok(addresses)
    }

    /// The real client sends it, but to the mock, and without TLS.
    fn post(&self, mut request: Request<Vec<u8>>, to: Vec<SocketAddr>) -> io::Result<u16> {
        self.aimed_at.lock().unwrap().extend(to);

        *request.uri_mut() = request.uri().to_string().replace("https:", "http:").parse().unwrap();
        Internet.post(request, vec![self.service])
    }
}
