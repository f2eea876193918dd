// The arrow keys, and a presenter's remote (Page Up, Page Down), press the buttons that turn the layers.
window.kamniLayerKeys ??= (event) => {
  const name = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" }[event.key];
  const button = document.querySelector(`.st-key-layer-${name} button`);
  const typing = event.target.closest("input:not([type=checkbox]), textarea, [role=listbox], [role=radiogroup]");
  if (!button || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  if (typing && event.key.startsWith("Arrow")) return;
  event.preventDefault();
  button.click();
};
window.addEventListener("keydown", window.kamniLayerKeys);
