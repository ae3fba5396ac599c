// A form made from a schema. It holds text as typed; the server decides what that means.

import { button, h, labelled, select, title } from "./dom.js";

const SELDOM = ["id", "art", "notes", "ignore", "dice", "back"];
const LONG = ["text", "notes"];
const SIDES = { N: "North", E: "East", S: "South", W: "West" };
const YES = /^(true|yes|y|x|1|✓)$/i;

/** `onChange` is given a field's name and its new value. */
export function form(schema, values, onChange) {
  const names = Object.keys(schema.properties).filter((name) => schema.properties[name]["x-editor"] !== "maze");
  const control = (name) => field(name, schema.properties[name], values[name], (value) => onChange(name, value));
  const strays = Object.keys(values).filter((name) => !Object.hasOwn(schema.properties, name));
  return h("div", { class: "form" },
    names.filter((name) => !SELDOM.includes(name)).map(control),
    strays.map((name) => field(name, { description: "This is no field. Empty it to remove it." }, values[name], (value) => onChange(name, value))),
    h("details", { class: "wide" },
      h("summary", {}, "More fields"),
      h("div", { class: "form" }, names.filter((name) => SELDOM.includes(name)).map(control))));
}

function field(name, schema, value, onChange) {
  if (schema["x-editor"] === "openings") return openings(String(value ?? ""), onChange);
  if (schema.type === "object") return group(name, schema, value, onChange);
  const element = labelled(title(name), input(name, schema, value ?? "", onChange), schema.description);
  element.classList.toggle("wide", LONG.includes(name) || name === "name");
  return element;
}

function input(name, schema, value, onChange) {
  const text = [value].flat().join(", ");
  if (schema.type === "boolean") {
    return h("input", { type: "checkbox", checked: YES.test(text), onchange: (event) => onChange(event.target.checked ? "true" : "") });
  }
  if (schema.enum) {
    const choices = [...new Set([...schema.enum, text.toLowerCase()])].filter(Boolean).map((choice) => [choice, choice]);
    return select([["", schema.default ? `(${schema.default})` : "(automatic)"], ...choices], text.toLowerCase(), onChange);
  }
  const oninput = (event) => onChange(event.target.value);
  if (LONG.includes(name)) return h("textarea", { rows: 2, oninput }, text);
  return h("input", { value: text, oninput, placeholder: schema.default, inputmode: schema.minimum >= 0 && "numeric", autocomplete: "off" });
}

function group(name, schema, value, onChange) {
  let parts = typeof value === "object" ? value : {};
  const change = (part) => (partValue) => {
    parts = Object.fromEntries(Object.entries({ ...parts, [part]: partValue }).filter(([, each]) => each));
    onChange(parts);
  };
  return h("fieldset", { class: "form wide" },
    h("legend", {}, title(name)),
    Object.entries(schema.properties).map(([part, partSchema]) => field(part, partSchema, parts[part], change(part))));
}

function openings(value, onChange) {
  const edges = Object.entries(SIDES).map(([side, label]) =>
    button(label, (event) => {
      event.target.ariaPressed = event.target.ariaPressed !== "true";
      onChange(edges.filter((edge) => edge.ariaPressed === "true").map((edge) => edge.value).join(""));
    }, { value: side, class: `edge ${side}`, "aria-pressed": String(value.toUpperCase().includes(side)) }));
  return h("fieldset", { class: "wide" },
    h("legend", {}, "Openings"),
    h("div", { class: "tile" }, edges),
    h("small", {}, "Click an edge to open or close it."));
}
