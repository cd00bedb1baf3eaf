// The juggernaut by Held and Karp's method: a right solution that is quick to build and to run.
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 11, FAR = 1 << 28 };

static int row[MOST], column[MOST], best[1 << MOST][MOST];

static int distance(int a, int b) {
    int rows = abs(row[a] - row[b]), columns = abs(column[a] - column[b]);
    return rows > columns ? rows : columns;
}

int main(void) {
    int n = 0, stops = 1, quickest = FAR;
    if (scanf("%d", &n) != 1) return 1;
    for (int at = 0, cell = 0; at < n * n && scanf("%d", &cell) == 1; at++) {
        if (cell == 0) continue;
        int stop = cell == 2 ? 0 : stops++;
        row[stop] = at / n;
        column[stop] = at % n;
    }
    for (int stop = 1; stop < stops; stop++) {
        if ((row[stop] + column[stop] + row[0] + column[0]) % 2) return puts("Shorei") < 0;
    }
    // best[seen][last] is the least time in which to visit a set of stops, and end at one of them.
    int all = (1 << stops) - 1;
    for (int seen = 1; seen <= all; seen += 2) {
        for (int last = 0; last < stops; last++) {
            int before = seen ^ 1 << last, *time = &best[seen][last];
            *time = seen == 1 && last == 0 ? 0 : FAR;
            for (int from = 0; last > 0 && before < seen && from < stops; from++) {
                int through = best[before][from] + distance(from, last);
                if (through < *time) *time = through;
            }
            if (seen == all && *time < quickest) quickest = *time;
        }
    }
    printf("Undertaker\n%d\n", quickest);
}
