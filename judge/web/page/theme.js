// Not a module: it runs before the first paint, so that a chosen theme does not flash.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const otherTheme = () => ((root.dataset.theme ?? systemTheme()) === "dark" ? "light" : "dark");
  const chosen = localStorage.getItem("theme");
  if (chosen) root.dataset.theme = chosen;

  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    const label = () => (button.textContent = otherTheme() === "dark" ? "Dark" : "Light");
    label();
    system.addEventListener("change", label);
    button.addEventListener("click", () => {
      root.dataset.theme = otherTheme();
      localStorage.setItem("theme", root.dataset.theme);
      // Choosing the system's theme goes back to following the system.
      if (root.dataset.theme === systemTheme()) {
        delete root.dataset.theme;
        localStorage.removeItem("theme");
      }
      label();
    });
  });
}
