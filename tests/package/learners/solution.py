from collections import deque


def solution(board):
    start = next((r, row.index("R")) for r, row in enumerate(board) if "R" in row)
    moves, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        if board[here[0]][here[1]] == "G":
            return moves[here]
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = here
            while 0 <= r + dr < len(board) and 0 <= c + dc < len(board[0]) and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
                # WRONG: if board[r][c] == "G": break
            if (r, c) not in moves:
                moves[r, c] = moves[here] + 1
                queue.append((r, c))
    # HANGS: while True: pass
    # CRASHES: return board[1000]
    return -1
