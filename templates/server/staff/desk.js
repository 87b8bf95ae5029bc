// The desk's keys. They work in the points box, where no letter has another use. Without this script, Tab and Enter
// reach everything.
(() => {
  const form = document.querySelector("form.marking");
  const { points, comment } = form?.elements ?? {};
  if (!points) return;
  for (const hint of document.querySelectorAll(".key")) hint.hidden = false;

  points.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^[a-z]$/i.test(event.key)) return;
    event.preventDefault();
    const target = document.querySelector(`[data-key="${event.key.toLowerCase()}"]`);
    if (!target || event.repeat) return;
    if (target.hasAttribute("data-fills")) {
      const gap = target.value.indexOf(" ");
      points.value = target.value.slice(0, gap);
      comment.value = target.value.slice(gap + 1);
    } else {
      target.click();
    }
  });

  // A wheel that is turned to scroll down a photo must not change the points.
  points.addEventListener("wheel", () => points.blur(), { passive: true });

  comment.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      form.requestSubmit();
    }
  });
})();
