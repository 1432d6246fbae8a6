//! Plain requests to a server that a test has started, and a phone without a browser.

use std::io::{BufRead, BufReader, Read};
use std::time::{Duration, Instant};

use serde_json::{Map, Value, json};
use ureq::http::{HeaderMap, Request};
use ureq::{Agent, Body};

const PATIENCE: Duration = Duration::from_secs(90);

pub struct Http {
    agent: Agent,
    pub address: String,
    /// Sent with every request.
    pub headers: Vec<(&'static str, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&self.bytes)))
    }

    /// Its status and its reason's code.
    #[track_caller]
    pub fn refusal(&self) -> (u16, String) {
        (self.status, self.json()["reason"].as_str().unwrap_or_default().into())
    }
}

impl Http {
    pub fn at(address: &str) -> Self {
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_recv_response(Some(PATIENCE)).build().into();
        Self { agent, address: address.into(), headers: Vec::new() }
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        body: &[u8],
    ) -> Result<(u16, HeaderMap, Body), ureq::Error> {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            self.headers.iter().fold(request, |it, (name, value)| it.header(*name, value));
        let answer = match method {
            "POST" => {
                self.agent.run(request.header("content-type", "application/json").body(body)?)
            }
            _ => self.agent.run(request.body(())?),
        };
        let (head, body) = answer?.into_parts();
        Ok((head.status.as_u16(), head.headers, body))
    }

    #[track_caller]
    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        let ((status, headers, body), mut bytes) =
            (self.send(method, path, body).unwrap(), Vec::new());
        body.into_reader().read_to_end(&mut bytes).unwrap();
        Answer { status, headers, bytes }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[])
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.request("POST", path, body.to_string().as_bytes())
    }

    /// Whether or not anyone answers.
    pub fn delete(&self, path: &str) {
        let _ = self.send("DELETE", path, &[]);
    }
}

/// What a phone's page does, without drawing anything.
pub struct Page {
    pub http: Http,
    pub key: String,
    pub number: u32,
    pub asked: u64,
    pub parts: Map<String, Value>,
    /// Every line of its streams.
    pub received: String,
    events: Option<Box<dyn BufRead + Send>>,
}

impl Page {
    /// `url` is what the QR code holds.
    pub fn scan(url: &str) -> Self {
        let (address, query) = url.strip_prefix("http://").unwrap().split_once("/?k=").unwrap();
        let (mut http, key) = (Http::at(address), query.split('&').next().unwrap().into());
        http.headers.push(("origin", format!("http://{address}")));
        Self {
            http,
            key,
            number: 0,
            asked: 0,
            parts: Map::new(),
            received: String::new(),
            events: None,
        }
    }

    /// Keeps the cookie, if one comes.
    pub fn try_enter(&mut self, name: &str, claims: bool) -> Answer {
        let answer =
            self.http.post("/enter", &json!({"key": self.key, "name": name, "claims": claims}));
        if let Some(cookie) = answer.headers.get("set-cookie") {
            self.http
                .headers
                .push(("cookie", cookie.to_str().unwrap().split(';').next().unwrap().into()));
        }
        answer
    }

    /// From scanning the QR code to being in the hall.
    #[track_caller]
    pub fn enter(url: &str, name: &str) -> Self {
        let mut page = Self::scan(url);
        let answer = page.try_enter(name, false);
        assert_eq!(answer.status, 200, "{}", answer.json());
        page.load();
        page
    }

    /// As a new page, with the same cookie.
    #[track_caller]
    pub fn load(&mut self) {
        (self.number, self.asked, self.parts) = (self.number + 1, 0, Map::new());
        let (status, _, body) =
            self.http.send("GET", &format!("/events?page={}&lang=en", self.number), &[]).unwrap();
        assert_eq!(status, 200);
        self.events = Some(Box::new(BufReader::new(body.into_reader())));
        self.wait("/me/run", Value::is_number);
    }

    /// Like a screen that is locked.
    pub fn hang_up(&mut self) {
        self.events = None;
    }

    pub fn batch(&self, asks: Value) -> Answer {
        self.http.post(
            "/asks",
            &json!({"page": self.number, "run": self.parts["me"]["run"], "asks": asks}),
        )
    }

    #[track_caller]
    pub fn ask(&mut self, ask: Value) {
        self.asked += 1;
        let answer = self.batch(json!([[self.asked, ask]]));
        assert_eq!(answer.status, 200, "{}", answer.json());
    }

    /// What lies at a JSON pointer into the parts.
    pub fn at(&self, pointer: &str) -> &Value {
        let (name, rest) =
            pointer[1..].find('/').map_or((&pointer[1..], ""), |at| pointer[1..].split_at(at));
        self.parts.get(name).and_then(|part| part.pointer(rest)).unwrap_or(&Value::Null)
    }

    /// Reads on until what lies there is as wanted.
    #[track_caller]
    pub fn wait(&mut self, pointer: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while !wanted(self.at(pointer)) {
            let mut line = String::new();
            let read = self.events.as_mut().unwrap().read_line(&mut line).unwrap_or(0);
            assert!(
                read > 0 && Instant::now() < deadline,
                "{pointer} stays {}; notices: {}",
                self.at(pointer),
                self.at("/notices")
            );
            let news = line
                .strip_prefix("data: ")
                .map(|data| serde_json::from_str::<Map<_, _>>(data).unwrap());
            self.parts.extend(news.unwrap_or_default());
            self.received += &line;
        }
        self.at(pointer).clone()
    }

    /// Reads on for at least so long: until the next event after that.
    pub fn listen(&mut self, time: Duration) {
        let began = Instant::now();
        self.wait("/me", |_| began.elapsed() >= time);
    }

    #[track_caller]
    pub fn wait_for(&mut self, pointer: &str, wanted: impl Into<Value>) {
        let wanted = wanted.into();
        self.wait(pointer, |found| *found == wanted);
    }

    /// Waits for a notice that has these words.
    #[track_caller]
    pub fn notice(&mut self, words: &str) {
        self.wait("/notices", |notices| notices.to_string().contains(words));
    }

    /// Sits down, and gets ready.
    #[track_caller]
    pub fn sit(&mut self, table: &Value, seat: u8) {
        self.ask(json!({"join": {"table": table, "seat": seat, "watch": false}}));
        self.wait_for("/table/me", seat);
        self.ask(json!({"table": {"ready": true}}));
    }
}
