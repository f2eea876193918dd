// The arrow keys, and a presenter's remote (Page Up, Page Down), turn the layers. Each press is an event of its own.
export default function ({ setTriggerValue }) {
  window.onkeydown = (event) => {
    const steps = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key];
    const typing = event.target.closest("input:not([type=checkbox]), textarea, [role=listbox], [role=radiogroup]");
    if (!steps || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!document.querySelector(".st-key-reveal-tools") || (typing && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    setTriggerValue("turn", steps);
  };
}
