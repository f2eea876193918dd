// Sets the page's language, and keeps Streamlit's own labels in it: they cannot be set from Python.
function (language, russian, notices) {
  document.documentElement.lang = language;
  document.documentElement.style.setProperty("--k-offline", JSON.stringify(notices.offline));
  const pairs = Object.entries(russian);
  const words = new Map(language === "ru" ? pairs : pairs.map(([en, ru]) => [ru, en]));
  const ours = '[data-testid="stMarkdownContainer"], [data-testid="stHtml"], [data-testid="stText"], code, svg';
  const translate = () => {
    for (const element of document.querySelectorAll("[aria-label], [title]")) {
      for (const name of ["aria-label", "title"]) {
        const text = element.getAttribute(name);
        if (words.has(text)) element.setAttribute(name, words.get(text));
        else if (language === "ru" && text?.startsWith("Help for ")) element.setAttribute(name, "Справка: " + text.slice(9));
      }
    }
    // Streamlit's dialog about a lost connection tells of its own command line. The style sheet shows ours.
    if (!document.querySelector('[data-test-connection-state="CONNECTED"]')) {
      document.querySelector('[data-testid="stDialog"] button[aria-label]')?.click();
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      const parent = node.parentElement;
      if (words.has(node.data) && (!parent.closest(ours) || parent.closest('[data-testid="stFileUploaderDropzone"]'))) {
        node.data = words.get(node.data);
      } else if (/you have requested/i.test(node.data) && parent.closest('[data-testid="stDialog"]')) {
        node.data = notices.missing;
      }
    }
  };
  let timer;
  window.kamniObserver?.disconnect();
  window.kamniObserver = new MutationObserver(() => {
    timer ??= setTimeout(() => { timer = undefined; translate(); }, 60);
  });
  window.kamniObserver.observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-test-connection-state"] });
  translate();
}
