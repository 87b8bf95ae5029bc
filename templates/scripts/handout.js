// A handout's page: how each entry will be read, the check before handing in, and saving, copying and finishing.
(() => {
  const element = (id) => document.getElementById(id);
  const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const facts = JSON.parse(element("facts").textContent);
  const entries = hwgenEntries(facts);
  const sheet = () => hwgenReading.sheetText(facts.sheet, entries.all());
  const readings = () => facts.boxes.map((box) => ({ label: box.label, ...hwgenReading.read(entries.typed(box.label), box) }));
  const needsLook = ({ state, warning }) => state === "unreadable" || Boolean(warning);
  const TEXT_SIZE = "hwgen:large-text";

  // A screen reader speaks every change, so what is the same is left alone.
  function say(output, words) {
    if (output.textContent !== words) output.textContent = words;
  }

  function wordsFor({ state, says, warning }) {
    if (state === "blank") return "";
    if (state === "unreadable") return `Can't be read: ${says}`;
    return warning ? `Will be read as ${says}. Check: ${warning}` : `Will be read as ${says}`;
  }

  function showReadings() {
    const found = readings();
    for (const reading of found) {
      say(element(`read-${reading.label}`), wordsFor(reading));
      element(`read-${reading.label}`).className = reading.warning ? "warning" : reading.state;
    }
    const answered = found.filter(({ state }) => state === "read").length;
    const doubtful = found.filter(needsLook).length;
    say(element("status"), `${answered} of ${found.length} answered${doubtful ? `; ${doubtful} to check` : ""}`);
    element("not-kept").hidden = entries.areKept;
    element("elsewhere").hidden = found.some(({ state }) => state !== "blank");
  }

  // Shows a message above the buttons, with the controls that go with it.
  function tell(words, controls = "") {
    for (const each of element("notice").querySelectorAll(".controls")) each.hidden = each.id !== controls;
    element("message").textContent = words;
    element("notice").hidden = false;
    element("notice").scrollTop = 0;
    element("notice").focus();
  }

  function linkTo(label) {
    const link = made("a", { href: `#box-${label}`, textContent: label });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      element("notice").hidden = true;
      entries.fieldsOf(label)[0].focus({ preventScroll: true });
      element(`box-${label}`).scrollIntoView({ block: "center" });
    });
    return link;
  }

  // Hands over at once if all is well. Otherwise it first names each part that is blank, unreadable or doubtful.
  function checkBefore(handOver, verb) {
    const found = readings();
    const lines = found.filter(needsLook).map((reading) => [linkTo(reading.label), `: ${wordsFor(reading)}`]);
    const blank = found.filter(({ state }) => state === "blank").flatMap(({ label }) => [", ", linkTo(label)]);
    if (blank.length) lines.unshift(["Not answered: ", ...blank.slice(1)]);
    if (!lines.length) return handOver();
    element("doubts").replaceChildren();
    for (const line of lines) element("doubts").appendChild(made("li")).append(...line);
    Object.assign(element("anyway"), { textContent: `${verb} anyway`, onclick: handOver });
    tell("Look at these parts before you hand in.", "checking");
  }

  // A page can't learn whether a download took place, and a course site's frame may block one without a word.
  function save() {
    const href = URL.createObjectURL(new Blob([sheet()], { type: "text/plain;charset=utf-8" }));
    made("a", { href, download: facts.file }).click();
    const framed = window.top === window ? "" : "This page is inside another site, which may block downloads. ";
    tell(`${framed}Look for ${facts.file} in your downloads, and hand it in. If it is not there, press Copy.`);
  }

  async function copy() {
    const done = "Copied. Paste it where you hand in your answers.";
    try {
      await navigator.clipboard.writeText(sheet());
      tell(done);
    } catch {
      // Pages from a file, a frame or a plain http address may be refused the clipboard.
      tell("Copy the text below, and paste it where you hand in your answers.", "copying");
      element("copied").value = sheet();
      element("copied").focus();
      element("copied").select();
      if (document.execCommand("copy")) element("message").textContent = done;
    }
  }

  function setLargeText(isLarge) {
    document.documentElement.classList.toggle("large", isLarge);
    element("large").setAttribute("aria-pressed", isLarge);
    hwgenFit();
  }

  function restore() {
    entries.restore();
    showReadings();
  }

  document.addEventListener("input", ({ target }) => {
    if (!facts.boxes.some((box) => box.label === target.name)) return;
    if (target.type === "checkbox" && target.checked) {
      for (const other of entries.fieldsOf(target.name)) {
        if ((other.value === "none") !== (target.value === "none")) other.checked = false;
      }
    }
    element("notice").hidden = true;
    entries.keep(target.name);
    showReadings();
  });
  // The same handout may be open in two tabs.
  addEventListener("storage", ({ key }) => key === facts.store && restore());

  const clicks = {
    save: () => checkBefore(save, "Save"),
    copy: () => checkBefore(copy, "Copy"),
    close: () => (element("notice").hidden = true),
    finish: () => tell("This removes your entries from this browser. First make sure that you have your answer file.", "removing"),
    remove() {
      entries.remove();
      entries.withStorage((storage) => storage.removeItem(TEXT_SIZE));
      element("pasted").value = element("copied").value = "";
      showReadings();
      tell("Your entries are removed from this browser.");
      document.dispatchEvent(new Event("hwgen:finished"));
    },
    large() {
      const isLarge = !document.documentElement.classList.contains("large");
      entries.withStorage((storage) => storage.setItem(TEXT_SIZE, isLarge));
      setLargeText(isLarge);
    },
  };
  for (const [id, action] of Object.entries(clicks)) element(id).addEventListener("click", action);

  hwgenLoading(facts, entries, { tell, showReadings });
  const chosenLarge = entries.withStorage((storage) => storage.getItem(TEXT_SIZE)) === "true";
  setLargeText(chosenLarge || document.documentElement.classList.contains("large"));
  restore();
})();
