// What a student has entered in a handout's boxes, kept in the browser's storage where that is allowed.
function hwgenEntries(facts) {
  const fieldsOf = (label) => [...document.getElementsByName(label)];
  const isTickBox = (field) => field.type === "radio" || field.type === "checkbox";

  function typed(label) {
    const fields = fieldsOf(label);
    return isTickBox(fields[0]) ? fields.filter((f) => f.checked).map((f) => f.value).join(", ") : fields[0].value;
  }

  function fill(texts) {
    for (const { label } of facts.boxes) {
      const text = texts[label] ?? "";
      for (const field of fieldsOf(label)) {
        if (isTickBox(field)) field.checked = text.split(", ").includes(field.value);
        else field.value = text;
      }
    }
  }

  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      entries.areKept = false;
      return null;
    }
  }

  const stored = () => withStorage((storage) => JSON.parse(storage.getItem(facts.store))) || {};
  const store = (texts) => withStorage((storage) => storage.setItem(facts.store, JSON.stringify(texts)));

  const entries = {
    areKept: true,
    typed,
    fieldsOf,
    withStorage,
    all: () => Object.fromEntries(facts.boxes.map(({ label }) => [label, typed(label)])),
    restore: () => fill(stored()),
    // Only this label is written, as the same handout may be open in another tab.
    keep: (label) => store({ ...stored(), [label]: typed(label) }),
    replace(texts) {
      fill(texts);
      store(texts);
    },
    remove() {
      fill({});
      withStorage((storage) => storage.removeItem(facts.store));
    },
  };
  return entries;
}
