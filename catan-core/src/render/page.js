const byId = (id) => document.getElementById(id);
const [slider, log] = [byId("slider"), byId("log")];
const last = Number(slider.max);
// Each part of the picture, with the steps at which it comes and goes.
const parts = JSON.parse(byId("parts").textContent);
// Each seat's chance to win at each step, if the page has them.
const curve = byId("curve");
const percents = curve && JSON.parse(byId("chances").dataset.percents);
const marks = document.querySelectorAll("[data-step]");
let step = 0;
let timer = null;

function show(wanted) {
  log.children[step].removeAttribute("aria-current");
  step = Math.max(0, Math.min(last, wanted));
  const shown = parts.filter(([, changes]) => changes.findIndex((at) => at > step) % 2 === 1);
  byId("picture").innerHTML = shown.map(([markup]) => markup).join("");
  byId("cursor").setAttribute("transform", `translate(${(1000 * step) / (last || 1)})`);
  byId("step").textContent = `${step} / ${last}`;
  slider.value = step;
  const line = log.children[step];
  line.setAttribute("aria-current", "step");
  log.scrollTop = line.offsetTop - log.clientHeight / 2;
  if (curve) showChances();
  if (step === last) setPlaying(false);
}

function showChances() {
  for (const end of ["x1", "x2"]) byId("now").setAttribute(end, `${(100 * step) / (last || 1)}%`);
  byId("chances").querySelectorAll("output").forEach((output, seat) => {
    output.textContent = `${percents[step][seat]}%`;
  });
  for (const mark of marks) mark.classList.toggle("shown", Number(mark.dataset.step) === step);
  const [list, remark] = [byId("remarks"), document.querySelector(".remark.shown")];
  if (remark) {
    const highest = remark.offsetTop - list.firstElementChild.offsetHeight;
    const lowest = remark.offsetTop + remark.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), highest);
  }
}

function followPointer(event) {
  if (event.buttons !== 1 || event.target.closest("button")) return;
  const { left, width } = curve.getBoundingClientRect();
  curve.setPointerCapture(event.pointerId);
  show(Math.round((last * (event.clientX - left)) / width));
}

function setPlaying(on) {
  clearInterval(timer);
  timer = on ? setInterval(() => show(step + 1), 400) : null;
  byId("play").textContent = on ? "Pause" : "Play";
}

const keys = {
  Home: () => show(0),
  ArrowLeft: () => show(step - 1),
  ArrowRight: () => show(step + 1),
  End: () => show(last),
  PageUp: () => show(step - 10),
  PageDown: () => show(step + 10),
  " ": () => setPlaying(timer === null),
};
const buttons = { first: "Home", back: "ArrowLeft", play: " ", next: "ArrowRight", last: "End" };
for (const [id, key] of Object.entries(buttons)) byId(id).onclick = keys[key];

document.onkeydown = (event) => {
  const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};
slider.oninput = () => show(Number(slider.value));
log.onclick = (event) => {
  if (event.target !== log) show([...log.children].indexOf(event.target.closest("li")));
};
if (curve) curve.onpointerdown = curve.onpointermove = followPointer;
for (const mark of marks) mark.onclick = () => show(Number(mark.dataset.step));
show(0);
