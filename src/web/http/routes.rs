//! What each address answers. `docs/phones.md` lists them.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response, Sse};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::oneshot;
use tower_http::compression::CompressionLayer;

use super::guard::{self, Refusal, secret_in};
use super::{page, stream};
use crate::games::{self, Rules};
use crate::i18n::{Lang, tr};
use crate::reason::{Cause, Reason};
use crate::store::suggest_nickname;
use crate::web::ask::{self, Batch};
use crate::web::guests::{Guests, Standing};
use crate::web::line::{Line, Order};
use crate::web::program::Program;
use crate::web::screen;

type Answer = Result<Response, Refusal>;

#[derive(Clone)]
pub struct Shared {
    pub guests: Arc<Guests>,
    program: Option<Arc<Program>>,
    pub port: u16,
}

impl Shared {
    fn line(&self, headers: &HeaderMap) -> Result<Arc<Line>, Reason> {
        self.guests.line(secret_in(headers, self.port).as_ref())
    }

    fn check_key(&self, from: IpAddr, key: &str) -> Result<(), Refusal> {
        self.guests.check_key(from, key).map_err(|why| Refusal(StatusCode::FORBIDDEN, why))
    }

    /// How a phone stands, if it is known or shows a key.
    fn admit(
        &self,
        from: IpAddr,
        headers: &HeaderMap,
        key: Option<&str>,
    ) -> Result<Standing, Refusal> {
        match (self.guests.standing(secret_in(headers, self.port).as_ref()), key) {
            (Standing::Stranger, None) => Err(Reason::of(Cause::PhoneStranger).into()),
            (Standing::Stranger, Some(key)) => {
                self.check_key(from, key).map(|()| Standing::Stranger)
            }
            (standing, _) => Ok(standing),
        }
    }
}

pub fn router(guests: Arc<Guests>, program: Option<Arc<Program>>, port: u16) -> Router {
    let shared = Shared { guests, program, port };
    Router::new()
        .route("/", get(async || file(Path("index.html".into())).await))
        .route("/page/{name}", get(file))
        .route("/words/{lang}", get(async |Path(lang)| Json(page::words(lang))))
        .route("/rules/{game}/{lang}", get(rules))
        // Only the routes above: the others are small, or must not be held back.
        .layer(CompressionLayer::new())
        .route("/door", post(door))
        .route("/enter", post(enter))
        .route("/events", get(events))
        .route("/asks", post(asks))
        .route("/form", post(form))
        .route("/record/{format}", get(record))
        .route("/download", get(download))
        .layer(DefaultBodyLimit::max(ask::MOST_BYTES))
        .layer(middleware::from_fn_with_state(shared.clone(), guard::guard))
        .with_state(shared)
}

async fn file(Path(name): Path<String>) -> Result<Response, StatusCode> {
    let (kind, bytes) = page::file(&name).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes).into_response())
}

#[derive(Deserialize)]
struct Knock {
    key: Option<String>,
    lang: Lang,
}

async fn door(
    State(shared): State<Shared>,
    Extension(from): Extension<IpAddr>,
    headers: HeaderMap,
    Json(Knock { key, lang }): Json<Knock>,
) -> Answer {
    let (standing, lender) =
        (shared.admit(from, &headers, key.as_deref())?, shared.guests.lender());
    let (system, machine) = (std::env::consts::OS, std::env::consts::ARCH);
    let program = shared.program.as_ref().map(|program| {
        let megabytes = format!("{:.1}", program.bytes as f64 / 1e6);
        json!({
            "name": Program::NAME,
            "sha256": program.sha256,
            "what": tr!(lang, "phone-program-what", system = system, machine = machine, megabytes = megabytes),
            "how": tr!(lang, "phone-program-how", system = system),
            "check": tr!(lang, "phone-program-check", system = system, name = &*lender),
        })
    });
    let trust = tr!(lang, "phone-trust", name = &*lender);
    let door = json!({"standing": standing, "lender": lender, "suggestion": suggest_nickname(lang), "trust": trust, "program": program});
    Ok(Json(door).into_response())
}

