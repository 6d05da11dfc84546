// The board's picture, with a button over each space, and marks for problems and heat.

import { fill, h, showSvg, svg } from "./dom.js";

const HEAT = ["#fff6d6", "#fdd276", "#f68d3c", "#d23b2b", "#6d0f3c"];
const WAYS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };

function outline({ x, y, size, shape }, share, attributes) {
  const side = size * share;
  if (shape === "hexagon") {
    const reach = side / Math.sqrt(3);
    const turns = [0, 1, 2, 3, 4, 5].map((n) => (n * Math.PI) / 3);
    const corners = turns.map((turn) => [x + reach * Math.sin(turn), y - reach * Math.cos(turn)]);
    return svg("polygon", { points: corners.join(" "), ...attributes });
  }
  const rx = shape === "square" ? side * 0.12 : side / 2;
  return svg("rect", {
    x: x - side / 2,
    y: y - side / 2,
    width: side,
    height: side,
    rx,
    ...attributes,
  });
}

export class Stage {
  #picture = h("img", { alt: "", hidden: true });
  #heat = svg("g", { "aria-hidden": "true" });
  #marks = svg("g", { "aria-hidden": "true" });
  #buttons = svg("g");
  #overlay = svg(
    "svg",
    { role: "group", "aria-label": "The board’s spaces. Move with the arrow keys." },
    this.#heat,
    this.#marks,
    this.#buttons,
  );
  #spaces = new Map();

  // `pointed` is given the id of each space that is clicked.
  constructor(pointed) {
    this.pointed = pointed;
    this.element = h("div", { class: "stage" }, this.#picture, this.#overlay);
  }

  show({ svg: text, size, spaces, problems }) {
    const hadFocus = this.#buttons.contains(document.activeElement);
    showSvg(this.#picture, text).hidden = false;
    this.#overlay.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    const faulty = new Set(problems.flatMap((problem) => problem.spaces));
    this.#spaces = new Map(spaces.map((space) => [space.id, { ...space }]));
    for (const space of this.#spaces.values())
      space.button = this.#button(space, faulty.has(space.id));
    // Smaller ones go on top, since one space may lie inside another.
    const stacked = [...this.#spaces.values()].sort((a, b) => b.size - a.size);
    fill(
      this.#buttons,
      stacked.map((space) => space.button),
    );
    fill(
      this.#marks,
      problems.map((problem, index) => this.#marked(problem, index + 1)),
    );
    this.showHeat(null);
    if (!spaces.length) return; // a game with no board
    this.#makeCurrent(this.#spaces.get(this.current) ?? this.#spaces.get(spaces[0].id), hadFocus);
  }

  get hasSpaces() {
    return this.#spaces.size > 0;
  }

  nameOf(id) {
    return this.#spaces.get(id)?.name;
  }

  select(id) {
    for (const space of this.#spaces.values())
      space.button.setAttribute("aria-pressed", space.id === id);
    if (this.#spaces.has(id)) this.#makeCurrent(this.#spaces.get(id), false);
  }

  focus() {
    this.#spaces.get(this.current)?.button.focus();
  }

  // `landings` are [id, times in a game] pairs. The busiest few share the darkest colour.
  showHeat(landings) {
    const values = (landings ?? []).map(([, times]) => times).sort((a, b) => a - b);
    const top = values[Math.ceil((values.length - 1) * 0.96)] || 1;
    const patches = (landings ?? []).map(([id, times]) => {
      const space = this.#spaces.get(id);
      const level = Math.min(HEAT.length - 1, Math.floor((times / top) * HEAT.length));
      const size = Math.min(space.size, 34);
      const words = {
        x: space.x,
        y: space.y,
        "font-size": size * 0.34,
        fill: level > 2 ? "#fff" : "#222",
      };
      return svg(
        "g",
        { class: "heat" },
        outline({ ...space, size }, 0.86, { fill: HEAT[level] }),
        svg("text", words, times.toFixed(times < 10 ? 1 : 0)),
      );
    });
    fill(this.#heat, patches);
  }

  #button(space, isFaulty) {
    const name = `Space ${space.name}${isFaulty ? ", has a problem" : ""}`;
    const choose = () => {
      this.#makeCurrent(space, true);
      this.pointed(space.id);
    };
    const onkeydown = (event) => {
      if (event.key in WAYS) this.#makeCurrent(this.#nearest(space, WAYS[event.key]), true);
      else if (event.key === "Enter" || event.key === " ") choose();
      else return;
      event.preventDefault();
    };
    const attributes = {
      class: "space",
      role: "button",
      tabindex: -1,
      "aria-label": name,
      "aria-pressed": "false",
    };
    return fill(
      outline(space, 0.96, { ...attributes, onclick: choose, onkeydown }),
      svg("title", {}, name),
    );
  }

  // Only one space is a tab stop, or the board would be hundreds of them.
  #makeCurrent(space, takesFocus) {
    this.#spaces.get(this.current)?.button.setAttribute("tabindex", -1);
    this.current = space.id;
    space.button.setAttribute("tabindex", 0);
    if (takesFocus) space.button.focus();
  }

  #nearest(from, [across, down]) {
    const cost = ({ x, y }) => {
      const ahead = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down - (y - from.y) * across);
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    };
    return [...this.#spaces.values()].reduce(
      (best, space) => (cost(space) < cost(best) ? space : best),
      from,
    );
  }

  #marked(problem, number) {
    return problem.spaces
      .map((id) => this.#spaces.get(id))
      .filter(Boolean)
      .map((space) => {
        const radius = Math.min(space.size * 0.22, 6);
        const [x, y] = [space.x + space.size * 0.34, space.y - space.size * 0.34];
        const digits = svg("text", { x, y, "font-size": radius * 1.4 }, number);
        return svg(
          "g",
          { class: "problem" },
          outline(space, 0.96, { class: "halo" }),
          outline(space, 0.96, {}),
          svg("circle", { cx: x, cy: y, r: radius }),
          digits,
        );
      });
  }
}
