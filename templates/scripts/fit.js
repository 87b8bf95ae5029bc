// Makes wide tables and formulas fit the screen, so that no number is cut off. A table or a printout is split into
// blocks of columns, a formula is set smaller, and what is still too wide scrolls, with a note that says so.
const hwgenFit = (() => {
  // Smaller type than this is hard to read on a phone.
  const LEAST_PIXELS = 12;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const widthOf = (element) => element.getBoundingClientRect().width;
  const overflows = (frame) => frame.scrollWidth > frame.clientWidth + 1;
  const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let undoing = [];

  function framed(element, tag, className) {
    const frame = made(tag, { className, tabIndex: 0 });
    element.replaceWith(frame);
    frame.append(element);
    undoing.push(() => frame.replaceWith(element));
    return frame;
  }

  // Lists the columns of each block. The first column names the rows of most tables, so each block repeats it.
  function blocksOf(table, room) {
    const widths = [...table.rows[0].cells].map(widthOf);
    const repeated = table.tHead || table.rows[0].cells[0].tagName === "TH" ? [0] : [];
    const blocks = [];
    let used = Infinity;
    for (let column = repeated.length; column < widths.length; column += 1) {
      if (used + widths[column] > room) {
        blocks.push([...repeated]);
        used = repeated.length ? widths[0] : 0;
      }
      blocks[blocks.length - 1].push(column);
      used += widths[column];
    }
    return blocks;
  }

  function withColumns(table, columns, isFirst) {
    const block = table.cloneNode(false);
    if (!isFirst) block.createCaption().textContent = "continued";
    else if (table.caption) block.append(table.caption.cloneNode(true));
    for (const section of all(":scope > :is(thead, tbody, tfoot)", table)) {
      const copy = block.appendChild(section.cloneNode(false));
      for (const row of section.rows) {
        copy.appendChild(row.cloneNode(false)).append(...columns.map((column) => row.cells[column].cloneNode(true)));
      }
    }
    return block;
  }

  function split(frame) {
    const table = frame.querySelector("table");
    const isGrid = [...table.rows].every((row) => row.cells.length === table.rows[0].cells.length);
    const blocks = isGrid ? blocksOf(table, frame.clientWidth) : [];
    if (blocks.length < 2) return;
    const pieces = blocks.map((columns, number) => {
      const piece = frame.cloneNode(false);
      piece.append(withColumns(table, columns, number === 0));
      return piece;
    });
    frame.replaceWith(...pieces);
    undoing.push(() => {
      pieces[0].before(frame);
      for (const piece of pieces) piece.remove();
    });
  }

  // Cuts a printout's table of text into blocks of columns, as R does in a narrow window. Each repeats the rows' names.
  function inBlocks(lines, most) {
    const longest = Math.max(...lines.map((line) => line.trimEnd().length));
    const gaps = [...Array(longest).keys()].filter((at) => at && lines.every((line) => (line[at] || " ") === " "));
    const names = gaps.find((at) => lines.some((line) => line.slice(0, at).trim()));
    const cut = gaps.findLast((at) => at > names && at <= most && lines.some((line) => line.slice(names, at).trim()));
    if (longest <= most || cut === undefined) return lines;
    const rest = lines.map((line) => line.padEnd(names).slice(0, names) + line.slice(cut));
    return [...lines.map((line) => line.slice(0, cut)), "", ...inBlocks(rest, most)];
  }

  // A table in a printout starts with an indented heading, and ends at an empty line or a rule. Other lines wrap.
  function narrowPrintout(frame) {
    const printout = frame.querySelector("pre");
    const text = printout.textContent;
    const longest = Math.max(...text.split("\n").map((line) => line.length));
    const most = Math.floor((longest * frame.clientWidth) / printout.scrollWidth) - 3;
    const table = /^ {4}[^:\n]*(?:\n(?!---).+)+/gm;
    printout.textContent = text.replace(table, (found) => inBlocks(found.split("\n"), most).join("\n"));
    printout.style.whiteSpace = "pre-wrap";
    undoing.push(() => {
      printout.textContent = text;
      printout.style.whiteSpace = "pre";
    });
  }

  // Padding does not shrink with the type, so one step by the ratio of the widths may not be enough.
  function shrink(frame) {
    const sized = frame.querySelector("table") || frame;
    let pixels = parseFloat(getComputedStyle(sized).fontSize);
    while (overflows(frame) && pixels > LEAST_PIXELS) {
      pixels = Math.max(LEAST_PIXELS, Math.floor((pixels * frame.clientWidth) / frame.scrollWidth));
      sized.style.fontSize = `${pixels}px`;
    }
    undoing.push(() => sized.style.removeProperty("font-size"));
  }

  // An entry that the edge cuts through is hidden whole, since 500.7 would otherwise show as 500.
  function letScroll(frame) {
    const note = made("small", { className: "scroll-note", textContent: "Scroll sideways to see the rest. ↔" });
    const entries = all("td, th, mtd, mn", frame);
    function hideCutEntries() {
      const { left, right } = frame.getBoundingClientRect();
      const isCut = entries.map((entry) => {
        const box = entry.getBoundingClientRect();
        return box.width <= right - left && (box.left < left - 1 || box.right > right + 1);
      });
      entries.forEach((entry, place) => entry.classList.toggle("cut", isCut[place]));
    }
    frame.after(note);
    frame.addEventListener("scroll", hideCutEntries);
    hideCutEntries();
    undoing.push(() => {
      note.remove();
      frame.removeEventListener("scroll", hideCutEntries);
      for (const entry of entries) entry.classList.remove("cut");
    });
  }

  function fit() {
    for (const undo of undoing.reverse()) undo();
    undoing = [];
    const outside = (selector) => all(selector).filter((each) => !each.closest(".report, .table, .boxes, .formula"));
    const edge = document.querySelector("main").getBoundingClientRect().right;
    for (const table of outside("table")) framed(table, "div", "table");
    const sticksOut = (maths) => (maths.matches('[display="block"]') ? overflows(maths) : maths.getBoundingClientRect().right > edge);
    for (const maths of outside("math").filter(sticksOut)) framed(maths, "span", "formula");
    const tooWide = (selector) => all(selector).filter((frame) => !frame.closest(".report") && overflows(frame));
    for (const frame of tooWide(".table")) (frame.querySelector("table") ? split : narrowPrintout)(frame);
    tooWide(".table, .formula").forEach(shrink);
    tooWide(".table, .formula").forEach(letScroll);
  }

  // A phone reports a resize whenever its keyboard or address bar moves, so only a new width counts.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width) fit();
    width = innerWidth;
  });
  document.addEventListener("toggle", fit, true);
  document.fonts.addEventListener("loadingdone", fit);
  fit();
  return fit;
})();
