// Loads the page again when Wi-Fi has lost one of its files. It is no module, so that it runs first.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof Element) || !target.matches("script, [rel=stylesheet]")) return;
    // Without the lender, a reload would only leave the browser's own error page.
    const probe = () =>
      fetch("/page/retry.js").then(
        () => location.reload(),
        () => void setTimeout(probe, 1000),
      );
    setTimeout(probe, 1000);
  },
  true,
);
