// Beside the usual rules, these hold the page to one store, with one way to change it.

import js from "@eslint/js";
import globals from "globals";

const PAGE = "printplay/studio/static/js";

const NO_MARKUP = {
  selector: "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
  message: "A user's words must stay text. Describe elements with h().",
};
const NO_OTHER_STORE = {
  selector:
    ":matches(Program, ExportNamedDeclaration) > VariableDeclaration:not([kind=const]), ClassDeclaration[superClass.name!=Error]",
  message: "State belongs in store.js.",
};
const ONLY_ACTIONS_CHANGE_THE_PROJECT = {
  selector:
    "CallExpression[callee.name=change] Property[key.name=/^(snapshot|pending|typing|running)$/]:not([value.raw=null])",
  message: "Change the project with act(), from actions.js.",
};

const syntax = (...rules) => ({ "no-restricted-syntax": ["error", NO_MARKUP, ...rules] });
const only = (names, rules) => ({ files: names.map((name) => `${PAGE}/${name}.js`), rules });

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      ...syntax(NO_OTHER_STORE, ONLY_ACTIONS_CHANGE_THE_PROJECT),
      "no-restricted-globals": ["error", "fetch", "localStorage", "sessionStorage"],
      "no-param-reassign": "error",
      "prefer-const": "error",
      eqeqeq: ["error", "smart"],
    },
  },
  only(["store"], syntax()),
  only(["actions", "unsent"], syntax(NO_OTHER_STORE)),
  only(["api", "unsent", "play-keeping"], { "no-restricted-globals": "off" }),
];
