// The small things that every screen is made of, and the sheets that slide up over it.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { ask } from "./link.js";
import { act, draw, say, speak, stored, toast, ui } from "./state.js";

/** @import { Child, Props, Tree } from "./dom.js" */

/** @type {(id: string, label: Child | Child[], press: () => unknown, look?: string) => Tree} */
export function button(id, label, press, look) {
  return h("button", { id, key: id, type: "button", class: look, onclick: act(press) }, label);
}

/** @type {(id: string, name: Parameters<typeof icon>[0], label: string, press: () => unknown, look?: string) => Tree} */
export function iconButton(id, name, label, press, look) {
  return h(
    "button.square",
    { id, key: id, type: "button", class: look, "aria-label": label, onclick: act(press) },
    icon(name),
  );
}

/** @type {(id: string, label: string, chosen: boolean, press: () => unknown) => Tree} */
export function chip(id, label, chosen, press) {
  return h("button.chip", { id, type: "button", "aria-pressed": String(chosen), onclick: act(press) }, label);
}

/** @type {(id: string, label: string, on: boolean, flip: () => unknown) => Tree} */
export function toggle(id, label, on, flip) {
  return h(
    "button.toggle",
    { id, type: "button", role: "switch", "aria-checked": String(on), onclick: act(flip) },
    h("span", null, label),
    h("i"),
  );
}

/**
 * One that the lender has described.
 * @param {Button} given
 */
export function askButton(given) {
  return button(given.id, given.label, () => press(given), given.obstacle ? "idle" : given.tone);
}

/** @param {Button} given */
export function press({ label, ask: what, question, obstacle }) {
  ui.sheet = null;
  if (obstacle) toast(obstacle, "refusal");
  else if (question) confirm(question[0], question[1], label, () => ask(what));
  else ask(what);
}

/** @type {(title: string, text: string, yes: string, agreed: () => unknown) => void} */
export function confirm(title, text, yes, agreed) {
  ui.sheet = () =>
    sheet(
      title,
      h("p", null, text),
      h(
        "div.row",
        null,
        button("no", say("ui-cancel"), close),
        button("yes", yes, closing(agreed), "primary"),
      ),
    );
}

/** @param {() => Tree | null} make */
export function open(make) {
  return () => (ui.sheet = make);
}

export function close() {
  ui.sheet = null;
}

/** @param {() => unknown} then */
export function closing(then) {
  return () => {
    close();
    then();
  };
}

/** @type {(title: string, ...rows: (Child | Child[])[]) => Tree} */
export function sheet(title, ...rows) {
  return frame({ key: title }, h("h2", null, title), h("div.body.stack", null, ...rows));
}

/**
 * @param {{ key: string, tall?: boolean, dismiss?: () => unknown }} how
 * @param {Child} head
 * @param {...Child} rows
 */
export function frame({ key, tall, dismiss = close }, head, ...rows) {
  return h(
    "div.veil",
    { key },
    h("div.outside", { onclick: act(dismiss) }),
    h(
      "div.sheet",
      { role: "dialog", "aria-modal": "true", class: tall && "tall" },
      h("div.head", null, head, iconButton("close", "close", say("window-close"), dismiss, "quiet")),
      rows,
    ),
  );
}

/**
 * A form knows whether Enter only ends an input method's word.
 * @type {(name: string, submit: () => unknown, ...rows: (Child | Child[])[]) => Tree}
 */
export function form(name, submit, ...rows) {
  const onsubmit = act((/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  });
  return h(`form.stack.${name}`, { key: name, onsubmit }, ...rows);
}

/**
 * @template {string} K
 * @param {string} id
 * @param {Record<K, string>} holder
 * @param {K} name
 * @param {Props} props
 */
export function field(id, holder, name, props) {
  const oninput = (/** @type {{ target: HTMLInputElement }} */ event) => (holder[name] = event.target.value);
  return h("input", {
    id,
    autocomplete: "off",
    autocapitalize: "off",
    value: holder[name],
    oninput,
    ...props,
  });
}

/** @param {() => unknown} then */
export function languageButton(then) {
  const other = ui.lang === "zh" ? "en" : "zh";
  const change = async () => {
    await speak(other);
    stored.set("lang", other);
    then();
    draw();
  };
  return button(
    "language",
    say("phone-other-language"),
    () => change().catch(act(() => toast(say("phone-unsent"), "refusal"))),
    "quiet",
  );
}
