// A right solution: the textbook retrograde analysis, which counts each position's escapes.
#include "coprobber.h"

#include <queue>
#include <utility>
#include <vector>

static int bestMove[MAX_N][MAX_N];
static int cop;

int start(int N, bool A[MAX_N][MAX_N]) {
    std::vector<std::vector<int>> next(N);
    for (int u = 0; u < N; u++) {
        for (int v = 0; v < N; v++) {
            if (A[u][v]) next[u].push_back(v);
            bestMove[u][v] = -1;
        }
    }
    std::vector<std::vector<int>> closed(N, std::vector<int>(N));
    std::vector<int> wins(N);
    std::queue<std::pair<int, int>> trapped;
    auto win = [&](int c, int r, int move) {
        if (bestMove[c][r] >= 0) return;
        bestMove[c][r] = move;
        wins[c]++;
        for (int from : next[r]) {
            if (++closed[c][from] == static_cast<int>(next[from].size())) trapped.emplace(c, from);
        }
    };
    for (int v = 0; v < N; v++) trapped.emplace(v, v);
    for (; !trapped.empty(); trapped.pop()) {
        int c = trapped.front().first, r = trapped.front().second;
        win(c, r, c);
        for (int from : next[c]) win(from, r, c);
    }
    for (cop = 0; cop < N; cop++) {
        if (wins[cop] == N) return cop;
    }
    return -1;
}

int nextMove(int R) { return cop = bestMove[cop][R]; }
