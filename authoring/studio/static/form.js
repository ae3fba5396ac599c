// A form made from a schema. It holds text as typed; the server decides what that means.

import { button, fill, h, labelled, select, title } from "./dom.js";

const SELDOM = ["id", "art", "notes", "ignore"];
const LONG = ["text", "flavour", "notes"];
const isLong = (name, schema) => LONG.includes(name) || schema["x-field-type"] === "text";
const ALWAYS_SHOWN = 1; // An entry in a list shows its first field, and those that it uses.
const STRAY = { description: "This is no field. Empty it to remove it." };
const YES = /^(true|yes|y|x|1|✓)$/i;

const withPart = (parts, part, value) => Object.fromEntries(Object.entries({ ...parts, [part]: value }).filter(([, each]) => each));

/** `onChange` is given a field's name and its new value. */
export function form(schema, values, widgets, onChange) {
  const names = Object.keys(schema.properties).filter((name) => !widgets.get(name)?.leads);
  const isSeldom = (name) => SELDOM.includes(name) || schema.properties[name]["x-seldom"];
  const control = (name) => widgets.get(name)?.element ?? field(name, schema.properties[name], values[name], (value) => onChange(name, value));
  const strays = Object.keys(values).filter((name) => !Object.hasOwn(schema.properties, name));
  return h("div", { class: "form" },
    names.filter((name) => !isSeldom(name)).map(control),
    strays.map((name) => field(name, STRAY, values[name], (value) => onChange(name, value))),
    h("details", { class: "wide" },
      h("summary", {}, "More fields"),
      h("div", { class: "form" }, names.filter(isSeldom).map(control))));
}

function field(name, schema, value, onChange) {
  if (schema.type === "object") return group(name, schema, value, onChange);
  if (schema.items?.type === "object") return series(name, schema, value, onChange);
  const element = labelled(title(name), input(name, schema, value ?? "", onChange), schema.description);
  element.classList.toggle("wide", isLong(name, schema) || name === "name");
  return element;
}

function input(name, schema, value, onChange) {
  const text = [value].flat().join(", ");
  if (schema.type === "boolean") {
    const usual = Boolean(schema.default);
    const onchange = ({ target }) => onChange(target.checked === usual ? "" : String(target.checked));
    return h("input", { type: "checkbox", checked: text ? YES.test(text) : usual, onchange });
  }
  if (schema.enum) {
    const chosen = schema.enum.find((choice) => choice.toLowerCase() === text.toLowerCase()) ?? text;
    const choices = [...new Set([...schema.enum, chosen])].filter(Boolean).map((choice) => [choice, choice]);
    const unset = schema.default ?? (schema["x-field-type"] ? "none" : "automatic");
    return select([["", `(${unset})`], ...choices], chosen, onChange);
  }
  const oninput = (event) => onChange(event.target.value);
  if (isLong(name, schema)) return h("textarea", { rows: 2, oninput }, text);
  return h("input", { value: text, oninput, placeholder: schema.default, inputmode: schema.minimum >= 0 && "numeric", autocomplete: "off" });
}

function group(name, schema, value, onChange) {
  let parts = typeof value === "object" ? value : {};
  const change = (part) => (partValue) => {
    parts = withPart(parts, part, partValue);
    onChange(parts);
  };
  return h("fieldset", { class: "form wide" },
    h("legend", {}, title(name)),
    Object.entries(schema.properties).map(([part, partSchema]) => field(part, partSchema, parts[part], change(part))));
}

/** A list of entries that each have fields, such as a monster's abilities. */
function series(name, schema, value, onChange) {
  const entries = [value || []].flat().map((parts) => ({ parts }));
  const noun = name.replace(/ies$/, "y").replace(/s$/, "");
  const changed = () => onChange(entries.map(({ parts }) => parts).filter((parts) => Object.keys(parts).length));
  const element = h("fieldset", { class: "form wide" });
  const add = button(`Add ${noun}`, () => {
    entries.push({ parts: {} });
    draw();
    entries.at(-1).element.querySelector("input").focus();
  });
  const remove = (entry) => () => {
    entries.splice(entries.indexOf(entry), 1);
    draw();
    changed();
    add.focus();
  };
  function draw() {
    for (const [index, entry] of entries.entries()) {
      entry.element = entryFields(`${title(noun)} ${index + 1}`, schema.items, entry, changed, button(`Remove ${noun}`, remove(entry)));
    }
    add.disabled = entries.length >= schema.maxItems;
    fill(element, h("legend", {}, title(name)), entries.map((entry) => entry.element), h("div", { class: "wide" }, add));
  }
  draw();
  return element;
}

function entryFields(legend, schema, entry, changed, remove) {
  const element = h("fieldset", { class: "form wide entry" }, h("legend", {}, legend));
  const actions = h("div", { class: "wide actions" });
  if (typeof entry.parts === "string") {
    const retyped = (text) => { entry.parts = text; changed(); };
    return fill(element, ...element.children, field("name", { description: "Write it as `field: value, field: value`." }, entry.parts, retyped), fill(actions, remove));
  }
  const known = Object.keys(schema.properties);
  const shown = new Set([...known.slice(0, ALWAYS_SHOWN), ...Object.keys(entry.parts)]);
  const control = (part) => field(part, schema.properties[part] ?? STRAY, entry.parts[part], (value) => {
    entry.parts = withPart(entry.parts, part, value);
    changed();
  });
  function offer() {
    const choices = known.filter((part) => !shown.has(part)).map((part) => [part, title(part)]);
    const [choice, more] = [select(choices, null, () => {}), button("Add field", () => {
      const added = control(choice.value);
      shown.add(choice.value);
      actions.before(added);
      offer();
      added.querySelector("input, select, textarea").focus();
    })];
    fill(actions, choices.length && [labelled("Another field", choice), more], remove);
  }
  offer();
  return fill(element, ...element.children, [...shown].map(control), actions);
}
