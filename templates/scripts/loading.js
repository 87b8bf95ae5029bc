// Loading an answer file into a handout: by the button, by dropping it on the page, or by pasting its text.
function hwgenLoading(facts, entries, { tell, showReadings }) {
  const element = (id) => document.getElementById(id);
  const plain = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const differs = (claimed, own) => claimed && plain(claimed) !== plain(own);
  const boxesIn = (sheet) => facts.boxes.filter((box) => sheet.answers[box.label]);
  // An answer file is a few kilobytes. One far larger is a photo or the page itself, and slow to read.
  const MOST_BYTES = 1e6;
  let before = {};

  function refusal(sheet) {
    if (differs(sheet.set, facts.set)) return `Those answers are for "${sheet.set}", but this page is "${facts.set}".`;
    if (differs(sheet.variant, facts.variant)) {
      return `Those answers are for variant ${sheet.variant}, but yours is ${facts.variant}. `
        + "They belong to another student, or to an earlier handout with other numbers.";
    }
    return boxesIn(sheet).length ? "" : "No answers were found. Use the .txt file that this page saved.";
  }

  // Gives the text as this box can hold it, or "" if it can't. A one-line box would run "12" and "3" together.
  function asEntry(text, box) {
    const { state, says } = hwgenReading.read(text, box);
    if (box.options.length) return state === "read" ? says : "";
    if (box.form === "text") return text;
    const lines = text.split("\n").filter(Boolean);
    return state === "read" && hwgenReading.read(lines[0], box).says === says ? lines[0] : lines.join("; ");
  }

  function load(text) {
    const sheet = hwgenReading.parseSheet(text, facts.boxes);
    if (refusal(sheet)) return tell(`Nothing was loaded. ${refusal(sheet)}`, "loader");
    const fitting = boxesIn(sheet).map((box) => [box.label, asEntry(sheet.answers[box.label], box)]);
    const loaded = Object.fromEntries(fitting.filter(([, entry]) => entry));
    const left = Object.keys(sheet.answers).filter((label) => sheet.answers[label] && !loaded[label]);
    const count = Object.keys(loaded).length;
    before = entries.all();
    entries.replace({ ...before, ...loaded });
    showReadings();
    const missed = left.map((label) => ` "${sheet.answers[label]}" could not be entered for ${label}.`).join("");
    tell(`Loaded ${count} answer${count === 1 ? "" : "s"}.${missed}`, "undoing");
  }

  // A FileReader heeds a byte-order mark, which Notepad's "Unicode" files need.
  function loadFile(file) {
    const refuse = () => tell(`Nothing was loaded. ${file.name} is not an answer file that this page can read.`, "loader");
    if (file.size > MOST_BYTES) return refuse();
    const reader = Object.assign(new FileReader(), { onload: () => load(reader.result), onerror: refuse });
    reader.readAsText(file);
  }

  element("load").addEventListener("click", () => tell("Choose your answer file, drop it on this page, or paste its text.", "loader"));
  element("file").addEventListener("change", ({ target }) => {
    if (target.files.length) loadFile(target.files[0]);
    target.value = "";
  });
  element("load-pasted").addEventListener("click", () => {
    load(element("pasted").value);
  });
  element("undo").addEventListener("click", () => {
    entries.replace(before);
    showReadings();
    tell("Your earlier entries are back.");
  });
  document.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    loadFile(event.dataTransfer.files[0]);
  });
  // A whole sheet is loaded wherever it is pasted. Any other text is left to the box that it is pasted in.
  document.addEventListener("paste", (event) => {
    const [file, text] = [event.clipboardData.files[0], event.clipboardData.getData("text/plain")];
    const sheet = hwgenReading.parseSheet(text.slice(0, MOST_BYTES));
    if (sheet.set && sheet.variant) load(text);
    else if (file?.type === "text/plain") loadFile(file);
    else return;
    event.preventDefault();
  });
}
