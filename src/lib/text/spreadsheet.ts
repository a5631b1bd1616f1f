/** Without it Excel does not take a file for UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

/** A cell that a spreadsheet would run as a formula gets an apostrophe, and so does one that looks as if it had. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;
export const defuse = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);
export const undoDefusing = (text: string): string => (FORMULA.test(text) ? text.replace(/^'/, "") : text);
