// Keeps a roll or a spin to itself until the box's own die or wheel has stopped.

/**
 * Wraps a function that shows the table. `meanwhile` is given a table that is being held back.
 * @template {Server.Table | Server.BigScreen} Shown
 * @param {(table: Shown) => unknown} show
 * @param {(table: Shown) => unknown} [meanwhile]
 */
export function afterSuspense(show, meanwhile) {
  let [serial, latest, waiting] = [null, null, null];
  return (/** @type {Shown} */ table) => {
    const isNew = serial !== null && table.serial !== serial;
    [serial, latest] = [table.serial, table];
    if (isNew) {
      clearTimeout(waiting);
      waiting = table.suspense ? setTimeout(() => ((waiting = null), show(latest)), 1000 * table.suspense) : null;
      if (waiting) meanwhile?.(table);
    }
    if (!waiting) show(table);
  };
}
