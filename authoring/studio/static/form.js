// A form made from a schema. It holds text as typed; the server decides what that means.

import { h, labelled, select, title } from "./dom.js";

const SELDOM = ["id", "art", "notes", "ignore"];
const LONG = ["text", "flavour", "notes"];
const YES = /^(true|yes|y|x|1|✓)$/i;

/** `onChange` is given a field's name and its new value. */
export function form(schema, values, widgets, onChange) {
  const names = Object.keys(schema.properties).filter((name) => !widgets.get(name)?.leads);
  const isSeldom = (name) => SELDOM.includes(name) || schema.properties[name]["x-seldom"];
  const control = (name) => widgets.get(name)?.element ?? field(name, schema.properties[name], values[name], (value) => onChange(name, value));
  const strays = Object.keys(values).filter((name) => !Object.hasOwn(schema.properties, name));
  return h("div", { class: "form" },
    names.filter((name) => !isSeldom(name)).map(control),
    strays.map((name) => field(name, { description: "This is no field. Empty it to remove it." }, values[name], (value) => onChange(name, value))),
    h("details", { class: "wide" },
      h("summary", {}, "More fields"),
      h("div", { class: "form" }, names.filter(isSeldom).map(control))));
}

function field(name, schema, value, onChange) {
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
