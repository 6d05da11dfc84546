// Small helpers for what the page says.

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

// A file's name keeps its case.
export const message = (words) => (/^\S+\.\w/.test(words) ? words : capitalised(words));

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
