// The control for an effect.

import { textField } from "./fields.js";

/** @type {(state: Opened) => Query[]} */
export const effectQueries = () => [];

/** @type {(state: Opened, binding: Binding, field: DesignField) => VNode} */
export const effectField = (_, binding, { label, help }) => textField(binding, label, { help });

/**
 * The same in a table's cell, where the label is only spoken. Its tab must want `controlQueries`.
 * @type {(state: Opened, binding: Binding, label: string) => VNode}
 */
export const effectCell = (_, binding, label) => textField(binding, "", { "aria-label": label });
