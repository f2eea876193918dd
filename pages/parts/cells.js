// Labelled cells as buttons. A press picks one; while colouring, it also marks it, and a drag or Shift marks a range.
// The marks live here until the server begins a new round, so that quick clicks never wait for it.
export default function ({ data: bytes, parentElement, setTriggerValue }) {
  const data = JSON.parse(new TextDecoder().decode(bytes)); // Streamlit would write, read and write again any other form
  data.cells = data.cells.map(([name, look], at) => ({
    name, look, answer: data.answers[at], slip: data.slips[at], target: data.targets.includes(at), open: data.open.includes(at),
  }));
  const root = parentElement.querySelector(".k-board");
  const add = (parent, tag, className, text = "") =>
    parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
  const write = (element, text) => { // the same text again would have the whole board laid out anew
    if (element.textContent !== text) element.textContent = text;
  };
  const { columns, xs, ys, titles } = data.layout;
  const map = Boolean(ys);

  const skips = (values, at) => at > 0 && BigInt(values[at]) - BigInt(values[at - 1]) > 1;

  if (root.layout !== JSON.stringify(data.layout)) {
    root.layout = JSON.stringify(data.layout);
    root.replaceChildren();
    root.className = `k-board ${map ? "k-map" : "k-strip"}`;
    root.style.setProperty("--columns", columns);
    root.style.setProperty("--letters", map ? 3 : Math.max(3, xs.at(-1).length));
    root.style.setProperty("--rows", Math.ceil((data.cells.length + data.layout.offset) / columns));
    root.buttons = [];
    const button = (cell) => {
      const element = (root.buttons[cell] = add(root, "button", ""));
      element.dataset.cell = cell;
      const column = map ? cell % columns : cell;
      element.classList.toggle("k-after-gap", map && skips(xs, column));
      element.classList.toggle("k-by-gap", map ? skips(ys, Math.floor(cell / columns)) : skips(xs, cell - (xs[cell] % columns)));
      add(element, "span", "");
      add(element, "b", "");
    };
    if (map) {
      add(root, "span", "k-title", `↑ ${titles[1]}`);
      for (let row = ys.length - 1; row >= 0; row--) {
        add(root, "span", "k-tick", ys[row]);
        xs.forEach((_x, column) => button(row * columns + column));
      }
      for (const x of ["", ...xs]) add(root, "span", "k-tick", x);
      add(root, "span", "k-title k-across", `${titles[0]} →`);
    } else {
      data.cells.forEach((_cell, cell) => button(cell));
      root.buttons[0].style.gridColumnStart = data.layout.offset + 1;
    }
    root.round = undefined;
  }
  if (root.round !== data.round) Object.assign(root, { round: data.round, chosen: new Set(data.chosen), from: null });
  root.at = data.picked;
  root.setAttribute("aria-label", data.alt);
  root.classList.toggle("k-colouring", Boolean(data.brush));

  const paint = () => {
    const focused = root.buttons.indexOf(document.activeElement);
    data.cells.forEach((cell, index) => {
      const button = root.buttons[index];
      const marked = Boolean(data.brush) && cell.open && root.chosen.has(index);
      const own = data.looks[cell.look];
      const look = marked ? data.brush : own;
      const slip = cell.slip === (marked ? "✗" : "!") ? cell.slip : "";
      const label = slip || look.label;
      Object.assign(button.style, { background: look.fill, color: look.ink });
      write(button.firstChild, map ? "" : xs[index]);
      write(button.lastChild, label);
      button.lastChild.style.fontSize = `${Math.min(1, 3 / (label || " ").length)}em`;
      const flags = { answer: cell.answer, target: cell.target, slip, picked: index === root.at };
      for (const [flag, on] of Object.entries(flags)) button.classList.toggle(`k-${flag}`, Boolean(on));
      button.title = button.ariaLabel = `${cell.name}: ${own.meaning}${cell.answer ? `. ${cell.answer}` : ""}`;
      button.ariaPressed = data.brush && cell.open ? String(marked) : null;
      button.tabIndex = index === (focused < 0 ? (root.at ?? 0) : focused) ? 0 : -1;
    });
  };
  const between = (one, other) => {
    const inside = (part) => (cell) => (part(cell) - part(one)) * (part(cell) - part(other)) <= 0;
    const parts = map ? [(cell) => cell % columns, (cell) => Math.floor(cell / columns)] : [(cell) => cell];
    return parts.reduce((cells, part) => cells.filter(inside(part)), [...data.cells.keys()]);
  };
  const begin = (cell) => {
    root.from = { cell, before: new Set(root.chosen), marking: !root.chosen.has(cell) };
  };
  const stretch = (to) => {
    root.at = to;
    if (data.brush) {
      root.chosen = new Set(root.from.before);
      for (const cell of between(root.from.cell, to)) {
        if (data.cells[cell].open) root.chosen[root.from.marking ? "add" : "delete"](cell);
      }
    }
    paint();
  };
  const send = () => setTriggerValue("touch", { round: root.round, at: root.at, chosen: [...root.chosen] });
  const cellOf = (element) => root.buttons.indexOf(element?.closest("button"));
  const press = (cell, event) => {
    if (!event.shiftKey || !root.from) begin(cell);
    stretch(cell);
  };

  root.onmousedown = (event) => event.preventDefault(); // no focus, so that the arrow keys go on turning layers
  root.onpointerdown = (event) => {
    const cell = cellOf(event.target);
    if (cell < 0 || event.button) return;
    if (cell === root.last?.cell && event.timeStamp - root.last.time < 400) return; // a double click is one click
    root.last = { cell, time: event.timeStamp };
    root.drag = { chosen: root.chosen, at: root.at };
    root.setPointerCapture(event.pointerId);
    press(cell, event);
  };
  root.onpointermove = (event) => {
    const cell = root.drag && root.from ? cellOf(document.elementFromPoint(event.clientX, event.clientY)) : -1;
    if (cell >= 0 && cell !== root.at) stretch(cell);
  };
  root.onpointerup = () => {
    if (root.drag) send();
    root.drag = null;
  };
  root.onpointercancel = () => { // the finger was scrolling the page
    Object.assign(root, root.drag, { drag: null });
    paint();
  };
  root.onclick = (event) => { // Space, Enter, or a screen reader
    if (event.detail || event.pointerType || cellOf(event.target) < 0) return;
    press(cellOf(event.target), event);
    send();
  };
  root.onkeydown = (event) => {
    const down = map ? -columns : columns;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowDown: down, ArrowUp: -down }[event.key];
    if (!step) return;
    event.preventDefault();
    const cell = cellOf(event.target);
    if (!root.buttons[cell + step]) return;
    root.buttons[cell + step].focus();
    if (!event.shiftKey || !data.brush) root.from = null;
    else {
      if (!root.from) begin(cell);
      stretch(cell + step);
      send();
    }
    paint();
  };
  paint();
}
