// Small helpers for what the page says.

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/**
 * A file's name keeps its case.
 * @param {string} words
 */
export const message = (words) => (/^\S+\.\w/.test(words) ? words : capitalised(words));

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
