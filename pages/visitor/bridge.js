// The browser's half of bridge.py. It is called after each drawing.
const STATE = "kamni-state:";
const TYPED = "kamni-typed";

export default function ({ data: [data], setTriggerValue }) {
  for (const [name, text] of Object.entries(data.states ?? {})) store(STATE + name, text);
  if (!data.ask && !data.drawing) return;
  const tab = (window.kamniTab ??= start());
  tab.send = (hello) => setTriggerValue("hello", hello);
  if (data.ask) return greet(tab);
  tab.drawings += 1;
  tab.veil?.remove();
  if (data.page === location.pathname.split("/").pop()) {
    history.replaceState(history.state, "", location.pathname + (data.query && `?${data.query}`));
  }
  storeTyped(tab);
  if (tab.reconnected) setTimeout(sendTextsLeft, 100, tab);
  tab.reconnected = false;
  for (const path of data.files.filter((path) => !tab.fetched.has(path))) {
    tab.fetched.add(path);
    Object.assign(document.createElement("a"), { href: path, download: "" }).click();
  }
  if (data.scroll[0] && data.scroll[0] !== tab.scrolled) reach(data.scroll[1]);
  tab.scrolled = data.scroll[0];
}

function start() {
  const tab = { drawings: 0, fetched: new Set(), touched: new Map() };
  document.cookie = "kamni-keeps=1; path=/; max-age=31536000; samesite=lax";
  document.addEventListener("input", ({ target }) => {
    const key = keyOf(target);
    if (!key || !target.matches("textarea, input:not([type=checkbox], [type=radio], [type=file], [role=combobox])")) return;
    tab.touched.set(key, target);
    tab.typing = target;
    storeTyped(tab);
  }, true);
  document.addEventListener("focusin", ({ target }) => { if (target !== tab.typing) tab.typing = null; }, true);
  document.addEventListener("pointerdown", ({ target }) => { if (target !== tab.typing) tab.typing = null; }, true);
  new MutationObserver(() => goOnTyping(tab)).observe(document.body, { childList: true, subtree: true });

  // After a restart or a long sleep the server has a new session, and Streamlit would leave it empty.
  const app = document.querySelector('[data-testid="stApp"]');
  new MutationObserver(() => app.dataset.testConnectionState === "CONNECTED" && greet(tab))
    .observe(app, { attributeFilter: ["data-test-connection-state"] });
  return tab;
}

function greet(tab) {
  const saved = {};
  let typed = {};
  try {
    for (const name of Object.keys(sessionStorage).filter((name) => name.startsWith(STATE))) {
      saved[name.slice(STATE.length)] = sessionStorage.getItem(name);
    }
    const kept = JSON.parse(sessionStorage.getItem(TYPED));
    if (kept?.address === location.href) typed = kept.texts;
  } catch {} // the browser lets the page store nothing
  tab.reconnected = tab.drawings > 0;
  if (!tab.drawings && Object.keys(typed).length) veilInputs(tab);
  tab.send({ saved, typed, stayed: tab.drawings > 0 });
}

// A dropped connection takes the focus from a field without sending its text, and no later click would send it.
// Streamlit ignores this for a field whose text it has sent.
function sendTextsLeft(tab) {
  for (const field of tab.touched.values()) {
    if (field.isConnected) field.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
  }
}

// A kept text is put in after the first drawing, in a new field. What was typed into the old one would be lost.
function veilInputs(tab) {
  tab.veil ??= Object.assign(document.createElement("style"), { textContent: "input, textarea { visibility: hidden }" });
  document.head.append(tab.veil);
  setTimeout(() => tab.veil.remove(), 15000); // the drawing may never end
}

// Inputs and charts load a little after the drawing, so the scroll waits until its target has stopped moving.
function reach(key, was, tries = 30) {
  const target = document.querySelector(`.st-key-${key}`);
  const loading = document.querySelector('[data-testid="stSkeleton"]');
  const place = target && `${target.offsetTop} ${target.offsetHeight}`;
  if (tries && (!target || loading || place !== was)) setTimeout(reach, 100, key, place, tries - 1);
  else target?.scrollIntoView({ behavior: "smooth" });
}

function store(name, text) {
  try {
    if (sessionStorage.getItem(name) === text) return;
    sessionStorage.removeItem(name); // if there is no room, an old state must not come back
    sessionStorage.setItem(name, text);
  } catch {}
}

// The server hears of a text only when its field is left, so the texts on the screen are kept as well.
function storeTyped(tab) {
  const texts = {};
  for (const [key, field] of tab.touched) {
    if (field.isConnected) texts[key] = field.value;
    else if (field !== tab.typing) tab.touched.delete(key);
  }
  store(TYPED, JSON.stringify({ address: location.href, texts }));
}

// React builds a field anew when something appears above it. The text and the caret go to the new one.
function goOnTyping(tab) {
  const old = tab.typing;
  if (!old || old.isConnected) return;
  const key = [...tab.touched].find(([, field]) => field === old)?.[0];
  const field = document.querySelector(`.st-key-${key} ${old.tagName}`);
  if (!field) return;
  field.focus({ preventScroll: true });
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), "value").set.call(field, old.value);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (old.selectionStart !== null) field.setSelectionRange(old.selectionStart, old.selectionEnd);
}

function keyOf(field) {
  return field.closest('[data-testid="stElementContainer"]')?.className.match(/st-key-(\S+--\d+)/)?.[1];
}
