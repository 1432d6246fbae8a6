//! A real browser on a host of the LAN, used by touch, through WebDriver. Needs Debian's
//! chromium-driver, or webkit2gtk-driver and Xvfb.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Display, Http, Lan, PATIENCE};

/// In CSS pixels: the smallest phone, and a common one.
pub const SMALL: [u32; 2] = [360, 640];
pub const TALL: [u32; 2] = [390, 844];

/// Collects what the page throws, and what the security policy refuses it.
const WATCH: &str = "window.faults = [];
    addEventListener('error', (it) => faults.push(it.message));
    addEventListener('unhandledrejection', (it) => faults.push(String(it.reason.stack)));
    addEventListener('securitypolicyviolation', (it) => faults.push(it.violatedDirective));";

/// Where a finger would land on an element, unless something covers it.
const AIM: &str = "const it = document.querySelector(args[0]);
    if (!it) return null;
    const board = it.closest('svg');
    if (!board) it.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = it.getBoundingClientRect();
    const at = [x + width / 2, y + height / 2];
    const moving = document.getAnimations().some((it) => it.animationName === 'rise');
    return !moving && (board || it).contains(document.elementFromPoint(...at)) && at;";

/// Dropping it ends the browser.
pub struct Browser<'a> {
    driver: Child,
    http: Http,
    session: String,
    /// WebKit needs one, and takes a mouse for a finger.
    display: Option<Display<'a>>,
}

