// Under New: a set to order, such as "10 puzzles, from 3 to 15 moves".

import { signal } from "@preact/signals-core";
import { MAX_PUZZLES } from "../../model/set.js";
import { createOrders } from "../../session/orders.js";
import { field, numberInput, row } from "../../widgets/controls.js";
/** @import { PackedBoard as Board } from "#core" */
/** @import { Sets } from "./index.js" */
import { orderForm } from "../../widgets/order-form.js";
import { MAX_ORDERED_MOVES, ordersFor } from "./plan.js";
import * as SETS from "./text.js";

/** @param {Sets} sets */
export function newSetForm({ app: { ui, engine, refuse }, make }) {
  const text = ui.words(SETS);
  const orders = createOrders(engine);
  const progress = signal({ made: 0, count: 0 });
  const inputs = {
    count: numberInput("set-count", 10, MAX_PUZZLES),
    first: numberInput("set-first", 3, MAX_ORDERED_MOVES),
    last: numberInput("set-last", 15, MAX_ORDERED_MOVES),
  };

  function order() {
    const [count, first, last] = Object.values(inputs).map((input) => input.valueAsNumber);
    const wanted = ordersFor({ count, first, last });
    /** By link code, since short puzzles can come out twice. @type {Map<string, Board>} */
    const boards = new Map();

    function orderNext() {
      progress.value = { made: boards.size, count };
      if (boards.size === count) return make([...boards.values()], text().orderedName(count));
      orders.place(wanted[boards.size], keep, refuse);
    }
    /** @param {Board} board */
    function keep(board) {
      boards.set(engine.core.codeOf(board), board);
      orderNext();
    }
    orderNext();
  }

  const making = () => text().making(progress.value.made + 1, progress.value.count);
  return orderForm(
    ui,
    { orders, order, id: "order-set", label: () => text().orderSet, progress: making },
    row(
      field(() => text().count, inputs.count),
      field(() => text().first, inputs.first),
      field(() => text().last, inputs.last),
    ),
  );
}
