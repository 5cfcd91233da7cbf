import java.util.*;

class Solution {
    public int solution(String[] board) {
        int width = board[0].length(), start = String.join("", board).indexOf('R');
        Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {start / width, start % width, 0}));
        boolean[][] seen = new boolean[board.length][width];
        while (!queue.isEmpty()) {
            int[] here = queue.remove();
            if (board[here[0]].charAt(here[1]) == 'G') return here[2];
            for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int r = here[0], c = here[1];
                while (isFree(board, r + way[0], c + way[1])) {
                    r += way[0];
                    c += way[1];
                    // WRONG: if (board[r].charAt(c) == 'G') break;
                }
                if (!seen[r][c]) queue.add(new int[] {r, c, here[2] + 1});
                seen[r][c] = true;
            }
        }
        // HANGS: while (queue.isEmpty()) {}
        // CRASHES: queue.remove();
        return -1;
    }

    boolean isFree(String[] board, int r, int c) {
        return r >= 0 && c >= 0 && r < board.length && c < board[0].length() && board[r].charAt(c) != 'D';
    }
}