impl<'a> Browser<'a> {
    pub fn chromium(lan: &'a Lan, host: u32, size: [u32; 2], lang: &str) -> Self {
        let mut driver = lan.command(host, "chromedriver");
        driver.args([
            "--port=9515",
            &format!("--allowed-ips={}", Lan::SWITCH),
            "--allowed-origins=*",
        ]);
        let profile = lan.folder(host).with_extension("browser");
        // The LAN needs root, as which Chromium has no sandbox.
        let flags = "--headless --no-sandbox --disable-gpu --disable-quic --no-first-run --no-proxy-server \
                     --disable-background-networking --disable-component-update --disable-sync --mute-audio";
        let own =
            [format!("--user-data-dir={}", profile.display()), format!("--accept-lang={lang}")];
        let args: Vec<_> = flags.split_whitespace().map(String::from).chain(own).collect();
        let browser =
            Self::start(lan, host, driver, json!({"goog:chromeOptions": {"args": args}}), None);
        browser.resize(size);
        browser.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({"enabled": true, "maxTouchPoints": 5}),
        );
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({"source": WATCH}));
        browser
    }

    pub fn webkit(lan: &'a Lan, host: u32) -> Self {
        let display = Display::start(lan, host);
        let mut driver = display.show(lan.command(host, "WebKitWebDriver"));
        driver.args(["--port=9515", "--host=all"]).env("HOME", lan.folder(host));
        driver.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1").env("GIO_USE_PROXY_RESOLVER", "dummy");
        // It cannot make its own namespaces inside ours.
        driver.env("WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS", "1");
        let browser = Self::start(lan, host, driver, json!({}), Some(display));
        browser.call("window/rect", json!({"x": 0, "y": 0, "width": 450, "height": 780}));
        browser
    }

    fn start(
        lan: &Lan,
        host: u32,
        mut driver: Command,
        wanted: Value,
        display: Option<Display<'a>>,
    ) -> Self {
        lan.reach_hosts();
        let driver = driver.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let http = Http::at(&format!("10.77.0.{host}:9515"));
        let mut browser = Self { driver, http, session: String::new(), display };
        browser.until("its driver", || std::net::TcpStream::connect(&browser.http.address).ok());
        let made =
            browser.http.post("/session", &json!({"capabilities": {"alwaysMatch": wanted}})).json();
        browser.session =
            made["value"]["sessionId"].as_str().unwrap_or_else(|| panic!("{made}")).into();
        browser
    }

    fn try_call(&self, what: &str, body: Value) -> Result<Value, Value> {
        let answer = self.http.post(&format!("/session/{}/{what}", self.session), &body);
        let value = answer.json()["value"].take();
        if answer.status == 200 { Ok(value) } else { Err(value) }
    }

    #[track_caller]
    fn call(&self, what: &str, body: Value) -> Value {
        self.try_call(what, body).unwrap()
    }

    #[track_caller]
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.call("goog/cdp/execute", json!({"cmd": command, "params": params}))
    }

    pub fn resize(&self, [width, height]: [u32; 2]) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 2, "mobile": true});
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn go(&self, url: &str) {
        self.call("url", json!({"url": url}));
    }

    pub fn reload(&self) {
        self.call("refresh", json!({}));
    }

    /// Runs the body of a function in the page. It has `args`, and the page's `parts` and `ui`.
    pub fn run(&self, script: &str, args: Value) -> Result<Value, Value> {
        let script = format!(
            "const args = [...arguments];
             return import('/page/state.js').then(async ({{ parts, ui }}) => {{ {script} }});"
        );
        self.try_call("execute/sync", json!({"script": script, "args": args}))
    }

    #[track_caller]
    pub fn read(&self, expression: &str) -> Value {
        self.run(&format!("return {expression};"), json!([])).unwrap()
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut check: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(found) = check() {
                return found;
            }
            std::thread::sleep(Duration::from_millis(25));
        }
        let shown = self.run("return [document.body.innerText, window.faults];", json!([]));
        panic!("{} never had {what}; it shows {shown:?}", self.http.address);
    }

    #[track_caller]
    fn truth(&self, what: &str, script: &str, args: Value) -> Value {
        let is_true =
            |value: &Value| ![json!(null), json!(false), json!(""), json!(0)].contains(value);
        self.until(what, || self.run(script, args.clone()).ok().filter(is_true))
    }

    /// Waits until an expression is true, and returns it. One that throws is not yet true.
    #[track_caller]
    pub fn wait(&self, expression: &str) -> Value {
        self.truth(expression, &format!("return {expression};"), json!([]))
    }

    /// Waits until some element of this kind has the words, and returns all its text.
    #[track_caller]
    pub fn see(&self, selector: &str, words: &str) -> String {
        let script = "const all = [...document.querySelectorAll(args[0])].map((it) => it.textContent);
                      return all.filter((text) => text.includes(args[1])).map((text) => [text])[0];";
        let found =
            self.truth(&format!("“{words}” in {selector}"), script, json!([selector, words]));
        found[0].as_str().unwrap().into()
    }

    /// Waits until the element can be touched, and says where.
    #[track_caller]
    pub fn find(&self, selector: &str) -> [f64; 2] {
        serde_json::from_value(self.truth(selector, AIM, json!([selector]))).unwrap()
    }

    /// `what` is `Start`, `Move` or `End`, with the fingers that are down afterwards.
    pub fn touch(&self, what: &str, fingers: &[[f64; 2]]) {
        let fingers = (0..).zip(fingers).map(|(id, [x, y])| json!({"id": id, "x": x, "y": y}));
        let event = json!({"type": format!("touch{what}"), "touchPoints": Vec::from_iter(fingers)});
        self.devtools("Input.dispatchTouchEvent", event);
    }

    pub fn tap_at(&self, [x, y]: [f64; 2]) {
        if self.display.is_none() {
            self.touch("Start", &[[x, y]]);
            return self.touch("End", &[]);
        }
        let steps = json!([
            {"type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]);
        self.call(
            "actions",
            json!({"actions": [{"type": "pointer", "id": "finger", "actions": steps}]}),
        );
    }

    /// Each of these, which commas part, in turn.
    #[track_caller]
    pub fn tap(&self, selectors: &str) {
        for selector in selectors.split(',') {
            self.tap_at(self.find(selector));
        }
    }

    /// As an input method enters it, in place of what the box holds.
    #[track_caller]
    pub fn write(&self, selector: &str, text: &str) {
        self.tap(selector);
        let script = "const box = document.querySelector(args[0]);
                      if (document.activeElement !== box) return false;
                      box.select();
                      return document.execCommand('insertText', false, args[1]);";
        self.truth("the focus", script, json!([selector, text]));
    }

    /// From scanning the QR code to being inside.
    #[track_caller]
    pub fn enter(&self, url: &str, name: &str) {
        self.go(url);
        self.write("#name", name);
        self.tap("#enter");
        self.wait("parts.me");
    }

    /// Waits for its turn, and taps the points that spell a move.
    #[track_caller]
    pub fn play(&self, text: &str) {
        self.find("#board.movable");
        let starts =
            text.match_indices(|c: char| c.is_ascii_lowercase() && c != 'x').map(|it| it.0);
        for start in starts {
            let digits = text[start + 1..].chars().take_while(char::is_ascii_digit).count();
            self.tap(&format!("#point-{}", &text[start..=start + digits]));
        }
    }

    /// The moves that the page has been told of.
    #[track_caller]
    pub fn wait_for_moves(&self, count: usize) {
        self.wait(&format!("parts.moves.length === {count} && !ui.sent"));
    }

    /// A PNG.
    pub fn screenshot(&self) -> Vec<u8> {
        let shot = self.http.get(&format!("/session/{}/screenshot", self.session)).json();
        data_encoding::BASE64.decode(shot["value"].as_str().unwrap().as_bytes()).unwrap()
    }
}

impl Drop for Browser<'_> {
    fn drop(&mut self) {
        let faults = self.run("return window.faults || [];", json!([]));
        self.http.delete(&format!("/session/{}", self.session));
        let _ = self.driver.kill();
        let _ = self.driver.wait();
        if !std::thread::panicking() {
            assert_eq!(faults.unwrap_or(json!([])), json!([]));
        }
    }
}
