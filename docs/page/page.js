// The forms and the address. Every rule is in Python, behind the worker.

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const worker = new Worker("worker.js", { type: "module" });
let lang = navigator.language.startsWith("ja") ? "ja" : "en";
let latest = 0;
let file = null;

const task = () => $("[name=task]:checked").value;
const form = () => document.forms[task()];

function translate() {
  document.documentElement.lang = lang;
  for (const each of all("[data-ja]")) {
    each.dataset.en ??= each.textContent;
    each.textContent = each.dataset[lang];
  }
  for (const key of all("#pack button")) {
    key.ariaLabel = `${key.dataset.rank} ${$(`[data-suit=${key.dataset.of}]`).textContent}`;
  }
}

function ask() {
  for (const each of document.forms) each.hidden = each !== form();
  const kind = document.forms.cribbage.kind.value;
  for (const each of all("[data-for]")) each.hidden = !each.dataset.for.includes(kind);
  const question = { task: task(), lang, ...Object.fromEntries(new FormData(form())) };
  // A file's text stays out of the address, and so out of any link or history.
  const shared = Object.entries(question).filter(([name, value]) => value && name !== "text");
  history.replaceState(null, "", `#${new URLSearchParams(shared)}`);
  const id = ++latest;
  const isEmpty = { cribbage: !question.cards?.trim(), file: !file && !question.text }[task()];
  if (isEmpty) return show({ pictures: [], error: "" });
  $("#answer").ariaBusy = "true";
  worker.postMessage({ id, question, file: task() === "file" ? file : null });
}

function show({ pictures, error }) {
  $("#error").textContent = error;
  $("#answer").innerHTML = pictures.join(""); // the library escapes all that it is given
  $("#answer").ariaBusy = "false";
}

function fail(cause) {
  $("#loading").hidden = true;
  $("#failed").hidden = false;
  $("#cause").textContent = cause;
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  if (["en", "ja"].includes(given.get("lang"))) lang = given.get("lang");
  for (const each of all("[name=task]")) each.checked ||= each.value === given.get("task");
  form().reset();
  for (const field of form().elements) {
    const value = given.get(field.name);
    if (value === null || field.type === "file") continue;
    if (["radio", "checkbox"].includes(field.type)) field.checked ||= field.value === value;
    else field.value = value;
  }
  translate();
  ask();
}

function type(change) {
  const box = document.forms.cribbage.cards;
  box.value = change(box.value.split(/\s+/).filter(Boolean)).join(" ");
  ask();
}

function take(chosen) {
  file = chosen ?? null;
  document.forms.file.text.value = "";
  $("[name=task][value=file]").checked = true;
  ask();
}

for (const [suit, symbol] of Object.entries({ S: "♠", H: "♥", D: "♦", C: "♣" })) {
  for (const rank of "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")) {
    const key = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
    Object.assign(key.dataset, { rank, of: suit });
    key.textContent = `${rank}\n${symbol}`;
    key.onclick = () => type((cards) => [...cards, rank + suit]);
    $("#pack").append(key);
  }
}
// The pack is one stop for the Tab key, and the arrows move within it.
$("#pack button").tabIndex = 0;
$("#pack").onkeydown = (event) => {
  const keys = all("#pack button");
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 }[event.key];
  if (!step) return;
  event.preventDefault();
  keys.at((keys.indexOf(event.target) + step) % keys.length).focus();
};

$("#go").onclick = () => type((cards) => [...cards, "go"]);
$("#back").onclick = () => type((cards) => cards.slice(0, -1));
$("#clear").onclick = () => type(() => []);
$("#language").onclick = () => {
  lang = lang === "en" ? "ja" : "en";
  translate();
  ask();
};
document.oninput = ({ target }) => {
  if (target.type === "file") return take(target.files[0]);
  if (target.name === "text") file = null;
  ask();
};
document.onsubmit = document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  $("#chosen").files = event.dataTransfer.files;
  take(event.dataTransfer.files[0]);
};
worker.onerror = (event) => fail(event.message ?? "");
worker.onmessage = ({ data }) => {
  if (data.failure) return fail(data.failure);
  if (data.id === latest) show(data);
  if (data.progress) {
    $("progress").value = data.progress;
    $("#loading").hidden = data.progress === 1 || !$("#failed").hidden;
  }
};
onhashchange = readAddress;
readAddress();
