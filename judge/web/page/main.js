// Shows the page that the address names after its #.
import { coursePage } from "./course.js";
import { errorNote, fill, h } from "./dom.js";
import { guidePage } from "./guide.js";
import { problemPage } from "./problem.js";

// Each takes a subject and a signal that is aborted when the page is left. It resolves to a title,
// its content, and perhaps `shown`, which is called once the content is in the document.
const pages = new Map([["course", coursePage], ["guide", guidePage], ["problem", problemPage]]);

const main = document.querySelector("main");
let visit = new AbortController();

async function load(name, subject, signal) {
  try {
    if (!pages.has(name)) throw new Error("There is no such page.");
    return await pages.get(name)(decodeURIComponent(subject), signal);
  } catch (error) {
    const back = h("a", { href: "#/" }, "Back to the course");
    return { title: "Error", content: h("div.dead-end", errorNote(error), back) };
  }
}

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const [, first, subject = ""] = location.hash.split("/");
  const name = first || "course";
  const page = await load(name, subject, signal);
  if (signal.aborted) return;
  document.title = `${page.title} · Backtracking judge`;
  for (const link of document.querySelectorAll(".top nav a")) {
    link.ariaCurrent = link.dataset.page === name ? "page" : null;
  }
  fill(main, page.content).scrollTo(0, 0);
  main.focus();
  page.shown?.();
}

const keys = document.getElementById("keys");
document.getElementById("show-keys").onclick = () => keys.showModal();
document.getElementById("hide-keys").onclick = () => keys.close();
addEventListener("hashchange", route);
route();
