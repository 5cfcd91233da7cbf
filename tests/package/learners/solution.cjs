function solution(board) {
  const row = board.findIndex((cells) => cells.includes("R"));
  const queue = [[row, board[row].indexOf("R"), 0]];
  const seen = new Set();
  for (const [fromRow, fromColumn, moves] of queue) {
    if (board[fromRow][fromColumn] === "G") return moves;
    for (const way of [0, 1, 2, 3]) {
      const [dr, dc] = [[-1, 1, 0, 0][way], [0, 0, -1, 1][way]];
      let [r, c] = [fromRow, fromColumn];
      while ((board[r + dr]?.[c + dc] ?? "D") !== "D") {
        [r, c] = [r + dr, c + dc];
        // WRONG: if (board[r][c] === "G") break;
      }
      if (!seen.has(`${r},${c}`)) queue.push([r, c, moves + 1]);
      seen.add(`${r},${c}`);
    }
  }
  // HANGS: while (true);
  // CRASHES: return board[1000].length;
  return -1;
}

module.exports = solution;
