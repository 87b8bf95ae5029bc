// Lists what a reader would lose: each number that is cut, hidden or broken across lines, and a page that scrolls sideways.
async () => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  for (const folded of document.querySelectorAll("details")) folded.open = true;
  await new Promise((resolve) => setTimeout(resolve));
  const page = document.documentElement;
  const faults = page.scrollWidth > page.clientWidth ? [`the page is ${page.scrollWidth} wide`] : [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const numbers = [];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest("script, svg, textarea, option, [hidden], .spoken-only, .bar")) continue;
    for (const number of node.data.matchAll(/−?\d+(?:[.,]\d+)*/g)) {
      const range = new Range();
      range.setStart(node, number.index);
      range.setEnd(node, number.index + number[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      let isCut = boxes.some((box) => box.top >= boxes[0].bottom - 2);
      for (let around = node.parentElement; around; around = around.parentElement) {
        if (around !== page && getComputedStyle(around).overflowX === "visible") continue;
        const edges = around.getBoundingClientRect();
        isCut ||= boxes.some((box) => box.left < edges.left - 1 || box.right > edges.right + 1);
      }
      if (isCut) faults.push(`${number[0]} in "${node.parentElement.parentElement.textContent.slice(0, 40)}"`);
      if (node.parentElement.closest("table")) numbers.push(number[0]);
    }
  }
  return { faults, numbers };
}
