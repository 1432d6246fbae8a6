// Chooses day or night. It is no module, so that it runs before anything is painted.

{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const show = () => {
    const { theme } = root.dataset;
    const night = theme === "night" || (theme !== "day" && system.matches);
    root.classList.toggle("night", night);
    const bar = document.querySelector("meta[name=theme-color]");
    if (bar) bar.setAttribute("content", night ? "#26221E" : "#FCF9F1");
  };
  try {
    root.dataset.theme = localStorage.getItem("theme") || "system";
  } catch (_refused) {
    root.dataset.theme = "system";
  }
  show();
  // Safari 13 has no `addEventListener` here.
  system.addListener(show);
  new MutationObserver(show).observe(root, { attributeFilter: ["data-theme"] });
}
