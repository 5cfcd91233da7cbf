#include <bits/stdc++.h>
using namespace std;

struct Node { int r, c, moves; };
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
bool visited[100][100];

int solution(vector<string> board) {
    int height = board.size(), width = board[0].size();
    queue<Node> q;
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++)
            if (board[r][c] == 'R') {
                q.push({r, c, 0});
                visited[r][c] = true;
            }
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (board[now.r][now.c] == 'G') return now.moves;
        for (int d = 0; d < 4; d++) {
            int r = now.r, c = now.c;
            while (r + dr[d] >= 0 && r + dr[d] < height && c + dc[d] >= 0 && c + dc[d] < width
                    && board[r + dr[d]][c + dc[d]] != 'D') {
                r += dr[d];
                c += dc[d];
            }
            if (visited[r][c]) continue;
            visited[r][c] = true;
            q.push({r, c, now.moves + 1});
        }
    }
    return -1;
}
