import AdmZip from "adm-zip";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const CONTENT = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const letters = (place) =>
  place < 0 ? "" : letters(Math.floor(place / 26) - 1) + String.fromCharCode(65 + (place % 26));

/** Style 1 is a built-in date, 2 a date of its own, and 3 an amount with a word after it. */
const STYLES = `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="mmm\\-yy"/>
<numFmt numFmtId="165" formatCode="#,##0 &quot;arany&quot;;[Red]0"/></numFmts>
<fonts><font/></fonts><fills><fill><patternFill/></fill></fills><borders><border/></borders><cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
<cellXfs>${[0, 14, 164, 165].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;

export function zipOf(parts) {
  const zip = new AdmZip();
  for (const [path, content] of Object.entries(parts)) zip.addFile(path, Buffer.from(content));
  return zip.toBuffer();
}

/**
 * An `.xlsx` file of sheets, each `{ name, rows, hidden, merges }`. A cell is a text, a number, null, or
 * `{ attributes, xml }` for any other. `parts` adds files to the archive, or replaces them.
 */
export function workbookOfSheets(sheets, parts = {}) {
  const texts = new Map();
  function cellOf(cell, address) {
    if (cell === null || cell === "") return "";
    if (typeof cell === "number") return `<c r="${address}"><v>${cell}</v></c>`;
    if (typeof cell === "object") return `<c r="${address}" ${cell.attributes ?? ""}>${cell.xml}</c>`;
    if (!texts.has(cell)) texts.set(cell, texts.size);
    return `<c r="${address}" t="s"><v>${texts.get(cell)}</v></c>`;
  }
  const rowOf = (cells, index) =>
    `<row r="${index + 1}">${cells.map((cell, place) => cellOf(cell, letters(place) + (index + 1))).join("")}</row>`;
  const sheetOf = ({ rows, merges }) =>
    `<worksheet xmlns="${MAIN}"><sheetData>${rows.map(rowOf).join("")}</sheetData>${
      merges ? `<mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>` : ""
    }</worksheet>`;
  const inside = [
    ...sheets.map((sheet, index) => ["worksheet", `worksheets/sheet${index + 1}.xml`, sheetOf(sheet)]),
    ["styles", "styles.xml", STYLES],
  ];
  const shared = [...texts.keys()].map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`);
  inside.push(["sharedStrings", "sharedStrings.xml", `<sst xmlns="${MAIN}">${shared.join("")}</sst>`]);
  const relationships = (list) =>
    `<Relationships xmlns="${PACKAGE}/relationships">${list
      .map(([type, path], index) => `<Relationship Id="rId${index + 1}" Type="${OFFICE}/${type}" Target="${path}"/>`)
      .join("")}</Relationships>`;
  const listed = sheets.map(
    ({ name, hidden }, index) =>
      `<sheet name="${escaped(name)}" sheetId="${index + 1}" ${hidden ? 'state="hidden"' : ""} r:id="rId${index + 1}"/>`,
  );
  const types = [["sheet.main", "workbook.xml"], ...inside].map(
    ([type, path]) => `<Override PartName="/xl/${path}" ContentType="${CONTENT}.${type}+xml"/>`,
  );
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels"
      ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships(inside),
    ...Object.fromEntries(inside.map(([, path, xml]) => [`xl/${path}`, xml])),
    ...parts,
  });
}

/** An `.xlsx` file of one sheet. */
export const workbookOf = (rows) => workbookOfSheets([{ name: "Munka1", rows }]);
