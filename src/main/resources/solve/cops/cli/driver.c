// Calls a solution's start and nextMove for solve, which referees. It is C and C++ alike.
// It keeps to names that the standards reserve, since a solution may have a global named dup.
#include <stdio.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#include <io.h>
#endif

#include "coprobber.h"

static bool alleys[MAX_N][MAX_N];
static bool given[MAX_N][MAX_N];
static char row[2 * MAX_N + 2];
static FILE* questions;
static FILE* answers;

// This runs before the solution's own initialisers, which may reopen or read the standard streams.
// The order of linking sees to that, since GCC on macOS refuses a priority.
__attribute__((constructor)) static void keepTheStreams(void) {
#ifdef _WIN32
    questions = _fdopen(_dup(0), "r");
    answers = _fdopen(_dup(1), "w");
    const char* nothing = "NUL";
#else
    questions = fopen("/dev/fd/0", "r");
    answers = fopen("/dev/fd/1", "w");
    const char* nothing = "/dev/null";
#endif
    if (!freopen(nothing, "r", stdin)) perror(nothing);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

static double nanoseconds(void) {
#ifdef _WIN32
    return 1e9 * clock() / CLOCKS_PER_SEC;  // There this is wall time.
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return 1e9 * time.tv_sec + time.tv_nsec;
#endif
}

int main(void) {
    int n = 0;
    if (fscanf(questions, "%d ", &n) != 1) return 2;
    for (int u = 0; u < n && fgets(row, sizeof row, questions); u++) {
        for (int v = 0; v < n; v++) alleys[u][v] = row[2 * v] == '1';
    }
    memcpy(given, alleys, n * sizeof given[0]);
    double waited = 0;
    for (int cop = start(n, alleys), robber = 0;;) {
        fflush(NULL);
        double asked = nanoseconds();
        fprintf(answers, "\1solve-move %d %.0f\n", cop, waited);
        fflush(answers);
        if (fscanf(questions, "%d", &robber) != 1) return 0;
        waited += nanoseconds() - asked;
        // The last question is whether the array has changed.
        cop = robber < 0 ? memcmp(given, alleys, n * sizeof given[0]) != 0 : nextMove(robber);
    }
}
