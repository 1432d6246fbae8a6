// The rows of a game's rules and a table's options. The lender words them, and says what each
// control changes, so that no rule is known here.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { post } from "./link.js";
import { button, chip, toggle } from "./sheets.js";
import { act, draw, say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

const RETRY = 1000;

/** The latest rows, and the question that is to be answered next. @type {RulesForm | null} */
let form = null;
let asked = "";
/** Whether the further settings show, and the rows in which a value of one's own is being made. */
const view = { more: false, own: new Set() };

/** Call it when a sheet with rules opens, or turns to another game. */
export function resetRules() {
  [form, asked, view.more] = [null, "", false];
  view.own.clear();
}

/** @type {(game: string, rules: Setup["rules"]) => Promise<void>} */
async function refresh(game, rules) {
  const question = { game, rules, lang: ui.lang };
  const text = JSON.stringify(question);
  if (text === asked) return;
  asked = text;
  const answer = await post("/form", question).catch(() => null);
  if (asked !== text) return;
  if (answer && answer.value) {
    form = /** @type {RulesForm} */ (answer.value);
    draw();
  } else {
    setTimeout(
      act(() => (asked = "")),
      RETRY,
    );
  }
}

/** @type {(rules: Setup["rules"], changes: Changes) => void} */
function apply(rules, changes) {
  for (const [key, value] of changes) {
    if (value === null) Reflect.deleteProperty(rules, key);
    else rules[key] = value;
  }
}

/** @type {(rules: Setup["rules"], stepper: Stepper) => Tree} */
function stepperBox(rules, { id, label, text, less, more }) {
  /** @type {(way: string, sign: string, changes: Changes | null) => Tree} */
  const end = (way, sign, changes) =>
    button(
      `rule-${id}-${way}`,
      sign,
      () => changes && apply(rules, changes),
      changes ? "quiet" : "quiet idle",
    );
  return h(
    "div",
    { role: "group", "aria-label": label },
    h("p.small", null, label),
    h("div.stepper", null, end("less", "−", less), h("b", null, text), end("more", "+", more)),
  );
}

/** @type {(rules: Setup["rules"], row: RuleRow) => Tree} */
function ruleRow(rules, { key, label, choices, steppers, about, rare, ...row }) {
  const explained = about && h("p.small", null, about);
  if (row.switch) {
    const on = choices[1].chosen;
    const flip = () => apply(rules, choices[on ? 0 : 1].changes);
    return h("div", { key }, toggle(`rule-${key}`, label, on, flip), explained);
  }
  const own = steppers.length > 0 && (view.own.has(key) || !choices.some((it) => it.chosen));
  const choose = (/** @type {Changes} */ changes) => {
    view.own.delete(key);
    apply(rules, changes);
  };
  return h(
    "div",
    { key: `${key}-${String(rare)}` },
    h("h3", null, label),
    h(
      "div.chips",
      null,
      choices.map((it) =>
        chip(`rule-${it.id.replace(".", "-")}`, it.label, it.chosen && !own, () => choose(it.changes)),
      ),
      steppers.length > 0 && chip(`rule-${key}-other`, say("rules-other"), own, () => view.own.add(key)),
    ),
    own &&
      h(
        "div.steppers",
        null,
        steppers.map((it) => stepperBox(rules, it)),
      ),
    own && steppers.length > 1 ? h("p.small", null, say("rules-steps-about")) : explained,
  );
}

/**
 * Others can come to a table that has `company`.
 * @type {(game: Game, setup: Setup, company: boolean) => Tree}
 */
export function ruleRows(game, { rules, options }, company) {
  void refresh(game.id, rules);
  if (!form) return h("div.stack");
  const rows = form.rows.filter((it) => company || !["friendly", "winner-stays"].includes(it.key));
  // One list shows both views, so a row that each of them has comes once.
  const usual = rows.filter((it) => !it.rare);
  const rare = rows.filter((it) => it.rare && !usual.some(({ key }) => key === it.key));
  /** @type {(name: keyof Options, label: string, on: boolean) => Tree} */
  const option = (name, label, on) =>
    toggle(`option-${name}`, label, on, () => (options[name] = !options[name]));
  const unfold = () => (view.more = true);
  return h(
    "div.stack",
    null,
    usual.map((it) => ruleRow(rules, it)),
    !view.more &&
      (company || game.undo || rare.length > 0) &&
      button("rules-more", [icon("plus"), form.also || say("rules-more")], unfold, "quiet"),
    view.more && rare.map((it) => ruleRow(rules, it)),
    view.more &&
      h(
        "div",
        null,
        game.undo && option("undo", say("rules-undo"), options.undo),
        company && option("watchers", say("rules-watchers"), options.watchers),
        company &&
          options.watchers &&
          option("watchers_heard", say("rules-watchers-quiet"), !options.watchers_heard),
      ),
    company && form.update && h("p.small.caution", null, say("rules-needs-update")),
  );
}
