// A table as a file for a spreadsheet, as src/motion_atlas/export/spreadsheets.py writes one.

const FORMULA = /^\s*(?!-[0-9.,]+$)[-=+@]/;

/** @param {string | number} value */
function field(value) {
  const text = typeof value === "string" && FORMULA.test(value) ? `'${value}` : String(value);
  // Some spreadsheets part cells at semicolons or tabs, and would find a formula after one.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Without the byte order mark, Excel garbles Thai. @param {(string | number)[][]} rows the first is the header */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
