// The jobs' messages name the command's flags. Here those are controls, with other names.

const CONTROLS = {
  "--allow-missing": "“Do without missing pictures and letters”",
  "--backs duplex-long, or --backs fold": "“Card backs” when you print",
  "--backs": "“Card backs”",
  "--board-size": "“Board size”",
  "--card-size": "“Card size”",
  "--corners": "“Round corners”",
  "--encoding": "“Encoding”",
  "--group-size": "group",
  "--header": "“Names the columns” for “First row”",
  "--no-header": "“Is a card” for “First row”",
  "--questions": "question cards",
  "--sheet": "“Sheet”",
  "--template": "the template",
  "--tuck-box": "the box",
};
const FLAGS = new RegExp(`(?<= )(${Object.keys(CONTROLS).join("|")})(?![\\w-])`, "g");
const SPACES_IN_A_FILE = /[\w-]+ = \[\.\.\]$/;

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export function message(words) {
  const plain = words
    .replace(FLAGS, (flag) => CONTROLS[flag])
    .replace(SPACES_IN_A_FILE, "click a space, and change its “Kind”.");
  return /^\S+\.\w/.test(plain) ? plain : capitalised(plain); // a file's name keeps its case
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
