// The table of a document's games: a tick picks a game, and a click anywhere else in its row opens it.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".k-table");
  root.setAttribute("aria-label", data.title);
  if (root.markup !== data.markup) {
    const focused = root.contains(document.activeElement) && document.activeElement.id;
    root.innerHTML = root.markup = data.markup;
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  for (const row of root.querySelectorAll("tbody tr")) {
    const place = Number(row.dataset.place);
    row.querySelector("input").checked = data.picks.includes(place);
    row.classList.toggle("k-marked", place === data.opened);
  }
  root.onclick = ({ target }) => {
    const place = Number(target.closest("tbody tr")?.dataset.place);
    if (!place) return;
    if (target.matches("input")) setTriggerValue("act", { place, picked: target.checked });
    else if (!target.closest("label")) setTriggerValue("act", { place });
  };
}
