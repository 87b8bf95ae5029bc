// Saves a problem's boxes as the student types. Whatever the server has not acknowledged stays in the browser's storage,
// and is sent again until it has.
(() => {
  "use strict";
  const PAUSE = 1000; // Milliseconds without a keystroke before a save.
  const LONGEST = 8000; // And the longest that someone who never pauses goes unsaved.
  const RETRY = 4000;
  const PATIENCE = 20000; // For a reply, on a network that has gone quiet without failing.
  const OFFLINE = "Not saved: there is no connection. Your typing is kept here, and will be sent when there is.";

  const form = document.getElementById("answers");
  const status = document.getElementById("status");
  const was = form.elements.was;
  const labels = Object.keys(JSON.parse(was.value));
  const draftName = `hwgen:${form.dataset.draft}`;
  const doubtful = new Set();
  let timer;
  let firstUnsent = 0;
  let queue = Promise.resolve();

  function typed() {
    const data = new FormData(form);
    return Object.fromEntries(labels.map((label) => [label, data.getAll(label).join(", ").trim()]));
  }

  // Each changed box, with what it held when it was last saved.
  function unsaved() {
    const saved = JSON.parse(was.value);
    const changed = Object.entries(typed()).filter(([label, text]) => text !== saved[label] || doubtful.has(label));
    return changed.map(([label, text]) => ({ label, text, before: saved[label] }));
  }

  function keepDraft() {
    try {
      const draft = unsaved();
      if (draft.length) localStorage.setItem(draftName, JSON.stringify(draft));
      else localStorage.removeItem(draftName);
    } catch {
      // A browser that stores nothing still has the typing in its boxes.
    }
  }

  // A draft never replaces an answer that was saved after it, as from another device.
  function restoreDraft() {
    let draft = [];
    try {
      draft = JSON.parse(localStorage.getItem(draftName)) ?? [];
    } catch {
      // As above.
    }
    const saved = JSON.parse(was.value);
    for (const { label, text } of draft.filter((each) => each.before === saved[each.label])) {
      for (const box of document.getElementsByName(label)) {
        if (box.type === "radio" || box.type === "checkbox") box.checked = text.split(", ").includes(box.value);
        else box.value = text;
      }
    }
  }

  function say(words, hasFailed = false) {
    status.textContent = words;
    status.classList.toggle("failed", hasFailed);
  }

  function saveAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => unsaved().length ? send("save") : say("Saved."), delay);
  }

  function show(reply) {
    for (const [label, words] of Object.entries(reply.says)) {
      const output = document.getElementById(`read-${label}`);
      if (output.textContent !== words) output.textContent = words;
    }
    const places = form.querySelectorAll(".notes");
    reply.notes?.forEach((html, i) => (places[i].innerHTML = html));
    document.getElementById("refusal")?.remove();
  }

  async function post(action) {
    const sent = typed();
    const body = new URLSearchParams(new FormData(form));
    const changes = unsaved();
    body.set("do", action);
    body.set("was", JSON.stringify({ ...JSON.parse(was.value), ...Object.fromEntries(changes.map((c) => [c.label, null])) }));
    firstUnsent = 0;
    let response, reply;
    try {
      const headers = { Accept: "application/json" };
      const signal = AbortSignal.timeout?.(PATIENCE);
      // With keepalive a save outlives its page, but browsers allow that only up to 64 kB.
      const keepalive = body.toString().length < 60000;
      response = await fetch(form.action, { method: "POST", body, headers, signal, keepalive });
      reply = await response.json();
    } catch {
      // The save may have arrived all the same, so these boxes are sent again even if they are changed back.
      for (const { label } of changes) doubtful.add(label);
      say(OFFLINE, true);
      saveAfter(RETRY);
      return false;
    }
    if (!response.ok) {
      say(reply.error, true);
      if (response.status === 429 || response.status >= 500) saveAfter(RETRY);
      return false;
    }
    was.value = JSON.stringify(sent);
    doubtful.clear();
    keepDraft();
    show(reply);
    say(unsaved().length ? "Saving…" : reply.said);
    if (unsaved().length) saveAfter(PAUSE);
    return true;
  }

  // One request at a time, so that an older one can never land after a newer.
  function send(action) {
    clearTimeout(timer);
    queue = queue.then(() => post(action));
    return queue;
  }

  form.addEventListener("input", () => {
    keepDraft();
    firstUnsent ||= Date.now();
    if (!status.classList.contains("failed")) say("Saving…");
    saveAfter(Math.min(PAUSE, firstUnsent + LONGEST - Date.now()));
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const action = event.submitter?.value ?? "save";
    if ((await send(action === "check" ? "check" : "save")) && action === "next") location.assign(form.dataset.next);
  });
  addEventListener("online", () => unsaved().length && send("save"));
  document.addEventListener("visibilitychange", () => document.hidden && unsaved().length && send("save"));
  addEventListener("beforeunload", (event) => {
    if (unsaved().length && status.classList.contains("failed")) event.preventDefault();
  });

  restoreDraft();
  keepDraft();
  if (unsaved().length) send("save");
})();
