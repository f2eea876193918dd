// Counts down in the browser, so that the server does no work between answers.
export default function ({ data, parentElement }) {
  const face = parentElement.querySelector("[role=timer]");
  const drawn = performance.now();
  const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const tick = () => {
    const used = Math.floor(data.elapsed + (data.running ? (performance.now() - drawn) / 1000 : 0));
    const left = data.allowed - used;
    if (!data.running) face.textContent = `${data.took} ${clock(used)}`;
    else face.textContent = left >= 0 ? `${data.left} ${clock(left)}` : `${data.over} ${clock(-left)}`;
    face.style.color = left < 0 ? "var(--st-red-text-color)" : "";
  };
  clearInterval(face.ticking);
  face.ticking = setInterval(tick, 500);
  tick();
  return () => clearInterval(face.ticking);
}
