// Faulty solutions to try. Each is a right one with a line changed.

const JAVASCRIPT = `function solution(board) {
  const row = board.findIndex((cells) => cells.includes("R"));
  const queue = [[row, board[row].indexOf("R"), 0]];
  const key = (r, c) => r + "," + c;
  const visited = new Set([key(row, board[row].indexOf("R"))]);
  const isFree = (r, c) => board[r]?.[c] && board[r][c] !== "D";
  while (queue.length > 0) {
    const [row, column, moves] = queue.shift();
    if (board[row][column] === "G") return moves;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let r = row, c = column;
      while (isFree(r + dr, c + dc)) {
        r += dr, c += dc;
      }
      if (visited.has(key(r, c))) continue;
      visited.add(key(r, c));
      queue.push([r, c, moves + 1]);
    }
  }
  return -1;
}
`;
const STEP = "r += dr, c += dc;";

/** @type {Record<string, () => string>} */
export const SAMPLES = {
  passing: () => JAVASCRIPT.replace(STEP, `${STEP}\n        if (board[r][c] === "G") return moves + 1;`),
  crossed: () => JAVASCRIPT.replace(STEP, `visited.add(key(r, c));\n        ${STEP}`),
  stack: () => JAVASCRIPT.replace("shift", "pop"),
  key: () => JAVASCRIPT.replace('","', '""'),
  edge: () => `from collections import deque

def solution(board):
    row = ["R" in cells for cells in board].index(True)
    queue = deque([(row, board[row].index("R"), 0)])
    visited = {(row, board[row].index("R"))}
    while queue:
        row, column, moves = queue.popleft()
        if board[row][column] == "G":
            return moves
        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            r, c = row, column
            while 0 < r + dr < len(board) and 0 <= c + dc < len(board[0]) and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
            if (r, c) not in visited:
                queue.append((r, c, moves + 1))
                visited.add((r, c))
    return -1
`,
};
