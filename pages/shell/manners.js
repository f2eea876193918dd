// What Streamlit leaves out: a double click counts once, and copying works on a class's plain-http address.
if (!window.kamniManners) {
  window.kamniManners = true;
  let counted = -Infinity;
  window.addEventListener("click", (event) => {
    const target = event.composedPath()[0];
    if (!event.detail || target.closest?.('textarea, input:not([type=checkbox]), [data-testid="stNumberInput"]')) return;
    if (event.detail > 1 && event.timeStamp - counted < 500) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else counted = event.timeStamp;
  }, true);

  // A long table opens at its marked row.
  new MutationObserver(() => {
    for (const row of document.getElementsByClassName("k-opening")) {
      const box = row.closest(".k-table");
      if (!row.opened) box.scrollTop += row.getBoundingClientRect().top - box.getBoundingClientRect().top - 160;
      row.opened = true;
    }
  }).observe(document.body, { childList: true, subtree: true });

  const writeText = async (text) => {
    const put = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", put, true);
    const done = document.execCommand("copy");
    document.removeEventListener("copy", put, true);
    if (!done) throw new Error("The browser refused to copy.");
  };
  if (!navigator.clipboard) Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}
