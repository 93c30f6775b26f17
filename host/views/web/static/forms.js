// The forms that the host offers: the parts of set-up, and the corrections.

import { request } from "./controls.js";
import { byId, element, keepChildren, setText } from "./dom.js";

export function showForms({ state, forms }) {
  const byName = Object.fromEntries(forms.map((form) => [form.name, form]));
  for (const [id, isInUse] of [["setup", !state.begun], ["corrections", state.begun]]) {
    const names = isInUse ? Object.keys(byName) : [];
    byId(id).hidden = !names.length;
    keepChildren(byId(id).lastElementChild, names, makeForm, (form, name) => showForm(form, byName[name]));
  }
}

function makeForm() {
  const form = element("form", "change", element("div", "row"), element("div", "row"));
  form.tabIndex = -1;
  form.addEventListener("submit", sendForm);
  return form;
}

function showForm(form, { title, boxes, buttons }) {
  form.ariaLabel = title;
  // With other names in its boxes, a button is about somebody else.
  form.dataset.occasion = JSON.stringify(boxes);
  keepChildren(
    form.firstElementChild,
    [...boxes.keys()],
    (place) => element("label", "", element("span"), makeField(boxes[place])),
    (label, place) => showField(label, boxes[place]),
  );
  keepChildren(form.lastElementChild, Object.keys(buttons), (intent) => element("button", "", buttons[intent]));
}

function makeField({ choices }) {
  if (choices) return Object.assign(element("select"), { required: true });
  return Object.assign(element("input"), { required: true, autocomplete: "off", spellcheck: false, maxLength: 200 });
}

/** What was chosen here stays until the host's own choice changes. If it goes, the box is left blank. */
function showField({ children: [words, field] }, { label, choices, chosen }) {
  setText(words, label);
  if (!choices) return;
  const wanted = field.dataset.chosen === String(chosen) ? field.value : chosen;
  field.dataset.chosen = chosen;
  keepChildren(
    field,
    Object.keys(choices),
    (value) => Object.assign(element("option"), { value }),
    (option, value) => setText(option, choices[value]),
  );
  if (wanted !== null && field.value !== wanted) field.value = wanted;
}

async function sendForm(event) {
  event.preventDefault();
  const { submitter, target: form } = event;
  const fields = [...form.querySelectorAll("input, select")];
  const values = fields.map((field) => field.value);
  if (!(await request(submitter.textContent, "form", submitter.dataset.key, values))) return;
  fields.forEach((field, place) => {
    if (field.matches("input") && field.value === values[place]) field.value = "";
  });
}
