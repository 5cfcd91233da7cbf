import java.util.*;

class Solution {
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    public int solution(String[] board) {
        int height = board.length, width = board[0].length();
        boolean[][] visited = new boolean[height][width];
        Queue<int[]> queue = new LinkedList<>();
        for (int r = 0; r < height; r++) {
            int c = board[r].indexOf('R');
            if (c < 0) continue;
            queue.add(new int[] {r, c, 0});
            visited[r][c] = true;
        }
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (board[now[0]].charAt(now[1]) == 'G') return now[2];
            for (int d = 0; d < 4; d++) {
                int r = now[0], c = now[1];
                while (r + dr[d] >= 0 && r + dr[d] < height && c + dc[d] >= 0 && c + dc[d] < width
                        && board[r + dr[d]].charAt(c + dc[d]) != 'D') {
                    r += dr[d];
                    c += dc[d];
                }
                if (visited[r][c]) continue;
                visited[r][c] = true;
                queue.add(new int[] {r, c, now[2] + 1});
            }
        }
        return -1;
    }
}
