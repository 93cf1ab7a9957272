// Sorts tables and searches sentences by role. Without it the page shows everything, in its first order.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const AT_A_TIME = 3; // sentences
const AT_FIRST = 2; // predicates of a sentence

for (const table of all(".sortable")) {
  const headings = all("thead th", table);
  headings.forEach((heading, column) => {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const rising = heading.ariaSort ? heading.ariaSort === "descending" : column === 0;
      for (const other of headings) other.ariaSort = null;
      heading.ariaSort = rising ? "ascending" : "descending";
      const text = (row) => row.cells[column].textContent;
      const number = (row) => Number(text(row).replaceAll(",", "").replace("−", "-"));
      const order = (a, b) => (column ? number(a) - number(b) : text(a).localeCompare(text(b)));
      table.tBodies[0].append(...all("tbody tr", table).sort((a, b) => (rising ? order(a, b) : order(b, a))));
      table.parentNode.scrollTop = 0;
    };
  });
}

for (const section of all(".sentences:has(input)")) {
  const [input, output, names, more] = all("input, output, datalist, .more", section);
  const roles = new Map(all(".failure", section).map((failure) => [failure, JSON.parse(failure.dataset.roles)]));
  const known = [...new Set([...roles.values()].flat())].sort();
  names.append(...known.map((role) => new Option("", role)));
  const opened = new Set();
  let limit = AT_A_TIME;

  const show = () => {
    const typed = input.value.trim().toLowerCase();
    // A whole name means that role alone: ARG1 is not to bring R-ARG1.
    const whole = known.filter((role) => role.toLowerCase() === typed);
    const wanted = new Set(whole.length ? whole : known.filter((role) => role.toLowerCase().includes(typed)));
    let found = 0;
    for (const article of all("article", section)) {
      const failures = all(".failure", article);
      const matching = failures.filter((failure) => roles.get(failure).some((role) => wanted.has(role)));
      const shown = opened.has(article) ? matching : matching.slice(0, AT_FIRST);
      for (const failure of failures) failure.hidden = !shown.includes(failure);
      const rest = article.querySelector(".rest");
      rest.hidden = shown.length === matching.length;
      rest.textContent = `Show all ${matching.length} predicates`;
      rest.onclick = () => {
        opened.add(article);
        show();
      };
      article.hidden = !matching.length || ++found > limit;
    }
    output.value = found ? `${Math.min(limit, found)} of ${found} shown` : "No sentence here has a mistake in such a role.";
    more.hidden = found <= limit;
  };
  const search = (text) => {
    input.value = text;
    limit = AT_A_TIME;
    show();
  };
  input.oninput = () => search(input.value);
  more.onclick = () => {
    limit += 10;
    show();
  };
  for (const link of all(`a.role[href="#${section.id}"]`)) link.onclick = () => search(link.textContent);
  show();
}
