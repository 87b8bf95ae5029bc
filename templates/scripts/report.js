// Sorts and searches the report's list of students. Without this script, the whole list shows in the order of names.
for (const list of document.querySelectorAll(".student-list")) {
  // A browser lays out this many rows at once; thousands would make each keystroke in the search box lag.
  const FIRST_ROWS = 200;
  const table = list.querySelector("table");
  const search = list.querySelector(".search input");
  const more = list.querySelector(".more");
  const headings = [...table.tHead.rows[0].cells];
  const collator = new Intl.Collator(undefined, { numeric: true });
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const students = [...table.tBodies[0].rows].map((row) => ({
    row,
    words: plain([...row.cells].map((cell) => cell.textContent).join(" ").replace(/ · solutions /, " ")),
  }));
  let limit = FIRST_ROWS;

  function show() {
    const wanted = plain(search.value).trim();
    // "Lab B" means those words together, but "Fox Ignatius" should find Ignatius Fox.
    let found = students.filter(({ words }) => words.includes(wanted));
    if (!found.length) found = students.filter(({ words }) => wanted.split(/[\s,]+/).every((word) => words.includes(word)));
    const shown = found.slice(0, limit);
    table.tBodies[0].replaceChildren(...shown.map(({ row }) => row));
    more.querySelector("span").textContent = `Showing ${shown.length} of ${found.length}.`;
    more.querySelector("button").hidden = shown.length === found.length;
  }

  // A cell's data-order is a number to sort by in place of its text. Cells with nothing to sort by always come last.
  function sortBy(column, direction) {
    const valueOf = ({ row }) => row.cells[column].dataset.order ?? row.cells[column].textContent;
    const isNumeric = students.some(({ row }) => "order" in row.cells[column].dataset);
    students.sort((first, second) => {
      const [a, b] = [valueOf(first), valueOf(second)];
      if (!a || !b) return Number(!a) - Number(!b);
      const order = isNumeric ? a - b : collator.compare(a, b);
      return direction === "ascending" ? order : -order;
    });
    for (const heading of headings) heading.removeAttribute("aria-sort");
    headings[column].setAttribute("aria-sort", direction);
    show();
  }

  function showAll() {
    limit = Infinity;
    show();
  }

  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading.textContent });
    button.addEventListener("click", () => {
      sortBy(column, heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending");
    });
    heading.replaceChildren(button);
  });
  search.addEventListener("input", show);
  more.querySelector("button").addEventListener("click", showAll);
  addEventListener("beforeprint", showAll);
  list.querySelector(".search").hidden = more.hidden = false;
  sortBy(0, "ascending");
}
