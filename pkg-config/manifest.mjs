// The custom-elements manifest, which editors read. It is made from the reference tables of
// docs/element.md, so that each description is written once.

const [NAME, TAG, PATH] = ["CrivoEdital", "crivo-edital", "dist/package/element.js"];

/** One entry for each name in the first column of the table with this heading. */
function entries(guide, heading) {
  const table = guide.split("\n\n").find((block) => block.startsWith(`| ${heading} |`));
  return table
    .trim()
    .split("\n")
    .slice(2)
    .flatMap((row) => {
      const [names, ...cells] = row
        .slice(1, -1)
        .split(/(?<!\\)\|/)
        .map((cell) => cell.trim());
      const description = cells.pop();
      const type = cells[0] ? { text: cells[0].replace(/[`\\]/g, "") } : undefined;
      return Array.from(names.matchAll(/`(.+?)`/g), ([, name]) => ({ name, type, description }));
    });
}

function member({ name, type, description }) {
  if (!name.endsWith("()")) return { kind: "field", name, type, description };
  return { kind: "method", name: name.slice(0, -2), return: { type }, description };
}

export function elementManifest(text) {
  const guide = text.replaceAll("\r\n", "\n");
  const declaration = { name: NAME, module: PATH };
  const element = {
    kind: "class",
    name: NAME,
    customElement: true,
    tagName: TAG,
    description: guide.split("\n\n")[1].replaceAll("\n", " "),
    superclass: { name: "HTMLElement" },
    attributes: entries(guide, "Attribute"),
    members: entries(guide, "Member").map(member),
    events: entries(guide, "Event"),
    cssProperties: entries(guide, "Custom property"),
    cssParts: entries(guide, "Part"),
  };
  const exports = [
    { kind: "js", name: NAME, declaration },
    { kind: "custom-element-definition", name: TAG, declaration },
  ];
  return {
    schemaVersion: "1.0.0",
    modules: [{ kind: "javascript-module", path: PATH, declarations: [element], exports }],
  };
}
