(() => {
  const facts = JSON.parse(document.getElementById("facts").textContent);
  const status = document.getElementById("status");
  const fieldsOf = (label) => [...document.getElementsByName(label)];
  const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
  let kept = true;

  function typed(label) {
    const fields = fieldsOf(label);
    return isTicked(fields[0]) ? fields.filter((f) => f.checked).map((f) => f.value).join(", ") : fields[0].value;
  }

  const entries = () => Object.fromEntries(facts.boxes.map((box) => [box.label, typed(box.label)]));
  const sheet = () => hwgenReading.sheetText(facts.sheet, entries());

  function show() {
    let read = 0;
    const unreadable = [];
    for (const box of facts.boxes) {
      const { state, says } = hwgenReading.read(typed(box.label), box);
      const output = document.getElementById(`read-${box.label}`);
      const words = { blank: "", read: `Will be read as ${says}`, unreadable: `Can't be read: ${says}` }[state];
      // A screen reader speaks every change, so what is the same is left alone.
      if (output.textContent !== words) output.textContent = words;
      output.className = state;
      if (state === "read") read += 1;
      if (state === "unreadable") unreadable.push(box.label);
    }
    status.textContent = `${read} of ${facts.boxes.length} answered`
      + (unreadable.length ? `; check ${unreadable.join(", ")}` : "")
      + (kept ? "" : ". This browser won't keep your entries: save before you leave.");
  }

  function stored() {
    try {
      return JSON.parse(localStorage.getItem(facts.store)) || {};
    } catch {
      kept = false;
      return {};
    }
  }

  function restore() {
    for (const [label, text] of Object.entries(stored())) {
      for (const field of fieldsOf(label)) {
        if (isTicked(field)) field.checked = text.split(", ").includes(field.value);
        else field.value = text;
      }
    }
    show();
  }

  document.addEventListener("input", ({ target }) => {
    if (target.type === "checkbox" && target.checked) {
      for (const other of fieldsOf(target.name)) {
        if ((other.value === "none") !== (target.value === "none")) other.checked = false;
      }
    }
    try {
      localStorage.setItem(facts.store, JSON.stringify({ ...stored(), [target.name]: typed(target.name) }));
    } catch {
      kept = false;
    }
    show();
  });

  // The same handout may be open in two tabs.
  window.addEventListener("storage", restore);

  document.getElementById("save").addEventListener("click", () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([sheet()], { type: "text/plain;charset=utf-8" }));
    link.download = "answers.txt";
    link.click();
    show();
    status.textContent = `Saved answers.txt: ${status.textContent}`;
  });

  document.getElementById("copy").addEventListener("click", async () => {
    show();
    try {
      await navigator.clipboard.writeText(sheet());
      status.textContent = `Copied: ${status.textContent}`;
    } catch {
      // Pages from a file or a plain http address may be refused the clipboard.
      const area = Object.assign(document.createElement("textarea"), { value: sheet() });
      status.after(area);
      area.select();
      const copied = document.execCommand("copy");
      if (copied) area.remove();
      status.textContent = copied ? `Copied: ${status.textContent}` : "Copy the text below.";
    }
  });

  restore();
})();
