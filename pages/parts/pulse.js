// The browser's half of pulse.py. The seconds come from the server, so this device's own clock may be wrong.
export default function ({ data, parentElement, setTriggerValue }) {
  const face = parentElement.querySelector("[role=timer]");
  const app = document.querySelector('[data-testid="stApp"]').dataset;
  let { left } = data;
  let heard = Date.now();
  let asked = 0;
  let outdated = false;
  let redrawn = 0;

  const tick = () => {
    const seconds = left === null ? null : Math.ceil(left - (Date.now() - heard) / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    face.textContent = seconds === null ? "" : seconds > 0 ? `${data.words} ${time}` : data.over;
    face.style.color = seconds !== null && seconds <= 60 ? "var(--st-red-text-color)" : "";
    const ranOut = data.left > 0 && seconds !== null && seconds <= 0;
    const idle = app.testConnectionState === "CONNECTED" && app.testScriptState === "notRunning";
    if ((outdated || ranOut) && idle && Date.now() - redrawn > 3000) {
      redrawn = Date.now();
      if (ranOut) document.activeElement?.blur(); // which sends what is being typed
      setTimeout(() => setTriggerValue("beat", redrawn), ranOut ? 200 : 0);
    }
    if (data.url && !document.hidden && Date.now() - asked > data.every) ask();
  };
  const ask = async () => {
    asked = Date.now();
    try {
      const news = await (await fetch(data.url)).json();
      [left, heard, outdated] = [news.left, Date.now(), news.stamp !== data.stamp];
    } catch {} // the connection is down; the next question may get through
  };
  clearInterval(face.ticking);
  face.ticking = setInterval(tick, 250);
  asked = Date.now();
  tick();
  return () => clearInterval(face.ticking);
}
