//! What every request must pass, and what every answer carries.

use std::net::{Ipv4Addr, SocketAddrV4};

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite};
use serde_json::json;

use super::routes::Shared;
use crate::i18n::Lang;
use crate::reason::{Cause, Reason};
use crate::web::guests::Secret;

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    // `no-referrer` would also blank the `Origin` of our own POSTs.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-frame-options", "DENY"),
    ("cache-control", "no-store, no-transform"),
];

/// A reason, as an answer in both languages.
pub struct Refusal(pub StatusCode, pub Reason);

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        let status = match reason.cause() {
            Some(Cause::PhoneStranger) => StatusCode::FORBIDDEN,
            Some(Cause::PhoneStale | Cause::PhoneNameKnown) => StatusCode::CONFLICT,
            Some(Cause::PhoneTooFast) => StatusCode::TOO_MANY_REQUESTS,
            _ => StatusCode::BAD_REQUEST,
        };
        Self(status, reason)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, reason) = self;
        let [zh, en] = [Lang::Zh, Lang::En].map(|lang| reason.message(lang));
        (status, axum::Json(json!({"reason": reason.code, "zh": zh, "en": en}))).into_response()
    }
}

/// A name that merely leads here would let another site's page read our answers.
pub fn is_own_host(host: &str, port: u16, own: &[Ipv4Addr]) -> bool {
    let host = host.replacen("localhost", "127.0.0.1", 1);
    let address = host.parse().or_else(|_| host.parse().map(|ip| SocketAddrV4::new(ip, 80)));
    address.is_ok_and(|it| {
        it.port() == port && (*it.ip() == Ipv4Addr::LOCALHOST || own.contains(it.ip()))
    })
}

fn check(shared: &Shared, request: &Request) -> Result<(), Refusal> {
    let text = |name| request.headers().get(name).and_then(|it: &HeaderValue| it.to_str().ok());
    let hall = shared.guests.client.net().hall();
    let own: Vec<_> =
        hall.addresses.iter().copied().chain(hall.interfaces.iter().map(|it| it.ip)).collect();
    let host = text(header::HOST).filter(|host| is_own_host(host, shared.port, &own));
    let origin = text(header::ORIGIN).and_then(|origin| origin.strip_prefix("http://"));
    if host.is_none() {
        return Err(Refusal(StatusCode::MISDIRECTED_REQUEST, Reason::new("phone_other_host")));
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) && origin != host {
        return Err(Refusal(StatusCode::FORBIDDEN, Reason::new("phone_other_origin")));
    }
    Ok(())
}

pub async fn guard(State(shared): State<Shared>, request: Request, next: Next) -> Response {
    let late = |_| Refusal(StatusCode::REQUEST_TIMEOUT, Reason::new("phone_too_slow"));
    let mut response = match check(&shared, &request) {
        Ok(()) => tokio::time::timeout(super::PATIENCE, next.run(request)).await.map_err(late),
        Err(refusal) => Err(refusal),
    }
    .into_response();
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A browser sends a host's cookies to all its ports, and two lenders can share a computer.
fn cookie_name(port: u16) -> String {
    format!("lanting-{port}")
}

pub fn secret_in(headers: &HeaderMap, port: u16) -> Option<Secret> {
    let lines =
        headers.get_all(header::COOKIE).iter().map(|it| String::from_utf8_lossy(it.as_bytes()));
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    cookies.find(|cookie| cookie.name() == cookie_name(port))?.value().parse().ok()
}

pub fn cookie_for(secret: &Secret, port: u16) -> String {
    let cookie = Cookie::build((cookie_name(port), secret.to_string())).path("/").http_only(true);
    cookie.same_site(SameSite::Strict).max_age(cookie::time::Duration::days(400)).to_string()
}