#[derive(Deserialize)]
struct Entry {
    key: String,
    name: String,
    /// It asks for the profile that has this nickname already.
    claims: bool,
}

async fn enter(
    State(shared): State<Shared>,
    Extension(from): Extension<IpAddr>,
    Json(entry): Json<Entry>,
) -> Answer {
    shared.check_key(from, &entry.key)?;
    let guests = shared.guests.clone();
    let entered = tokio::task::spawn_blocking(move || {
        let secret = guests.enter(&entry.name, entry.claims)?;
        // It counts among the phones from now on.
        (!entry.claims).then(|| guests.line(Some(&secret))).transpose().map(|_| secret)
    });
    let secret = entered.await.map_err(|_| Reason::new("phone_stopped"))??;
    Ok(([(header::SET_COOKIE, guard::cookie_for(&secret, shared.port))], Json(())).into_response())
}

#[derive(Deserialize)]
struct Listen {
    page: u32,
    lang: Lang,
}

async fn events(
    State(shared): State<Shared>,
    headers: HeaderMap,
    Query(Listen { page, lang }): Query<Listen>,
) -> Answer {
    Ok(Sse::new(stream::open(shared.line(&headers)?, page, lang)?).into_response())
}

async fn asks(State(shared): State<Shared>, headers: HeaderMap, body: Bytes) -> Answer {
    shared.line(&headers)?.take(Instant::now(), Batch::read(&body)?)?;
    Ok(Json(()).into_response())
}

#[derive(Deserialize)]
struct Form {
    game: String,
    rules: Rules,
    lang: Lang,
}

async fn form(State(shared): State<Shared>, headers: HeaderMap, body: Bytes) -> Answer {
    shared.line(&headers)?.count_tap()?;
    let Form { game, rules, lang } = serde_json::from_slice(&body).map_err(ask::unreadable)?;
    Ok(Json(screen::form(games::find(&game)?, &rules, lang)?).into_response())
}

async fn rules(
    State(shared): State<Shared>,
    headers: HeaderMap,
    Path((game, lang)): Path<(String, Lang)>,
) -> Answer {
    shared.line(&headers)?.charge()?;
    Ok(Json(games::find(&game)?.primer(lang)?).into_response())
}

async fn record(
    State(shared): State<Shared>,
    headers: HeaderMap,
    Path(format): Path<usize>,
) -> Answer {
    let (line, (answer, answered)) = (shared.line(&headers)?, oneshot::channel());
    line.charge().and_then(|()| line.give(Order::Record(format, answer)))?;
    let record = answered.await.map_err(|_| Reason::new("phone_stopped"))??;
    Ok(attachment(&record.name, record.bytes.len() as u64, record.bytes.into()))
}

#[derive(Deserialize)]
struct Key {
    k: Option<String>,
}

async fn download(
    State(shared): State<Shared>,
    Extension(from): Extension<IpAddr>,
    headers: HeaderMap,
    Query(Key { k }): Query<Key>,
) -> Answer {
    shared.admit(from, &headers, k.as_deref())?;
    let program = shared.program.ok_or_else(|| Reason::new("phone_lenders_disk"))?;
    let bytes = program.bytes;
    let chunks = futures_util::stream::try_unfold((program, 0), async |(program, start)| {
        // Or a fast reader would hold up every phone's moves.
        tokio::task::yield_now().await;
        let chunk = program.read(start)?;
        let next = start + chunk.as_ref().map_or(0, Vec::len) as u64;
        Ok::<_, std::io::Error>(chunk.map(|chunk| (chunk, (program, next))))
    });
    Ok(attachment(Program::NAME, bytes, Body::from_stream(chunks)))
}

fn attachment(name: &str, bytes: u64, body: Body) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream".into()),
        (header::CONTENT_LENGTH, bytes.to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, body).into_response()
}
