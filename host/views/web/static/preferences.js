// How this one screen looks. A plain script, so that it runs before the first paint:
// a flash of white hurts eyes that chose black.
{
  const KEY = "wordhost.display.1";
  const wants = (query) => matchMedia(query).matches;
  const chosen = {};
  const defaults = {
    theme: wants("(prefers-color-scheme: dark)") ? "dark" : "light",
    size: "100",
    still: wants("(prefers-reduced-motion: reduce)"),
    digits: true,
  };
  const apply = () => Object.assign(document.documentElement.dataset, defaults, chosen);
  const ifAllowed = (useStorage) => {
    try {
      useStorage();
    } catch {
      // Private windows may refuse storage. The choice then lasts until the page is closed.
    }
  };

  ifAllowed(() => Object.assign(chosen, JSON.parse(localStorage.getItem(KEY))));
  apply();

  addEventListener("DOMContentLoaded", () => {
    for (const input of document.querySelectorAll("#display input")) {
      const value = () => (input.type === "radio" ? input.value : input.checked);
      const current = { ...defaults, ...chosen }[input.name];
      input.checked = input.type === "radio" ? current === input.value : current;
      input.addEventListener("change", () => {
        chosen[input.name] = value();
        apply();
        // A new size moves everything, and the control should stay under the eye.
        if (input === document.activeElement) input.scrollIntoView({ block: "nearest" });
        ifAllowed(() => localStorage.setItem(KEY, JSON.stringify(chosen)));
      });
    }
  });
}
