// Writes each new revision of the progress once, and reports whenever the browser holds something else.
export default function ({ data, setTriggerValue }) {
  const key = "kamni-progress";
  const sync = () => {
    try {
      if (data.revision && window.kamniRevision !== data.revision) {
        if (data.text) localStorage.setItem(key, data.text);
        else localStorage.removeItem(key);
        window.kamniRevision = data.revision;
      }
      const text = (localStorage.getItem(key) ?? "").slice(0, data.most);
      if (text !== data.text) setTriggerValue("report", { text });
    } catch {
      setTriggerValue("report", { blocked: true });
    }
  };
  window.onstorage = sync; // another tab has saved
  sync();
  return () => { window.onstorage = null; };
}
