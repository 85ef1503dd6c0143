// A browser reads an SVG when it is first used, which would hold up an effect's first frame.

const USED_BY_EFFECTS = /^\.art-(action|pieces|sea)-[\w-]+$/;
const PAUSE_MS = 10; // between pictures, so that no tap waits for more than one

export async function preloadArt() {
  const rules = [...document.querySelector("link[href*='assets/art-']").sheet.cssRules];
  const holder = document.body.appendChild(document.createElement("i"));
  holder.style.position = "fixed";
  for (const { selectorText } of rules.filter((rule) => USED_BY_EFFECTS.test(rule.selectorText))) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    holder.className = selectorText.slice(1);
    getComputedStyle(holder).backgroundImage;
  }
  holder.remove();
}
