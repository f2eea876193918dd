// Enter in an answer's cell goes to the next empty one, or else checks the answer.
window.kamniCellKeys ??= ({ key, target }) => {
  const row = key === "Enter" && target.matches("input") && target.closest('[class*="st-key-practice-cells-"]');
  if (!row) return;
  const cells = [...row.querySelectorAll("input")];
  const empty = cells.slice(cells.indexOf(target) + 1).find((cell) => !cell.value.trim());
  setTimeout(() => (empty ? empty.focus() : row.querySelector('[class*="st-key-practice-check-"] button').click()), 50);
};
window.addEventListener("keydown", window.kamniCellKeys, true);
