"use strict";
// Pages work without this. Going Back, a browser would restore a filter's later choice over the earlier rows.
for (const form of document.querySelectorAll("form.filters")) {
  addEventListener("pageshow", () => form.reset());
  form.addEventListener("change", (event) => event.target.tagName === "SELECT" && form.requestSubmit());
}
